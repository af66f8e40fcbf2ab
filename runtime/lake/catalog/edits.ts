// Checks the user's corrections to the catalog and keeps them apart from the data, so that they outlive a refresh.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Catalog, Column, Relation, Table } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Formula } from '../../contracts/expression.ts';
import type { CatalogEdit } from '../../contracts/tools/editing.ts';
import { columnNamed, findNamed, tableNamed } from '../lookup.ts';
import type { Edit, Records } from '../records.ts';
import { quoteName, selectRow, selectRows, tablePath } from '../sql.ts';
import { fold } from '../values/words.ts';
import { invalidDefinition, parseDefinition } from './definition.ts';
import { nodesOf } from './formula.ts';
import { relationKey } from './relations.ts';

type EditOf<Target extends CatalogEdit['target']> = Extract<CatalogEdit, { target: Target }>;

function invalid(en: string, es: string): VentanaError {
  return new VentanaError('invalid_edit', { en, es });
}

function isNumber({ kind }: Column): boolean {
  return kind === 'integer' || kind === 'decimal';
}

async function checkUnique(connection: DuckDBConnection, { table, columns }: Relation['to']): Promise<void> {
  const names = columns.map(quoteName);
  const { repeated } = await selectRow<{ repeated: boolean }>(
    connection,
    `SELECT EXISTS (SELECT 1 FROM ${tablePath(table)} WHERE ${names.map((name) => `${name} IS NOT NULL`).join(' AND ')}
                    GROUP BY ${names} HAVING count(*) > 1) AS repeated`,
  );
  if (!repeated) return;
  const where = `${table}.${columns.join(', ')}`;
  throw invalid(
    `${where} has repeated values, so it cannot identify a row.`,
    `${where} tiene valores repetidos: no identifica una fila.`,
  );
}

function tableEdit(table: Table, edit: EditOf<'table'>): Edit {
  const date = edit.date ? columnNamed(table, edit.date) : undefined;
  if (date && date.role !== 'time') {
    throw invalid(`${date.name} holds no dates, years or months.`, `${date.name} no contiene fechas, años ni meses.`);
  }
  return { ...edit, label: edit.label?.map((name) => columnNamed(table, name).name), date: date?.name ?? edit.date };
}

async function columnEdit(connection: DuckDBConnection, table: Table, edit: EditOf<'column'>): Promise<Edit> {
  const column = columnNamed(table, edit.column);
  if ((edit.role === 'measure' || edit.aggregate) && !isNumber(column)) {
    throw invalid(
      `${column.name} holds no numbers, so it is no measure.`,
      `${column.name} no es numérica: no es una medida.`,
    );
  }
  if (edit.role === 'key') await checkUnique(connection, { table: table.name, columns: [column.name] });
  return { ...edit, column: column.name, role: edit.role ?? (edit.aggregate ? 'measure' : undefined) };
}

/** The parts of a formula that are added, multiplied or given as its result. */
function figuresIn(formula: Formula): Formula[] {
  const operands = nodesOf(formula).flatMap((node) => {
    if (node.kind === 'arithmetic') return [node.left, node.right];
    return node.kind === 'aggregate' && node.of && !node.fn.startsWith('count') ? [node.of] : [];
  });
  const results = (one: Formula): Formula[] => {
    if (one.kind === 'coalesce') return one.of.flatMap(results);
    return one.kind === 'case' ? [one.value, one.otherwise ?? []].flat().flatMap(results) : [one];
  };
  return [formula, ...operands].flatMap(results);
}

function checkNumeric(catalog: Catalog, formula: Formula): void {
  for (const figure of figuresIn(formula)) {
    const isText = figure.kind === 'literal' && typeof figure.value !== 'number';
    const isOther =
      figure.kind === 'column' && !isNumber(columnNamed(tableNamed(catalog.tables, figure.table), figure.column));
    if (!isText && !isOther) continue;
    const what = 'column' in figure ? figure.column : JSON.stringify(figure.value);
    throw invalidDefinition(`${what} is not a number`, `${what} no es un número`);
  }
}

async function measureEdit(
  connection: DuckDBConnection,
  catalog: Catalog,
  table: Table,
  edit: EditOf<'measure'>,
): Promise<Edit> {
  const existing = findNamed(
    catalog.measures.filter((measure) => measure.table === table.name),
    edit.name.trim(),
  );
  const name = existing?.name ?? edit.name.trim();
  const { definition } = edit;
  if (edit.remove || definition === undefined) {
    if (existing) return { ...edit, name };
    throw invalid(`${table.name} has no measure "${name}".`, `${table.name} no tiene la medida "${name}".`);
  }
  if (!name || findNamed(table.columns, name)) {
    throw invalid(
      'A measure needs a name that no column of its table has.',
      'Una medida necesita un nombre distinto del de las columnas.',
    );
  }
  const formula = await parseDefinition(connection, catalog, table, { name, definition });
  checkNumeric(catalog, formula);
  return { ...edit, name, formula };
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
    throw invalid('There is no such relation.', 'No existe esa relación.');
  }
  if (JSON.stringify(from.end) === JSON.stringify(to.end)) {
    throw invalid('A column cannot point to itself.', 'Una columna no puede apuntar a sí misma.');
  }
  if (from.kinds !== to.kinds) {
    throw invalid(
      `The two sides differ: ${from.kinds} and ${to.kinds}.`,
      `Los dos lados difieren: ${from.kinds} y ${to.kinds}.`,
    );
  }
  await checkUnique(connection, to.end);
  return resolved;
}

async function valueEdit(connection: DuckDBConnection, table: Table, edit: EditOf<'value'>): Promise<Edit> {
  const column = columnNamed(table, edit.column).name;
  if (edit.remove) return { ...edit, column };
  const [stored] = await selectRows<{ value: string }>(
    connection,
    `SELECT value FROM (SELECT DISTINCT ${quoteName(column)}::VARCHAR AS value FROM ${tablePath(table.name)})
     WHERE lower(strip_accents(value)) = lower(strip_accents($1)) ORDER BY value <> $1 LIMIT 1`,
    [edit.value],
  );
  if (stored) return { ...edit, column, value: stored.value };
  throw invalid(`No row has "${edit.value}" in ${column}.`, `Ninguna fila tiene "${edit.value}" en ${column}.`);
}

/** The edit with every name as the lake spells it. */
async function checked(connection: DuckDBConnection, catalog: Catalog, edit: CatalogEdit): Promise<Edit> {
  if (edit.target === 'relation') return relationEdit(connection, catalog, edit);
  const table = tableNamed(catalog.tables, edit.table);
  const named = { ...edit, table: table.name };
  if (named.target === 'table') return tableEdit(table, named);
  if (named.target === 'column') return columnEdit(connection, table, named);
  if (named.target === 'value') return valueEdit(connection, table, named);
  return measureEdit(connection, catalog, table, named);
}

function keyOf(edit: Edit): string {
  if (edit.target === 'relation') return relationKey(edit);
  const column = 'column' in edit ? edit.column : null;
  const name = edit.target === 'measure' ? edit.name : edit.target === 'value' ? fold(edit.word) : null;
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
    if (!before) throw invalid(`"${edit.word}" is no synonym there.`, `"${edit.word}" no es un sinónimo ahí.`);
    return records.remove('edit', key);
  }
  // A removal is kept, so that the next refresh does not bring the guess back.
  const startsAfresh = [before, edit].some((one) => one && 'remove' in one && one.remove);
  const given = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== undefined));
  records.put('edit', key, { ...(startsAfresh ? {} : before), ...given } as Edit);
}
