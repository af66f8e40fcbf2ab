// A question's cost beyond its SQL on a big PostgreSQL table, and the hub's memory meanwhile.
import { join } from 'node:path';
import { connectToHub } from '../runtime/host/index.ts';
import { PASSWORD, startPostgres } from '../tests/support/postgres.ts';
import { elapsedMs, memoryMb, report, scaled, scratchFolder } from './kit.ts';
import { againstItsSql, QUESTIONS } from './questions/timing.ts';

const ROWS = scaled(10_000_000);

process.env.VENTANA_KEY_STORE = 'off';
process.env.VENTANA_QUERY_SECONDS = '300';

const postgres = await startPostgres(['shared_buffers=1GB']);
const hub = connectToHub(join(scratchFolder(), 'home'));

/** In a schema named as the source will be, so that the very same SQL can be sent directly. */
async function connectSales(name: string, rows: number): Promise<number> {
  await postgres.sql(`
    CREATE SCHEMA ${name};
    CREATE UNLOGGED TABLE ${name}.sales AS
    SELECT DATE '2023-01-01' + (i * 890::float8 / ${rows})::integer AS date, 'Item ' || abs(hashint4(i) % 200) AS product,
           1 + i % 9 AS quantity, (abs(hashint4(-i) % 20000) * 0.01)::numeric(10, 2) AS price
    FROM (SELECT generate_series(1, ${rows}) AS i) AS numbers`);
  await postgres.sql(`VACUUM ANALYZE ${name}.sales`);
  return elapsedMs(() => hub.tool('connect_source', { name, url: postgres.url(`schema=${name}`), password: PASSWORD }));
}

async function hubMemoryMb(): Promise<number> {
  const { pids } = await hub.call('hub.status', {});
  return pids.reduce((sum, pid) => sum + memoryMb(pid), 0);
}

const direct = (sql: string) => postgres.sql(sql);

try {
  // On a small table, nothing hides Ventana's own cost. It also warms the hub up.
  await connectSales('small', 30_000);
  console.log('On 30,000 rows');
  for (const question of QUESTIONS) await againstItsSql(hub, question, { direct, times: 1.2, runs: 21, warmUps: 10 });
  const before = await hubMemoryMb();
  await hub.tool('disconnect_source', { name: 'small' });

  console.log(`On ${ROWS.toLocaleString('en')} rows`);
  report('Connecting and profiling', await connectSales('big', ROWS), 'ms');
  for (const question of QUESTIONS) await againstItsSql(hub, question, { direct, times: 1.2, runs: 3, warmUps: 0 });
  report("The hub's memory after the small table", before, 'MB');
  report('  after the big one', await hubMemoryMb(), 'MB', { atMost: 1.1 * before });
} finally {
  await hub.close();
  await postgres.close();
}
