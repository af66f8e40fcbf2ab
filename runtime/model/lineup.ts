// Which model is asked first, and which takes over.
import type { Settings } from '../contracts/calls/settings.ts';
import { isLoopback } from '../wire/loopback.ts';
import type { Library, Location } from './files/library.ts';
import { serverNotLocal } from './problems.ts';

export interface Lineup {
  model?: string;
  fallback?: string;
}

/** What the request names, else what the user chose, else the best that is installed. */
export function lineupOf(asked: Lineup, settings: Settings, library: Library): Lineup {
  const installed = library.installed().map(({ id }) => id);
  const model = asked.model ?? settings.model ?? installed[0];
  const fallback = asked.fallback ?? settings.fallback_model ?? installed.find((id) => id !== model);
  return { model, fallback: fallback === model ? undefined : fallback };
}

/** A prompt holds the user's data, so it leaves this machine only for a host that they have allowed. */
export function locateAllowed(id: string, settings: Settings, library: Library): Location {
  const location = library.locate(id);
  if ('path' in location) return location;
  const { hostname, host } = location.server;
  const isAllowed = settings.allowed_hosts.some((allowed) => [hostname, host].includes(allowed.toLowerCase()));
  if (!isLoopback(hostname) && !isAllowed) throw serverNotLocal(hostname);
  return location;
}
