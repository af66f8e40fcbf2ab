// Text files, sheets, JSON and SQLite: a survey finds the rows and their types, and DuckDB loads them.
import { rm } from 'node:fs/promises';
import { originsOf, writeOrigins } from '../../loads/origins.ts';
import { badFile } from '../problems.ts';
import { step } from '../progress.ts';
import type { Grid } from '../source.ts';
import { type Staged, stage, stagedQuery } from '../stage.ts';
import { Survey, type Verdicts } from '../survey.ts';
import { type GridTable, lineUp } from '../table.ts';
import { removeBulkTotals } from '../totals/bulk.ts';
import { examineTotals } from '../totals/examine.ts';
import { judgeTotals, reportNamesakes, reportTotals, verdictOnTotals } from '../totals/judge.ts';
import { findUnlabelledTotals } from '../totals/unlabelled.ts';
import { turnMonths } from '../wide/index.ts';
import { fillDown } from './fill-down.ts';
import { layoutNotes, readAs, titleOf, unitsOf } from './findings.ts';
import { HeadStart } from './head-start.ts';
import { createTable, type Loaded, type LoadSetting } from './table.ts';

export async function loadGrids(grids: Grid[], setting: LoadSetting): Promise<Loaded> {
  const table = lineUp(grids, setting.options);
  const { survey, totals, namesakes } = await loadWithoutTotals(table, setting);
  const { remarks, plans, partial } = survey;
  const { connection } = setting.session;
  const rows = survey.passesLabels ? await removeBulkTotals(connection, setting.table, survey) : survey.rows;
  const [first] = grids;
  if (first?.dialect && rows === 0 && remarks.rowsSetAside > 0) {
    throw badFile('unsupported', first.file, 'holds text, but no table', 'contiene texto, pero ninguna tabla');
  }
  remarks.add(...grids.flatMap((grid) => grid.notes), ...layoutNotes(table), ...plans.flatMap((plan) => plan.notes));
  reportTotals(totals, remarks);
  reportNamesakes(namesakes, remarks);
  await fillDown(survey, setting);

  const title = titleOf(table);
  const units = unitsOf(survey, title);
  const mayBeWide = !setting.options.keep_wide && !first?.columns;
  const turned = mayBeWide ? await turnMonths(survey, { ...setting, connection, units, title }) : undefined;
  // A preview has not read all the rows that a total may sum.
  if (partial) remarks.totals = undefined;
  remarks.add(...verdictOnTotals(remarks));
  return {
    rows,
    rowsRead: rows + remarks.rowsSetAside,
    columnsRead: table.columns,
    partial,
    remarks,
    readAs: readAs(survey),
    units,
    title,
    ...turned,
  };
}

/** Only its rows' sums show what is a total, so the table is loaded again if some row is not what it looked like. */
async function loadWithoutTotals(table: GridTable, setting: LoadSetting) {
  const { connection } = setting.session;
  const verdicts: Verdicts = new Map(table.members.map((member) => [member, new Map()]));
  const examine = async (survey: Survey) =>
    survey.possibleTotals.length > 0 ? examineTotals(connection, setting.table, survey) : [];
  let survey = await surveyAndLoad(table, setting, verdicts);

  const isReport = !setting.options.keep_totals && !table.members[0]?.grid.columns;
  const unlabelled = isReport ? await findUnlabelledTotals(connection, setting.table, survey) : [];
  if (unlabelled.length > 0) {
    for (const { file, part, line } of (await originsOf(connection, setting.table, unlabelled)).values()) {
      const member = table.members.find(({ grid }) => grid.file === file && grid.part === part);
      if (member) verdicts.get(member)?.set(line, 'total');
    }
    survey = await surveyAndLoad(table, setting, verdicts);
  }

  const { totals, data } = judgeTotals(await examine(survey));
  if (data.length === 0) return { survey, totals, namesakes: data };
  // They go back in their places, and have their say on the types.
  for (const { member, row } of data) verdicts.get(member)?.set(row.line, 'data');
  survey = await surveyAndLoad(table, setting, verdicts);
  return { survey, totals: await examine(survey), namesakes: data };
}

async function surveyAndLoad(table: GridTable, setting: LoadSetting, verdicts: Verdicts): Promise<Survey> {
  const { session, label } = setting;
  const headStart = new HeadStart(setting);
  const reading = step(session, `Reading ${label}`, 0, 30);
  const advance = (done: number, survey: Survey) => {
    reading(done);
    headStart.consider(survey, done);
  };
  const run = (passesLabels: boolean) => new Survey(table, { ...setting, verdicts, passesLabels, advance }).run();
  const survey = await run(false)
    .then((first) => (first.hasTooManyLabels ? run(true) : first))
    .catch((error) => headStart.abandon().then(() => Promise.reject(error)));
  const staged =
    (await headStart.finish(survey, step(session, `Loading ${label}`, 30, 100))) ?? (await load(survey, setting));
  await rm(staged.path);
  await writeOrigins(session.connection, setting.table, setting.load, staged.runs);
  return survey;
}

async function load(survey: Survey, setting: LoadSetting): Promise<Staged> {
  const { session, label } = setting;
  const staged = await stage(session, survey, step(session, `Converting ${label}`, 30, 55));
  const rows = await createTable(setting, stagedQuery(survey, staged), step(session, `Loading ${label}`, 55, 100));
  if (rows !== survey.rows) throw new Error(`it changed while it was being read: ${survey.rows} rows, then ${rows}`);
  return staged;
}
