import type { Database } from './database.ts';
import type { TaskPlace } from './tasks.ts';

/** Where a client wants to be told that a task has ended or needs input. */
export interface PushTarget extends TaskPlace {
  id: string;
  taskId: string;
  url: string;
  token?: string;
  authentication?: { scheme: string; credentials: string };
  /** Whether the client speaks A2A 0.3. */
  legacy: boolean;
}

function prepareStatements(database: Database) {
  return {
    put: database.prepare(`
      INSERT INTO pushes (task_id, id, target, due) VALUES (?, ?, ?, 0)
      ON CONFLICT DO UPDATE SET target = excluded.target`),
    of: database.prepare<[string], string>('SELECT target FROM pushes WHERE task_id = ? ORDER BY id').pluck(),
    due: database.prepare<[], string>('SELECT target FROM pushes WHERE due').pluck(),
    taskIds: database.prepare<[], string>('SELECT DISTINCT task_id FROM pushes').pluck(),
    setDue: database.prepare('UPDATE pushes SET due = ? WHERE task_id = ? AND id = ?'),
    remove: database.prepare('DELETE FROM pushes WHERE task_id = ? AND id = ?'),
  };
}

export class PushStore {
  readonly #statements: ReturnType<typeof prepareStatements>;
  /** Most tasks have no target, and need no query to say so. */
  readonly #taskIds: Set<string>;

  constructor(database: Database) {
    this.#statements = prepareStatements(database);
    this.#taskIds = new Set(this.#statements.taskIds.all());
  }

  put(target: PushTarget): void {
    this.#statements.put.run(target.taskId, target.id, JSON.stringify(target));
    this.#taskIds.add(target.taskId);
  }

  of(taskId: string): PushTarget[] {
    if (!this.#taskIds.has(taskId)) return [];
    return this.#statements.of.all(taskId).map((json) => JSON.parse(json));
  }

  /** Those with a notification that has been neither delivered nor given up. */
  due(): PushTarget[] {
    return this.#statements.due.all().map((json) => JSON.parse(json));
  }

  setDue({ taskId, id }: PushTarget, due: boolean): void {
    this.#statements.setDue.run(Number(due), taskId, id);
  }

  remove(taskId: string, id: string): void {
    this.#statements.remove.run(taskId, id);
  }
}
