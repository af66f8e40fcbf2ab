// Learns a source's tables: their columns, keys and profiles, and how they meet.
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Relation } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { SourceSummary } from '../../contracts/sources.ts';
import { GROUNDS, groundsFor, type Place, type Target, targetsOf } from '../catalog/references.ts';
import type { Database } from '../database.ts';
import type { WriteSession } from '../loading.ts';
import type { Overlap, TableFacts } from '../records.ts';
import { nameKey, quoteName, quoteText } from '../sql.ts';
import type { Address } from './address.ts';
import type { Driver, RemoteTable } from './driver.ts';
import { type LiveProfile, profileLive, type Surveying } from './profile.ts';
import { isOfOneQuery, selecting } from './sources.ts';

/** A bigger table is searched for another's values only where an index makes that cheap. */
const PROBED_ROWS = 1_000_000;

export interface Survey extends Pick<SourceSummary, 'surveyed_at' | 'left_out'> {
  tables: TableFacts[];
  overlaps: Overlap[];
}

interface Brief extends Pick<WriteSession, 'signal' | 'progress'> {
  name: string;
  address: Address;
  driver: Driver;
  /** For each query. */
  seconds: number;
}

interface Surveyed {
  remote: RemoteTable;
  facts: TableFacts;
  probes: LiveProfile['probes'];
}

/** A name never depends on which other tables there are, so that rights and edits stay with their table. */
function nameOf({ name, address }: Brief, schema: string, table: string): string {
  const isFirst = nameKey(schema) === nameKey(address.schemas[0] ?? '');
  return `${name}.${(isFirst ? table : `${schema}_${table}`).replaceAll('.', '_')}`;
}

function factsOf(brief: Brief, remote: RemoteTable, profile: LiveProfile, surveyed_at: string): TableFacts {
  const name = nameOf(brief, remote.schema, remote.name);
  const { rows, columns, estimated, values } = profile;
  const relations = remote.references.map(
    ({ columns, schema, table, to }): Relation => ({
      from: { table: name, columns },
      to: { table: nameOf(brief, schema, table), columns: to },
      origin: 'declared',
    }),
  );
  return {
    name,
    rows,
    columns: columns.map((column) => (remote.unique.includes(column.name) ? { ...column, unique: true } : column)),
    key: remote.key,
    relations,
    title: remote.description,
    sample: false,
    sources: [],
    live: { engine: brief.address.engine, surveyed_at, estimated, path: remote.path, values },
  };
}

/** The share of some values that the target holds; none if it repeats any, as a join would then multiply rows. */
async function shareFound({ select }: Surveying, values: string[], { table, column }: Target): Promise<number> {
  if (values.length === 0) return 0;
  const isText = column.kind === 'text';
  const name = isText ? `CAST(${quoteName(column.name)} AS VARCHAR)` : quoteName(column.name);
  const listed = values.map((value) => (isText ? quoteText(value) : BigInt(value)));
  try {
    const [[rows, found] = []] = await select(
      `SELECT count(*), count(DISTINCT ${name}) FROM ${table.live?.path} WHERE ${name} IN (${listed})`,
    );
    return rows === found ? Number(found) / values.length : 0;
  } catch (error) {
    if (isOfOneQuery(error)) return 0;
    throw error;
  }
}

async function overlapsOf(surveying: Surveying, surveyed: Surveyed[]): Promise<Overlap[]> {
  const targets = surveyed.flatMap(({ facts, remote }) =>
    targetsOf(facts).filter(
      ({ column }) => facts.rows <= PROBED_ROWS || (remote.unique.includes(column.name) && column.type !== 'uuid'),
    ),
  );
  const refOf = ({ table, column }: Place) => ({ table: table.name, column: column.name });
  const overlaps: Overlap[] = [];
  for (const { facts: table, remote, probes } of surveyed) {
    const declared = remote.references.flatMap(({ columns }) => columns);
    for (const column of table.columns.filter(({ name }) => !declared.includes(name))) {
      for (const to of targets) {
        const grounds = groundsFor({ table, column }, to);
        if (!grounds) continue;
        const share = await shareFound(surveying, probes.get(column.name) ?? [], to);
        if (share >= GROUNDS[grounds].share) overlaps.push({ from: refOf({ table, column }), to: refOf(to), share });
      }
    }
  }
  return overlaps;
}

function nothingToRead({ name, address }: Brief, reason = ''): VentanaError {
  const schemas = address.schemas.join(', ');
  return new VentanaError('source_empty', {
    en: `${name} has no table that this user can read in ${schemas}. ${reason || 'Name another schema with ?schema=NAME.'}`,
    es: `${name} no tiene ninguna tabla que este usuario pueda leer en ${schemas}. ${reason || 'Indica otro esquema con ?schema=NOMBRE.'}`,
  });
}

async function surveyTables(surveying: Surveying, brief: Brief): Promise<Survey> {
  const { address, driver, progress } = brief;
  const surveyed_at = new Date().toISOString();
  const wanted = address.tables.map(nameKey);
  const all = await driver.surveyor.tables(surveying.select, address);
  const chosen = all.filter(({ name }) => wanted.length === 0 || wanted.includes(nameKey(name)));
  const left_out = address.tables
    .filter((table) => !all.some(({ name }) => nameKey(name) === nameKey(table)))
    .map((table) => ({ table, reason: 'There is no such table.' }));

  const surveyed = new Map<string, Surveyed>();
  for (const [done, remote] of chosen.entries()) {
    const table = nameOf(brief, remote.schema, remote.name);
    progress({ kind: 'work', message: `Cataloguing ${table}`, done, total: chosen.length });
    if (surveyed.has(nameKey(table))) {
      left_out.push({ table, reason: 'Another table has that name.' });
      continue;
    }
    try {
      const profile = await profileLive(surveying, remote);
      surveyed.set(nameKey(table), {
        remote,
        facts: factsOf(brief, remote, profile, surveyed_at),
        probes: profile.probes,
      });
    } catch (error) {
      if (!isOfOneQuery(error)) throw error;
      left_out.push({ table, reason: error.message });
    }
  }
  if (surveyed.size === 0) throw nothingToRead(brief, left_out[0] && `${left_out[0].table}: ${left_out[0].reason}`);
  const tables = [...surveyed.values()];
  return {
    surveyed_at,
    left_out,
    tables: tables.map(({ facts }) => facts),
    overlaps: await overlapsOf(surveying, tables),
  };
}

/** On a connection of its own, so that a slow server holds up no change to the lake, and no sample is stored in it. */
export async function survey(database: Database, brief: Brief): Promise<Survey> {
  const { driver, signal, seconds } = brief;
  const staging = await mkdtemp(join(database.staging, 'survey-'));
  const connection = await database.connect();
  try {
    return await surveyTables(
      { connection, staging, signal, driver, seconds, select: selecting(driver, signal, seconds) },
      brief,
    );
  } finally {
    connection.closeSync();
    await rm(staging, { recursive: true, force: true });
  }
}
