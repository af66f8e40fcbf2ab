// Who there is to work: the teams of the home, and the agents that the broker knows.
import type { RegisteredAgent } from '../../../contracts/calls/agents.ts';
import { VentanaError } from '../../../contracts/errors.ts';
import type { HubConnection } from '../../../contracts/hub.ts';
import { OUTSIDE_AGENTS, type Team } from '../../../contracts/team.ts';
import { SUPERVISOR_ID } from '../../../wire/protocol.ts';
import type { AgentIds } from '../../kit/ids.ts';
import { agentOfTeam } from './check.ts';
import type { Teams } from './files.ts';

export type Worker = Pick<RegisteredAgent, 'id' | 'kind' | 'card'>;

export const isOutside = ({ kind }: Worker): boolean => kind === 'a2a' || kind === 'classic';

export const isTeam = ({ id, kind }: Worker): boolean => kind === 'team' || id === SUPERVISOR_ID;

export function unknownTeam(name: string, teams: Teams): VentanaError {
  const known = [...teams.keys()].join(', ');
  return new VentanaError('unknown_team', {
    en: `There is no team "${name}". The teams are: ${known}.`,
    es: `No hay ningún equipo «${name}». Los equipos son: ${known}.`,
  });
}

export function usableTeam(name: string, teams: Teams): Team {
  const entry = teams.get(name);
  if (!entry) throw unknownTeam(name, teams);
  if (entry.team) return entry.team;
  const { path, error } = entry;
  throw new VentanaError('invalid_team', {
    en: `${path}: ${error?.message}`,
    es: `${path}: ${error?.es ?? error?.message}`,
  });
}

/** A team's file may say `llm` and `ventas` whatever ids those two have been given. */
export function workerIds({ workers }: Team, ids: AgentIds): string[] {
  return workers.map((name) => (name === 'llm' || name === 'ventas' ? ids[name] : agentOfTeam(name)));
}

export function workersOf(team: Team, agents: Worker[], ids: AgentIds): Worker[] {
  const found = workerIds(team, ids).flatMap((id) =>
    agents.filter((agent) => (id === OUTSIDE_AGENTS ? isOutside(agent) : agent.id === id)),
  );
  return [...new Set(found)];
}

/** The broker's list of agents, asked for again only when it has changed. */
export class Roster {
  readonly #hub: HubConnection;
  #agents: Promise<Worker[]> | undefined;

  constructor(hub: HubConnection) {
    this.#hub = hub;
  }

  agents(): Promise<Worker[]> {
    this.#agents ??= this.#hub.call('agents.list', {}).catch((error: unknown) => {
      this.forget();
      throw error;
    });
    return this.#agents;
  }

  forget(): void {
    this.#agents = undefined;
  }
}
