// What the kinds of chart share: their frame, legend, axes and tooltip.
import type { ScaleLinear } from 'd3-scale';
import type { MouseEvent, ReactNode } from 'react';
import type { Language } from '../../runtime/contracts/language.ts';
import { formatCompact } from '../i18n/format.ts';
import { useLanguage } from '../i18n/language.ts';
import { formatCell } from '../results/cells.ts';
import { clipText, textWidth } from '../ui/textWidth.ts';
import type { Plot, Slot } from './plot.ts';

export type Scale = ScaleLinear<number, number>;

export interface Tip {
  title: string;
  lines: { name: string; value: string; series?: number }[];
}

export interface Canvas {
  label: string;
  width: number;
  /** Shows a tip beside the pointer; with none, hides it. */
  showTip(event: MouseEvent, tip?: Tip): void;
  onDrill?(row: number): void;
}

export const PLOT_HEIGHT = 230;
export const AXIS_HEIGHT = 26;
const TICKS = 5;
const LEGEND_LINE = 20;

export function colourOf(series: number): string {
  return `var(--series-${series})`;
}

export function tipOf(plot: Plot, slot: Slot, lang: Language): Tip {
  const lines = plot.series.flatMap(({ name, format }, series) => {
    const point = slot.points[series];
    return point ? { name, series, value: formatCell(point.value, format, lang) } : [];
  });
  return { title: slot.lastLabel ? `${slot.label} – ${slot.lastLabel}` : slot.label, lines };
}

/** The props of a mark that opens the rows behind it, if it stands for one row and there is a way to. */
export function drillProps({ onDrill }: Canvas, row: number | undefined) {
  return onDrill && row !== undefined ? { 'data-drills': true, onClick: () => onDrill(row) } : {};
}

function layOutLegend(names: string[], width: number) {
  let [x, y] = [0, 0];
  return names.map((name, series) => {
    const text = clipText(name, 200);
    const taken = textWidth(text) + 30;
    if (x > 0 && x + taken > width) [x, y] = [0, y + LEGEND_LINE];
    x += taken;
    return { series, text, x: x - taken, y };
  });
}

interface FrameProps {
  canvas: Canvas;
  height: number;
  series?: Plot['series'];
  children: ReactNode;
}

/** The legend is inside the SVG, so that an exported picture has it too. */
export function Frame({ canvas, height, series = [], children }: FrameProps) {
  const legend =
    series.length > 1
      ? layOutLegend(
          series.map(({ name }) => name),
          canvas.width,
        )
      : [];
  const top = legend.length > 0 ? (legend.at(-1)?.y ?? 0) + LEGEND_LINE + 14 : 8;
  return (
    <svg
      className="chart-svg"
      role="img"
      aria-label={canvas.label}
      width={canvas.width}
      height={top + height}
      onMouseLeave={(event) => canvas.showTip(event)}
    >
      {legend.map(({ series: index, text, x, y }) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <rect y={3} width={10} height={10} rx={3} fill={colourOf(index)} />
          <text x={15} y={12}>
            {text}
          </text>
        </g>
      ))}
      <g transform={`translate(0 ${top})`}>{children}</g>
    </svg>
  );
}

/** The room that the labels of a vertical scale need. */
export function gutterOf(scale: Scale, lang: Language): number {
  return Math.max(...scale.ticks(TICKS).map((tick) => textWidth(formatCompact(tick, lang)))) + 10;
}

export function ValueAxis({ scale, left, right }: { scale: Scale; left: number; right: number }) {
  const lang = useLanguage();
  return scale.ticks(TICKS).map((tick) => (
    <g key={tick} transform={`translate(0 ${Math.round(scale(tick)) + 0.5})`}>
      <line className={tick === 0 ? 'baseline' : 'gridline'} x1={left} x2={right} />
      <text x={left - 8} y={4} textAnchor="end">
        {formatCompact(tick, lang)}
      </text>
    </g>
  ));
}

/** Labels under a plot: every one, or every few where they would touch. */
export function LabelAxis({ labels, width }: { labels: { text: string; x: number }[]; width: number }) {
  const room = Math.min(130, Math.max(...labels.map(({ text }) => textWidth(text)))) + 12;
  const shown: typeof labels = [];
  for (const label of labels) {
    const fits = label.x - room / 2 >= -6 && label.x + room / 2 <= width + 6;
    const previous = shown.at(-1);
    if (fits && (!previous || label.x - previous.x >= room)) shown.push(label);
  }
  return shown.map(({ text, x }) => (
    <text key={x} x={x} y={PLOT_HEIGHT + 19} textAnchor="middle">
      {clipText(text, 130)}
    </text>
  ));
}
