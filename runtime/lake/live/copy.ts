// Brings a source's rows here: a table into the lake, or a query's on their way to a file.
import type { Relation } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { ownName, sourceOf } from '../../contracts/sources.ts';
import { tableName } from '../import/names.ts';
import type { Lake } from '../lake.ts';
import type { LoadedTable, WriteSession } from '../loading.ts';
import { discardTable, previousOf, retireTable } from '../loads/previous.ts';
import { tableNamed } from '../lookup.ts';
import type { Records, TableFacts } from '../records.ts';
import { nameKey, quoteName, tablePath } from '../sql.ts';
import { addTables } from '../transfers.ts';
import type { ChangeOptions } from '../writer.ts';
import { download, selected } from './download.ts';
import { explained, type LiveQuery } from './query.ts';
import { sourceNamed } from './sources.ts';

const EXPORTED = 'temp.main.live_export';

/** The user is waiting for these rows and can cancel, so there is no time limit. */
async function bring(lake: Lake, session: WriteSession, query: LiveQuery, into: string): Promise<number> {
  const driver = await lake.sources.driverOf(query.source);
  const onRows = (rows: number) =>
    session.progress({ kind: 'work', message: `Copied ${rows.toLocaleString('en')} rows` });
  return download(driver, session, { sql: query.sql, into, onRows }).catch(async (error) => {
    throw await explained(error, driver, query, session.signal);
  });
}

/** A query of the lake's that gives the same rows, for as long as the session lasts. */
export async function broughtHere(lake: Lake, session: WriteSession, query: LiveQuery): Promise<string> {
  await bring(lake, session, query, `CREATE TEMP TABLE ${EXPORTED}`);
  return `SELECT * FROM ${EXPORTED}`;
}

/** Its references lead to the copies of the tables that they named, once those are made. */
function relationsOfCopy({ name, relations = [] }: TableFacts, copy: string): Relation[] {
  return relations.map(({ from, to, origin }) => ({
    from: { ...from, table: copy },
    to: { ...to, table: to.table === name ? copy : tableName(ownName(to.table)) },
    origin,
  }));
}

async function makeRoom({ connection }: WriteSession, records: Records, name: string, replace = false): Promise<void> {
  if (!records.get('table', nameKey(name))) return;
  if (!replace) {
    throw new VentanaError('table_exists', {
      en: `The lake already has a table ${name}. Replace it, or give the copy another name.`,
      es: `El lago ya tiene una tabla ${name}. Reemplázala, o dale otro nombre a la copia.`,
    });
  }
  await discardTable(connection, previousOf(name));
  await retireTable(connection, name);
}

export async function copyTable(
  lake: Lake,
  request: { table: string; as?: string; replace?: boolean },
  options?: ChangeOptions,
): Promise<{ table: string; rows: number }> {
  const write = async (session: WriteSession, records: Records): Promise<LoadedTable[]> => {
    const facts = tableNamed(
      records.all('table').filter(({ live }) => live),
      request.table,
    );
    const source = sourceNamed(records, sourceOf(facts.name) ?? '');
    const name = tableName(request.as ?? ownName(facts.name));
    await makeRoom(session, records, name, request.replace);
    const columns = facts.columns.map((column) => `${selected(column)} AS ${quoteName(column.name)}`);
    const query = { source, sql: `SELECT ${columns.join(', ')} FROM ${facts.live?.path}`, tables: [facts] };
    const rows = await bring(lake, session, query, `CREATE TABLE ${tablePath(name)}`);
    const report = {
      table: name,
      source: facts.name,
      format: source.engine,
      rows_read: rows,
      rows,
      columns: facts.columns.map(({ name, type }) => ({ name, type })),
      read_as: {},
      notes: [],
      set_aside: [],
      set_aside_count: 0,
    };
    const load = {
      id: crypto.randomUUID(),
      at: new Date().toISOString(),
      mode: 'create' as const,
      inputs: [],
      options: {},
    };
    const stated = { key: facts.key, relations: relationsOfCopy(facts, name), title: facts.title };
    return [{ name, source: load, appended: false, ...stated, report }];
  };
  const [report] = (await addTables(lake, write, options)).tables;
  return { table: report?.table ?? '', rows: report?.rows ?? 0 };
}
