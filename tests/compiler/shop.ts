// A small shop in DuckDB, with its catalog, and short ways to write plans about it.
import { DuckDBInstance } from '@duckdb/node-api';

/** Without the optimizer that the lake turns off too: see engine.test.ts. */
export async function openDatabase(sql) {
  const connection = await (
    await DuckDBInstance.create(':memory:', { threads: '1', disabled_optimizers: 'common_subplan' })
  ).connect();
  await connection.run(sql);
  async function run(query) {
    const reader = await connection.runAndReadAll(query);
    const types = reader.columnTypes().map(String);
    const cell = (value, i) => (value !== null && /^(BIGINT|HUGEINT|DECIMAL)/.test(types[i]) ? Number(value) : value);
    return {
      columns: reader.columnNames().map((name, i) => ({ name, type: types[i] })),
      rows: reader.getRowsJson().map((row) => row.map(cell)),
      truncated: false,
    };
  }
  return { run };
}

const KINDS = { INTEGER: 'integer', DOUBLE: 'decimal', VARCHAR: 'text', DATE: 'date', TIMESTAMP: 'timestamp' };
const quoted = (name) => `"${name.replaceAll('"', '""')}"`;

/** Profiles a table as the lake would. `notes` has the table's own fields, and each column's under `columns`. */
export async function profiled({ run }, name, { columns: notes = {}, ...rest } = {}) {
  const from = `FROM ${quoted(name)}`;
  const all = await run(from);
  const columns = [];
  for (const column of all.columns) {
    const it = quoted(column.name);
    const { rows } = await run(`SELECT count(DISTINCT ${it}), count(*) - count(${it}), min(${it}), max(${it}) ${from}`);
    const [distinct, nulls, min, max] = rows[0];
    const counts = await run(`SELECT ${it}, count(*) ${from} WHERE ${it} IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1`);
    const kind = KINDS[column.type] ?? 'boolean';
    columns.push({
      ...column,
      kind,
      role: { date: 'time', timestamp: 'time', text: 'category', boolean: 'flag' }[kind] ?? 'measure',
      synonyms: [],
      profile: { distinct, nulls, min, max, frequent: counts.rows.map(([value, count]) => ({ value, count })) },
      ...notes[column.name],
    });
  }
  return { name, rows: all.rows.length, columns, key: [], label: [], synonyms: [], sample: false, ...rest };
}

export function relation(from, to) {
  const end = (name) => ({ table: name.split('.')[0], columns: [name.split('.')[1]] });
  return { from: end(from), to: end(to), origin: 'declared' };
}

export const up = ({ from, to }) => ({ from, to, many: false });
export const down = ({ from, to }) => ({ from: to, to: from, many: true });

export function catalogOf(tables, more = {}) {
  return { version: '1', tables, relations: [], measures: [], valueSynonyms: [], saved: [], ...more };
}

export const column = (name, ...path) => ({
  kind: 'column',
  table: name.split('.')[0],
  column: name.split('.')[1],
  path,
});
export const entity = (table, ...path) => ({ kind: 'entity', table, path });
export const aggregate = (fn, of, where) => ({ kind: 'aggregate', fn, of, where });
export const is = (of, ...values) => ({ kind: 'in', of, values });
export const not = (of) => ({ kind: 'not', of });
export const compare = (left, op, value) => ({ kind: 'compare', op, left, right: { kind: 'literal', value } });
export const time = (of, unit) => ({ kind: 'time', of, unit });
export const during = (of, period) => ({ kind: 'period', of, period });
export const largest = (by) => [{ by, descending: true }];
export const plan = (from, select, more = {}) => ({
  from,
  select,
  where: [],
  groupBy: [],
  having: [],
  order: [],
  ...more,
});

export const BUYER = relation('ventas.cliente_id', 'clientes.id');
export const REFERRER = relation('clientes.padrino_id', 'clientes.id');

export async function openShop() {
  const database = await openDatabase(`
    CREATE TABLE clientes (id INTEGER, nombre VARCHAR, país VARCHAR, crédito DOUBLE, padrino_id INTEGER);
    INSERT INTO clientes VALUES
      (1, 'Ana', 'España', 100, NULL), (2, 'Luis O''Hara', 'México', 200, 1), (3, 'Eva', NULL, 400, 1),
      (4, 'Iker', 'España', 800, 2);
    CREATE TABLE ventas (fecha DATE, cliente_id INTEGER, producto VARCHAR, cantidad INTEGER, precio DOUBLE);
    INSERT INTO ventas VALUES
      ('2023-12-09', 1, 'Router', 1, 1000), ('2024-01-15', 1, 'Router', 2, 1000), ('2024-01-15', 2, 'Cable', 10, 2.5),
      ('2024-03-02', 1, 'Tóner', 4, 50.25), ('2024-03-20', 3, 'Router', 1, 1200), ('2024-12-31', 2, 'Tóner', 6, 50),
      ('2025-02-03', NULL, 'Router', 9, 1500), ('2025-06-10', 3, 'Cable', 3, 3);`);
  const tables = [
    await profiled(database, 'clientes', {
      key: ['id'],
      label: ['nombre'],
      columns: {
        id: { role: 'key' },
        nombre: { role: 'label' },
        país: { meaning: 'country' },
        padrino_id: { role: 'reference' },
      },
    }),
    await profiled(database, 'ventas', {
      date: 'fecha',
      columns: {
        cliente_id: { role: 'reference' },
        cantidad: { meaning: 'quantity', aggregate: 'sum' },
        precio: { meaning: 'price', aggregate: 'avg' },
      },
    }),
  ];
  const [left, right] = ['cantidad', 'precio'].map((name) => ({ kind: 'column', table: 'ventas', column: name }));
  const amount = {
    name: 'importe',
    table: 'ventas',
    formula: { kind: 'arithmetic', op: '*', left, right },
    definition: 'cantidad * precio',
    meaning: 'amount',
    origin: 'derived',
    synonyms: [],
  };
  return { ...database, catalog: catalogOf(tables, { relations: [BUYER, REFERRER], measures: [amount] }) };
}

export const DATE = column('ventas.fecha');
export const PRODUCT = column('ventas.producto');
export const UNITS = aggregate('sum', column('ventas.cantidad'));
export const AMOUNT = { kind: 'measure', table: 'ventas', name: 'importe' };
export const REVENUE = aggregate('sum', AMOUNT);
export const SALES = aggregate('count', entity('ventas'));
export const inYear = (year) => during(DATE, { from: `${year}-01-01`, to: `${year}-12-31`, grain: 'year' });
