// The loads that make up each table, and the undoing of the last.
import { VentanaError } from '../../contracts/errors.ts';
import type { Load, Undone } from '../../contracts/import.ts';
import type { LoadedTable, WriteSession } from '../loading.ts';
import { tableNamed } from '../lookup.ts';
import type { Records, TableFacts } from '../records.ts';
import { nameKey, quoteName } from '../sql.ts';
import { removeTable, restoreTable } from '../tables.ts';
import { forgetOrigins, rowsByLoad } from './origins.ts';
import { discardTable, hasPrevious, previousOf, renameTable } from './previous.ts';

/** To be called while the records still tell of the tables as they were. */
export function keepForUndo(records: Records, loaded: LoadedTable[]): void {
  for (const key of new Set(loaded.map(({ name }) => nameKey(name)))) {
    records.put('undo', key, { before: records.get('table', key) });
  }
}

/** Oldest first. */
export async function loadsOf({ connection }: WriteSession, records: Records, table?: string): Promise<Load[]> {
  const tables = table === undefined ? records.all('table') : [tableNamed(records.all('table'), table)];
  const loads: Load[] = [];
  for (const facts of tables) {
    const rows = await rowsByLoad(connection, facts.name);
    for (const { id, at, inputs, mode } of facts.sources) {
      const can_undo = at === lastLoadedAt(facts) && canUndo(records, facts);
      loads.push({ table: facts.name, at, mode, inputs, rows: rows.get(id) ?? 0, can_undo });
    }
  }
  return loads.sort((a, b) => a.at.localeCompare(b.at));
}

/** The last load of `table`; with none named, the last of all, in every table that it wrote. */
export async function undoLastLoad(session: WriteSession, records: Records, table?: string): Promise<Undone[]> {
  const all = records.all('table');
  const latest = all.map(lastLoadedAt).sort().at(-1);
  const tables = table === undefined ? all.filter((it) => lastLoadedAt(it) === latest) : [tableNamed(all, table)];
  const undoable = tables.filter((facts) => canUndo(records, facts));
  if (undoable.length === 0) {
    throw new VentanaError('nothing_to_undo', {
      en: "There is no load to undo. Only a table's last load can be undone, and only once.",
      es: 'No hay ninguna carga que deshacer. Solo se puede deshacer la última de una tabla, y una sola vez.',
    });
  }
  const undone: Undone[] = [];
  for (const facts of undoable) undone.push(await undo(session, records, facts));
  return undone;
}

const lastLoadedAt = ({ sources }: TableFacts) => sources.at(-1)?.at ?? '';
const canUndo = (records: Records, { name }: TableFacts) => records.get('undo', nameKey(name)) !== undefined;

async function undo(session: WriteSession, records: Records, { name, sources }: TableFacts): Promise<Undone> {
  const { connection } = session;
  const before = records.get('undo', nameKey(name))?.before;
  const inputs = sources.at(-1)?.inputs ?? [];
  if (!before) {
    await removeTable(session, records, name);
    return { table: name, inputs, rows: 0, dropped: true };
  }
  if (await hasPrevious(connection, name)) {
    await discardTable(connection, name);
    await renameTable(connection, previousOf(name), name);
  } else await cutBack(session, before);
  records.remove('undo', nameKey(name));
  await restoreTable(session, records, before);
  return { table: name, inputs, rows: before.rows, dropped: false };
}

/** Takes off the rows that were appended, and narrows again any column that they widened. */
async function cutBack({ connection }: WriteSession, { name, rows, columns }: TableFacts): Promise<void> {
  const casts = columns.map((it) => `CAST(${quoteName(it.name)} AS ${it.type}) AS ${quoteName(it.name)}`);
  await connection.run(
    `CREATE OR REPLACE TABLE ${quoteName(name)} AS SELECT ${casts.join(', ')} FROM (FROM ${quoteName(name)} LIMIT ${rows})`,
  );
  await forgetOrigins(connection, name, rows);
}
