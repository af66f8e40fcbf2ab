// The audit log: audit.sqlite, which only the broker writes.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { AuditEntry, AuditFilter } from '../../contracts/audit.ts';
import { type Database, openDatabase } from '../../store/database.ts';
import { summarise } from './summary.ts';

export type NewEntry = Omit<AuditEntry, 'seq' | 'timestamp' | 'hash'>;
export type AuditQuery = AuditFilter & { after?: number; before?: number; limit: number };

const MIGRATIONS = [
  `
  CREATE TABLE audit (
    seq INTEGER PRIMARY KEY, timestamp TEXT NOT NULL, sender TEXT NOT NULL, recipient TEXT NOT NULL,
    type TEXT NOT NULL, action TEXT NOT NULL, conversation_id TEXT NOT NULL, correlation_id TEXT NOT NULL,
    hop_id TEXT NOT NULL, parent_id TEXT, caller TEXT NOT NULL, outcome TEXT NOT NULL, ms REAL,
    body TEXT NOT NULL, hash TEXT NOT NULL
  );
  CREATE INDEX audit_by_conversation ON audit (conversation_id);
  CREATE INDEX audit_by_correlation ON audit (correlation_id);
  `,
];

const CONDITIONS: Record<keyof Omit<AuditQuery, 'limit'>, string> = {
  text: 'instr(lower(action || body), lower(:text))',
  conversation_id: 'conversation_id = :conversation_id',
  correlation_id: 'correlation_id = :correlation_id',
  agent: ':agent IN (sender, recipient)',
  outcome: 'outcome = :outcome',
  since: 'timestamp >= :since',
  until: 'timestamp <= :until',
  after: 'seq > :after',
  before: 'seq < :before',
};

export class AuditLog {
  readonly #database: Database;
  readonly #insert: ReturnType<Database['prepare']>;
  readonly #onEntry: (entry: AuditEntry) => void;
  #last: { seq: number; hash: string };

  constructor(home: string, onEntry: (entry: AuditEntry) => void) {
    this.#database = openDatabase(join(home, 'audit.sqlite'), MIGRATIONS);
    this.#onEntry = onEntry;
    this.#insert = this.#database.prepare(`
      INSERT INTO audit VALUES (:seq, :timestamp, :sender, :recipient, :type, :action, :conversation_id,
        :correlation_id, :hop_id, :parent_id, :caller, :outcome, :ms, :body, :hash)`);
    const newest = this.#database.prepare<[], AuditEntry>('SELECT seq, hash FROM audit ORDER BY seq DESC LIMIT 1');
    this.#last = newest.get() ?? { seq: 0, hash: '' };
  }

  append(given: NewEntry): void {
    const body = summarise(given.body);
    const unsealed = { seq: this.#last.seq + 1, timestamp: new Date().toISOString(), ...given, body };
    const hash = createHash('sha256').update(this.#last.hash).update(JSON.stringify(unsealed)).digest('hex');
    this.#insert.run({ ...unsealed, body: JSON.stringify(body), hash });
    this.#last = { seq: unsealed.seq, hash };
    this.#onEntry({ ...unsealed, hash });
  }

  search(query: AuditQuery): { entries: AuditEntry[]; more: boolean } {
    const given = Object.entries(CONDITIONS).filter(([name]) => query[name as keyof AuditQuery] !== undefined);
    const where = ['TRUE', ...given.map(([, condition]) => condition)].join(' AND ');
    const order = query.after === undefined ? 'DESC' : 'ASC';
    const rows = this.#database
      .prepare<AuditQuery, AuditEntry>(`SELECT * FROM audit WHERE ${where} ORDER BY seq ${order} LIMIT :limit + 1`)
      .all(query);
    const entries = rows.slice(0, query.limit).map((row) => ({ ...row, body: JSON.parse(String(row.body)) }));
    return { entries, more: rows.length > query.limit };
  }

  close(): void {
    this.#database.close();
  }
}
