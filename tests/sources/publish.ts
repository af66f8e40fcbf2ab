// Puts a lake's tables on a PostgreSQL server.
import { quoteName } from '../../runtime/lake/sql.ts';

const listed = (names) => names.map(quoteName).join(', ');

/** `rowsOf` gives a table's rows. Keys are declared only where the catalog's own were. */
export async function publish(postgres, schema, { tables, relations }, rowsOf) {
  await postgres.sql(`CREATE SCHEMA ${schema}`);
  const pathOf = (table) => `${schema}.${quoteName(table)}`;
  const declared = relations.filter(({ origin }) => origin === 'declared');
  for (const { name, columns, key } of tables) {
    const typed = columns.map(
      (one) =>
        `${quoteName(one.name)} ${one.type.replace('DOUBLE', 'DOUBLE PRECISION').replace('TINYINT', 'SMALLINT')}`,
    );
    const primary = declared.length > 0 && key.length > 0 ? [`PRIMARY KEY (${listed(key)})`] : [];
    await postgres.sql(`CREATE TABLE ${pathOf(name)} (${[...typed, ...primary]})`);
    const records = (await rowsOf(name)).map((row) => Object.fromEntries(columns.map((one, i) => [one.name, row[i]])));
    const insert = `INSERT INTO ${pathOf(name)} SELECT * FROM json_populate_recordset(NULL::${pathOf(name)}, $1)`;
    await postgres.sql(insert, [JSON.stringify(records)]);
    await postgres.sql(`ANALYZE ${pathOf(name)}`);
  }
  for (const { from, to } of declared) {
    const target = `${pathOf(to.table)} (${listed(to.columns)})`;
    await postgres.sql(
      `ALTER TABLE ${pathOf(from.table)} ADD FOREIGN KEY (${listed(from.columns)}) REFERENCES ${target}`,
    );
  }
}
