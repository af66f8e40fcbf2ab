import type { ConversationSummary, Turn } from '../contracts/calls/conversations.ts';
import type { Database } from './database.ts';
import { withoutCaseOrAccents } from './text.ts';

interface TurnRow {
  id: string;
  asked_at: string;
  question: string;
  answer: string;
  memory: string | null;
}

const TITLE_LENGTH = 120;

function turnOf({ answer, memory, ...row }: TurnRow): Turn {
  return { ...row, answer: JSON.parse(answer), memory: memory === null ? undefined : JSON.parse(memory) };
}

function prepareStatements(database: Database) {
  database.function('fold', { deterministic: true }, (text) => withoutCaseOrAccents(String(text)));
  return {
    list: database.prepare<{ caller: string; search: string; limit: number }, ConversationSummary>(`
      SELECT id, title, updated_at,
        (SELECT count(*) FROM turns WHERE caller = c.caller AND conversation_id = c.id) AS turns
      FROM conversations c
      WHERE caller = :caller AND (:search = '' OR instr(fold(title), :search) OR EXISTS (
        SELECT 1 FROM turns WHERE caller = c.caller AND conversation_id = c.id AND instr(searchable, :search)))
      ORDER BY updated_at DESC LIMIT :limit`),
    lastTurns: database.prepare<[string, string, number], TurnRow>(`
      SELECT id, asked_at, question, answer, memory FROM turns
      WHERE seq IN (SELECT seq FROM turns WHERE caller = ? AND conversation_id = ? ORDER BY seq DESC LIMIT ?)
      ORDER BY seq`),
    touch: database.prepare(`
      INSERT INTO conversations (caller, id, title, updated_at) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET updated_at = excluded.updated_at`),
    putTurn: database.prepare(`
      INSERT OR REPLACE INTO turns (caller, conversation_id, id, asked_at, question, searchable, answer, memory)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?)`),
    rename: database.prepare('UPDATE conversations SET title = ? WHERE caller = ? AND id = ?'),
    delete: database.prepare('DELETE FROM conversations WHERE caller = ? AND id = ?'),
  };
}

/** Each caller's conversations, apart from every other's. */
export class ConversationStore {
  readonly #database: Database;
  readonly #statements: ReturnType<typeof prepareStatements>;

  constructor(database: Database) {
    this.#database = database;
    this.#statements = prepareStatements(database);
  }

  list(caller: string, search: string, limit: number): ConversationSummary[] {
    return this.#statements.list.all({ caller, search: withoutCaseOrAccents(search.trim()), limit });
  }

  turns(caller: string, id: string, last = -1): Turn[] {
    return this.#statements.lastTurns.all(caller, id, last).map(turnOf);
  }

  /** A turn that is appended again, after a lost connection, takes the place of its first copy. */
  append(caller: string, id: string, { id: turnId, asked_at, question, answer, memory }: Turn): void {
    const searchable = withoutCaseOrAccents(`${question}\n${answer.text}`);
    const stored = [JSON.stringify(answer), memory === undefined ? null : JSON.stringify(memory)];
    this.#database.transaction(() => {
      this.#statements.touch.run(caller, id, question.slice(0, TITLE_LENGTH), asked_at);
      this.#statements.putTurn.run(caller, id, turnId, asked_at, question, searchable, ...stored);
    })();
  }

  /** Whether there was such a conversation. */
  rename(caller: string, id: string, title: string): boolean {
    return this.#statements.rename.run(title, caller, id).changes > 0;
  }

  delete(caller: string, id: string): void {
    this.#statements.delete.run(caller, id);
  }
}
