// What the catalog costs to build, and how quickly it finds a question's values, in a wide lake and in a deep one.
import { type Lake, openLake } from '../runtime/lake/lake.ts';
import type { LoadedTable, WriteSession } from '../runtime/lake/loading.ts';
import { addTables } from '../runtime/lake/transfers.ts';
import { elapsedMs, medianMs, memoryMb, report, scaled, scratchFolder } from './kit.ts';

const WORDS = 'red blue steel oak small large folding garden kitchen office lamp chair table mug shelf rug'.split(' ');
const word = (salt: number) => `['${WORDS.join("','")}'][1 + (hash(range + ${salt}) % ${WORDS.length})::INTEGER]`;
/** Letters alone, and different for each row. */
const MADE_UP_WORD = "translate(range::VARCHAR, '0123456789', 'aberlimost')";

/** Every run of up to four words, as the planner sends them. */
function phrasesOf(question: string): string[] {
  const words = question.split(' ');
  return words.flatMap((_, start) => [1, 2, 3, 4].map((length) => words.slice(start, start + length).join(' ')));
}

/** Makes the tables, and gives the time from then until they are committed and their catalog is ready. */
async function catalogue(lake: Lake, tables: [name: string, sql: string][]): Promise<number> {
  let written = 0;
  const write = async ({ connection }: WriteSession) => {
    for (const [name, sql] of tables) await connection.run(`CREATE TABLE ${name} AS ${sql}`);
    written = performance.now();
    return tables.map(([name]) => ({ name, source: { id: name }, appended: false }) as LoadedTable);
  };
  await addTables(lake, write);
  lake.catalog();
  return performance.now() - written;
}

async function measure(title: string, tables: [string, string][]): Promise<void> {
  const lake = await openLake(scratchFolder());
  report(`${title}: cataloguing`, await catalogue(lake, tables), 'ms');
  const before = memoryMb();
  report(`${title}: first lookup, which builds the index`, await elapsedMs(() => lake.matchValues(['mug'])), 'ms');
  report(`${title}: memory for the index`, memoryMb() - before, 'MB');
  for (const [kind, question] of [
    ['a rare value', 'how much did we sell of berlim in the north last year by month'],
    ['common words, with a slip', 'total sales of red foldnig chairs and oak tables last year by month'],
  ] as const) {
    report(`${title}: ${kind}`, await medianMs(() => lake.matchValues(phrasesOf(question)), { runs: 21 }), 'ms');
  }
  await lake.close();
}

const things = (rows: number, more = '') =>
  `SELECT range + 1 AS id, concat_ws(' ', ${word(1)}, ${word(2e6)}, ${MADE_UP_WORD}) AS name, ${word(4e6)} AS kind,
          range % 90 + 0.5 AS price ${more} FROM range(${rows})`;

const nameOf = (n: number) => `${WORDS[n % WORDS.length]}_${WORDS[Math.floor(n / WORDS.length) % WORDS.length]}_set`;
await measure(
  '200 tables',
  Array.from({ length: scaled(200, 2) }, (_, n) => [
    nameOf(n),
    things(500, `, 1 + range % 300 AS ${nameOf(n + 1)}_id`),
  ]),
);
await measure('500,000 values', [['products', things(scaled(500_000, 1000))]]);
