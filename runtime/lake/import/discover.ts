// From the paths that the user gave to the tables that they hold.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { hasCode } from '../../contracts/errors.ts';
import type { ImportNote, Input } from '../../contracts/import.ts';
import { type Group, groupAlike } from './alike.ts';
import { icebergMetadataOf } from './formats/iceberg/folder.ts';
import { hasDataEnding, readFile } from './formats/index.ts';
import { checkLimit } from './limits.ts';
import { stemOf, tableName } from './names.ts';
import { badFile, explain, stopIfCancelled } from './problems.ts';
import { listed, note } from './remarks.ts';
import type { ReadContext, Source } from './source.ts';

export interface FoundTable {
  name: string;
  sources: Source[];
  /** Where a refresh finds it again. */
  inputs: Input[];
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
    source.format === 'sqlite' && source.name
      ? source.name.trim().replaceAll('.', '_')
      : tableName(source.name ?? stemOf(source.file));
  return { name, sources: [source], inputs: [{ path, part: source.part }], notes: [] };
}

export function mergeTables(tables: FoundTable[], name: string): FoundTable {
  return {
    name,
    sources: tables.flatMap(({ sources }) => sources),
    inputs: tables.flatMap(({ inputs }) => inputs),
    notes: tables.flatMap(({ notes }) => notes),
  };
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
  const groups = groupAlike(found, context).map((group, _, all) => tableOfGroup(group, folder, all.length === 1));
  for (const table of tables) groups.push(...(await findTables(table, context)));
  if (!groups[0]) throw badFile('empty', folder, 'holds no data files', 'no contiene archivos de datos');
  if (others.length > 0) {
    const names = listed(others.map((file) => basename(file)));
    groups[0].notes.push(
      note(
        'files_skipped',
        `Files left out, being empty or of a kind that is not read: ${names}`,
        `Archivos que se dejan fuera, por estar vacíos o ser de un tipo que no se lee: ${names}`,
      ),
    );
  }
  groups[0].notes.push(...(await copiesAmong(files.filter((file) => !others.includes(file)))));
  return groups.filter(({ inputs }) => context.part === undefined || inputs[0]?.part === context.part);
}

function tableOfGroup({ series, kind, tables }: Group, folder: string, isOnlyGroup: boolean): FoundTable {
  const whole = mergeTables(tables, tableName(basename(folder)));
  if (isOnlyGroup && kind) return { ...whole, inputs: [{ path: folder }] };
  if (tables.length === 1) return tables[0] as FoundTable;
  return { ...whole, name: series || whole.name, inputs: [{ path: folder, part: series }] };
}

/** "marzo (1).csv" beside "marzo.csv" doubles March. */
async function copiesAmong(files: string[]): Promise<ImportNote[]> {
  const sizes = await Promise.all(files.map(async (file) => (await stat(file)).size));
  const copies: string[] = [];
  for (const sameSize of Map.groupBy(files, (_, index) => sizes[index]).values()) {
    const seen = new Map<string, string>();
    for (const file of sameSize.length > 1 ? sameSize : []) {
      const hash = createHash('sha256');
      for await (const chunk of createReadStream(file)) hash.update(chunk);
      const digest = hash.digest('hex');
      if (seen.has(digest)) copies.push(`${seen.get(digest)} = ${basename(file)}`);
      else seen.set(digest, basename(file));
    }
  }
  if (copies.length === 0) return [];
  return [
    note(
      'identical_files',
      `Some files are identical, and the rows of each were loaded: ${listed(copies)}`,
      `Algunos archivos son idénticos, y se han cargado las filas de cada uno: ${listed(copies)}`,
    ),
  ];
}
