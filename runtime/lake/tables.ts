// Keeps the records in step with the tables, as they come, change and go.
import { randomUUID } from 'node:crypto';
import { withDirections } from './catalog/direction.ts';
import { columnsOf } from './catalog/formula.ts';
import { measureOverlaps } from './catalog/overlaps.ts';
import { profileTable } from './catalog/profile.ts';
import type { LoadedTable, WriteSession } from './loading.ts';
import { discardTable, previousOf } from './loads/previous.ts';
import type { Edit, Records, TableFacts } from './records.ts';
import { createSample, SAMPLE_TABLE } from './sample.ts';
import { nameKey } from './sql.ts';

export function tablesOf(edit: Edit): string[] {
  if (edit.target === 'relation') return [edit.from.table, edit.to.table];
  if (edit.target === 'calendar') return [];
  const defined = edit.formula ?? edit.predicate;
  return [edit.table, ...(defined ? columnsOf(defined) : []).map((column) => column.table)];
}

export function removeEdits(records: Records, isGone: (table: string) => boolean): void {
  for (const [key, edit] of records.entries('edit')) if (tablesOf(edit).some(isGone)) records.remove('edit', key);
}

export async function addSample({ connection }: WriteSession, records: Records): Promise<void> {
  await createSample(connection);
  const measured = await profileTable(connection, SAMPLE_TABLE);
  records.put('table', SAMPLE_TABLE, { name: SAMPLE_TABLE, ...measured, sample: true, sources: [] });
  records.put('version', 'data', randomUUID());
}

/** Drops the table with the user's edits of it. Saved questions stay, as the table may come back. */
export async function removeTable({ connection }: WriteSession, records: Records, name: string): Promise<void> {
  for (const table of [name, previousOf(name)]) await discardTable(connection, table);
  records.remove('undo', nameKey(name));
  if (records.get('table', nameKey(name))?.sample) {
    for (const { id, tables } of records.all('saved')) if (tables.includes(name)) records.remove('saved', id);
  }
  records.remove('table', nameKey(name));
  removeEdits(records, (table) => table === name);
  await measureOverlaps(connection, records, [name]);
  records.put('version', 'data', randomUUID());
}

/** For a table whose rows are again those that `facts` tells of. */
export async function restoreTable({ connection }: WriteSession, records: Records, facts: TableFacts): Promise<void> {
  records.put('table', nameKey(facts.name), facts);
  await measureOverlaps(connection, records, [facts.name]);
  records.put('version', 'data', randomUUID());
}

export async function removeSample(session: WriteSession, records: Records): Promise<void> {
  if (records.get('table', SAMPLE_TABLE)?.sample) await removeTable(session, records, SAMPLE_TABLE);
}

/** Measures the tables that were just written, and how they meet the others. */
export async function recordTables(session: WriteSession, records: Records, loaded: LoadedTable[]): Promise<void> {
  for (const { source, appended, supersedes = [], ...stated } of loaded) {
    const key = nameKey(stated.name);
    const before = records.get('table', key);
    const kept = appended ? before : undefined;
    // A table keeps the spelling by which edits and rights know it.
    const name = before?.name ?? stated.name;
    const sources = [...(kept?.sources ?? []).filter(({ id }) => !supersedes.includes(id)), source];
    records.put('table', key, { rows: 0, columns: [], ...kept, ...stated, name, sample: false, sources });
  }
  const keys = [...new Set(loaded.map((table) => nameKey(table.name)))];
  const tables = keys.flatMap((key): TableFacts | [] => records.get('table', key) ?? []);
  for (const [done, table] of tables.entries()) {
    session.progress({ kind: 'work', message: `Cataloguing ${table.name}`, done, total: tables.length });
    const measured = await profileTable(session.connection, table.name);
    const columns = await withDirections(session.connection, table.name, measured.columns);
    records.put('table', nameKey(table.name), { ...table, ...measured, columns });
  }
  const names = tables.map((table) => table.name);
  await measureOverlaps(session.connection, records, names);
  records.put('version', 'data', randomUUID());
}
