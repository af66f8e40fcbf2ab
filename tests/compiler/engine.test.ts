import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compile } from '../../runtime/planner/compile/index.ts';
import { lakeOf } from '../reader/readings.ts';
import { startTestHub } from '../support/hub.ts';
import { scratchFolder } from '../support/scratch.ts';

const FILES = { 'towns.csv': 'id\n1\n2\n', 'trips.csv': 'id,kind,town_id\n1,x,1\n2,y,1\n3,y,1\n4,y,2\n' };

// With its common_subplan optimizer, DuckDB 1.5 gives the first step's counts for both.
test('two steps that count different sides of a self join are not taken for one', { timeout: 60_000 }, async () => {
  const { hub, close } = await startTestHub({ services: { agents: null, model: null } });
  onTestFinished(close);
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const paths = Object.keys(FILES).map((name) => join(folder, name));
  await hub.tool('import_data', { paths, mode: 'create', options: {} });

  const counting = (side) => `
    SELECT other.kind, count(DISTINCT ${side}.id) AS n
    FROM trips JOIN towns ON towns.id = trips.town_id JOIN trips AS other ON other.town_id = towns.id
    GROUP BY other.kind`;
  const sql = `
    WITH own AS (${counting('other')}), beside AS (${counting('trips')})
    SELECT own.kind, own.n, beside.n FROM own LEFT JOIN beside ON beside.kind IS NOT DISTINCT FROM own.kind ORDER BY 1`;
  expect((await hub.tool('query', { sql })).rows).toEqual([
    ['x', 1, 3],
    ['y', 3, 4],
  ]);
});

test('rows that no one column identifies can be averaged over', async () => {
  const lake = await lakeOf(
    "CREATE TABLE visits AS FROM (VALUES ('a', 'x', 1), ('a', 'y', 1), ('b', 'x', 4), ('b', 'y', 4)) t(who, door, n)",
  );
  onTestFinished(() => lake.close());
  const of = { kind: 'aggregate', fn: 'sum', of: { kind: 'column', table: 'visits', column: 'n' } };
  const select = [{ kind: 'across', fn: 'avg', of, per: [{ kind: 'entity', table: 'visits' }] }];
  const plan = { from: 'visits', select, where: [], groupBy: [], having: [], order: [] };
  expect((await lake.query(compile(plan, lake.catalog()))).rows).toEqual([[2.5]]);
});
