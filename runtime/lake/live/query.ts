// Runs a query over one source's tables on that source's server.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Table } from '../../contracts/catalog.ts';
import { hasCode, VentanaError } from '../../contracts/errors.ts';
import type { Cell, QueryResult } from '../../contracts/rows.ts';
import { sourceOf } from '../../contracts/sources.ts';
import type { View } from '../catalog/view.ts';
import type { Limits } from '../limits.ts';
import { guard } from '../query/guard.ts';
import type { Page } from '../query/run.ts';
import { parseQuery } from '../query/syntax.ts';
import type { Records, TableFacts } from '../records.ts';
import { nameKey, quoteName } from '../sql.ts';
import { readAddress } from './address.ts';
import { CONNECT_SECONDS, type Driver, type RawRow } from './driver.ts';
import { checkLive, withTablesReplaced } from './guard.ts';
import { tableChanged } from './problems.ts';
import { readWithin, type SourceRecord, selecting, sourceNamed } from './sources.ts';
import { textOf, tokensOf } from './tokens.ts';
import { cellReader, lakeType } from './types.ts';

/** A query that has been checked, as its server is to get it. */
export interface LiveQuery {
  source: SourceRecord;
  sql: string;
  tables: TableFacts[];
}

function spansSources(tables: string[]): VentanaError {
  return new VentanaError('spans_sources', {
    en: `One query cannot read tables that are in different places (${tables.join(', ')}). Copy the live ones into the lake first: ventana sources copy TABLE.`,
    es: `Una consulta no puede leer tablas que están en sitios distintos (${tables.join(', ')}). Copia antes al lago las de la fuente: ventana sources copy TABLA.`,
  });
}

/** A client gets only the columns that it may see, and none that the server has gained since. */
function masked({ columns }: Table, path: string): string {
  return `(SELECT ${columns.map(({ name }) => quoteName(name)).join(', ')} FROM ${path})`;
}

/** Whether the SQL is worth parsing to see if it names a source. */
export function mayBeLive(records: Records, sql: string): boolean {
  return records.all('source').some(({ name }) => sql.toLowerCase().includes(name));
}

/** Nothing for a query that reads only the lake. */
export async function liveQueryOf(
  connection: DuckDBConnection,
  records: Records,
  view: View,
  sql: string,
): Promise<LiveQuery | undefined> {
  const visible = new Map(view.catalog.tables.map((table) => [nameKey(table.name), table]));
  const visibleNames = view.catalog.tables.map(({ name }) => name);
  const given = await parseQuery(connection, sql);
  if (!guard(given, visibleNames).some(sourceOf)) return undefined;
  // From here on, only the text that will be sent is looked at.
  const tokens = tokensOf(sql);
  const query = textOf(tokens) === sql ? given : await parseQuery(connection, textOf(tokens));
  const names = guard(query, visibleNames);
  const [name, ...others] = new Set(names.map(sourceOf));
  if (!name || others.length > 0) throw spansSources(names);
  const source = sourceNamed(records, name);
  checkLive(query, tokens, source.engine);

  const inPlaceOf = (named: string) => {
    const [table, live] = [visible.get(nameKey(named)), records.get('table', nameKey(named))?.live];
    if (!table || !live) throw spansSources([...names, named]);
    return view.restricted ? masked(table, live.path) : live.path;
  };
  const tables = names.flatMap((one) => records.get('table', nameKey(one)) ?? []);
  return { source, sql: withTablesReplaced(query, tokens, inPlaceOf), tables };
}

/** The server's complaint about a query may really be about a table that is no longer as the catalog has it. */
export async function explained(error: unknown, driver: Driver, query: LiveQuery, signal: AbortSignal) {
  if (!hasCode(error, 'sql_error')) return error;
  const select = selecting(driver, signal, CONNECT_SECONDS);
  const present = await driver.surveyor.tables(select, readAddress(query.source.url)).catch(() => undefined);
  const changed = query.tables.find(({ live, columns }) => {
    const now = present?.find(({ path }) => path === live?.path)?.columns ?? [];
    return !columns.every(({ name, type }) => now.some((column) => column.name === name && column.type === type));
  });
  return present && changed ? tableChanged(query.source.name, changed.name) : error;
}

export async function runLive(
  driver: Driver,
  query: LiveQuery,
  page: Page,
  limits: Limits,
  signal: AbortSignal,
): Promise<QueryResult> {
  const raw: RawRow[] = [];
  const bounds = { page, seconds: limits.querySeconds, maxBytes: limits.resultMegabytes * 1e6 };
  try {
    const { columns, truncated } = await readWithin(driver, query.sql, {
      ...bounds,
      signal,
      onRow: (row) => raw.push(row),
    });
    const readers = columns.map(({ type }) => cellReader(type));
    return {
      columns: columns.map(({ name, type }) => ({ name, type: lakeType(type) ?? 'VARCHAR' })),
      rows: raw.map((row) => row.map((text, i): Cell => (text === null ? null : (readers[i]?.(text) ?? null)))),
      truncated,
    };
  } catch (error) {
    throw await explained(error, driver, query, signal);
  }
}
