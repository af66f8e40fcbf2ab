// Imports, refreshes and previews. Each runs inside one of the lake's transactions, which makes it atomic.
import { VentanaError } from '../../contracts/errors.ts';
import type { ImportRequest, TablePreview } from '../../contracts/import.ts';
import type { LoadedTable, TableSource, WriteSession } from '../loading.ts';
import { quoteName, SCHEMA, selectRows } from '../sql.ts';
import { type FoundTable, findTables, nameTables } from './discover.ts';
import { badFile } from './problems.ts';
import type { ReadContext } from './source.ts';
import { type Job, writeTables } from './write.ts';

const PREVIEW_READS = 5000;
const PREVIEW_SHOWS = 20;

export async function importFiles(session: WriteSession, request: ImportRequest): Promise<LoadedTable[]> {
  const { options, mode } = request;
  const tables = await requestedTables(request, { session, options });
  const existing = await existingNames(session);
  const taken = tables.flatMap(({ name }) => existing.get(name.toLowerCase()) ?? []);
  if (mode === 'create' && taken.length > 0) throw nameTaken([...new Set(taken)]);
  const jobs = tables.map((found, index): Job => {
    const name = existing.get(found.name.toLowerCase());
    const follows = tables.findIndex((other) => other.name === found.name) < index;
    return {
      found: { ...found, name: name ?? found.name },
      options,
      appends: follows || (mode === 'append' && !!name),
    };
  });
  return writeTables(session, jobs);
}

/** Reads a table again: from its first source, and then from each that was appended. */
export async function reloadTable(session: WriteSession, name: string, sources: TableSource[]): Promise<LoadedTable[]> {
  const jobs: Job[] = [];
  for (const { path, part, options } of sources) {
    const [found, ...others] = await findTables(path, { session, options, part });
    if (!found || others.length > 0) {
      throw badFile(
        'damaged',
        path,
        `no longer holds just the table ${name}: import it again`,
        `ya no contiene solo la tabla ${name}: impórtalo de nuevo`,
      );
    }
    jobs.push({ found: { ...found, name, part }, options, appends: jobs.length > 0 });
  }
  return writeTables(session, jobs);
}

/** How the files would be read, going by their first rows. The session must be rolled back. */
export async function previewFiles(session: WriteSession, request: ImportRequest): Promise<TablePreview[]> {
  const { options } = request;
  const tables = await requestedTables(request, { session, options, maxRows: PREVIEW_READS });
  const existing = await existingNames(session);
  const previews: TablePreview[] = [];
  for (const found of tables) {
    const [loaded] = await writeTables(session, [{ found, options, appends: false, maxRows: PREVIEW_READS }]);
    if (!loaded) continue;
    const shown = await session.connection.runAndReadAll(`FROM ${quoteName(found.name)} LIMIT ${PREVIEW_SHOWS}`);
    const exists = existing.has(found.name.toLowerCase());
    previews.push({ ...loaded.report, first_rows: shown.getRowsJson() as TablePreview['first_rows'], exists });
  }
  return previews;
}

async function requestedTables({ paths, as }: ImportRequest, context: ReadContext): Promise<FoundTable[]> {
  const tables: FoundTable[] = [];
  for (const path of new Set(paths)) tables.push(...(await findTables(path, context)));
  return nameTables(tables, as, context);
}

/** By name in lower case. */
async function existingNames({ connection }: WriteSession): Promise<Map<string, string>> {
  const sql = 'SELECT table_name AS name FROM duckdb_tables() WHERE schema_name = $1';
  const tables = await selectRows<{ name: string }>(connection, sql, [SCHEMA]);
  return new Map(tables.map(({ name }) => [name.toLowerCase(), name]));
}

function nameTaken(names: string[]): VentanaError {
  return new VentanaError('table_exists', {
    en: `There is already a table named ${names.join(', ')}. Use --replace, --append, or --as with another name.`,
    es: `Ya hay una tabla llamada ${names.join(', ')}. Usa --replace, --append, o --as con otro nombre.`,
  });
}
