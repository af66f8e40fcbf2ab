// From a table's sources to a new table in the lake.
import { rm } from 'node:fs/promises';
import type { ReadOptions } from '../../contracts/import.ts';
import type { WriteSession } from '../loading.ts';
import { quoteName, selectRow } from '../sql.ts';
import { statedUnit, type Unit } from './layout/units.ts';
import { namesCode, namesPeriod } from './names.ts';
import { type Advance, PROGRESS_MS, step } from './progress.ts';
import { note, Remarks } from './remarks.ts';
import { type Grid, type Typed, textOf, type ValueKind } from './source.ts';
import { stage, stagedQuery } from './stage.ts';
import { Survey } from './survey.ts';
import { type GridTable, lineUp, type Member } from './table.ts';
import { examineTotals } from './totals/examine.ts';
import { judgeTotals, reportNamesakes, reportTotals } from './totals/judge.ts';
import type { ColumnPlan } from './typing/decide.ts';
import { unionOf } from './union.ts';

export interface LoadSetting {
  session: WriteSession;
  /** The table to create, and what to call it in progress reports. */
  table: string;
  label: string;
  options: ReadOptions;
  forced: Map<string, ValueKind>;
  maxRows?: number | undefined;
}

export interface Loaded {
  rows: number;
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

export async function loadTyped(sources: Typed[], setting: LoadSetting): Promise<Loaded> {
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
  const remarks = new Remarks();
  remarks.add(...sources.flatMap((source) => source.notes));
  return { rows, partial: rows === maxRows, remarks, readAs: { ...sources[0]?.readAs }, units: {} };
}

export async function loadGrids(grids: Grid[], setting: LoadSetting): Promise<Loaded> {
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
  return {
    rows: survey.rows,
    partial: survey.partial,
    remarks,
    readAs: readAs(survey),
    units: unitsOf(plans, title),
    title,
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
  // A column with neither a name nor a value is only a gap in the sheet.
  const named = new Set(
    table.members.flatMap(({ layout }) => layout.names.filter((_, index) => layout.headers[index])),
  );
  const kept = survey.plans.filter(({ name, tally }) => named.has(name) || tally.values > 0);
  const rows = await createTable(
    setting,
    stagedQuery(survey, staged, kept.length > 0 ? kept : survey.plans),
    step(session, `Loading ${label}`, 55, 100),
  );
  if (rows !== survey.rows) throw new Error(`it changed while it was being read: ${survey.rows} rows, then ${rows}`);
  await rm(staged.path);
  return survey;
}

async function totalsOf(survey: Survey, { session, table }: LoadSetting) {
  return judgeTotals(survey.possibleTotals.length > 0 ? await examineTotals(session.connection, table, survey) : []);
}

function titleOf({ members }: GridTable): string | undefined {
  const lines = members[0]?.layout.titles.map((row) => row.cells.map(textOf).filter(Boolean).join(' '));
  return lines?.filter((line) => line.length <= 300).join('\n') || undefined;
}

function layoutNotes({ members, columns }: GridTable) {
  const notes = [];
  const { grid, layout } = members[0] as Member;
  if (layout.titles.length > 0) {
    const line = layout.headerLine || layout.firstLine;
    notes.push(
      note(
        'titles',
        `The table starts on line ${line}; what is above it was taken as its title. --header LINE corrects that.`,
        `La tabla empieza en la línea ${line}; lo anterior se ha tomado como título. --header LÍNEA lo corrige.`,
      ),
    );
  }
  if (layout.headerLine === 0 && !grid.columns) {
    notes.push(
      note(
        'no_header',
        'There is no header, so the columns are numbered. --header LINE names them from a line.',
        'No hay cabecera, así que las columnas van numeradas. --header LÍNEA toma sus nombres de una línea.',
      ),
    );
  }
  const partly = columns.filter((_, index) => members.some(({ places }) => places?.[index] === -1)).join(', ');
  if (partly) {
    notes.push(
      note(
        'missing_columns',
        `Some files lack these columns, which are empty in their rows: ${partly}`,
        `A algunos archivos les faltan estas columnas, que quedan vacías en sus filas: ${partly}`,
      ),
    );
  }
  return notes;
}

function readAs({ table, plans }: Survey): ReadOptions {
  const { grid, layout } = table.members[0] as Member;
  const marked = plans.find(
    ({ kind, tally: { numbers } }) => kind === 'number' && (numbers.scale > 0 || numbers.doubtfulExample),
  );
  const ordered = plans.find(({ kind, tally }) => kind !== 'text' && tally.dates.yearLast);
  return {
    ...grid.readAs,
    ...(grid.columns ? {} : { header: layout.headerLine }),
    ...(marked && grid.dialect ? { decimal: marked.mark.chosen } : {}),
    ...(ordered ? { date_order: ordered.order.chosen } : {}),
  };
}

/** A column's own header wins, then its values' sign, then the title, which speaks for every measure. */
function unitsOf(plans: ColumnPlan[], title: string | undefined): Record<string, Unit> {
  const ofTitle = statedUnit(title ?? '');
  const units = plans.flatMap(({ name, kind, unit }) => {
    if (kind !== 'number') return [];
    const inherited = namesCode(name) || namesPeriod(name) || name.includes('%') ? undefined : ofTitle;
    const found = statedUnit(name) ?? (unit && (unit === '%' || !inherited?.scale) ? { unit } : inherited);
    return found ? [[name, found] as const] : [];
  });
  return Object.fromEntries(units);
}
