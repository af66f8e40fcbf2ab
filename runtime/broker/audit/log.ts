// The audit log: audit.sqlite, which only the broker writes.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AuditEntry, AuditOutcome } from '../../contracts/audit.ts';
import type { AuditVerdict, ChainLink } from '../../contracts/calls/audit.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { type Database, openDatabase, withSnapshot } from '../../store/database.ts';
import { hashOf, highestSeq, PRUNED, SEALED_COLUMNS, verifyChain } from './chain.ts';
import { AUDIT_MIGRATIONS, type AuditRow, entryOf } from './schema.ts';
import { type AuditPage, type AuditQuery, AuditSearch, INDEX_BATCH } from './search.ts';
import { summaryOf } from './summary.ts';

export type NewEntry = Omit<AuditEntry, 'seq' | 'timestamp' | 'prev_hash' | 'hash'>;

/** Something that happened and was no request. Its sender is the broker unless it names one. */
export interface Happening {
  action: string;
  body: unknown;
  sender?: string;
  caller?: string;
  outcome?: AuditOutcome;
  conversationId?: string;
  correlationId?: string;
}

const LONGEST_NAME = 200;
const PRUNED_A_TURN = 500;

/** Outsiders choose some names. SQLite would alter half a surrogate pair, and so break the entry's hash. */
function storable(name: string): string {
  return name.slice(0, LONGEST_NAME).toWellFormed();
}

export class AuditLog {
  readonly #database: Database;
  readonly #insert: ReturnType<Database['prepare']>;
  readonly #search: AuditSearch;
  readonly #onEntry: (entry: AuditEntry) => void;
  #last: ChainLink;

  constructor(home: string, onEntry: (entry: AuditEntry) => void) {
    this.#database = openDatabase(join(home, 'audit.sqlite'), AUDIT_MIGRATIONS);
    this.#search = new AuditSearch(this.#database);
    this.#onEntry = onEntry;
    const columns = [...SEALED_COLUMNS, 'hash'];
    this.#insert = this.#database.prepare(`INSERT INTO audit (${columns}) VALUES (:${columns.join(', :')})`);
    const newestHash = this.#database.prepare<[], string>('SELECT hash FROM audit ORDER BY seq DESC LIMIT 1').pluck();
    this.#last = { seq: highestSeq(this.#database), hash: newestHash.get() ?? '' };
  }

  get lastSeq(): number {
    return this.#last.seq;
  }

  /** The entry is stored by the time that this returns. */
  append(given: NewEntry): void {
    const unsealed = {
      seq: this.#last.seq + 1,
      timestamp: new Date().toISOString(),
      ...given,
      sender: storable(given.sender),
      recipient: storable(given.recipient),
      action: storable(given.action),
      conversation_id: storable(given.conversation_id),
      correlation_id: storable(given.correlation_id),
      caller: storable(given.caller),
      body: summaryOf(given.body),
      prev_hash: this.#last.hash,
    };
    const row: AuditRow = { ...unsealed, hash: hashOf(unsealed) };
    this.#insert.run(row);
    this.#last = { seq: row.seq, hash: row.hash };
    if (row.seq % INDEX_BATCH === 0) this.#search.catchUp();
    this.#onEntry(entryOf(row));
  }

  note({ action, body, sender = 'broker', caller = sender, outcome = 'ok', ...ids }: Happening): void {
    const id = randomUUID();
    this.append({
      sender,
      recipient: 'broker',
      type: 'event',
      action,
      conversation_id: ids.conversationId ?? id,
      correlation_id: ids.correlationId ?? id,
      hop_id: id,
      parent_id: null,
      caller,
      outcome,
      ms: null,
      body,
    });
  }

  /** Runs `work`, storing all that it appends in one transaction. */
  inBulk(work: () => void): void {
    const before = this.#last;
    try {
      this.#database.transaction(work)();
    } catch (error) {
      this.#last = before;
      throw error;
    }
  }

  search(query: AuditQuery): AuditPage {
    return this.#search.page(query);
  }

  verify(expected?: string): Promise<AuditVerdict> {
    return withSnapshot(this.#database, (snapshot) => verifyChain(snapshot, expected));
  }

  /** Removes the entries that come before the first one of `cutoff` or later. Gives how many. */
  async prune(cutoff: Date): Promise<number> {
    const { entries } = this.search({ since: cutoff.toISOString(), after: 0, limit: 1 });
    const [last] = this.search({ before: entries[0]?.seq, limit: 1 }).entries;
    if (!last) return 0;

    // Pruning must never be a way to lose the evidence of an alteration.
    const { problem } = await this.verify();
    if (problem) throw new VentanaError('audit_altered', `The audit log was not pruned. ${problem.message}`);

    this.inBulk(() => {
      this.note({ action: PRUNED, body: { seq: last.seq, hash: last.hash, before: cutoff.toISOString() } });
      this.#database.prepare('UPDATE progress SET pruned_through = ?').run(last.seq);
    });
    return this.#removeThrough(last.seq);
  }

  close(): void {
    this.#database.close();
  }

  async #removeThrough(seq: number): Promise<number> {
    const removeOldest = this.#database
      .prepare<[number], number>(`
        DELETE FROM audit WHERE seq IN (SELECT seq FROM audit WHERE seq <= ? ORDER BY seq LIMIT ${PRUNED_A_TURN})
        RETURNING seq`)
      .pluck();
    const forget = this.#database.prepare('DELETE FROM terms WHERE rowid = ?');
    const removeBatch = this.#database.transaction(() => removeOldest.all(seq).map((one) => forget.run(one)).length);

    let removed = 0;
    // If the hub closes meanwhile, the next pruning takes the rest.
    for (let batch = PRUNED_A_TURN; batch === PRUNED_A_TURN && this.#database.open; await nextTurn()) {
      batch = removeBatch();
      removed += batch;
    }
    return removed;
  }
}
