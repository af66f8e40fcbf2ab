import type { Task, TaskState } from '../contracts/a2a.ts';
import type { Database } from './database.ts';

/** A task is its caller's, at one agent. Asked for from anywhere else, it does not exist. */
export interface TaskPlace {
  caller: string;
  agent: string;
}

export interface KeptTask extends TaskPlace {
  task: Task;
  /** The id that an outside agent gave the same task. */
  remoteId?: string;
  /** Whether it has been started again after the hub stopped under it. */
  resumed?: boolean;
}

export interface TaskFilter {
  contextId?: string;
  state?: TaskState;
  since?: string;
  /** The place of the last task of the page before. */
  before?: [updatedAt: string, id: string];
  limit: number;
}

function prepareStatements(database: Database) {
  const filtered = `FROM tasks WHERE caller = :caller AND agent = :agent AND updated_at >= :since
    AND (:contextId IS NULL OR context_id = :contextId) AND (:state IS NULL OR state = :state)`;
  const json = (sql: string) => database.prepare<unknown[], string>(sql).pluck();
  return {
    put: database.prepare(`
      INSERT INTO tasks (id, caller, agent, context_id, state, updated_at, kept) VALUES (?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET state = excluded.state, updated_at = excluded.updated_at, kept = excluded.kept`),
    putMessage: database.prepare('INSERT INTO task_messages VALUES (?, ?, ?, ?)'),
    byId: json('SELECT kept FROM tasks WHERE caller = ? AND agent = ? AND id = ?'),
    byMessage: json(`
      SELECT kept FROM task_messages m JOIN tasks ON id = task_id
      WHERE m.caller = ? AND m.agent = ? AND message_id = ?`),
    page: json(`
      SELECT kept ${filtered} AND (updated_at, id) < (:beforeTime, :beforeId)
      ORDER BY updated_at DESC, id DESC LIMIT :limit`),
    count: database.prepare<[object], number>(`SELECT count(*) ${filtered}`).pluck(),
    working: json("SELECT kept FROM tasks WHERE state = 'TASK_STATE_WORKING'"),
  };
}

const parse = (json: string): KeptTask => JSON.parse(json);

/** The A2A tasks of HTTP clients, and which message began or continued each. */
export class TaskStore {
  readonly #database: Database;
  readonly #statements: ReturnType<typeof prepareStatements>;
  readonly #putWithMessage: (kept: KeptTask, messageId: string) => void;

  constructor(database: Database) {
    this.#database = database;
    this.#statements = prepareStatements(database);
    this.#putWithMessage = database.transaction((kept: KeptTask, messageId: string) => {
      this.put(kept);
      this.#statements.putMessage.run(kept.caller, kept.agent, messageId, kept.task.id);
    });
  }

  put(kept: KeptTask): void {
    const { id, contextId, status } = kept.task;
    this.#statements.put.run(
      id,
      kept.caller,
      kept.agent,
      contextId,
      status.state,
      status.timestamp,
      JSON.stringify(kept),
    );
  }

  putWithMessage(kept: KeptTask, messageId: string): void {
    this.#putWithMessage(kept, messageId);
  }

  get({ caller, agent }: TaskPlace, id: string): KeptTask | undefined {
    const json = this.#statements.byId.get(caller, agent, id);
    return json === undefined ? undefined : parse(json);
  }

  ofMessage({ caller, agent }: TaskPlace, messageId: string): KeptTask | undefined {
    const json = this.#statements.byMessage.get(caller, agent, messageId);
    return json === undefined ? undefined : parse(json);
  }

  /** Most recently changed first. */
  list({ caller, agent }: TaskPlace, filter: TaskFilter): { tasks: Task[]; total: number } {
    const { contextId = null, state = null, since = '', before: [beforeTime, beforeId] = ['9999', ''], limit } = filter;
    const values = { caller, agent, contextId, state, since, beforeTime, beforeId, limit };
    const tasks = this.#statements.page.all(values).map((json) => parse(json).task);
    return { tasks, total: this.#statements.count.get(values) ?? 0 };
  }

  working(): KeptTask[] {
    return this.#statements.working.all().map(parse);
  }

  forgetBefore(time: Date): void {
    this.#database.transaction(() => {
      this.#database.prepare('DELETE FROM tasks WHERE updated_at < ?').run(time.toISOString());
      this.#database.exec(`
        DELETE FROM task_messages WHERE task_id NOT IN (SELECT id FROM tasks);
        DELETE FROM pushes WHERE task_id NOT IN (SELECT id FROM tasks);`);
    })();
  }
}
