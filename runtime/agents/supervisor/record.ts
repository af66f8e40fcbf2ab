// What a supervisor writes down as it works, and tells as it goes: steps, messages and warnings.
import type { Warning } from '../../contracts/answer.ts';
import type { Progress } from '../../contracts/events.ts';
import type { TeamMessage, TeamStep } from '../../contracts/team.ts';
import { lastTurns, messagesOf } from './conversation.ts';
import type { Job } from './job.ts';
import { agentOfTeam } from './teams/check.ts';
import { WORDS } from './words.ts';

export type Begun = Required<Pick<TeamStep, 'worker' | 'input' | 'reason'>> & { started: number };

export class WorkRecord {
  readonly steps: TeamStep[] = [];
  readonly messages: TeamMessage[];
  readonly warnings: Warning[] = [];
  readonly isVerbose: boolean;
  readonly #job: Job;
  readonly #supervisor: string;
  #earlier: Promise<TeamMessage[]> | undefined;
  #hasStreamed = false;

  constructor(job: Job) {
    this.#job = job;
    this.#supervisor = agentOfTeam(job.name);
    this.isVerbose = job.request.verbose ?? job.team.verbose;
    this.messages = [{ kind: 'request', from: job.incoming.hop.sender, to: this.#supervisor, text: job.input }];
  }

  begin(worker: string, input: string, reason: string): Begun {
    const { team, lang, incoming } = this.#job;
    if (this.isVerbose) incoming.progress({ kind: 'note', message: `${this.#supervisor} → ${worker}: ${reason}` });
    if (team.handoff_messages && this.#passesMessages(worker)) {
      this.messages.push({ kind: 'handoff', from: this.#supervisor, to: worker, text: WORDS[lang].handoff(worker) });
    }
    return { worker, input, reason, started: performance.now() };
  }

  end({ worker, input, reason, started }: Begun, outcome: TeamStep['outcome'], text?: string): void {
    const { team, lang } = this.#job;
    const ms = Math.round((performance.now() - started) * 10) / 10;
    this.steps.push({ worker, input, outcome, ms, ...(this.isVerbose && { reason }) });
    if (text === undefined) return;
    const back = { from: worker, to: this.#supervisor };
    this.messages.push({ kind: 'result', ...back, text });
    if (team.handback_messages && this.#passesMessages(worker)) {
      this.messages.push({ kind: 'handback', ...back, text: WORDS[lang].handback(worker) });
    }
  }

  skip(worker: string, input: string, reason: string): void {
    this.end({ worker, input, reason, started: performance.now() }, 'skipped');
  }

  /** Passes on a worker's text as it comes. `finish` gives the whole of it, if the worker streamed none. */
  stream(): { onProgress(progress: Progress): void; finish(text: string): void } {
    const { team, incoming } = this.#job;
    let isFirst = true;
    const onProgress = (progress: Progress): void => {
      if (progress.kind === 'note' && this.isVerbose) incoming.progress(progress);
      if (progress.kind !== 'text' || !team.stream) return;
      incoming.progress({ kind: 'text', text: (isFirst && this.#hasStreamed ? '\n\n' : '') + progress.text });
      isFirst = false;
      this.#hasStreamed = true;
    };
    return { onProgress, finish: (text) => isFirst && onProgress({ kind: 'text', text }) };
  }

  /** As many of the last messages as the team passes on: with `withEarlier`, those of earlier turns too. */
  async context(withEarlier: boolean): Promise<TeamMessage[]> {
    const count = this.#job.team.context_messages;
    if (count === 0) return [];
    const all = [...(withEarlier ? await this.#earlierMessages() : []), ...this.messages];
    return count < 0 ? all : all.slice(-count);
  }

  #earlierMessages(): Promise<TeamMessage[]> {
    const { team, request, previous, incoming } = this.#job;
    if (request.messages || !previous) return Promise.resolve(request.messages ?? []);
    this.#earlier ??= lastTurns(team.context_messages, incoming).then((turns) =>
      turns.flatMap((turn) => messagesOf(turn, this.#supervisor)),
    );
    return this.#earlier;
  }

  /** A router adds nothing, and a tool is no one to talk to. */
  #passesMessages(worker: string): boolean {
    return !this.#job.team.router && !worker.startsWith('tool:');
  }
}
