// A supervisor's loop: route each clause, run its steps within the team's limits, and keep what they give.
import type { Answer, Warning } from '../../contracts/answer.ts';
import { type AnswerFields, answerOf, failureFields } from '../kit/answers.ts';
import { RUN_SQL, WRITE_SQL } from '../kit/exchanges.ts';
import { RESEARCH, subjectOf, TRANSLATE, textToTranslate, WRITE_REPORT } from '../kit/requests/intent.ts';
import { type Job, until } from './job.ts';
import { WorkRecord } from './record.ts';
import { type Delegation, holdersOf, type Route, Router } from './routing/router.ts';
import type { State } from './state.ts';
import { isOutside, isTeam } from './teams/roster.ts';
import { callTool } from './tools.ts';
import { WORDS } from './words.ts';
import { type Briefing, type Result, sendTo } from './workers.ts';

/** A result that no later step has taken up. */
export interface Kept {
  by: string;
  answer: Answer;
}

export const isUsable = ({ status }: Pick<Answer, 'status'>): boolean => status === 'answered' || status === 'draft';

const nameOf = (route: Route): string => ('tool' in route ? `tool:${route.tool}` : route.worker.id);

class IterationLimit extends Error {}

export class Work {
  readonly record: WorkRecord;
  readonly kept: Kept[] = [];
  /** Why the work ended early, if it did. */
  stop: Warning | undefined;
  readonly #job: Job;
  readonly #state: State | undefined;
  readonly #words: (typeof WORDS)['en'];
  /** By worker and input, so that no step is run twice. */
  readonly #done = new Map<string, Answer>();
  #left: string[];
  #deadline: number;

  constructor(job: Job, state: State | undefined) {
    this.record = new WorkRecord(job);
    this.#job = job;
    this.#state = state;
    this.#words = WORDS[job.lang];
    this.#left = [job.input];
    this.#deadline = performance.now() + job.team.time_limit_seconds * 1000;
  }

  /** Ends quietly at a limit. The caller tells the time limit from the user's own cancelling. */
  async run(): Promise<void> {
    const { team, incoming } = this.#job;
    const router = new Router(this.#job);
    try {
      this.#left = await router.clauses();
      for (const clause of [...this.#left]) {
        await this.#take(clause, await router.route(clause));
        this.#left.shift();
      }
    } catch (error) {
      if (!incoming.signal.aborted && !(error instanceof IterationLimit)) throw error;
      const [code, why] = incoming.signal.aborted
        ? ['time_limit', this.#words.timeLimit(team.time_limit_seconds)]
        : ['iteration_limit', this.#words.iterationLimit(team.max_iterations)];
      this.stop = { code, message: `${why} ${this.#words.left(this.#left)}` };
    }
  }

  async #take(clause: string, route: Route | undefined): Promise<void> {
    const { team, workers, lang, name, incoming } = this.#job;
    if (!route) {
      const text = this.#words.noWorker([...workers.map(({ id }) => id), ...team.tools]);
      const fields: AnswerFields = {
        status: 'declined',
        text,
        reason: { code: 'no_worker', words: [] },
        engine: 'planner',
        lang,
      };
      this.kept.push({ by: name, answer: answerOf(fields, incoming.hop, performance.now()) });
    } else if ('tool' in route) {
      await this.#step(route, clause);
    } else if (route.skill === WRITE_REPORT && !isTeam(route.worker) && !team.router) {
      await this.#report(route, clause);
    } else {
      await this.#delegate(route, clause);
    }
  }

  async #delegate(route: Delegation, clause: string): Promise<void> {
    const { worker, skill, runnerUp } = route;
    const isOfEarlier =
      skill === TRANSLATE ? textToTranslate(clause) === undefined : skill !== WRITE_SQL && skill && !subjectOf(clause);
    const { status } = (await (isOfEarlier ? this.#buildOn(route, clause) : this.#step(route, clause))) ?? {};
    if (status !== 'declined' || !runnerUp || !isOutside(worker) || this.#job.team.router) return;
    const isAnalyst = holdersOf(WRITE_SQL, [runnerUp]).length > 0;
    const next = { worker: runnerUp, reason: this.#words.because.runnerUp(worker.id) };
    await this.#step(isAnalyst ? { ...next, skill: WRITE_SQL } : next, clause, this.kept.at(-1));
  }

  /** The researcher finds what the writer writes, unless the request is about findings that are already there. */
  async #report(writer: Delegation, clause: string): Promise<void> {
    const { workers, memory } = this.#job;
    const reason = this.#words.because.findings;
    const [finder] = [RESEARCH, WRITE_SQL].flatMap((skill) =>
      holdersOf(skill, workers).map((worker) => ({ worker, skill, reason })),
    );
    const subject = subjectOf(clause);
    const earlier = subject === '' ? this.#latest() : undefined;
    const isReady =
      earlier && (earlier.parts !== undefined || earlier.plan === undefined || finder?.skill !== RESEARCH);
    if (finder && !isReady) {
      if (earlier) await this.#buildOn(finder, clause);
      else await this.#step(finder, finder.skill === RESEARCH ? clause : subject);
    }
    await this.#buildOn(writer, clause);
    // Even if the researcher asked back, it is a report that the user's reply goes on with.
    memory.last = { worker: writer.worker.id, skill: WRITE_REPORT };
  }

  #latest(): Answer | undefined {
    const { request, previous } = this.#job;
    return this.kept.at(-1)?.answer ?? [request.findings, previous].find((answer) => answer && isUsable(answer));
  }

  /** A step that works from the latest answer, and takes its place. */
  async #buildOn(route: Delegation, clause: string): Promise<Answer | undefined> {
    const findings = this.#latest();
    if (!findings || isUsable(findings)) return this.#step(route, clause, this.kept.at(-1), findings);
    this.record.skip(route.worker.id, clause, route.reason);
    return undefined;
  }

  async #step(route: Route, input: string, replaces?: Kept, findings?: Answer): Promise<Answer> {
    const { team, incoming } = this.#job;
    const by = nameOf(route);
    const key = JSON.stringify([by, input.toLowerCase().replaceAll(/[^\p{L}\p{N}]+$/gu, ''), findings?.text]);
    const known = this.#done.get(key);
    if (known) {
      this.record.skip(by, input, route.reason);
      return known;
    }
    if (this.#done.size >= team.max_iterations) throw new IterationLimit();

    const begun = this.record.begin(by, input, route.reason);
    const stream = this.record.stream();
    const result = await this.#attempt(route, input, findings, stream.onProgress).catch((error: unknown) => {
      this.record.end(begun, 'stopped');
      throw error;
    });
    const answer = answerOf(result.answer, incoming.hop, begun.started);
    this.record.end(begun, answer.status, answer.text);
    if (isUsable(answer)) stream.finish(answer.text);
    this.#done.set(key, answer);
    this.#remember(route, result);
    if (replaces && (isUsable(answer) || !isUsable(replaces.answer))) this.kept.splice(this.kept.indexOf(replaces), 1);
    this.kept.push({ by, answer });
    return answer;
  }

  /** Throws only if the whole job is stopped: a worker's own failure is a result. */
  async #attempt(
    route: Route,
    input: string,
    findings: Answer | undefined,
    onProgress: Parameters<typeof sendTo>[4],
  ): Promise<Result> {
    const job = this.#withTimeToSpare(route);
    try {
      if ('tool' in route) return { answer: await callTool(route.tool, input, job) };
      return await sendTo(route, input, await this.#briefing(route, findings), job, onProgress);
    } catch (error) {
      this.#job.incoming.signal.throwIfAborted();
      const failure = failureFields(error, job.lang);
      const { code = '', message = '' } = job.incoming.signal.aborted
        ? { code: 'agent_timeout', message: this.#words.tooSlow }
        : (failure.error ?? {});
      const text = this.#words.failed(nameOf(route), message);
      const engine = 'worker' in route && isOutside(route.worker) ? 'agent' : 'planner';
      return { answer: { ...failure, text, error: { code, message: text }, engine } };
    }
  }

  /** An outside agent that hangs must leave time for the clauses after its own. */
  #withTimeToSpare(route: Route): Job {
    if ('tool' in route || !isOutside(route.worker) || this.#left.length < 2) return this.#job;
    const share = Math.max(0, (this.#deadline - performance.now()) / this.#left.length);
    return { ...this.#job, incoming: until(AbortSignal.timeout(Math.ceil(share)), this.#job.incoming) };
  }

  async #briefing({ worker, skill }: Delegation, findings: Answer | undefined): Promise<Briefing> {
    const { team, request } = this.#job;
    const shared = { state: this.#state?.value ?? request.state, instructions: team.system_prompt || undefined };
    // The planner remembers a plan, not messages, so a plain question need not wait for them to be read.
    if (!isTeam(worker) && (skill === WRITE_SQL || skill === RUN_SQL)) return shared;
    // Earlier turns hold the user's data, which goes to no outside agent that the team does not name.
    const withEarlier = !isOutside(worker) || team.workers.includes(worker.id);
    return { ...shared, findings, messages: await this.record.context(withEarlier), chain: request.chain };
  }

  #remember(route: Route, { memory, state, task }: Result): void {
    const by = nameOf(route);
    const skill = 'skill' in route ? route.skill : undefined;
    Object.assign(this.#job.memory, memory);
    if (skill !== TRANSLATE) this.#job.memory.last = { worker: by, skill, task };
    const fault = state === undefined ? undefined : this.#state?.update(state);
    if (fault) this.record.warnings.push({ code: 'state_refused', message: this.#words.badState(by, fault) });
  }
}
