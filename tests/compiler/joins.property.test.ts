// Random plans over a schema with every awkward shape: several hops, a self join, two routes and a table with no key.
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { compile, duckdb } from '../../runtime/planner/compile/index.ts';
import { evaluate } from './plain-evaluation.ts';
import {
  aggregate,
  catalogOf,
  column,
  compare,
  down,
  entity,
  is,
  not,
  openDatabase,
  plan,
  profiled,
  relation,
  up,
} from './shop.ts';

const SIZES = { towns: 4, people: 6, trips: 9, parcels: 12, fines: 6 };
const RELATIONS = [
  relation('people.town_id', 'towns.id'),
  relation('people.boss_id', 'people.id'),
  relation('trips.driver_id', 'people.id'),
  relation('trips.origin_id', 'towns.id'),
  relation('trips.destination_id', 'towns.id'),
  relation('parcels.trip_id', 'trips.id'),
  relation('fines.trip_id', 'trips.id'),
];
const HOPS = RELATIONS.flatMap((one) => [up(one), down(one)]);
const hasKey = (table) => table !== 'parcels';
const orMissing = (arbitrary) => fc.option(arbitrary, { freq: 7 });

/** Few values, so that there are namesakes and rows that are wholly alike. */
async function rowsOf(table, seed) {
  const links = RELATIONS.filter(({ from }) => from.table === table).map(({ from, to }) => [
    from.columns[0],
    orMissing(fc.integer({ min: 1, max: SIZES[to.table] - 1 })),
  ]);
  const row = fc.record({
    name: fc.constantFrom('a', 'b', 'c'),
    kind: orMissing(fc.constantFrom('x', 'y')),
    size: orMissing(fc.constantFrom(1, 3, 7, 20)),
    ...Object.fromEntries(links),
  });
  const rows = await fc.sample(row, { seed, numRuns: SIZES[table], unbiased: true });
  return hasKey(table) ? rows.map((one, i) => ({ id: i + 1, ...one })) : [...rows, { ...rows[0] }];
}

function createSql(table, rows) {
  const columns = Object.keys(rows[0]).map(
    (name) => `${name} ${['name', 'kind'].includes(name) ? 'VARCHAR' : 'INTEGER'}`,
  );
  const cell = (value) => (typeof value === 'string' ? `'${value}'` : String(value));
  const values = rows.map((row) => `(${Object.values(row).map(cell)})`);
  return `CREATE TABLE ${table} (${columns}); INSERT INTO ${table} VALUES ${values};`;
}

function pathsFrom(table, length) {
  if (length === 0) return [[]];
  const hops = HOPS.filter(({ from }) => from.table === table);
  return [[], ...hops.flatMap((hop) => pathsFrom(hop.to.table, length - 1).map((rest) => [hop, ...rest]))];
}

/** A plan draws on a few places, so that its parts often share one. */
function planOver(from, paths) {
  const place = fc.constantFrom(...paths).map((path) => ({ table: path.at(-1)?.to.table ?? from, path }));
  const field = (name) => place.map(({ table, path }) => column(`${table}.${name}`, ...path));
  const rows = place.map(({ table, path }) => entity(table, ...path));
  const key = fc.oneof(
    field('kind'),
    rows.map((one) => (hasKey(one.table) ? one : column(`${one.table}.name`, ...one.path))),
  );
  const test = fc.oneof(
    field('kind').map((of) => is(of, 'x')),
    field('size').map((of) => compare(of, '>', 1)),
    field('kind').map((of) => ({ kind: 'empty', of })),
    field('size').map((of) => ({
      kind: 'among',
      of,
      plan: plan('fines', [column('fines.size')], { where: [is(column('fines.name'), 'a')] }),
    })),
  );
  const condition = fc.oneof(
    test,
    test.map(not),
    fc.tuple(test, test).map((of) => ({ kind: 'any', of })),
  );
  const own = fc.array(condition, { maxLength: 1 });
  const functions = fc.constantFrom('sum', 'sum', 'avg', 'median', 'min', 'max', 'count', 'count_distinct');
  const plain = fc.oneof(
    fc.tuple(functions, field('size'), own).map((parts) => aggregate(...parts)),
    fc.tuple(rows, own).map(([of, where]) => aggregate('count', of, where)),
  );
  const figure = fc.oneof(
    { arbitrary: plain, weight: 5 },
    { arbitrary: field('size').map((of) => ({ kind: 'share', of: aggregate('sum', of) })), weight: 1 },
    {
      arbitrary: fc
        .tuple(rows, key)
        .map(([of, per]) => ({ kind: 'across', fn: 'avg', of: aggregate('count', of), per: [per] })),
      weight: 1,
    },
  );
  const distinct = (arbitrary, minLength, maxLength) =>
    fc.uniqueArray(arbitrary, { minLength, maxLength, selector: JSON.stringify });
  return fc
    .tuple(distinct(key, 0, 2), distinct(figure, 1, 3), fc.array(condition, { maxLength: 2 }))
    .map(([groupBy, figures, where]) => plan(from, [...groupBy, ...figures], { groupBy, where }));
}

const plans = fc.constantFrom(...Object.keys(SIZES)).chain((from) => {
  const path = fc.integer({ min: 1, max: 3 }).chain((length) => fc.constantFrom(...pathsFrom(from, length)));
  return fc.array(path, { minLength: 2, maxLength: 3 }).chain((paths) => planOver(from, [[], ...paths]));
});

/** A sum of nothing may be 0 or missing: the sentence, not the SQL, tells them apart. */
function comparable({ select }, rows) {
  const cell = (value, i) => {
    const filled = select[i].fn === 'sum' || select[i].kind === 'share' ? (value ?? 0) : value;
    return typeof filled === 'number' ? Number(filled.toFixed(6)) : filled;
  };
  return rows.map((row) => JSON.stringify(row.map(cell))).sort();
}

const lakes = [];

beforeAll(async () => {
  for (const seed of [10, 20, 30]) {
    const data = {};
    for (const [i, table] of Object.keys(SIZES).entries()) data[table] = await rowsOf(table, seed + i);
    const database = await openDatabase(
      Object.entries(data)
        .map(([table, rows]) => createSql(table, rows))
        .join('\n'),
    );
    const tables = [];
    for (const table of Object.keys(data)) {
      tables.push(await profiled(database, table, hasKey(table) ? { key: ['id'], label: ['name'] } : {}));
    }
    lakes.push({ data, database, catalog: catalogOf(tables, { relations: RELATIONS }) });
  }
});

test.each([
  ['DuckDB', duckdb, 1],
  ['an engine with no QUALIFY and only estimated profiles', { ...duckdb, qualify: false, exactProfiles: false }, 2],
])('for %s, compiled SQL gives what a plain evaluation does', { timeout: 120_000 }, async (_, dialect, seed) => {
  const agrees = fc.asyncProperty(fc.nat(2), plans, async (lake, asked) => {
    const { data, database, catalog } = lakes[lake];
    const sql = compile(asked, catalog, dialect);
    const { rows } = await database.run(sql);
    expect(comparable(asked, rows), sql).toEqual(comparable(asked, evaluate(data, asked)));
  });
  await fc.assert(agrees, { seed, numRuns: 300, unbiased: true });
});
