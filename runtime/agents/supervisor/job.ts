// One request to a team, with all that its supervisor knows when it begins.
import type { Answer } from '../../contracts/answer.ts';
import type { Hub, Incoming } from '../../contracts/hub.ts';
import type { Language } from '../../contracts/language.ts';
import type { SharedState, Team } from '../../contracts/team.ts';
import type { Assignment } from '../kit/assignment.ts';
import type { AgentIds } from '../kit/ids.ts';
import type { Worker } from './teams/roster.ts';

/** What one turn leaves for the next. It is stored, so it is plain JSON. */
export interface Memory {
  /** Teams may take turns in one conversation; state and workers' memories belong to the team that left them. */
  team: string;
  /** The plan that a follow-up edits. */
  planner?: unknown;
  /** That of each team that has worked for this one. */
  teams?: Record<string, unknown>;
  state?: SharedState;
  /** Who answered last, and the task in which an outside agent waits for a reply. */
  last?: { worker: string; skill?: string; task?: string };
}

export interface Job {
  name: string;
  team: Team;
  request: Assignment;
  /** The request's text, in the team's template. */
  input: string;
  /** The language of the supervisor's own words. */
  lang: Language;
  workers: Worker[];
  ids: AgentIds;
  memory: Memory;
  /** The conversation's last answer. */
  previous: Answer | undefined;
  /** Its signal also fires at the team's time limit. */
  incoming: Incoming;
}

/** A request may choose one model, with no fallback; else the team's count, else those of the settings. */
export function modelsOf({ request, team }: Job): { model?: string; fallback?: string } {
  if (request.model) return { model: request.model, fallback: request.model };
  return { model: team.model ?? undefined, fallback: team.fallback_model ?? undefined };
}

/** The same request, whose work is also cancelled by one more signal. */
export function until(signal: AbortSignal, incoming: Incoming): Incoming {
  const { hub } = incoming;
  const either = AbortSignal.any([signal, incoming.signal]);
  const bound: Hub = {
    call: (name, params, options) => hub.call(name, params, { ...options, signal: options?.signal ?? either }),
    tool: (name, args, options) => hub.tool(name, args, { ...options, signal: options?.signal ?? either }),
    send: (agent, message, options) => hub.send(agent, message, { ...options, signal: options?.signal ?? either }),
    ask: (request, options) => hub.ask(request, { ...options, signal: options?.signal ?? either }),
  };
  return { ...incoming, signal: either, hub: bound };
}
