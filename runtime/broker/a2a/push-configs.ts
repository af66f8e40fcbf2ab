// Where each task's notifications go, as its client sets, reads and deletes them.
import { randomUUID } from 'node:crypto';
import { TaskPushNotificationConfig } from '@a2a-js/sdk';
import { RequestMalformedError, TaskNotFoundError } from '@a2a-js/sdk/errors';
import { errorInfo } from '../../contracts/errors.ts';
import type { PushTarget } from '../../store/pushes.ts';
import type { TaskPlace } from '../../store/tasks.ts';
import type { Core } from '../core.ts';
import { isUnderWay } from './task-events.ts';
import type { Tasks } from './tasks.ts';

const MOST_A_TASK = 10;

const configOf = (target: PushTarget) => TaskPushNotificationConfig.fromJSON(target);

export class PushConfigs {
  readonly #core: Core;
  readonly #tasks: Tasks;

  constructor(core: Core, tasks: Tasks) {
    this.#core = core;
    this.#tasks = tasks;
  }

  checkAddress({ caller }: TaskPlace, { url }: TaskPushNotificationConfig): void {
    try {
      this.#core.registry.outside.outbound.allowed(url);
    } catch (thrown) {
      const error = errorInfo(thrown);
      this.#core.audit.note({ action: 'task.push_refused', sender: caller, outcome: 'refused', body: { url, error } });
      throw new RequestMalformedError(error.message);
    }
  }

  /** A task that has already ended is posted at once, so that a quick answer is never missed. */
  set(place: TaskPlace, config: TaskPushNotificationConfig, legacy: boolean): TaskPushNotificationConfig {
    const { taskId, url, token, authentication } = config;
    const { task } = this.#tasks.get(place, taskId);
    this.checkAddress(place, config);
    const before = this.#core.store.pushes.of(taskId);
    const same = before.find((one) => (config.id ? one.id === config.id : one.url === url));
    if (!same && before.length >= MOST_A_TASK) {
      throw new RequestMalformedError(`A task may have at most ${MOST_A_TASK} push notification configs.`);
    }
    const target = {
      ...place,
      id: same?.id ?? (config.id || randomUUID()),
      taskId,
      url,
      token,
      authentication,
      legacy,
    };
    this.#core.store.pushes.put(target);
    if (!isUnderWay(task) && same?.url !== url) this.#tasks.pushes.send(target);
    return configOf(target);
  }

  list(place: TaskPlace, taskId: string): TaskPushNotificationConfig[] {
    this.#tasks.get(place, taskId);
    return this.#core.store.pushes.of(taskId).map(configOf);
  }

  /** In 0.3 a client may name no config, or name it by its task, and means the only one. */
  get(place: TaskPlace, taskId: string, id: string): TaskPushNotificationConfig {
    const all = this.list(place, taskId);
    const config = all.find((one) => one.id === id) ?? (!id || id === taskId ? all[0] : undefined);
    if (!config) throw new TaskNotFoundError(`Task "${taskId}" has no push notification config "${id}".`);
    return config;
  }

  delete(place: TaskPlace, taskId: string, id: string): void {
    this.#tasks.get(place, taskId);
    this.#core.store.pushes.remove(taskId, id);
  }
}
