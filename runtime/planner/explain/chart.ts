// The chart that fits a result, from what its columns are.
import type { Chart, ColumnFormat } from '../../contracts/presentation.ts';

export interface Plotted {
  name: string;
  format: ColumnFormat;
  isFigure: boolean;
  /** Whether its values add up, so that they may be stacked. */
  adds?: boolean;
  /** The sides of a comparison stand next to each other, within each group. */
  compared?: boolean;
}

const MOST_BARS = 60;
/** Fewer periods than this make a poor line. */
const FEWEST_POINTS = 5;

export const isNumeric = ({ style }: ColumnFormat): boolean => ['money', 'number', 'percent'].includes(style);

export function chartFor(columns: Plotted[], rows: number): Chart {
  const figures = columns.filter(({ isFigure, format }) => isFigure && isNumeric(format));
  const labels = columns.filter(({ isFigure }) => !isFigure);
  const [first, second] = figures;
  if (!first || rows === 0 || labels.length > 2) return { kind: 'table', y: [] };
  if (rows === 1 && columns.length <= 4)
    return { kind: 'figure', x: labels[0]?.name, y: figures.map(({ name }) => name) };

  // Figures share an axis only when they share a unit.
  const alike = figures.filter(
    ({ format }) => format.style === first.format.style && format.unit === first.format.unit,
  );
  const y = alike.map(({ name }) => name);
  const time = labels.find(({ format }) => format.style === 'period');
  const x = time ?? labels.find(({ compared }) => !compared) ?? labels[0];
  const series = labels.find((label) => label !== x);
  if (x && series) {
    return { kind: first.adds ? 'stacked' : time ? 'line' : 'bars', x: x.name, y: [first.name], series: series.name };
  }
  if (time) return { kind: rows >= FEWEST_POINTS ? 'line' : 'bars', x: time.name, y };
  if (second && (!x || rows > MOST_BARS)) return { kind: 'scatter', x: first.name, y: [second.name] };
  return x ? { kind: 'bars', x: x.name, y } : { kind: 'table', y: [] };
}
