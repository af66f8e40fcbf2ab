// The tasks of HTTP clients. Each is stored before it runs and before anyone is told how it ended.
import { randomUUID } from 'node:crypto';
import { EventEmitter, on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  RequestMalformedError,
  TaskNotCancelableError,
  TaskNotFoundError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors';
import type { Message, Task } from '../../contracts/a2a.ts';
import { cancelled, type ErrorInfo, errorInfo } from '../../contracts/errors.ts';
import type { Progress } from '../../contracts/events.ts';
import type { KeptTask, TaskPlace } from '../../store/tasks.ts';
import { endedTask } from '../../wire/tasks.ts';
import type { Core } from '../core.ts';
import { Pushes } from './pushes.ts';
import { endingEvents, isUnderWay, needsInput, progressEvent, type TaskEvent } from './task-events.ts';

type Outcome = Pick<Task, 'status' | 'artifacts'>;

interface Run {
  controller: AbortController;
  ended: PromiseWithResolvers<Task>;
  /** Emits `event`, and at last `end`. */
  followers: EventEmitter;
}

const CLOSING_GRACE_MS = 2000;
const INTERRUPTED = {
  code: 'interrupted',
  message: 'The hub stopped while this task was running. Send a new message.',
};

function failedWith(error: ErrorInfo): Outcome {
  const state = error.code === 'cancelled' ? 'TASK_STATE_CANCELED' : 'TASK_STATE_FAILED';
  return endedTask('', '', state, { text: error.message, data: { error } });
}

export class Tasks {
  readonly pushes: Pushes;
  readonly #core: Core;
  readonly #running = new Map<string, Run>();

  constructor(core: Core) {
    this.#core = core;
    this.pushes = new Pushes(core);
  }

  /** Takes up what the last hub left. Ventana's own agents only read, so their tasks can be run again; others' cannot. */
  start(): void {
    this.pushes.resume();
    for (const kept of this.#core.store.tasks.working()) {
      if (kept.resumed || this.#core.registry.outside.roster.get(kept.agent)) this.#end(kept, failedWith(INTERRUPTED));
      else {
        this.#core.store.tasks.put({ ...kept, resumed: true });
        this.#launch(kept, true);
      }
    }
  }

  get(place: TaskPlace, id: string): KeptTask {
    const kept = this.#core.store.tasks.get(place, id);
    if (!kept) throw new TaskNotFoundError(`There is no task "${id}".`);
    return kept;
  }

  /** Gives the task as it begins. A message that was sent before gives the task that it began then. */
  accept(place: TaskPlace, message: Message, followed: boolean): Task {
    const known = this.#core.store.tasks.ofMessage(place, message.messageId);
    if (known) return known.task;
    const waiting = message.taskId ? this.#waitingFor(place, message.taskId, message) : undefined;
    const {
      id = randomUUID(),
      contextId = message.contextId || randomUUID(),
      history = [],
      status,
    } = waiting?.task ?? {};
    const task: Task = {
      id,
      contextId,
      status: { state: 'TASK_STATE_WORKING', timestamp: new Date().toISOString() },
      history: [...history, ...(status?.message ? [status.message] : []), { ...message, taskId: id, contextId }],
    };
    const kept = { ...place, task, remoteId: waiting?.remoteId };
    this.#core.store.tasks.putWithMessage(kept, message.messageId);
    this.#launch(kept, followed);
    return task;
  }

  /** The task once it has ended or needs input. */
  async settled(task: Task): Promise<Task> {
    return this.#running.get(task.id)?.ended.promise ?? task;
  }

  /** All that happens to a task from this very moment, however late it is read. */
  follow(task: Task): AsyncIterable<TaskEvent[]> | [] {
    const run = this.#running.get(task.id);
    return run ? on(run.followers, 'event', { close: ['end'] }) : [];
  }

  cancel(place: TaskPlace, id: string): Task {
    const kept = this.get(place, id);
    if (kept.task.status.state === 'TASK_STATE_CANCELED') return kept.task;
    if (!isUnderWay(kept.task) && !needsInput(kept.task)) throw new TaskNotCancelableError(`Task "${id}" has ended.`);
    this.#core.audit.note({
      action: 'task.cancelled',
      sender: place.caller,
      conversationId: kept.task.contextId,
      body: { id },
    });
    this.#running.get(id)?.controller.abort(cancelled());
    return this.#end(kept, failedWith(errorInfo(cancelled())));
  }

  /** What does not end in a moment stays stored as working, for the next start. */
  async close(): Promise<void> {
    const endings = [...this.#running.values()].map(({ ended }) => ended.promise);
    await Promise.race([Promise.allSettled(endings), sleep(CLOSING_GRACE_MS, undefined, { ref: false })]);
    for (const { controller } of this.#running.values()) controller.abort(cancelled());
    this.pushes.close();
    // Lets the replies to those that did end go out.
    await sleep(0);
  }

  #waitingFor(place: TaskPlace, id: string, { contextId }: Message): KeptTask {
    const kept = this.get(place, id);
    if (contextId && contextId !== kept.task.contextId)
      throw new RequestMalformedError('The task is of another context.');
    if (needsInput(kept.task)) return kept;
    throw new UnsupportedOperationError(
      `Task "${id}" is not waiting for input. Send only its contextId to follow it up.`,
    );
  }

  #launch(kept: KeptTask, followed: boolean): void {
    const followers = new EventEmitter().setMaxListeners(0);
    const run = { controller: new AbortController(), ended: Promise.withResolvers<Task>(), followers };
    this.#running.set(kept.task.id, run);
    this.#run(kept, run, followed).catch((error: unknown) => {
      // The store cannot be written: its callers get the task as it was last stored.
      this.#core.options.log.error({ err: error }, "a task's end was not stored");
      this.#release(kept.task);
    });
  }

  async #run(kept: KeptTask, { controller: { signal }, followers }: Run, followed: boolean): Promise<void> {
    const { caller, agent, task, remoteId } = kept;
    const message = { ...(task.history?.at(-1) as Message), taskId: remoteId };
    // A run that is repeated after a restart takes the place of its first try in the conversation.
    const requestId = `${task.id}/${task.history?.length}`;
    const hub = this.#core.router.hubFor({ caller: { id: caller, kind: 'outside' }, inside: false, requestId });
    const tell = (progress: Progress) => followers.emit('event', progressEvent(task, progress));
    const outcome: Outcome & { id?: string } = await hub
      .send(agent, message, { signal, onProgress: followed ? tell : undefined })
      .catch((error: unknown) => failedWith(errorInfo(error)));
    if (!signal.aborted) this.#end({ ...kept, remoteId: outcome.id }, outcome);
  }

  #end(kept: KeptTask, { status, artifacts }: Outcome): Task {
    const { id, contextId, history } = kept.task;
    const message = status.message && { ...status.message, taskId: id, contextId };
    const task = {
      id,
      contextId,
      status: { ...status, message, timestamp: new Date().toISOString() },
      artifacts,
      history,
    };
    this.#core.store.tasks.put({ ...kept, task });
    this.pushes.notify(task.id);
    this.#release(task);
    return task;
  }

  #release(task: Task): void {
    const run = this.#running.get(task.id);
    this.#running.delete(task.id);
    for (const event of endingEvents(task)) run?.followers.emit('event', event);
    run?.followers.emit('end');
    run?.ended.resolve(task);
  }
}
