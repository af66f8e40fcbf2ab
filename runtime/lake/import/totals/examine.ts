// The evidence on each possible total: what it looks like, and whether its figures are the sums of other rows.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { TotalDifference } from '../../../contracts/import.ts';
import { readName } from '../../catalog/names.ts';
import { TOTAL_LABELS, type TotalLabel, totalLabel } from '../layout/labels.ts';
import { textOf } from '../source.ts';
import type { PossibleTotal, Survey } from '../survey.ts';
import { convert } from '../typing/convert.ts';
import type { ColumnPlan } from '../typing/decide.ts';
import { isMeasure, measuresOf, type Sums, sumsBetween, sumsByLabels } from './sums.ts';

export interface Examined extends PossibleTotal {
  label: TotalLabel | 'none';
  /** Rows with their labels and gaps in the same columns are totals of one level, or namesakes. */
  shape: string;
  /** The columns that are nearly always filled, and that it leaves empty or fills with a total's label. */
  gaps: number;
  /** How many columns, besides that of its label, describe it. */
  descriptions: number;
  /** Its label stands where a date or a number should. */
  misplaced: boolean;
  isAtEdge: boolean;
  hasFigures: boolean;
  /** The most rows that its figures were found to be the sum of. */
  sumOf: number;
  /** No sum agrees, but one comes near. */
  isNear: boolean;
  /** Its figures are the means of some rows. */
  isMean: boolean;
  /** Its figures that are not the sums of the rows that it comes nearest to. */
  differences: Difference[];
}

type Difference = Pick<TotalDifference, 'column' | 'stated' | 'sum'>;

interface Reading extends Examined {
  /** How far it is from the nearest sums so far. */
  distance: number;
  figures: (Figure | undefined)[];
  labels: ColumnPlan[];
  values: string[];
}

interface Figure {
  column: string;
  value: number;
  /** Half of its last digit. */
  rounding: number;
}

const NEAR = 0.01;
const MAX_GROUPINGS = 64;

export async function examineTotals(connection: DuckDBConnection, table: string, survey: Survey): Promise<Examined[]> {
  const measures = measuresOf(survey.plans);
  const descriptive = survey.plans.filter((plan) => plan.tally.values > 0 && !isMeasure(plan));
  const readings = survey.possibleTotals.map((total) => readTotal(total, survey, measures, descriptive));
  if (measures.length === 0) return readings;

  const ends = [0, ...[...survey.bodies.values()].map((body) => body.endPosition)];
  const between = await sumsBetween(connection, table, measures, [...ends, ...readings.map((it) => it.position)]);
  for (const [member, own] of Map.groupBy(readings, (it) => it.member)) {
    const index = survey.table.members.indexOf(member);
    const [start = 0, end = 0] = [ends[index], ends[index + 1]];
    // A total sums the rows since the one before, or up to the next: of any level, or of its own.
    for (const level of [own, ...Map.groupBy(own, (it) => it.shape).values()]) {
      for (const [place, reading] of level.entries()) {
        const { position } = reading;
        weigh(reading, between(level[place - 1]?.position ?? start, position));
        weigh(reading, between(position, level[place + 1]?.position ?? end));
        weigh(reading, between(start, position));
        weigh(reading, between(start, end));
      }
    }
  }
  const unexplained = readings.filter((it) => (it.sumOf < 2 || it.distance > 0) && it.labels.length > 0);
  const groupings = Map.groupBy(unexplained, (it) => JSON.stringify(it.labels.map((label) => label.name)));
  for (const alike of [...groupings.values()].slice(0, MAX_GROUPINGS)) {
    const wanted = alike.map((it) => it.values);
    const sumsOf = await sumsByLabels(connection, table, measures, alike[0]?.labels ?? [], wanted);
    for (const reading of alike) weigh(reading, sumsOf(reading.values));
  }
  return readings;
}

function readTotal(total: PossibleTotal, survey: Survey, measures: ColumnPlan[], descriptive: ColumnPlan[]): Reading {
  const cellOf = new Map(survey.plans.map((plan, index) => [plan, total.cells[index]]));
  const marks = new Map(survey.plans.map((plan) => [plan, totalLabel(textOf(cellOf.get(plan)))]));
  const marked = survey.plans.filter((plan) => marks.get(plan));
  const valueIn = (plan: ColumnPlan) => convert(cellOf.get(plan), plan, false);
  const labels = descriptive.filter((plan) => !marks.get(plan) && valueIn(plan));
  const gaps = descriptive.filter((plan) => !labels.includes(plan) && plan.tally.isNearlyFull);
  const label = TOTAL_LABELS.find((kind) => marked.some((plan) => marks.get(plan) === kind)) ?? 'none';
  const figures = measures.map((plan) => figureOf(plan.name, valueIn(plan)));
  const members = survey.table.members;
  const previous = members[members.indexOf(total.member) - 1];
  const edges = [previous ? survey.bodies.get(previous)?.endPosition : 0, survey.bodies.get(total.member)?.endPosition];
  return {
    ...total,
    label,
    shape: JSON.stringify([label, ...[marked, gaps].map((plans) => plans.map((plan) => plan.name))]),
    gaps: gaps.filter((plan) => plan !== marked[0]).length,
    descriptions: labels.length,
    misplaced: marked.some((plan) => plan.kind !== 'text' || plan.tally.values === 0),
    isAtEdge: edges.includes(total.position),
    hasFigures: figures.some(Boolean),
    sumOf: 0,
    isNear: false,
    isMean: false,
    differences: [],
    distance: Number.POSITIVE_INFINITY,
    figures,
    labels,
    values: labels.map((plan) => valueIn(plan) ?? ''),
  };
}

function figureOf(column: string, text: string | null | undefined): Figure | undefined {
  if (!text) return undefined;
  const [whole, decimals = ''] = text.split(/[.,]/);
  return {
    column,
    value: Number(decimals ? `${whole}.${decimals}` : whole),
    rounding: decimals ? 0.5 / 10 ** decimals.length : 0,
  };
}

function agrees({ value, rounding }: Figure, sum: number, rows: number): boolean {
  // Each row's rounding adds to the difference, as the square root of their number.
  const slack = Math.min(rounding * 2 * Math.sqrt(rows), Math.abs(value) * NEAR);
  return Math.abs(value - sum) <= slack + Math.abs(value) * 1e-11;
}

/** Under a column of prices or rates, a total has their mean or their ratio. Under any other, a low figure is wrong. */
function isNoSum({ column, value }: Figure, sum: number, rows: number): boolean {
  const mean = sum / rows;
  const name = readName(column);
  const couldBeMean = name.has('price') || name.has('percent') || Math.abs(value - mean) * 2 <= Math.abs(mean);
  return couldBeMean && Math.abs(value - mean) * 2 < Math.abs(value - sum);
}

const shareOff = ({ stated, sum }: Difference) => Math.abs(stated - sum) / (Math.abs(stated) + Math.abs(sum));

/** One agreeing figure is enough to know a total where the others are prices or rates, but not among many. */
function weigh(reading: Reading, sums: Sums | undefined): void {
  if (!sums || sums.rows === 0) return;
  const { rows } = sums;
  const stated = reading.figures.flatMap((figure, index) =>
    figure && figure.value !== 0 ? [{ figure, sum: sums.figures[index] ?? 0 }] : [],
  );
  const unlike = stated.filter(({ figure, sum }) => !agrees(figure, sum, rows));
  const agreeing = stated.length - unlike.length;
  const near = unlike.filter(({ figure, sum }) => Math.abs(figure.value - sum) <= Math.abs(figure.value) * NEAR).length;
  const isSum = agreeing > 0 && agreeing * 3 >= stated.length && (rows > 1 || unlike.length === 0);
  if (isSum) reading.sumOf = Math.max(reading.sumOf, rows);
  else if (stated.length === 0 && reading.hasFigures && sums.figures.every((sum) => sum === 0)) reading.sumOf ||= 1;
  else if (near > 0 && (agreeing + near) * 2 >= stated.length && rows > 1) reading.isNear = true;
  const isMean = ({ figure, sum }: (typeof stated)[number]) =>
    Math.abs(figure.value - sum / rows) <= Math.max(figure.rounding, Math.abs(figure.value) * NEAR);
  if (rows > 1 && stated.length > 0 && stated.every(isMean)) reading.isMean = true;

  const differences = unlike
    .filter(({ figure, sum }) => agreeing === 0 || !isNoSum(figure, sum, rows))
    .map(({ figure, sum }) => ({ column: figure.column, stated: figure.value, sum }));
  const distance = differences.reduce((all, difference) => all + shareOff(difference), 0);
  if (distance < reading.distance) Object.assign(reading, { differences, distance });
}
