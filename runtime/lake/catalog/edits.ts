// Checks the user's corrections to the catalog and keeps them apart from the data, so that they outlive a refresh.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Catalog, Column, Relation, Table } from '../../contracts/catalog.ts';
import { sourceOf } from '../../contracts/sources.ts';
import type { CatalogEdit } from '../../contracts/tools/editing.ts';
import { columnNamed, findNamed, tableNamed } from '../lookup.ts';
import type { Edit, EditOf, Records } from '../records.ts';
import { quoteName, selectRow, selectRows, tablePath } from '../sql.ts';
import { fold } from '../values/words.ts';
import { definitionEdit, followChange, invalidEdit } from './definitions.ts';
import { weightsOf } from './ratios.ts';
import { relationKey } from './relations.ts';
import { isNumber } from './validity.ts';

/** A live table is not scanned for this: its key and its profile must tell. */
async function hasRepeats(connection: DuckDBConnection, table: Table, columns: string[]): Promise<boolean> {
  const isUnique = ({ name, profile }: Column) =>
    columns.includes(name) && profile.distinct >= table.rows - profile.nulls;
  const holdsKey = table.key.length > 0 && table.key.every((name) => columns.includes(name));
  if (table.live) return !holdsKey && !table.columns.some(isUnique);
  const names = columns.map(quoteName);
  const { repeated } = await selectRow<{ repeated: boolean }>(
    connection,
    `SELECT EXISTS (SELECT 1 FROM ${tablePath(table.name)} WHERE ${names.map((name) => `${name} IS NOT NULL`).join(' AND ')}
                    GROUP BY ${names} HAVING count(*) > 1) AS repeated`,
  );
  return repeated;
}

async function checkUnique(connection: DuckDBConnection, table: Table, columns: string[]): Promise<void> {
  if (!(await hasRepeats(connection, table, columns))) return;
  const where = `${table.name}.${columns.join(', ')}`;
  throw invalidEdit(
    `${where} has repeated values, so it cannot identify a row.`,
    `${where} tiene valores repetidos: no identifica una fila.`,
  );
}

function tableEdit(table: Table, edit: EditOf<'table'>): Edit {
  const date = edit.date ? columnNamed(table, edit.date) : undefined;
  if (date && date.role !== 'time') {
    throw invalidEdit(
      `${date.name} holds no dates, years or months.`,
      `${date.name} no contiene fechas, años ni meses.`,
    );
  }
  const label = edit.label?.map((name) => columnNamed(table, name).name);
  const currency = edit.currency && columnNamed(table, edit.currency).name;
  return { ...edit, label, currency, date: date?.name ?? edit.date };
}

function weightNamed({ measures }: Catalog, table: Table, name: string, weighted: string): string {
  const columns = weightsOf(table, measures).filter((figure) => figure.name !== weighted);
  const weight = findNamed<{ name: string }>(columns, name);
  if (weight) return weight.name;
  const names = columns.map((figure) => figure.name).join(', ');
  throw invalidEdit(
    `A weight is a figure of each row that adds up. Those of ${table.name} are: ${names}.`,
    `Un peso es una cifra de cada fila que se suma. Las de ${table.name} son: ${names}.`,
  );
}

async function columnEdit(
  connection: DuckDBConnection,
  catalog: Catalog,
  table: Table,
  edit: EditOf<'column'>,
): Promise<Edit> {
  const column = columnNamed(table, edit.column);
  const aggregate = edit.aggregate ?? (edit.per && 'closing');
  if ((edit.role === 'measure' || aggregate || edit.weight) && !isNumber(column)) {
    throw invalidEdit(
      `${column.name} holds no numbers, so it is no measure.`,
      `${column.name} no es numérica: no es una medida.`,
    );
  }
  if (edit.role === 'key') await checkUnique(connection, table, [column.name]);
  if (aggregate === 'closing' && !table.date) {
    throw invalidEdit(
      `${table.name} has no date, so no row closes a period.`,
      `${table.name} no tiene fecha: ninguna fila cierra un periodo.`,
    );
  }
  return {
    ...edit,
    column: column.name,
    role: edit.role ?? (aggregate || edit.weight ? 'measure' : undefined),
    aggregate,
    per: edit.per?.map((name) => columnNamed(table, name).name),
    weight: edit.weight ? weightNamed(catalog, table, edit.weight, column.name) : aggregate ? '' : edit.weight,
  };
}

async function relationEdit(connection: DuckDBConnection, catalog: Catalog, edit: EditOf<'relation'>): Promise<Edit> {
  const resolve = (end: Relation['from']) => {
    const table = tableNamed(catalog.tables, end.table);
    const columns = end.columns.map((name) => columnNamed(table, name));
    const kinds = columns.map((column) => (isNumber(column) ? 'number' : column.kind)).join(', ');
    return { end: { table: table.name, columns: columns.map((column) => column.name) }, kinds };
  };
  const [from, to] = [resolve(edit.from), resolve(edit.to)];
  const resolved = { ...edit, from: from.end, to: to.end };
  if (edit.remove) {
    if (catalog.relations.some((relation) => relationKey(relation) === relationKey(resolved))) return resolved;
    throw invalidEdit('There is no such relation.', 'No existe esa relación.');
  }
  if (JSON.stringify(from.end) === JSON.stringify(to.end)) {
    throw invalidEdit('A column cannot point to itself.', 'Una columna no puede apuntar a sí misma.');
  }
  if (from.kinds !== to.kinds) {
    throw invalidEdit(
      `The two sides differ: ${from.kinds} and ${to.kinds}.`,
      `Los dos lados difieren: ${from.kinds} y ${to.kinds}.`,
    );
  }
  if (sourceOf(from.end.table) !== sourceOf(to.end.table)) {
    throw invalidEdit(
      'The two tables are in different places. Copy the live one into the lake first.',
      'Las dos tablas están en sitios distintos. Copia antes al lago la de la fuente.',
    );
  }
  await checkUnique(connection, tableNamed(catalog.tables, to.end.table), to.end.columns);
  return resolved;
}

async function valueEdit(connection: DuckDBConnection, table: Table, edit: EditOf<'value'>): Promise<Edit> {
  const column = columnNamed(table, edit.column).name;
  if (edit.remove) return { ...edit, column };
  if (table.live) {
    const known = columnNamed(table, column).profile.frequent.map(({ value }) => ({ name: String(value) }));
    return { ...edit, column, value: findNamed(known, edit.value)?.name ?? edit.value };
  }
  const [stored] = await selectRows<{ value: string }>(
    connection,
    `SELECT value FROM (SELECT DISTINCT ${quoteName(column)}::VARCHAR AS value FROM ${tablePath(table.name)})
     WHERE lower(strip_accents(value)) = lower(strip_accents($1)) ORDER BY value <> $1 LIMIT 1`,
    [edit.value],
  );
  if (stored) return { ...edit, column, value: stored.value };
  throw invalidEdit(`No row has "${edit.value}" in ${column}.`, `Ninguna fila tiene "${edit.value}" en ${column}.`);
}

/** The edit with every name as the lake spells it. */
async function checked(connection: DuckDBConnection, catalog: Catalog, edit: CatalogEdit): Promise<Edit> {
  if (edit.target === 'calendar') return edit;
  if (edit.target === 'relation') return relationEdit(connection, catalog, edit);
  const table = tableNamed(catalog.tables, edit.table);
  const named = { ...edit, table: table.name };
  if (named.target === 'table') return tableEdit(table, named);
  if (named.target === 'column') return columnEdit(connection, catalog, table, named);
  if (named.target === 'value') return valueEdit(connection, table, named);
  return definitionEdit(connection, catalog, table, named);
}

function keyOf(edit: Edit): string {
  if (edit.target === 'calendar') return edit.target;
  if (edit.target === 'relation') return relationKey(edit);
  const column = 'column' in edit ? edit.column : null;
  const name = 'name' in edit ? edit.name : edit.target === 'value' ? fold(edit.word) : null;
  return JSON.stringify([edit.target, edit.table, column, name]);
}

export async function recordEdit(
  connection: DuckDBConnection,
  records: Records,
  catalog: Catalog,
  request: CatalogEdit,
): Promise<void> {
  const edit = await checked(connection, catalog, request);
  const key = keyOf(edit);
  const before = records.get('edit', key);
  if (edit.target === 'value' && edit.remove) {
    if (!before) throw invalidEdit(`"${edit.word}" is no synonym there.`, `"${edit.word}" no es un sinónimo ahí.`);
    return records.remove('edit', key);
  }
  // A removal is kept, so that the next refresh does not bring the guess back.
  const startsAfresh = [before, edit].some((one) => one && 'remove' in one && one.remove);
  const given = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== undefined));
  records.put('edit', key, { ...(startsAfresh ? {} : before), ...given } as Edit);
  const isDefining = edit.target === 'measure' || edit.target === 'subset';
  if (isDefining && edit.definition !== undefined) await followChange(connection, records, edit);
}
