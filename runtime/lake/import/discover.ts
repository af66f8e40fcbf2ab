// From the paths that the user gave to the tables that they hold.
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { hasCode, VentanaError } from '../../contracts/errors.ts';
import type { ImportNote } from '../../contracts/import.ts';
import { icebergMetadataOf } from './formats/iceberg/folder.ts';
import { hasDataEnding, readFile } from './formats/index.ts';
import { findLayout } from './layout/header.ts';
import { checkLimit } from './limits.ts';
import { columnKey, fold, stemOf, tableName } from './names.ts';
import { badFile, explain, stopIfCancelled } from './problems.ts';
import { note } from './remarks.ts';
import type { ReadContext, Source } from './source.ts';
import { MONTHS } from './values/dates.ts';

export interface FoundTable {
  name: string;
  sources: Source[];
  /** Where a refresh finds it again. */
  path: string;
  part?: string | undefined;
  notes: ImportNote[];
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Hidden files, a spreadsheet's lock, Spark's markers, and what is written about the data. */
const NOT_DATA = /^(?:\.|~\$|_(?:SUCCESS|_MACOSX|temporary|metadata)|(?:readme|leeme|license|licencia)\b|thumbs\.db$)/i;

export async function findTables(path: string, context: ReadContext): Promise<FoundTable[]> {
  const entry = await stat(path).catch((error) => Promise.reject(explain(error, path)));
  if (!entry.isDirectory() && !entry.isFile()) {
    throw badFile('unsupported', path, 'is neither a file nor a folder', 'no es un archivo ni una carpeta');
  }
  const iceberg = await icebergMetadataOf(path);
  if (iceberg) return [single(await (await import('./formats/iceberg/table.ts')).readIceberg(iceberg, context), path)];
  if (entry.isFile()) return (await readFile(path, context)).map((source) => single(source, path));
  return tablesInFolder(path, context);
}

function single(source: Source, path: string): FoundTable {
  // A database's tables already have names fit for SQL, which its users' queries rely on.
  const name =
    source.format === 'sqlite' && source.name ? source.name.trim() : tableName(source.name ?? stemOf(source.file));
  return { name, sources: [source], path, part: source.part, notes: [] };
}

async function listFolder(folder: string, found: { files: string[]; tables: string[]; others: string[] }) {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) =>
    Promise.reject(explain(error, folder)),
  );
  for (const entry of entries.filter(({ name }) => !NOT_DATA.test(name)).sort((a, b) => byName(a.name, b.name))) {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) {
      const isData = hasDataEnding(path) && (await stat(path).catch(() => undefined))?.isFile();
      found[isData ? 'files' : 'others'].push(path);
    } else if (await icebergMetadataOf(path)) found.tables.push(path);
    else await listFolder(path, found);
    checkLimit('files', found.files.length + found.others.length, folder);
  }
  return found;
}

async function tablesInFolder(folder: string, context: ReadContext): Promise<FoundTable[]> {
  const { files, tables, others } = await listFolder(folder, { files: [], tables: [], others: [] });
  const found: FoundTable[] = [];
  for (const file of files) {
    stopIfCancelled(context.session.signal);
    try {
      const sources = await readFile(file, { ...context, part: undefined });
      found.push(...sources.map((source) => single(source, file)));
    } catch (error) {
      if (!hasCode(error, 'import_empty')) throw error;
      others.push(file);
    }
  }
  const groups = groupAlike(found, folder, context);
  for (const table of tables) groups.push(...(await findTables(table, context)));
  if (!groups[0]) throw badFile('empty', folder, 'holds no data files', 'no contiene archivos de datos');
  if (others.length > 0) {
    const names =
      others
        .slice(0, 10)
        .map((file) => basename(file))
        .join(', ') + (others.length > 10 ? ', …' : '');
    groups[0].notes.push(
      note(
        'files_skipped',
        `Files left out, being empty or of a kind that is not read: ${names}`,
        `Archivos que se dejan fuera, por estar vacíos o ser de un tipo que no se lee: ${names}`,
      ),
    );
  }
  return context.part === undefined ? groups : groups.filter(({ part }) => part === context.part);
}

function columnKeys({ sources: [source] }: FoundTable, { options }: ReadContext): Set<string> {
  if (source?.kind !== 'grid') return new Set(source?.columns.map(columnKey));
  const { names, headers, headerLine } = findLayout(source, options.header);
  return new Set(names.filter((_, index) => headerLine === 0 || headers[index]).map(columnKey));
}

function overlap(a: Set<string>, b: Set<string>): number {
  return [...a].filter((key) => b.has(key)).length / Math.max(a.size, b.size);
}

/** "ventas_2024_enero" and "ventas_2024_02" are of the series "ventas". */
function seriesOf(name: string): string {
  return (name.match(/\p{L}+/gu) ?? []).filter((word) => !MONTHS.has(fold(word))).join('_');
}

function areAllAlike(tables: FoundTable[], context: ReadContext): boolean {
  const [first = new Set<string>(), ...rest] = tables.map((table) => columnKeys(table, context));
  const kinds = new Set(tables.map(({ sources }) => sources[0]?.kind));
  return kinds.size === 1 && rest.every((keys) => overlap(first, keys) === 1);
}

/** Files with the same columns are one table. So, in a mixed folder, is a series whose columns mostly agree. */
function groupAlike(tables: FoundTable[], folder: string, context: ReadContext): FoundTable[] {
  const isLoose = ({ sources }: FoundTable) => sources[0]?.format !== 'sqlite';
  const groups: { series: string; kind: unknown; keys: Set<string>; tables: FoundTable[] }[] = [];
  const allAlike = tables.every(isLoose) && areAllAlike(tables, context);
  for (const table of tables) {
    const [series, kind, keys] = [seriesOf(table.name), table.sources[0]?.kind, columnKeys(table, context)];
    const belongs = (group: (typeof groups)[number]) =>
      allAlike || (group.kind === kind && fold(group.series) === fold(series) && overlap(group.keys, keys) > 0.5);
    const group = isLoose(table) ? groups.find(belongs) : undefined;
    if (group) group.tables.push(table);
    else groups.push({ series, kind: isLoose(table) && kind, keys, tables: [table] });
  }
  return groups.map(({ series, kind, tables: members }) => {
    const sources = members.flatMap((member) => member.sources);
    if (groups.length === 1 && kind) return { name: tableName(basename(folder)), sources, path: folder, notes: [] };
    if (members.length === 1) return members[0] as FoundTable;
    return { name: series || tableName(basename(folder)), sources, path: folder, part: series, notes: [] };
  });
}

/** Applies `--as`, and tells apart tables that would have the same name. */
export function nameTables(tables: FoundTable[], as: string | undefined, context: ReadContext): FoundTable[] {
  if (as === undefined) return withDistinctNames(tables);
  const name = as.trim();
  if (name === '' || name.length > 128 || /[.\p{Cc}]/u.test(name)) {
    throw new VentanaError('import_option', {
      en: "A table's name needs 1 to 128 characters, and no full stop.",
      es: 'El nombre de una tabla necesita de 1 a 128 caracteres, y ningún punto.',
    });
  }
  if (tables.length === 1 || areAllAlike(tables, context)) return tables.map((table) => ({ ...table, name }));
  const names = tables
    .slice(0, 12)
    .map((table) => table.name)
    .join(', ');
  throw new VentanaError('import_option', {
    en: `--as names one table, but there are ${tables.length} with different columns (${names}). --sheet picks one.`,
    es: `--as da nombre a una tabla, pero hay ${tables.length} con columnas distintas (${names}). --sheet elige una.`,
  });
}

function withDistinctNames(tables: FoundTable[]): FoundTable[] {
  const namesakes = Map.groupBy(tables, ({ name }) => name.toLowerCase());
  const taken = new Set<string>();
  return tables.map((table) => {
    const owner =
      table.part && table.name !== tableName(stemOf(table.path)) ? stemOf(table.path) : basename(dirname(table.path));
    const base =
      namesakes.get(table.name.toLowerCase())?.length === 1 ? table.name : tableName(`${owner} ${table.name}`);
    let name = base;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base}_${copy}`;
    taken.add(name.toLowerCase());
    return { ...table, name };
  });
}
