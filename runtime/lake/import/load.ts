// From a table's sources to a new table in the lake.
import { rm } from 'node:fs/promises';
import { VentanaError } from '../../contracts/errors.ts';
import type { ReadOptions } from '../../contracts/import.ts';
import type { WriteSession } from '../loading.ts';
import { writeOrigins } from '../loads/origins.ts';
import { quoteName, selectRow } from '../sql.ts';
import { layoutNotes, readAs, titleOf, unitsOf } from './findings.ts';
import type { Unit } from './layout/units.ts';
import { type Advance, PROGRESS_MS, step } from './progress.ts';
import { Remarks } from './remarks.ts';
import type { Grid, Source, Typed, ValueKind } from './source.ts';
import { stage, stagedQuery } from './stage.ts';
import { Survey } from './survey.ts';
import { type GridTable, lineUp, type Member } from './table.ts';
import { examineTotals } from './totals/examine.ts';
import { judgeTotals, reportNamesakes, reportTotals, verdictOnTotals } from './totals/judge.ts';
import { unionOf } from './union.ts';
import { turnMonths } from './wide/index.ts';

export interface LoadSetting {
  session: WriteSession;
  /** The table to create, and what to call it in progress reports. */
  table: string;
  label: string;
  /** The id by which the rows' origins know this load. */
  load: string;
  options: ReadOptions;
  /** How the last file of the table that these rows are for was read. */
  earlier: ReadOptions;
  forced: Map<string, ValueKind>;
  maxRows?: number | undefined;
}

export interface Loaded {
  rows: number;
  rowsRead: number;
  /** Only the first rows were read. */
  partial: boolean;
  remarks: Remarks;
  readAs: ReadOptions;
  units: Record<string, Unit>;
  title?: string | undefined;
}

async function createTable({ session, table }: LoadSetting, query: string, advance: Advance): Promise<number> {
  const { connection, signal } = session;
  const watch = setInterval(
    () => signal.aborted || advance(Math.max(0, connection.progress.percentage) / 100),
    PROGRESS_MS,
  );
  try {
    const sql = `CREATE OR REPLACE TABLE ${quoteName(table)} AS ${query}`;
    return Number((await selectRow<{ Count: bigint }>(connection, sql)).Count);
  } finally {
    clearInterval(watch);
  }
}

export function loadSources(sources: Source[], setting: LoadSetting): Promise<Loaded> {
  const grids = sources.filter((source) => source.kind === 'grid');
  const typed = sources.filter((source) => source.kind === 'typed');
  if (grids.length === 0) return loadTyped(typed, setting);
  if (typed.length === 0) return loadGrids(grids, setting);
  throw new VentanaError('import_option', {
    en: 'Parquet files and those of other formats cannot be loaded together. Append them one format at a time.',
    es: 'Los archivos Parquet y los de otros formatos no se pueden cargar juntos. Añádelos de formato en formato.',
  });
}

async function loadTyped(sources: Typed[], setting: LoadSetting): Promise<Loaded> {
  const { maxRows, forced } = setting;
  const union = unionOf(
    sources.map(({ query }) => query),
    'UNION ALL BY NAME',
  );
  const casts = [...forced]
    .filter(([name]) => sources.some(({ columns }) => columns.includes(name)))
    .map(([name, kind]) => {
      const type = { text: 'VARCHAR', number: 'DOUBLE' }[kind as string] ?? kind;
      return `CAST(${quoteName(name)} AS ${type}) AS ${quoteName(name)}`;
    });
  const query = `SELECT * ${casts.length > 0 ? `REPLACE (${casts.join(', ')})` : ''} FROM (${union})`;
  const rows = await createTable(
    setting,
    maxRows ? `${query} LIMIT ${maxRows}` : query,
    step(setting.session, `Loading ${setting.label}`),
  );
  const { connection } = setting.session;
  const runs = [];
  for (const { file, query } of sources) {
    const counted = () => selectRow<{ rows: number }>(connection, `SELECT count(*)::DOUBLE AS rows FROM (${query})`);
    runs.push({ file, line: 1, rows: sources.length === 1 ? rows : (await counted()).rows });
  }
  await writeOrigins(connection, setting.table, setting.load, runs);
  const remarks = new Remarks();
  remarks.add(...sources.flatMap((source) => source.notes));
  return { rows, rowsRead: rows, partial: rows === maxRows, remarks, readAs: { ...sources[0]?.readAs }, units: {} };
}

async function loadGrids(grids: Grid[], setting: LoadSetting): Promise<Loaded> {
  const table = lineUp(grids, setting.options);
  const cleared = new Map<Member, Set<number>>();
  let survey = await surveyAndLoad(table, setting, cleared);
  let { totals, data } = await totalsOf(survey, setting);
  const namesakes = data;
  if (data.length > 0) {
    // They go back in their places, and have their say on the types.
    for (const { member, row } of data) cleared.set(member, (cleared.get(member) ?? new Set()).add(row.line));
    survey = await surveyAndLoad(table, setting, cleared);
    totals = await totalsOf(survey, setting).then((again) => [...again.totals, ...again.data]);
  }
  const { remarks, plans } = survey;
  const title = titleOf(table);
  remarks.add(...grids.flatMap((grid) => grid.notes), ...layoutNotes(table), ...plans.flatMap((plan) => plan.notes));
  reportTotals(totals, remarks);
  reportNamesakes(namesakes, remarks);
  const units = unitsOf(survey, title);
  const { session, options } = setting;
  const mayBeWide = !options.keep_wide && !grids[0]?.columns;
  const turned = mayBeWide
    ? await turnMonths(survey, { connection: session.connection, table: setting.table, options, units, title })
    : undefined;
  remarks.add(...verdictOnTotals(remarks));
  const { rows, partial } = survey;
  return {
    rows,
    rowsRead: rows + remarks.rowsSetAside,
    partial,
    remarks,
    readAs: readAs(survey),
    units,
    title,
    ...turned,
  };
}

async function surveyAndLoad(
  table: GridTable,
  setting: LoadSetting,
  cleared: Map<Member, Set<number>>,
): Promise<Survey> {
  const { session, label } = setting;
  const survey = await new Survey(table, {
    ...setting,
    cleared,
    advance: step(session, `Reading ${label}`, 0, 30),
  }).run();
  const staged = await stage(session, survey, step(session, `Converting ${label}`, 30, 55));
  const rows = await createTable(setting, stagedQuery(survey, staged), step(session, `Loading ${label}`, 55, 100));
  if (rows !== survey.rows) throw new Error(`it changed while it was being read: ${survey.rows} rows, then ${rows}`);
  await rm(staged.path);
  await writeOrigins(session.connection, setting.table, setting.load, staged.runs);
  return survey;
}

async function totalsOf(survey: Survey, { session, table }: LoadSetting) {
  return judgeTotals(survey.possibleTotals.length > 0 ? await examineTotals(session.connection, table, survey) : []);
}
