// Turns a table with months across its columns into one with a row for each month, which questions can be asked of.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { ReadOptions } from '../../../contracts/import.ts';
import { numbered, ROW } from '../../loads/origins.ts';
import { rewriteTable } from '../../loads/previous.ts';
import { quoteName, selectRow } from '../../sql.ts';
import type { Unit } from '../layout/units.ts';
import { columnNames, fold, isSpanish, stemOf } from '../names.ts';
import { note } from '../remarks.ts';
import type { Survey } from '../survey.ts';
import { checkRowTotals } from './row-totals.ts';
import { findWideShape, type MonthColumn, type WideShape } from './shape.ts';
import { yearsOf } from './years.ts';

export interface Turned {
  rows: number;
  units: Record<string, Unit>;
}

interface Setting {
  connection: DuckDBConnection;
  table: string;
  options: ReadOptions;
  units: Record<string, Unit>;
  title: string | undefined;
}

const MONEY =
  /presupuest|ppto|budget|forecast|prevision|venta|sales|ingreso|revenue|gasto|expense|coste?\b|importe|euro|[€$£]/;
const COUNTS = /unidades|units|cantidad|quantity/;
const SPANISH_MONTH =
  /(?:^|\P{L})(?:ene|abr|ago|dic|enero|febrero|marzo|abril|mayo|junio|julio|agosto|\p{L}+bre)(?:\P{L}|$)/iu;

const NO_YEAR = note(
  'no_year',
  'Nothing in the file says which year its months are of, so they are only numbered. --year gives it.',
  'Nada en el archivo dice de qué año son sus meses, así que solo van numerados. --year lo indica.',
);

/** Undefined when the table is not of that shape, and so stays as it is. */
export async function turnMonths(survey: Survey, setting: Setting): Promise<Turned | undefined> {
  const { connection, table, options, units } = setting;
  const shape = findWideShape(survey.keptPlans);
  if (!shape) return undefined;
  await checkRowTotals(connection, table, shape, survey.remarks);

  const yearOf = yearsOf(survey, shape, options.year);
  const periodOf = (column: MonthColumn) =>
    yearOf ? `make_date(${yearOf(column)}, ${column.month}, 1)` : `${column.month}::BIGINT`;
  const series = [...Map.groupBy(shape.months, ({ label }) => fold(label)).values()];
  const periods = [...new Set(shape.months.map(periodOf))];
  const names = newNames(survey, shape, series, setting, yearOf !== undefined);
  const [period = '', ...figures] = names.map(quoteName);

  const lists = series.map((columns, index) => {
    const cells = periods.map((it) => columns.find((column) => periodOf(column) === it));
    const isFilled = (name: string) => survey.plans.some((plan) => plan.name === name && plan.kind === 'number');
    const values = cells.map((cell) => (cell && isFilled(cell.name) ? quoteName(cell.name) : 'NULL'));
    return `unnest([${values.join(', ')}]) AS ${figures[index]}`;
  });
  const columns = [ROW, ...shape.others.map(({ name }) => quoteName(name)), `unnest([${periods}]) AS ${period}`];
  const query = `FROM (SELECT ${[...columns, ...lists].join(', ')} FROM ${numbered(table)})
    WHERE ${figures.map((figure) => `${figure} IS NOT NULL`).join(' OR ')} ORDER BY ${ROW}, ${period}`;
  await rewriteTable(connection, table, query);

  const { rows, first, last } = await selectRow<{ rows: number; first: string; last: string }>(
    connection,
    `SELECT count(*)::DOUBLE AS rows, coalesce(left(min(${period})::VARCHAR, 7), '?') AS first,
       coalesce(left(max(${period})::VARCHAR, 7), '?') AS last FROM ${quoteName(table)}`,
  );
  survey.remarks.add(turnedNote(first, last), ...(yearOf ? [] : [NO_YEAR]), ...repeatedFigures(shape));
  const ofSeries = series.flatMap((columns, index) => {
    const unit = columns.map(({ name }) => units[name]).find(Boolean);
    return unit ? [[names[index + 1], unit]] : [];
  });
  const ofOthers = Object.entries(units).filter(([name]) => shape.others.some((plan) => plan.name === name));
  return { rows, units: Object.fromEntries([...ofOthers, ...ofSeries]) };
}

/** Of the period, and then of each figure, in the file's language. */
function newNames(survey: Survey, shape: WideShape, series: MonthColumn[][], setting: Setting, hasYear: boolean) {
  const { file = '', part = '' } = survey.table.members[0]?.grid ?? {};
  const unit = shape.months.map(({ name }) => setting.units[name]?.unit).find(Boolean);
  const about = fold([setting.title, unit, part, stemOf(file)].join(' '));
  const inSpanish = isSpanish(survey.table.columns) || shape.months.some(({ name }) => SPANISH_MONTH.test(name));
  const words = inSpanish
    ? { period: 'periodo', month: 'mes', quantity: 'cantidad', amount: 'importe', value: 'valor' }
    : { period: 'period', month: 'month', quantity: 'quantity', amount: 'amount', value: 'value' };
  const figure = COUNTS.test(about) ? words.quantity : MONEY.test(about) ? words.amount : words.value;
  const own = shape.others.map(({ name }) => name);
  const added = [hasYear ? words.period : words.month, ...series.map(([first]) => first?.label || figure)];
  return columnNames([...own, ...added]).slice(own.length);
}

function turnedNote(first: string, last: string) {
  return note(
    'months_turned',
    `The months across the columns, ${first} to ${last}, became a row each. --year gives the first month's year; --keep-wide keeps the columns.`,
    `Los meses de las columnas, de ${first} a ${last}, han pasado a ser una fila cada uno. --year indica el año del primero; --keep-wide conserva las columnas.`,
  );
}

function repeatedFigures({ others }: WideShape) {
  const names = others.filter(({ type }) => /^(?:DECIMAL|DOUBLE)/.test(type)).map(({ name }) => name);
  if (names.length === 0) return [];
  return [
    note(
      'figures_repeated',
      `These figures are repeated in each month's row, and must not be added: ${names.join(', ')}`,
      `Estas cifras se repiten en la fila de cada mes, y no deben sumarse: ${names.join(', ')}`,
    ),
  ];
}
