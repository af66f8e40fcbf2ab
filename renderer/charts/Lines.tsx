// biome-ignore-all lint/a11y/noStaticElementInteractions: a chart is a picture; the table beside it offers the same by keyboard
// biome-ignore-all lint/suspicious/noArrayIndexKey: slots and series have no identity but their place
import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import { useLanguage } from '../i18n/language.ts';
import { textWidth } from '../ui/textWidth.ts';
import { extent } from './cloud.ts';
import {
  AXIS_HEIGHT,
  type Canvas,
  colourOf,
  drillProps,
  Frame,
  gutterOf,
  LabelAxis,
  PLOT_HEIGHT,
  tipOf,
  ValueAxis,
} from './parts.tsx';
import type { Plot, Slot } from './plot.ts';

const MOST_DOTTED_POINTS = 40;

export function Lines({ plot, canvas }: { plot: Plot; canvas: Canvas }) {
  const lang = useLanguage();
  const { slots } = plot;
  const values = slots.flatMap(({ points }) => points.flatMap((point) => point?.range ?? point?.value ?? []));
  const y = scaleLinear(extent([0, ...values]), [PLOT_HEIGHT, 0]).nice(5);
  const left = gutterOf(y, lang);
  const margin = Math.min(65, textWidth(slots.at(-1)?.label ?? '') / 2) + 8;
  const x = scaleLinear(extent(slots.map(({ position }) => position)), [left + margin / 2, canvas.width - margin]);
  const xs = slots.map(({ position }) => x(position));

  function pathsOf(series: number) {
    const has = (slot: Slot) => slot.points[series] !== undefined;
    const at = (slot: Slot) => x(slot.position);
    const value = (slot: Slot) => slot.points[series]?.value ?? 0;
    const bound = (end: 0 | 1) => (slot: Slot) => y(slot.points[series]?.range?.[end] ?? value(slot));
    return {
      stroke: line<Slot>(at, (slot) => y(value(slot))).defined(has)(slots),
      // Where points were averaged, the band shows what the mean hides.
      spread: area<Slot>(at, bound(0), bound(1)).defined(has)(slots),
      under: area<Slot>(at, y(0), (slot) => y(value(slot))).defined(has)(slots),
    };
  }

  return (
    <Frame canvas={canvas} height={PLOT_HEIGHT + AXIS_HEIGHT} series={plot.series}>
      <ValueAxis scale={y} left={left} right={canvas.width} />
      {plot.series.map((_series, series) => {
        const { stroke, spread, under } = pathsOf(series);
        return (
          <g key={series}>
            {plot.series.length === 1 && <path d={under ?? ''} fill={colourOf(series)} opacity={0.07} />}
            <path d={spread ?? ''} fill={colourOf(series)} opacity={0.16} />
            <path className="stroke" d={stroke ?? ''} stroke={colourOf(series)} />
          </g>
        );
      })}
      {slots.map((slot, index) => {
        const here = xs[index] ?? 0;
        const from = (here + (xs[index - 1] ?? here - margin)) / 2;
        const to = (here + (xs[index + 1] ?? here + margin)) / 2;
        const onlyRow = plot.series.length === 1 ? slot.points[0]?.row : undefined;
        return (
          <g key={index} className="slot" onMouseMove={(event) => canvas.showTip(event, tipOf(plot, slot, lang))}>
            <rect fill="transparent" x={from} width={to - from} height={PLOT_HEIGHT} {...drillProps(canvas, onlyRow)} />
            <line className="guide" x1={here} x2={here} y2={PLOT_HEIGHT} />
            {slot.points.map(
              (point, series) =>
                point && (
                  <circle
                    key={series}
                    className="vertex"
                    cx={here}
                    cy={y(point.value)}
                    r={3}
                    fill={colourOf(series)}
                    opacity={slots.length <= MOST_DOTTED_POINTS ? 1 : 0}
                    {...drillProps(canvas, point.row)}
                  />
                ),
            )}
          </g>
        );
      })}
      <LabelAxis labels={slots.map(({ label }, index) => ({ text: label, x: xs[index] ?? 0 }))} width={canvas.width} />
    </Frame>
  );
}
