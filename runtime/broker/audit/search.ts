// Finding entries. The index is brought up to date in batches, off the path of the requests that are being recorded.
import type { AuditEntry, AuditFilter } from '../../contracts/audit.ts';
import type { Database } from '../../store/database.ts';
import { highestSeq } from './chain.ts';
import { type AuditRow, entryOf } from './schema.ts';
import { termsOfEntry, termsOfFilter, wordsOf } from './terms.ts';
import { instantOf, rangeOfTimes, type SeqRange } from './times.ts';

export type AuditQuery = AuditFilter & { after?: number; before?: number; limit: number };

export interface AuditPage {
  entries: AuditEntry[];
  more: boolean;
}

export const INDEX_BATCH = 200;

/** A page stops short of its limit rather than grow beyond this. */
const LONGEST_PAGE = 16 * 2 ** 20;

const CONDITIONS = {
  conversation_id: 'conversation_id = :conversation_id',
  correlation_id: 'correlation_id = :correlation_id',
  agent: ':agent IN (sender, recipient)',
  outcome: 'outcome = :outcome',
  since: 'timestamp >= :since',
  until: 'timestamp <= :until',
};

const MOST_COMPLETIONS = 16;

function prepareStatements(database: Database) {
  database.exec("CREATE VIRTUAL TABLE temp.vocabulary USING fts5vocab(main, terms, 'instance')");
  return {
    indexedThrough: database.prepare<[], number>('SELECT indexed_through FROM progress').pluck(),
    setIndexedThrough: database.prepare('UPDATE progress SET indexed_through = ?'),
    rowsAfter: database.prepare<[number, number], AuditRow>('SELECT * FROM audit WHERE seq > ? ORDER BY seq LIMIT ?'),
    timeOf: database.prepare<[number], string>('SELECT timestamp FROM audit WHERE seq = ?').pluck(),
    addTerms: database.prepare('INSERT INTO terms (rowid, words) VALUES (?, ?)'),
    addClockStep: database.prepare('INSERT OR IGNORE INTO clock_steps VALUES (?)'),
    termFrom: database.prepare<[string], string>('SELECT term FROM vocabulary WHERE term >= ? LIMIT 1').pluck(),
  };
}

function pageOf(rows: Iterable<AuditRow>, limit: number): AuditPage {
  const entries: AuditEntry[] = [];
  let length = 0;
  for (const row of rows) {
    if (entries.length === limit || length > LONGEST_PAGE) return { entries, more: true };
    entries.push(entryOf(row));
    length += row.body.length;
  }
  return { entries, more: false };
}

export class AuditSearch {
  readonly #database: Database;
  readonly #statements: ReturnType<typeof prepareStatements>;

  constructor(database: Database) {
    this.#database = database;
    this.#statements = prepareStatements(database);
  }

  catchUp(): void {
    while (this.#database.transaction(() => this.#indexBatch())() === INDEX_BATCH);
  }

  page(given: AuditQuery): AuditPage {
    const since = given.since ? instantOf(given.since, 'since') : undefined;
    const until = given.until ? instantOf(given.until, 'until') : undefined;
    const query = { ...given, since, until };
    this.catchUp();

    const words = wordsOf(query.text ?? '').map((word) => this.#matchOf(word));
    if (words.includes(undefined)) return { entries: [], more: false };
    const match = [...termsOfFilter(query).map((term) => `"${term}"`), ...words].join(' AND ');
    // CROSS JOIN makes SQLite walk the index, in order, and stop at the end of the page.
    const source = match ? 'terms CROSS JOIN audit ON seq = terms.rowid' : 'audit';
    const seq = match ? 'terms.rowid' : 'seq';
    const where = [
      `${seq} >= :from AND ${seq} <= :to`,
      ...(match ? ['terms MATCH :match'] : []),
      ...Object.entries(CONDITIONS).flatMap(([name, sql]) =>
        query[name as keyof AuditQuery] === undefined ? [] : sql,
      ),
    ];
    const order = query.after === undefined ? 'DESC' : 'ASC';
    const sql = `SELECT audit.* FROM ${source} WHERE ${where.join(' AND ')} ORDER BY ${seq} ${order}`;
    const { from, to } = this.#range(query);
    // Bound as integers: the index ignores a limit that is a float.
    const values = { ...query, match, from: BigInt(from), to: BigInt(to) };
    return pageOf(this.#database.prepare<object, AuditRow>(sql).iterate(values), query.limit);
  }

  #range({ since, until, after = 0, before = Number.MAX_SAFE_INTEGER }: AuditQuery): SeqRange {
    const asked = { from: after + 1, to: before - 1 };
    if (!since && !until) return asked;
    const timed = rangeOfTimes(this.#database, highestSeq(this.#database), since, until);
    return { from: Math.max(asked.from, timed.from), to: Math.min(asked.to, timed.to) };
  }

  /**
   * A word that is nowhere in the log whole is taken as the beginning of one. Its completions are spelt out when they
   * are few, because the index's own prefix search reads every entry that has any of them.
   */
  #matchOf(word: string): string | undefined {
    const completions: string[] = [];
    for (let from = word; completions.length <= MOST_COMPLETIONS; ) {
      const term = this.#statements.termFrom.get(from);
      if (term === word) return `"${word}"`;
      if (!term?.startsWith(word)) return completions.length > 0 ? `(${completions.join(' OR ')})` : undefined;
      completions.push(`"${term}"`);
      from = `${term} `;
    }
    return `"${word}"*`;
  }

  #indexBatch(): number {
    const { indexedThrough, setIndexedThrough, rowsAfter, timeOf, addTerms, addClockStep } = this.#statements;
    const through = indexedThrough.get() ?? 0;
    const rows = rowsAfter.all(through, INDEX_BATCH);
    let timeBefore = timeOf.get(through) ?? '';
    for (const row of rows) {
      addTerms.run(row.seq, termsOfEntry(entryOf(row)));
      if (row.timestamp < timeBefore) addClockStep.run(row.seq);
      timeBefore = row.timestamp;
    }
    if (rows.length > 0) setIndexedThrough.run(rows.at(-1)?.seq);
    return rows.length;
  }
}
