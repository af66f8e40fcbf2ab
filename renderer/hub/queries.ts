// Reads from the hub, kept fresh by the hub's own word that something has changed.
import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import type { CallName, CallParams } from '../../runtime/contracts/calls/index.ts';
import type { Catalog } from '../../runtime/contracts/catalog.ts';
import type { Changeable } from '../../runtime/contracts/events.ts';
import type { ToolArguments, ToolName } from '../../runtime/contracts/tools/index.ts';
import { hub } from './client.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The hub is on this machine: being offline must not pause a request to it.
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, refetchOnReconnect: false },
  },
});

/** A query's key begins with `lake` if it depends on the data, else with its call's name. */
const STALE_AFTER: Record<Changeable, string[]> = {
  catalog: ['lake', 'assist.'],
  agents: ['agents.'],
  settings: ['settings.', 'http.', 'models.'],
  models: ['models.'],
  teams: ['teams.', 'agents.'],
  rights: ['rights.'],
  conversations: ['conversations.'],
  board: ['board.'],
  tokens: ['tokens.', 'rights.'],
  http: ['http.'],
};

export function refresh(what: Changeable): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => STALE_AFTER[what].some((start) => String(queryKey[0]).startsWith(start)),
  });
}

hub.subscribe('changed', ({ what }) => void refresh(what));
hub.subscribe('service', ({ state }) => {
  if (state === 'up') void queryClient.invalidateQueries();
});

interface ReadOptions {
  enabled?: boolean;
  /** Show the last result while that of new parameters loads, as a search box wants. */
  keepPrevious?: boolean;
}

export function useCall<Name extends CallName>(name: Name, params: CallParams<Name>, options: ReadOptions = {}) {
  return useQuery({
    queryKey: [name, params],
    queryFn: () => hub.call(name, params),
    // Suggestions cost the planner a moment, and change only with the catalog.
    staleTime: name === 'assist.suggest' ? Number.POSITIVE_INFINITY : 0,
    enabled: options.enabled,
    placeholderData: options.keepPrevious ? keepPreviousData : undefined,
  });
}

export function useTool<Name extends ToolName>(name: Name, args: ToolArguments<Name>, options: ReadOptions = {}) {
  return useQuery({
    queryKey: ['lake', name, args],
    queryFn: () => hub.tool(name, args),
    staleTime: Number.POSITIVE_INFINITY,
    enabled: options.enabled,
    placeholderData: options.keepPrevious ? keepPreviousData : undefined,
  });
}

export function useCatalog() {
  return useQuery({
    queryKey: ['lake', 'catalog'],
    // With no `known_version`, the catalog always comes.
    queryFn: async () => (await hub.tool('get_catalog', {})).catalog as Catalog,
    staleTime: Number.POSITIVE_INFINITY,
  });
}
