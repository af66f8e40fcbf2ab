// Profiles a live table: a small one from all its rows, a big one from a sample and its server's statistics.
import type { ResultColumn } from '../../contracts/rows.ts';
import { FREQUENT_VALUES, profileRows } from '../catalog/profile.ts';
import type { WriteSession } from '../loading.ts';
import type { ColumnFacts } from '../records.ts';
import { quoteName, selectRows } from '../sql.ts';
import { isNameable } from '../values/load.ts';
import { download, selected } from './download.ts';
import type { ColumnStatistics, Driver, RemoteTable, Select } from './driver.ts';
import { cellReader, liveKind } from './types.ts';

/** No more rows than this are ever read from a table to profile it. */
export const SAMPLE_ROWS = 20_000;
const KEPT_VALUES = 5000;
const LONGEST_VALUE = 400;
/** Enough of a column's values to tell whether another table holds them. */
const PROBED_VALUES = 200;
const SAMPLE = 'temp.main.live_sample';

export interface Surveying extends Omit<WriteSession, 'progress'> {
  driver: Driver;
  select: Select;
  seconds: number;
}

export interface LiveProfile {
  rows: number;
  estimated: boolean;
  columns: ColumnFacts[];
  /** By column. */
  values: Record<string, string[]>;
  probes: Map<string, string[]>;
}

/** Long texts are cut, and of a value that cannot be profiled only its presence travels. */
function sampled(column: ResultColumn): string {
  const kind = liveKind(column.type);
  if (kind === 'other') return `CASE WHEN ${quoteName(column.name)} IS NOT NULL THEN 1 END`;
  return kind === 'text' ? `substr(CAST(${selected(column)} AS VARCHAR), 1, ${LONGEST_VALUE})` : selected(column);
}

/** Columns go by their places, as two names that differ only in case are one to DuckDB. */
function takeSample(surveying: Surveying, table: RemoteTable, from: string): Promise<number> {
  const columns = table.columns.map((column, i) => `${sampled(column)} AS c${i}`);
  const sql = `SELECT ${columns.join(', ')} FROM ${from} LIMIT ${SAMPLE_ROWS + 1}`;
  const into = `CREATE OR REPLACE TEMP TABLE ${SAMPLE}`;
  return download(surveying.driver, surveying, { sql, into, seconds: surveying.seconds });
}

async function valuesIn({ connection }: Surveying, place: number, order: string, limit: number): Promise<string[]> {
  const rows = await selectRows<{ value: string }>(
    connection,
    `SELECT c${place}::VARCHAR AS value FROM ${SAMPLE} WHERE length(value) < ${LONGEST_VALUE}
     GROUP BY value ORDER BY ${order} LIMIT ${limit}`,
  );
  return rows.map(({ value }) => value);
}

/** A sample's profile, as that of a table with `scale` times its rows. */
function scaled(column: ColumnFacts, rows: number, scale: number, known: ColumnStatistics = {}): ColumnFacts {
  const { distinct: seen, nulls: missing, frequent } = column.profile;
  const nulls = Math.ceil(Math.max(missing * scale, (known.nullShare ?? 0) * rows));
  // Counts of different values are themselves estimates, so one that is nearly all the rows is taken for all.
  const unique = column.unique && (known.distinct ?? rows) >= 0.9 * (rows - nulls);
  const distinct = unique ? rows - nulls : Math.max(seen, known.distinct ?? 0);
  const counts = frequent.map(({ value, count }) => ({ value, count: Math.round(count * scale) }));
  // A list of frequent values is taken to be whole when it is short enough to be.
  const isPartial = distinct > seen && distinct <= FREQUENT_VALUES;
  const profile = {
    ...column.profile,
    nulls,
    distinct: isPartial ? FREQUENT_VALUES + 1 : distinct,
    frequent: unique ? [] : counts,
  };
  return { ...column, unique, profile };
}

function widened(column: ColumnFacts, ends: string[] = []): ColumnFacts {
  const { min, max } = column.profile;
  const known = [min, max, ...ends.map(cellReader(column.type))].filter(
    (end) => typeof end === 'string' || typeof end === 'number',
  );
  const ordered = known.toSorted((a, b) => (a < b ? -1 : 1));
  return { ...column, profile: { ...column.profile, min: ordered[0] ?? min, max: ordered.at(-1) ?? max } };
}

const hasRange = ({ kind, type }: ColumnFacts) =>
  ['integer', 'decimal', 'date', 'timestamp'].includes(kind) && type !== 'money';

async function profileSample(surveying: Surveying, table: RemoteTable): Promise<LiveProfile> {
  const { rows, columns: measured } = await profileRows(surveying.connection, SAMPLE);
  const profile: LiveProfile = { rows, estimated: false, columns: [], values: {}, probes: new Map() };
  for (const [place, { name, type }] of table.columns.entries()) {
    const kind = liveKind(type);
    const column = { ...(measured[place] as ColumnFacts), name, type, kind };
    if (kind === 'other') {
      const { nulls } = column.profile;
      const unknown = { distinct: rows - nulls, nulls, min: null, max: null, frequent: [] };
      profile.columns.push({ name, type, kind, unique: false, profile: unknown });
      continue;
    }
    profile.columns.push(column);
    if (isNameable(column))
      profile.values[name] = await valuesIn(surveying, place, 'count(*) DESC, value', KEPT_VALUES);
    if (kind === 'text' || kind === 'integer')
      profile.probes.set(name, await valuesIn(surveying, place, 'hash(value)', PROBED_VALUES));
  }
  return profile;
}

export async function profileLive(surveying: Surveying, table: RemoteTable): Promise<LiveProfile> {
  const { driver, select } = surveying;
  if ((await takeSample(surveying, table, table.path)) <= SAMPLE_ROWS) return profileSample(surveying, table);

  const statistics = await driver.surveyor.statistics(select, table);
  const rows = Math.max(Math.round(statistics.rows ?? 0), SAMPLE_ROWS + 1);
  // A little under the limit, which would otherwise cut off the table's end.
  const spread = driver.surveyor.sampleOf(table, (0.8 * SAMPLE_ROWS) / rows);
  if (spread !== table.path && (await takeSample(surveying, table, spread)) < SAMPLE_ROWS / 10) {
    await takeSample(surveying, table, table.path);
  }
  const sample = await profileSample(surveying, table);
  const ranged = sample.columns.filter(hasRange).map(({ name }) => name);
  const extremes = await driver.surveyor.extremes(select, table, ranged);
  const columns = sample.columns
    .map((column) => scaled(column, rows, rows / sample.rows, statistics.columns.get(column.name)))
    .map((column) => (hasRange(column) ? widened(column, extremes.get(column.name)) : column));
  return { ...sample, rows, columns, estimated: true };
}
