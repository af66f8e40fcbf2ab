// The text values of live tables that a question may name: those of their samples, and those looked up since.

import { hasCode } from '../../contracts/errors.ts';
import type { ColumnRef } from '../../contracts/expression.ts';
import type { Sought } from '../../contracts/tools/connecting.ts';
import type { TableFacts } from '../records.ts';
import { quoteName, quoteText } from '../sql.ts';
import { buildValueIndex, type ValueIndex } from '../values/value-index.ts';
import { singularsOf, wordsOf } from '../values/words.ts';
import type { Select } from './driver.ts';

/** Over the number that a match lists, so that a phrase which names more is known to. */
const MOST_FOUND = 300;
const MOST_SOUGHT = 12;
const SEARCHED_AT_ONCE = 3;
const MOST_LEARNED = 20_000;
/** How long it is trusted that a search found all there is. */
const REMEMBERED_MS = 5 * 60_000;
const ACCENTED: Record<string, string> = {
  a: 'áàâäãå',
  c: 'ç',
  e: 'éèêë',
  i: 'íìîï',
  n: 'ñ',
  o: 'óòôöõ',
  u: 'úùûü',
  y: 'ýÿ',
};

interface Search {
  column: string;
  phrase: string;
}

/** A word at the start of one of a text's own, in any case, with any accents, singular or plural. */
function patternOf(word: string): string {
  const letterOf = (letter: string) => {
    const forms = letter + (ACCENTED[letter] ?? '');
    return `[${forms}${forms.toUpperCase()}]`;
  };
  const spelled = [word, ...singularsOf(word)].map((form) => [...form].map(letterOf).join("['’]?"));
  return `(^|[^A-Za-z0-9])(${spelled.join('|')})`;
}

/** One pass over the table, which ends as soon as it has found enough. */
function searchSql({ live }: TableFacts, searches: Map<string, Search[]>): string {
  const holds = (text: string, pattern: string) =>
    live?.engine === 'trino' ? `regexp_like(${text}, ${quoteText(pattern)})` : `${text} ~ ${quoteText(pattern)}`;
  const tests = [...searches].map(([column, phrases]) => {
    const text = `CAST(${quoteName(column)} AS VARCHAR)`;
    const each = phrases.map(({ phrase }) =>
      wordsOf(phrase)
        .map((word) => holds(text, patternOf(word)))
        .join(' AND '),
    );
    return { text, test: each.join(' OR ') };
  });
  const found = tests.map(({ text, test }) => `CASE WHEN ${test} THEN ${text} END`);
  return `SELECT DISTINCT ${found.join(', ')} FROM ${live?.path} WHERE ${tests.map(({ test }) => test).join(' OR ')} LIMIT ${MOST_FOUND}`;
}

export class LiveValues {
  readonly #tables: TableFacts[];
  /** By table and column. */
  readonly #learned = new Map<string, Set<string>>();
  readonly #searchedAt = new Map<string, number>();
  #index?: Promise<ValueIndex>;

  constructor(tables: TableFacts[]) {
    this.#tables = tables;
  }

  index(): Promise<ValueIndex> {
    this.#index ??= buildValueIndex(
      this.#tables.flatMap(({ name: table, live }) =>
        Object.entries(live?.values ?? {}).map(([column, sampled]) => ({
          table,
          column,
          values: [...new Set([...sampled, ...(this.#learned.get(idOf(table, column)) ?? [])])],
        })),
      ),
    );
    return this.#index;
  }

  /** Only the columns that the caller `sees` are searched. */
  async lookUp(sought: Sought[], sees: (column: ColumnRef) => boolean, selectFrom: (table: string) => Promise<Select>) {
    const before = this.index();
    const unsearched: string[] = [];
    const searchIn = async (table: TableFacts) => {
      const searches = this.#due(table, sought.slice(0, MOST_SOUGHT), sees);
      if (searches.length === 0) return;
      try {
        await this.#search(table, searches, await selectFrom(table.name));
      } catch (error) {
        if (hasCode(error, 'cancelled')) throw error;
        unsearched.push(table.name);
      }
    };
    // The small tables first, as time may run out.
    const waiting = this.#tables.toSorted((a, b) => a.rows - b.rows).values();
    const searchRest = async () => {
      for (const table of waiting) await searchIn(table);
    };
    await Promise.all(Array.from({ length: SEARCHED_AT_ONCE }, searchRest));
    return { learned: this.#index !== before, unsearched };
  }

  #due({ name, live }: TableFacts, sought: Sought[], sees: (column: ColumnRef) => boolean): Search[] {
    for (const [id, at] of this.#searchedAt) if (Date.now() - at > REMEMBERED_MS) this.#searchedAt.delete(id);
    const columns = Object.keys(live?.values ?? {}).filter((column) => sees({ table: name, column }));
    return sought
      .filter(({ phrase, table = name }) => table === name && wordsOf(phrase).length > 0)
      .flatMap(({ phrase, column: only }) =>
        columns.filter((column) => column === (only ?? column)).map((column) => ({ column, phrase })),
      )
      .filter(({ column, phrase }) => !this.#searchedAt.has(idOf(name, column, phrase)));
  }

  async #search(table: TableFacts, searches: Search[], select: Select): Promise<void> {
    const byColumn = Map.groupBy(searches, ({ column }) => column);
    const rows = await select(searchSql(table, byColumn));
    for (const [i, column] of [...byColumn.keys()].entries()) {
      const sampled = new Set(table.live?.values[column]);
      const learned = this.#learned.get(idOf(table.name, column)) ?? new Set();
      const fresh = rows.flatMap((row) => row[i] ?? []).filter((value) => !sampled.has(value) && !learned.has(value));
      if (fresh.length === 0) continue;
      this.#learned.set(idOf(table.name, column), new Set([...learned, ...fresh].slice(-MOST_LEARNED)));
      this.#index = undefined;
    }
    for (const { column, phrase } of searches) this.#searchedAt.set(idOf(table.name, column, phrase), Date.now());
  }
}

const idOf = (...parts: string[]) => JSON.stringify(parts);
