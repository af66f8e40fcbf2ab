// The format of audit.sqlite, one entry for each version.
import type { AuditEntry } from '../../contracts/audit.ts';
import type { Migration } from '../../store/database.ts';

export const AUDIT_MIGRATIONS: Migration[] = [
  `
  -- AUTOINCREMENT remembers the highest number given, so that entries cut off the end leave a gap.
  CREATE TABLE audit (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, timestamp TEXT NOT NULL, sender TEXT NOT NULL, recipient TEXT NOT NULL,
    type TEXT NOT NULL, action TEXT NOT NULL, conversation_id TEXT NOT NULL, correlation_id TEXT NOT NULL,
    hop_id TEXT NOT NULL, parent_id TEXT, caller TEXT NOT NULL, outcome TEXT NOT NULL, ms REAL,
    body TEXT NOT NULL, prev_hash TEXT NOT NULL, hash TEXT NOT NULL
  );

  CREATE TABLE progress (indexed_through INTEGER NOT NULL, pruned_through INTEGER NOT NULL);
  INSERT INTO progress VALUES (0, 0);

  CREATE TRIGGER audit_is_never_changed BEFORE UPDATE ON audit
  BEGIN SELECT raise(ABORT, 'The audit log is append-only.'); END;
  CREATE TRIGGER audit_is_only_pruned BEFORE DELETE ON audit WHEN old.seq > (SELECT pruned_through FROM progress)
  BEGIN SELECT raise(ABORT, 'The audit log is append-only.'); END;

  CREATE VIRTUAL TABLE terms USING fts5(
    words, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars '_'"
  );
  -- Small pages make it cheap to skip along a common word's entries in search of a rare one's.
  INSERT INTO terms (terms, rank) VALUES ('pgsz', 500);

  -- The entries whose time is before that of the entry before them, because the clock was put back.
  CREATE TABLE clock_steps (seq INTEGER PRIMARY KEY);
  `,
];

/** An entry as it is stored: its body is JSON text. */
export type AuditRow = Omit<AuditEntry, 'body'> & { body: string };

/** An altered body may no longer be JSON, and its entry must still be readable. */
export function entryOf(row: AuditRow): AuditEntry {
  try {
    return { ...row, body: JSON.parse(row.body) };
  } catch {
    return row;
  }
}
