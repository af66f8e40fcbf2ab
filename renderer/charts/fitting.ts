// Which charts a result can be drawn as.
import type { Chart } from '../../runtime/contracts/presentation.ts';
import type { Cell } from '../../runtime/contracts/rows.ts';
import { formatOf, isQuantity, type Result, startOfPeriod } from '../results/cells.ts';

export type ChartKind = Chart['kind'];

const MOST_FIGURES = 4;

export function indexOf(result: Result, name: string | undefined): number {
  return result.columns.findIndex((column) => column.name === name);
}

/** Where a cell stands on a continuous axis, if it is a number or a period. */
export function positionOf(cell: Cell | undefined): number | undefined {
  if (typeof cell === 'number') return cell;
  if (typeof cell !== 'string') return undefined;
  return /^\d{4}$/.test(cell) ? Number(cell) : startOfPeriod(cell);
}

function isTemporal(result: Result, name: string): boolean {
  const index = indexOf(result, name);
  const cell = result.rows[0]?.[index];
  return formatOf(result, index).style === 'period' || (typeof cell === 'string' && startOfPeriod(cell) !== undefined);
}

function split(result: Result): { labels: string[]; quantities: string[] } {
  const names = result.columns.map((column) => column.name);
  const quantities = names.filter((_name, index) => isQuantity(formatOf(result, index)));
  return { labels: names.filter((name) => !quantities.includes(name)), quantities };
}

/** For a result that came with no chart, such as that of the user's own SQL. */
export function guessChart(result: Result): Chart {
  const { labels, quantities } = split(result);
  const [x, series] = labels;
  const y = quantities.slice(0, 1);
  if (quantities.length === 0 || result.rows.length === 0 || labels.length > 2) return { kind: 'table', y };
  if (result.rows.length === 1 && quantities.length <= MOST_FIGURES) return { kind: 'figure', y: quantities };
  if (x === undefined) return { kind: 'table', y };
  if (isTemporal(result, x)) return { kind: 'line', x, y, series };
  return { kind: series ? 'stacked' : 'bars', x, y, series };
}

/** Every chart that suits the result, the suggested one among them as it was given. */
export function fittingCharts(result: Result, suggested: Chart): Chart[] {
  const { labels, quantities } = split(result);
  const named = [suggested.x, suggested.series, ...suggested.y].filter((name) => name !== undefined);
  const usable = suggested.y.length > 0 && named.every((name) => indexOf(result, name) >= 0);
  const charts: Chart[] = [];
  if (result.rows.length === 1 && quantities.length > 0) {
    charts.push({ kind: 'figure', y: quantities.slice(0, MOST_FIGURES) });
  }

  const x = usable && suggested.kind !== 'scatter' ? (suggested.x ?? labels[0]) : labels[0];
  const y = usable ? suggested.y : quantities.slice(0, 1);
  const series = usable ? suggested.series : undefined;
  if (result.rows.length > 1 && x !== undefined && y.length > 0) {
    charts.push({ kind: 'bars', x, y, series }, { kind: 'line', x, y, series });
    if (series !== undefined) charts.push({ kind: 'stacked', x, y, series });
  }
  if (result.rows.length > 1 && quantities.length > 1) {
    charts.push({ kind: 'scatter', x: quantities[0], y: quantities.slice(1, 2) });
  }

  const drawable = usable && result.rows.length > 0 && (suggested.kind === 'figure' || suggested.x !== undefined);
  if (!drawable || suggested.kind === 'table') return charts;
  const place = charts.findIndex((chart) => chart.kind === suggested.kind);
  return place < 0 ? [suggested, ...charts] : charts.with(place, suggested);
}
