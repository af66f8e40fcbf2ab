// A team's answer to one request: recall the conversation, do the work, shape the output, and keep the turn.
import { randomUUID } from 'node:crypto';
import type { Answer } from '../../contracts/answer.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Incoming } from '../../contracts/hub.ts';
import { DEFAULT_TEAM, type Team } from '../../contracts/team.ts';
import type { Reply, SkillRequest } from '../kit/agent.ts';
import { type AnswerFields, answerOf, failureFields, replyWith } from '../kit/answers.ts';
import { type Assignment, readAssignment } from '../kit/assignment.ts';
import { checkQuestion } from '../kit/data-question.ts';
import type { AgentIds } from '../kit/ids.ts';
import { Phrasing } from '../kit/requests/phrasing.ts';
import { keepTurn, lastTurns } from './conversation.ts';
import { gather } from './gather.ts';
import { type Job, type Memory, until } from './job.ts';
import { shaperOf } from './output/index.ts';
import { isRecord } from './schema.ts';
import { State } from './state.ts';
import { cycleError } from './teams/check.ts';
import type { Teams } from './teams/files.ts';
import { usableTeam, type Worker, workersOf } from './teams/roster.ts';
import { isUsable, Work } from './work.ts';

export interface Staff {
  ids: AgentIds;
  teams(): Promise<Teams>;
  agents(): Promise<Worker[]>;
}

/** Tells this hub's teams from another Ventana's of the same name, when a request comes back by way of an outside agent. */
const THIS_HUB = randomUUID();

function chainWith(name: string, { chain = [] }: Assignment): string[] {
  const link = `${name}@${THIS_HUB}`;
  if (chain.includes(link)) throw cycleError([...chain, link].map((one) => one.replace(/@.*/, '')));
  return [...chain, link];
}

async function recall(name: string, team: Team, request: Assignment, incoming: Incoming) {
  const turn = team.memory && request.remember !== false ? (await lastTurns(1, incoming)).at(-1) : undefined;
  const given = team.memory ? (turn?.memory ?? request.memory) : undefined;
  const kept: Partial<Memory> = isRecord(given) ? given : {};
  const own = kept.team === name ? kept : { planner: kept.planner };
  // With no messages passed on, each request stands alone, but the shared state lasts.
  if (team.context_messages === 0) return { memory: { team: name, state: own.state }, previous: undefined };
  return { memory: { ...own, team: name }, previous: turn?.answer };
}

async function jobOf(name: string, request: Assignment, staff: Staff, incoming: Incoming): Promise<Job> {
  const { ids } = staff;
  const team = usableTeam(name, await staff.teams());
  if (request.sql === undefined && request.plan === undefined) checkQuestion(request.question);
  const { memory, previous } = await recall(name, team, request, incoming);
  // An outside agent is never handed its own request.
  const workers = workersOf(team, await staff.agents(), ids).filter(({ id }) => id !== incoming.hop.caller.id);
  const input = team.user_prompt.replaceAll('{input}', () => request.question);
  const lang = request.lang ?? new Phrasing(request.question).language(previous?.lang ?? 'en');
  const chained = { ...request, chain: chainWith(name, request) };
  return { name, team, request: chained, input, lang, workers, ids, memory, previous, incoming };
}

async function stateOf({ team, memory, request }: Job): Promise<State | undefined> {
  const state = team.state_schema ? await State.of(team.state_schema, memory.state) : undefined;
  const fault = request.state && state?.update(request.state);
  if (fault) throw new VentanaError('invalid_state', `state: ${fault}`);
  return state;
}

/** The default team says nothing of a plain question's one step, and a router adds nothing, unless they are asked to. */
function isWorthTelling({ name, team, ids }: Job, { record }: Work): boolean {
  const isPlain = name === DEFAULT_TEAM && !team.state_schema && record.steps.every(({ worker }) => worker === ids.llm);
  return record.isVerbose || !(team.router || isPlain);
}

async function carryOut(job: Job): Promise<AnswerFields> {
  const { name, team, request, memory, incoming } = job;
  const schema = request.schema ?? team.output_schema;
  const shape = schema ? await shaperOf(schema) : undefined;
  const state = await stateOf(job);

  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), team.time_limit_seconds * 1000);
  const limited = { ...job, incoming: until(limit.signal, incoming) };
  try {
    const work = new Work(limited, state);
    await work.run();
    incoming.signal.throwIfAborted();
    memory.state = state?.value;
    const { steps, messages } = work.record;
    const run = isWorthTelling(job, work) ? { team: { name, steps, messages, state: state?.value } } : {};
    const answer = { ...gather(work, job), ...run };
    return shape && isUsable(answer) ? await shape(answer, limited) : answer;
  } finally {
    clearTimeout(timer);
  }
}

export async function answerRequest(
  agentTeam: string,
  message: SkillRequest,
  staff: Staff,
  incoming: Incoming,
): Promise<Reply> {
  const started = performance.now();
  const request = readAssignment(message, incoming.hop);
  const name = agentTeam === DEFAULT_TEAM ? (request.team ?? agentTeam) : agentTeam;
  let job: Job | undefined;
  let answer: Answer;
  try {
    job = await jobOf(name, request, staff, incoming);
    answer = answerOf(await carryOut(job), incoming.hop, started);
  } catch (error) {
    incoming.signal.throwIfAborted();
    const lang = job?.lang ?? request.lang ?? 'en';
    answer = answerOf({ ...failureFields(error, lang), engine: 'planner' }, incoming.hop, started);
  }
  if (job?.team.memory && request.remember !== false) await keepTurn(request.question, answer, job.memory, incoming);
  // A team that works for another keeps no turns: its employer remembers for it.
  const isEmployed = incoming.hop.sender !== incoming.hop.caller.id;
  return { ...replyWith(answer), ...(isEmployed && { data: { ...answer, memory: job?.memory } }) };
}
