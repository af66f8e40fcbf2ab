// One service's process, started again whenever it dies.
import type { Logger } from '../contracts/hub.ts';
import { backoffMs } from '../wire/backoff.ts';
import { entryFile } from './installation.ts';
import { ASSIGNMENT_VARIABLE, type Assignment, type LaunchedProcess, type Launcher, type ToHost } from './launcher.ts';

const RESTART = { firstMs: 50, mostMs: 5000 };
/** A process that lived this long did not die of starting. */
const HEALTHY_AFTER_MS = 3000;

export class KeptProcess {
  readonly #assignment: Assignment;
  readonly #launch: Launcher;
  readonly #log: Logger;
  readonly #onMessage: (message: ToHost) => void;
  #current: { process: LaunchedProcess; exited: Promise<void> } | undefined;
  #restartTimer: NodeJS.Timeout | undefined;
  #earlyDeaths = 0;
  #stopping = false;

  constructor(assignment: Assignment, launch: Launcher, log: Logger, onMessage: (message: ToHost) => void) {
    this.#assignment = assignment;
    this.#launch = launch;
    this.#log = log;
    this.#onMessage = onMessage;
    this.#start();
  }

  /** Asks it to close, and kills it if it has not within `graceMs`. */
  async stop(graceMs: number): Promise<void> {
    this.#stopping = true;
    clearTimeout(this.#restartTimer);
    const current = this.#current;
    if (!current) return;
    current.process.post('stop');
    const killTimer = setTimeout(() => current.process.kill(), graceMs);
    await current.exited;
    clearTimeout(killTimer);
  }

  #start(): void {
    const startedAt = Date.now();
    const exit = Promise.withResolvers<void>();
    const launched = this.#launch({
      service: this.#assignment.service,
      entry: entryFile('service'),
      // Each running query holds a thread of this pool.
      env: { UV_THREADPOOL_SIZE: '12', ...process.env, [ASSIGNMENT_VARIABLE]: JSON.stringify(this.#assignment) },
      onMessage: this.#onMessage,
      onExit: () => {
        this.#current = undefined;
        exit.resolve();
        if (!this.#stopping) this.#restart(Date.now() - startedAt);
      },
    });
    this.#current = { process: launched, exited: exit.promise };
  }

  #restart(livedMs: number): void {
    this.#earlyDeaths = livedMs < HEALTHY_AFTER_MS ? this.#earlyDeaths + 1 : 1;
    const waitMs = Math.round(backoffMs(RESTART, this.#earlyDeaths));
    this.#log.warn({ died: this.#assignment.service, livedMs, waitMs }, 'restarting a service');
    this.#restartTimer = setTimeout(() => this.#start(), waitMs);
  }
}
