// Connects, refreshes and disconnects sources.
import { randomUUID } from 'node:crypto';
import { VentanaError } from '../../contracts/errors.ts';
import { type SourceSummary, sourceOf, withoutPassword } from '../../contracts/sources.ts';
import type { Lake } from '../lake.ts';
import type { Records } from '../records.ts';
import { DATABASE, nameKey, SCHEMA } from '../sql.ts';
import { removeEdits, removeSample } from '../tables.ts';
import type { ChangeOptions } from '../writer.ts';
import { readAddress } from './address.ts';
import { type Driver, openDriver } from './driver.ts';
import { type SourceRecord, sourceNamed } from './sources.ts';
import { type Survey, survey } from './survey.ts';

const PLAIN_NAME = /^[a-z][a-z\d_]{0,39}$/;
const TAKEN_NAMES = [DATABASE, SCHEMA, 'ventana', 'main', 'temp', 'system', 'information_schema', 'pg_catalog'];

const tablesOf = (records: Records, source: string) =>
  records.all('table').filter(({ name }) => sourceOf(name) === source);

function summaryOf(records: Records, { password, ...source }: SourceRecord): SourceSummary {
  const tables = tablesOf(records, source.name).map(({ name }) => name);
  return { ...source, password_kept_in: password?.in ?? null, tables };
}

export function listSources({ records }: Lake): SourceSummary[] {
  return records.all('source').map((source) => summaryOf(records, source));
}

function checkedName(given: string): string {
  const name = given.toLowerCase();
  if (PLAIN_NAME.test(name) && !TAKEN_NAMES.includes(name)) return name;
  // The name is not repeated: it may be a URL, given in the wrong place, with its password.
  throw new VentanaError('invalid_name', {
    en: `A source's name is a letter and then letters, digits or _, and none of ${TAKEN_NAMES.join(', ')}.`,
    es: `El nombre de una fuente es una letra y luego letras, cifras o _, y ninguno de ${TAKEN_NAMES.join(', ')}.`,
  });
}

function forgetTables(records: Records, source: string): void {
  for (const { name } of tablesOf(records, source)) {
    records.remove('table', nameKey(name));
    records.remove('overlaps', name);
  }
  records.put('version', 'live', randomUUID());
}

function record(records: Records, source: Omit<SourceRecord, keyof Survey>, found: Survey): SourceSummary {
  const { tables, overlaps, surveyed_at, left_out } = found;
  forgetTables(records, source.name);
  for (const table of tables) records.put('table', nameKey(table.name), table);
  for (const [table, own] of Map.groupBy(overlaps, ({ from }) => from.table)) records.put('overlaps', table, own);
  records.put('source', source.name, { ...source, surveyed_at, left_out });
  return summaryOf(records, sourceNamed(records, source.name));
}

function surveyOf(lake: Lake, { name, url }: { name: string; url: string }, driver: Driver, options: ChangeOptions) {
  const { progress = () => {} } = options;
  return lake.beside(options.signal, ({ database, limits, signal }) =>
    survey(database, { name, address: readAddress(url), driver, seconds: limits.querySeconds, signal, progress }),
  );
}

/** Nothing is kept, the password least of all, unless the source could be read. */
export async function connectSource(
  lake: Lake,
  request: { name: string; url: string; password?: string },
  options: ChangeOptions = {},
): Promise<SourceSummary> {
  const name = checkedName(request.name);
  const { url, password = request.password || undefined } = withoutPassword(request.url);
  const address = readAddress(url);
  const driver = await openDriver({ name, address, password });
  const found = await surveyOf(lake, { name, url }, driver, options).finally(() => driver.close());

  const kept = password === undefined ? undefined : await lake.sources.passwords.keep(password);
  let replaced: SourceRecord | undefined;
  try {
    const summary = await lake.change(async (session, records) => {
      replaced = records.get('source', name);
      await removeSample(session, records);
      return record(records, { name, url, engine: address.engine, password: kept }, found);
    }, options);
    if (replaced) await lake.sources.retire(replaced);
    return summary;
  } finally {
    if (lake.records.get('source', name)?.password?.id !== kept?.id) await lake.sources.passwords.forget(kept);
  }
}

/** The user's edits of a table that has gone wait for it to come back. */
export async function refreshSource(lake: Lake, name: string, options: ChangeOptions = {}): Promise<SourceSummary> {
  const source = sourceNamed(lake.records, name);
  const found = await surveyOf(lake, source, await lake.sources.driverOf(source), options);
  return lake.change(async (_, records) => {
    const now = sourceNamed(records, name);
    // It was connected anew, or refreshed, meanwhile.
    return now === source ? record(records, source, found) : summaryOf(records, now);
  }, options);
}

/** Saved questions stay, as the source may come back. */
export async function disconnectSource(lake: Lake, name: string, options?: ChangeOptions): Promise<void> {
  let removed: SourceRecord | undefined;
  await lake.change(async (_, records) => {
    removed = sourceNamed(records, name);
    const source = removed.name;
    removeEdits(records, (table) => sourceOf(table) === source);
    forgetTables(records, source);
    records.remove('source', source);
  }, options);
  if (removed) await lake.sources.retire(removed);
}
