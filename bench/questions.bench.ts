// A question's cost beyond its SQL on a big table, and the hub's memory over many questions.
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { connectToHub, type HubClient } from '../runtime/host/index.ts';
import { elapsedMs, median, memoryMb, report, scaled, scratchFolder } from './kit.ts';
import { againstItsSql, ask, QUESTIONS } from './questions/timing.ts';

const ROWS = scaled(10_000_000);
const MANY = scaled(10_000, 100);

const folder = scratchFolder();
const direct = await (await DuckDBInstance.create(join(folder, 'direct.duckdb'))).connect();

async function hubWith(rows: number): Promise<HubClient> {
  const file = join(folder, `${rows}.parquet`);
  await direct.run(`
    CREATE OR REPLACE TABLE sales AS
    SELECT DATE '2023-01-01' + (hash(i) % 890)::INTEGER AS date, 'Item ' || hash(i + 1) % 200 AS product,
           (1 + hash(i + 2) % 9)::INTEGER AS quantity, (hash(i + 3) % 20000 / 100)::DECIMAL(10, 2) AS price
    FROM range(${rows}) AS numbers(i);
    COPY sales TO '${file}';
    CHECKPOINT`);
  const hub = connectToHub(join(folder, `home-${rows}`));
  await hub.tool('import_data', { paths: [file], as: 'sales' });
  return hub;
}

async function overManyQuestions(hub: HubClient): Promise<void> {
  const times: number[] = [];
  const memory: number[] = [];
  for (let i = 1; i <= MANY; i++) {
    // No two alike, so that a cache without a bound would show.
    const since = new Date(Date.UTC(2023, 0, 1 + (i % 800))).toISOString().slice(0, 10);
    const question = `Top ${3 + Math.floor(i / 800)} products by revenue since ${since}`;
    times.push(await elapsedMs(() => ask(hub, question)));
    if (i % Math.ceil(MANY / 100) > 0) continue;
    const { pids } = await hub.call('hub.status', {});
    memory.push(pids.reduce((sum, pid) => sum + memoryMb(pid), 0));
  }
  const [early, late] = [median(memory.slice(20, 40)), median(memory.slice(80))];
  report('A warm question on a small table, end to end (median)', median(times), 'ms');
  report(`The hub's memory in the second fifth of ${MANY} questions`, early, 'MB');
  report('  in the last fifth', late, 'MB', { atMost: 1.1 * early });
}

const big = await hubWith(ROWS);
for (const question of QUESTIONS) {
  await againstItsSql(big, question, { direct: (sql) => direct.runAndReadAll(sql), times: 1.3, runs: 21, warmUps: 10 });
}
await big.close();

const small = await hubWith(3000);
await overManyQuestions(small);
await small.close();
