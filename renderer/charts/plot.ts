// A result's rows as the points of a bar or line chart, few enough to be read.
import type { Language } from '../../runtime/contracts/language.ts';
import type { Chart } from '../../runtime/contracts/presentation.ts';
import type { Cell } from '../../runtime/contracts/rows.ts';
import { type CellFormat, columnTitle, formatCell, formatOf, type Result } from '../results/cells.ts';
import { indexOf, positionOf } from './fitting.ts';

export interface Point {
  value: number;
  /** The result's row, unless the point stands for several. */
  row?: number;
  /** The least and the greatest of the values that it stands for. */
  range?: [number, number];
}

/** One place on the category axis, with a point for each series that has one there. */
export interface Slot {
  label: string;
  /** The last label, when the slot stands for a run of them. */
  lastLabel?: string;
  position: number;
  points: (Point | undefined)[];
}

/** How a chart departs from its rows. It always says so. */
export type Reduction =
  | { how: 'averaged'; each: number; total: number }
  | { how: 'rest-averaged'; shown: number; rest: number }
  | { how: 'largest-series'; shown: number; total: number }
  | { how: 'binned'; total: number };

export interface Plot {
  series: { name: string; format: CellFormat }[];
  slots: Slot[];
  /** The slots are periods or numbers, in rising order. */
  continuous: boolean;
  reductions: Reduction[];
}

const MOST_SERIES = 8;
const MOST_LINE_POINTS = 400;
const MOST_COLUMNS = 72;
const MOST_BARS = 24;

export function numberOf(cell: Cell | undefined): number | undefined {
  const value = typeof cell === 'number' || typeof cell === 'string' ? Number(cell) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

function pivot(result: Result, chart: Chart, lang: Language): Plot {
  const x = indexOf(result, chart.x);
  const ys = chart.y.map((name) => indexOf(result, name));
  const by = indexOf(result, chart.series);
  const xFormat = formatOf(result, x);
  const series = by < 0 ? ys.map((y) => ({ name: columnTitle(result, y), format: formatOf(result, y) })) : [];
  const seriesIndexes = new Map<string, number>();
  const slots: Slot[] = [];
  const openSlots = new Map<string, Slot>();

  function seriesOf(cell: Cell | undefined): number {
    const key = JSON.stringify(cell);
    if (!seriesIndexes.has(key)) {
      seriesIndexes.set(key, series.length);
      series.push({ name: formatCell(cell, formatOf(result, by), lang), format: formatOf(result, ys[0] ?? 0) });
    }
    return seriesIndexes.get(key) ?? 0;
  }

  function slotFor(cell: Cell | undefined, place: number): Slot {
    const key = JSON.stringify(cell);
    const open = openSlots.get(key);
    // Two rows with one label stay two: only the query may add figures up.
    if (open && by >= 0 && open.points[place] === undefined) return open;
    const slot = { label: formatCell(cell, xFormat, lang), position: positionOf(cell) ?? Number.NaN, points: [] };
    slots.push(slot);
    openSlots.set(key, slot);
    return slot;
  }

  result.rows.forEach((cells, row) => {
    const first = by < 0 ? 0 : seriesOf(cells[by]);
    const slot = slotFor(cells[x], first);
    (by < 0 ? ys : ys.slice(0, 1)).forEach((y, offset) => {
      const value = numberOf(cells[y]);
      if (value !== undefined) slot.points[first + offset] = { value, row };
    });
  });
  return { series, slots, continuous: false, reductions: [] };
}

/** A line runs in the order of its axis; bars keep the result's order, which may be a ranking. */
function placeSlots(plot: Plot, kind: Chart['kind']): Plot {
  const placed = plot.slots.every(({ position }) => !Number.isNaN(position));
  const slots = placed && kind === 'line' ? plot.slots.toSorted((a, b) => a.position - b.position) : plot.slots;
  const continuous = placed && slots.every((slot, index) => slot.position >= (slots[index - 1] ?? slot).position);
  return { ...plot, continuous, slots: continuous ? slots : slots.map((slot, position) => ({ ...slot, position })) };
}

function keepLargestSeries(plot: Plot): Plot {
  const total = plot.series.length;
  if (total <= MOST_SERIES) return plot;
  const sizes = new Float64Array(total);
  for (const { points } of plot.slots) {
    // forEach skips the holes, of which there may be a great many.
    points.forEach((point, index) => {
      sizes[index] = (sizes[index] ?? 0) + Math.abs(point?.value ?? 0);
    });
  }
  const kept = [...sizes.keys()].sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0)).slice(0, MOST_SERIES);
  return {
    ...plot,
    series: kept.flatMap((index) => plot.series[index] ?? []),
    slots: plot.slots.map((slot) => ({ ...slot, points: kept.map((index) => slot.points[index]) })),
    reductions: [...plot.reductions, { how: 'largest-series', shown: MOST_SERIES, total }],
  };
}

/** Always the mean: a sum would be a wrong number for a price, a share or a count of distinct things. */
function averaged(run: Slot[], seriesCount: number): Slot {
  const [first, last] = [run[0], run.at(-1)] as [Slot, Slot];
  if (run.length === 1) return first;
  const points = Array.from({ length: seriesCount }, (_none, index): Point | undefined => {
    const values = run.flatMap((slot) => slot.points[index]?.value ?? []).sort((a, b) => a - b);
    if (values.length === 0) return undefined;
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return { value: mean, range: [values[0] ?? mean, values.at(-1) ?? mean] };
  });
  return { label: first.label, lastLabel: last.label, position: first.position, points };
}

function averageRuns(plot: Plot, most: number): Plot {
  const total = plot.slots.length;
  if (total <= most) return plot;
  const each = Math.ceil(total / most);
  const slots = Array.from({ length: Math.ceil(total / each) }, (_none, run) =>
    averaged(plot.slots.slice(run * each, (run + 1) * each), plot.series.length),
  );
  return { ...plot, slots, reductions: [...plot.reductions, { how: 'averaged', each, total }] };
}

function averageRest(plot: Plot, restLabel: string): Plot {
  if (plot.slots.length <= MOST_BARS + 1) return plot;
  const rest = plot.slots.slice(MOST_BARS);
  const restSlot = { ...averaged(rest, plot.series.length), label: restLabel, lastLabel: undefined };
  return {
    ...plot,
    slots: [...plot.slots.slice(0, MOST_BARS), restSlot],
    reductions: [...plot.reductions, { how: 'rest-averaged', shown: MOST_BARS, rest: rest.length }],
  };
}

export function plotOf(result: Result, chart: Chart, lang: Language, restLabel: string): Plot {
  const plot = keepLargestSeries(placeSlots(pivot(result, chart, lang), chart.kind));
  if (chart.kind === 'line') return averageRuns(plot, MOST_LINE_POINTS);
  return plot.continuous ? averageRuns(plot, MOST_COLUMNS) : averageRest(plot, restLabel);
}
