// A result's rows as the dots of a scatter chart, few enough to be drawn.
import type { Chart } from '../../runtime/contracts/presentation.ts';
import type { Result } from '../results/cells.ts';
import { indexOf } from './fitting.ts';
import { numberOf, type Reduction } from './plot.ts';

export interface Dot {
  x: number;
  y: number;
  /** How many rows it stands for, at their mean. */
  count: number;
  /** The result's row, if it stands for one. */
  row?: number;
}

const MOST_DOTS = 1500;
const GRID = { across: 50, up: 30 };

export function extent(values: number[]): [number, number] {
  let [least, greatest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) [least, greatest] = [Math.min(least, value), Math.max(greatest, value)];
  return values.length === 0 ? [0, 1] : [least, greatest];
}

function binner(values: number[], bins: number): (value: number) => number {
  const [least, greatest] = extent(values);
  return (value) => Math.min(bins - 1, Math.floor(((value - least) / (greatest - least || 1)) * bins));
}

function binned(dots: Dot[]): Dot[] {
  const across = binner(
    dots.map(({ x }) => x),
    GRID.across,
  );
  const up = binner(
    dots.map(({ y }) => y),
    GRID.up,
  );
  const cells = Map.groupBy(dots, ({ x, y }) => across(x) * GRID.up + up(y));
  return Array.from(cells.values(), (inCell) => ({
    x: inCell.reduce((sum, { x }) => sum + x, 0) / inCell.length,
    y: inCell.reduce((sum, { y }) => sum + y, 0) / inCell.length,
    count: inCell.length,
    row: inCell.length === 1 ? inCell[0]?.row : undefined,
  }));
}

export function cloudOf(result: Result, chart: Chart): { dots: Dot[]; reductions: Reduction[] } {
  const [xColumn, yColumn] = [indexOf(result, chart.x), indexOf(result, chart.y[0])];
  const dots = result.rows.flatMap((cells, row): Dot[] => {
    const [x, y] = [numberOf(cells[xColumn]), numberOf(cells[yColumn])];
    return x === undefined || y === undefined ? [] : [{ x, y, count: 1, row }];
  });
  if (dots.length <= MOST_DOTS) return { dots, reductions: [] };
  return { dots: binned(dots), reductions: [{ how: 'binned', total: dots.length }] };
}
