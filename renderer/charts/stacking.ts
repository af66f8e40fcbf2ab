import type { Point, Slot } from './plot.ts';

export interface Bar {
  series: number;
  point: Point;
  from: number;
  to: number;
}

/** A slot's bars. Stacked, gains pile up above zero and losses below it. */
export function barsOf({ points }: Slot, stacked: boolean): Bar[] {
  const piled = { above: 0, below: 0 };
  return points.flatMap((point, series) => {
    if (!point) return [];
    const side = point.value < 0 ? 'below' : 'above';
    const from = stacked ? piled[side] : 0;
    piled[side] += point.value;
    return { series, point, from, to: from + point.value };
  });
}
