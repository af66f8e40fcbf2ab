// The supervisor and the other teams, kept in step with their files and made known to the broker with their workers.
import { mkdirSync, watch } from 'node:fs';
import type { CallHandlers, ServiceContext } from '../../contracts/hub.ts';
import { SUPERVISOR_ID } from '../../wire/protocol.ts';
import { type Agent, cardOf, type Skill } from '../kit/agent.ts';
import type { AgentIds } from '../kit/ids.ts';
import { answerRequest, type Staff } from './answer.ts';
import { teamAgents } from './teams/agents.ts';
import { teamCalls } from './teams/calls.ts';
import { TeamFiles, type Teams } from './teams/files.ts';
import { isOutside, Roster, type Worker } from './teams/roster.ts';

export interface Supervision {
  calls: CallHandlers;
  /** The workers, and an agent for each team. */
  agents(): Agent[];
  /** Gives the broker their cards. */
  connected(): Promise<void>;
  close(): void;
}

const entryOf = (agent: Agent, kind: 'built-in' | 'team') => ({ id: agent.id, kind, card: cardOf(agent) });

export function supervise(workers: Agent[], ids: AgentIds, { home, hub, log, announce }: ServiceContext): Supervision {
  const files = new TeamFiles(home, ids);
  const roster = new Roster(hub);
  const builtIn = workers.map((agent) => entryOf(agent, 'built-in'));
  let agents = workers;
  let outside: Worker[] = [];
  let known: { teams: Teams; registered: Promise<void> } | undefined;
  let cardsGiven = '';

  const staff: Staff = { ids, teams: current, agents: () => roster.agents() };
  const run =
    (team: string): Skill['run'] =>
    (request, incoming) =>
      answerRequest(team, request, staff, incoming);

  async function register(teams: Teams): Promise<void> {
    const leaders = teamAgents(teams, [...builtIn, ...outside], ids, run);
    agents = [...leaders, ...workers];
    const entries = leaders.map((agent) => entryOf(agent, agent.id === SUPERVISOR_ID ? 'built-in' : 'team'));
    const cards = JSON.stringify(entries);
    // Registering announces a change of agents, which would bring us back here for ever.
    if (cards === cardsGiven) return;
    cardsGiven = cards;
    await hub.call('agents.register', { agents: [...entries.slice(0, 1), ...builtIn, ...entries.slice(1)] });
    roster.forget();
  }

  async function current(): Promise<Teams> {
    const teams = await files.all();
    if (known?.teams !== teams) {
      if (known) announce('teams');
      known = { teams, registered: register(teams) };
    }
    await known.registered;
    return teams;
  }

  async function meetOutsideAgents(): Promise<void> {
    roster.forget();
    outside = (await roster.agents()).filter(isOutside);
    await register(await current());
  }

  const warn = (error: unknown): void => log.warn({ err: error }, 'could not bring the teams up to date');
  const unsubscribe = hub.subscribe('changed', ({ what }) => what === 'agents' && meetOutsideAgents().catch(warn));
  mkdirSync(files.folder, { recursive: true });
  const watcher = watch(files.folder, () => current().catch(warn)).on('error', warn);

  return {
    calls: teamCalls({ files, roster, ids, current }),
    agents: () => agents,
    async connected() {
      known = undefined;
      cardsGiven = '';
      await current();
      await meetOutsideAgents();
    },
    close() {
      unsubscribe();
      watcher.close();
    },
  };
}
