// Parquet and Iceberg: the rows have their types already.
import { writeOrigins } from '../../loads/origins.ts';
import { quoteName, selectRow } from '../../sql.ts';
import { columnsOf } from '../adding/fit.ts';
import { step } from '../progress.ts';
import { listed, note, Remarks } from '../remarks.ts';
import type { Typed } from '../source.ts';
import { unionOf } from '../union.ts';
import { createTable, type Loaded, type LoadSetting } from './table.ts';

export async function loadTyped(sources: Typed[], setting: LoadSetting): Promise<Loaded> {
  const { maxRows, forced } = setting;
  const union = unionOf(
    sources.map(({ query }) => query),
    'UNION ALL BY NAME',
  );
  const casts = [...forced]
    .filter(([name]) => sources.some(({ columns }) => columns.includes(name)))
    .map(([name, kind]) => {
      const type = { text: 'VARCHAR', number: 'DOUBLE' }[kind as string] ?? kind;
      return `CAST(${quoteName(name)} AS ${type}) AS ${quoteName(name)}`;
    });
  const query = `SELECT * ${casts.length > 0 ? `REPLACE (${casts.join(', ')})` : ''} FROM (${union})`;
  const rows = await createTable(
    setting,
    maxRows ? `${query} LIMIT ${maxRows}` : query,
    step(setting.session, `Loading ${setting.label}`),
  );
  const { connection } = setting.session;
  const runs = [];
  for (const { file, query } of sources) {
    const counted = () => selectRow<{ rows: number }>(connection, `SELECT count(*)::DOUBLE AS rows FROM (${query})`);
    runs.push({ file, line: 1, rows: sources.length === 1 ? rows : (await counted()).rows });
  }
  await writeOrigins(connection, setting.table, setting.load, runs);
  const remarks = new Remarks();
  remarks.add(...sources.flatMap((source) => source.notes));
  if (sources[0]?.format === 'parquet') remarks.add(...(await convertTextDates(setting)));
  return {
    rows,
    rowsRead: rows,
    columnsRead: sources.flatMap(({ columns }) => columns),
    partial: rows === maxRows,
    remarks,
    readAs: { ...sources[0]?.readAs },
    units: {},
  };
}

/** A data frame that never parsed its dates saves them as text. */
async function convertTextDates({ session: { connection }, table, forced }: LoadSetting) {
  const converted: string[] = [];
  for (const { name, type } of await columnsOf(connection, table)) {
    if (type !== 'VARCHAR' || forced.has(name)) continue;
    const [from, column] = [quoteName(table), quoteName(name)];
    const isDay = `length(${column}) = 10 AND ${column}[5] = '-' AND TRY_CAST(${column} AS DATE) IS NOT NULL`;
    const first = (condition: string) => `(SELECT true FROM ${from} WHERE ${condition} LIMIT 1)`;
    const sql = `SELECT ${first(`${column} IS NOT NULL`)} AND ${first(`${column} IS NOT NULL AND NOT (${isDay})`)} IS NULL AS dates`;
    if (!(await selectRow<{ dates: boolean | null }>(connection, sql)).dates) continue;
    await connection.run(`ALTER TABLE ${from} ALTER ${column} TYPE DATE`);
    converted.push(name);
  }
  const names = listed(converted);
  return names
    ? [note('text_dates', `Text that was read as dates: ${names}`, `Texto que se ha leído como fechas: ${names}`)]
    : [];
}
