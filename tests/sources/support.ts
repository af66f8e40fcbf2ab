// A hub and a PostgreSQL server for one test file.
import { afterAll } from 'vitest';
import { startTestHub } from '../support/hub.ts';
import { PASSWORD, startPostgres } from '../support/postgres.ts';

export async function hubAndServer(tables: string) {
  const [postgres, started] = await Promise.all([startPostgres(), startTestHub({ services: { model: null } })]);
  afterAll(() => started.close().finally(postgres.close));
  await postgres.sql(tables);
  const { hub } = started;
  return {
    ...started,
    postgres,
    connect: (name = 'erp', url = postgres.url(), password = PASSWORD) =>
      hub.tool('connect_source', { name, url, password }),
    rowsOf: async (sql, asker = hub) => (await asker.tool('query', { sql })).rows,
    ask: (question, more = {}) => hub.ask({ question, today: '2025-06-15', engine: 'planner', ...more }),
  };
}

export const failure = (work) =>
  work.then(
    (result) => ({ code: 'none', result }),
    ({ code, message }) => ({ code, message }),
  );

export const SHOP = `
  CREATE TABLE customers (id integer PRIMARY KEY, name text, country text, credit_limit integer);
  INSERT INTO customers VALUES (1, 'Ana Ruiz', 'Spain', 71234), (2, 'Bo Lind', 'Sweden', 88111), (3, 'Cai Wu', 'Spain', 71234);
  CREATE TABLE orders (id integer PRIMARY KEY, customer_id integer REFERENCES customers, date date, product text, amount numeric(10, 2));
  INSERT INTO orders SELECT i, 1 + i % 3, DATE '2024-01-01' + 10 * i, (ARRAY['Kettle', 'Lamp'])[1 + i % 2], 10 * i
  FROM generate_series(1, 12) i;`;
