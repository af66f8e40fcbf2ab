// What Trino's information schema and its connectors' statistics tell of its tables. It knows no keys.
import { quoteName, quoteText } from '../../sql.ts';
import type { RemoteTable, Select, Surveyor } from '../driver.ts';

const numberIn = (text: string | null | undefined) => (text ? Number(text) : undefined);

/** A row for each column, and one with no name for the table. Iceberg's come from its manifests. */
async function statisticsOf(select: Select, { path }: RemoteTable) {
  const rows = await select(`SHOW STATS FOR ${path}`);
  return rows.map(([name, , distinct, nulls, count, low, high]) => ({ name, distinct, nulls, count, low, high }));
}

export const surveyor: Surveyor = {
  async tables(select, { database, schemas }) {
    const rows = await select(`
      SELECT table_schema, table_name, column_name, data_type FROM ${quoteName(database)}.information_schema.columns
      WHERE table_schema IN (${schemas.map((schema) => quoteText(schema.toLowerCase()))})
      ORDER BY table_name, ordinal_position`);
    const pathOf = ([schema, name]: unknown[]) =>
      [database, schema, name].map((one) => quoteName(String(one))).join('.');
    return [...Map.groupBy(rows, pathOf)].map(([path, columns]) => ({
      schema: String(columns[0]?.[0]),
      name: String(columns[0]?.[1]),
      path,
      columns: columns.map(([, , name, type]) => ({ name: String(name), type: String(type) })),
      stored: true,
      key: [],
      unique: [],
      references: [],
    }));
  },

  async statistics(select, table) {
    const rows = await statisticsOf(select, table);
    const entries = rows.flatMap(({ name, distinct, nulls }) =>
      name ? [[name, { distinct: numberIn(distinct), nullShare: numberIn(nulls) }] as const] : [],
    );
    return { rows: numberIn(rows.find(({ name }) => !name)?.count), columns: new Map(entries) };
  },

  async extremes(select, table) {
    const rows = await statisticsOf(select, table);
    return new Map(
      rows.map(({ name, low, high }) => [String(name), [low, high].filter((end) => typeof end === 'string')]),
    );
  },

  // Trino samples whole files, and so often none of them. Its first rows come from several at once.
  sampleOf: ({ path }) => path,
};
