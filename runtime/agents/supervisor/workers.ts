// Sending a step to its worker, through the broker, and reading what comes back.
import type { Task } from '../../contracts/a2a.ts';
import { dataOf, partsOf, textOf } from '../../contracts/a2a-parts.ts';
import type { Answer } from '../../contracts/answer.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Progress } from '../../contracts/events.ts';
import type { ToolResult } from '../../contracts/tools/index.ts';
import { answerIn, failureOf, userMessage } from '../../wire/tasks.ts';
import { delegate } from '../kit/agent.ts';
import type { AnswerFields } from '../kit/answers.ts';
import type { Assignment } from '../kit/assignment.ts';
import { answerDataQuestion } from '../kit/data-question.ts';
import { RUN_SQL, WRITE_SQL } from '../kit/exchanges.ts';
import { type Job, type Memory, modelsOf } from './job.ts';
import type { Delegation } from './routing/router.ts';
import { sqlIn } from './routing/sql.ts';
import { isRecord } from './schema.ts';
import { isOutside, isTeam } from './teams/roster.ts';
import { rowsAnswer } from './tools.ts';
import { WORDS } from './words.ts';

export interface Result {
  answer: AnswerFields;
  /** The worker's update of the shared state, not yet checked. */
  state?: unknown;
  /** What to remember of it. */
  memory?: Partial<Memory>;
  /** The task in which an outside agent waits for the user's reply. */
  task?: string;
}

/** What every worker is told, beside the request's text. */
export type Briefing = Pick<Assignment, 'messages' | 'state' | 'instructions' | 'findings' | 'chain'>;

const OUTSIDE_STATUS: Partial<Record<Task['status']['state'], Answer['status']>> = {
  TASK_STATE_COMPLETED: 'answered',
  TASK_STATE_INPUT_REQUIRED: 'clarify',
  TASK_STATE_REJECTED: 'declined',
};

/** Its text and data pass on as they are. The engine, `agent`, says that they are not Ventana's. */
function outsideResult(task: Task, { lang }: Job): Result {
  const status = OUTSIDE_STATUS[task.status.state];
  if (!status) throw VentanaError.from(failureOf(task) ?? { code: 'agent_failed', message: task.status.state });
  const parts = partsOf(task);
  const data = (dataOf(parts) ?? undefined) as Answer['output'];
  const text = textOf(parts).trim() === '' ? (JSON.stringify(data) ?? '') : textOf(parts);
  if (text === '' && status !== 'declined') throw new VentanaError('agent_nonsense', WORDS[lang].nonsense);
  const reason = status === 'declined' ? { code: 'agent_declined', words: [] } : undefined;
  return {
    answer: { status, text, reason, output: data, engine: 'agent', lang },
    state: isRecord(data) ? data.state : undefined,
    task: status === 'clarify' ? task.id : undefined,
  };
}

function ownResult(task: Task, { worker }: Delegation, { memory: kept }: Job): Result {
  const { memory, team, ...answer }: Answer & { memory?: unknown } = answerIn(task);
  if (isTeam(worker)) return { answer, state: team?.state, memory: { teams: { ...kept.teams, [worker.id]: memory } } };
  return { answer, memory: memory === undefined ? undefined : { planner: memory } };
}

export async function sendTo(
  to: Delegation,
  question: string,
  briefing: Briefing,
  job: Job,
  onProgress: ((progress: Progress) => void) | undefined,
): Promise<Result> {
  const { worker, skill } = to;
  const { request, memory, ids, lang, incoming } = job;
  const { today, engine, max_rows, plan, edit, sql, period } = request;
  const { findings: _findings, ...shared } = briefing;

  if (isOutside(worker)) {
    const message = userMessage({ text: question, data: { ...shared, lang, today } });
    const taskId = memory.last?.worker === worker.id ? memory.last.task : undefined;
    return outsideResult(await incoming.hub.send(worker.id, { ...message, taskId }, { onProgress }), job);
  }
  const asked = { lang: request.lang, today, engine, max_rows, plan, edit, sql, period };
  if (isTeam(worker)) {
    const data = { ...asked, ...briefing, memory: memory.teams?.[worker.id], remember: false };
    return ownResult(
      await incoming.hub.send(worker.id, userMessage({ text: question, data }), { onProgress }),
      to,
      job,
    );
  }
  if (skill === RUN_SQL) {
    const query = { ...shared, sql: sqlIn(question) ?? question, max_rows, with_versions: true };
    const rows = await delegate<ToolResult<'query'>>(incoming.hub, { agent: worker.id, skill }, query);
    return { answer: { ...rowsAnswer(rows, query.sql, lang), versions: rows.versions } };
  }
  const own = { ...asked, ...modelsOf(job), memory: memory.planner };
  if (skill === WRITE_SQL) {
    const answered = await answerDataQuestion({ ...own, ...shared, question }, ids, incoming);
    return { answer: answered.answer, memory: { planner: answered.memory } };
  }
  const message = userMessage({ text: question, data: { ...own, ...briefing } }, { skill });
  return ownResult(await incoming.hub.send(worker.id, message, { onProgress }), to, job);
}
