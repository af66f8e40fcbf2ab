// biome-ignore-all lint/a11y/noStaticElementInteractions: a chart is a picture; the table beside it offers the same by keyboard
// biome-ignore-all lint/suspicious/noArrayIndexKey: slots have no identity but their place
import { scaleLinear } from 'd3-scale';
import { useLanguage } from '../i18n/language.ts';
import { formatCell } from '../results/cells.ts';
import { clipText, textWidth } from '../ui/textWidth.ts';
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
import type { Plot } from './plot.ts';
import { type Bar, barsOf } from './stacking.ts';

interface BarsProps {
  plot: Plot;
  stacked: boolean;
  canvas: Canvas;
}

/** Periods stand side by side, as time does; names lie one under another, where they can be read. */
export function Bars(props: BarsProps) {
  return props.plot.continuous ? <UprightBars {...props} /> : <LyingBars {...props} />;
}

function layOut({ plot, stacked }: BarsProps) {
  const bars = plot.slots.map((slot) => barsOf(slot, stacked));
  const [least, greatest] = extent([0, ...bars.flat().map(({ to }) => to)]);
  const lanes = stacked ? 1 : plot.series.length;
  return { bars, lanes, domain: [least, greatest === least ? 1 : greatest] };
}

/** With one bar to a slot, the whole slot is its target: a short bar is hard to hit. */
function onlyRow(bars: Bar[] = []): number | undefined {
  return new Set(bars.map(({ point }) => point.row)).size === 1 ? bars[0]?.point.row : undefined;
}

function UprightBars(props: BarsProps) {
  const { plot, stacked, canvas } = props;
  const lang = useLanguage();
  const { bars, lanes, domain } = layOut(props);
  const y = scaleLinear(domain, [PLOT_HEIGHT, 0]).nice(5);
  const left = gutterOf(y, lang);
  const band = (canvas.width - left) / plot.slots.length;
  const thickness = Math.min(56, (band * 0.72) / lanes);
  const inset = (band - thickness * lanes) / 2;
  const labels = plot.slots.map(({ label }, index) => ({ text: label, x: left + band * (index + 0.5) }));

  return (
    <Frame canvas={canvas} height={PLOT_HEIGHT + AXIS_HEIGHT} series={plot.series}>
      <ValueAxis scale={y} left={left} right={canvas.width} />
      {plot.slots.map((slot, index) => (
        <g
          key={index}
          className="slot"
          transform={`translate(${left + band * index} 0)`}
          onMouseMove={(event) => canvas.showTip(event, tipOf(plot, slot, lang))}
        >
          <rect className="band" width={band} height={PLOT_HEIGHT} {...drillProps(canvas, onlyRow(bars[index]))} />
          {bars[index]?.map(({ series, point, from, to }) => (
            <rect
              key={series}
              className="bar"
              x={inset + (stacked ? 0 : series * thickness)}
              y={Math.min(y(from), y(to))}
              width={Math.max(1, thickness - 1)}
              height={Math.abs(y(to) - y(from))}
              rx={stacked ? 0 : 2}
              fill={colourOf(series)}
              {...drillProps(canvas, point.row)}
            />
          ))}
        </g>
      ))}
      <LabelAxis labels={labels} width={canvas.width} />
    </Frame>
  );
}

function LyingBars(props: BarsProps) {
  const { plot, stacked, canvas } = props;
  const lang = useLanguage();
  const { bars, lanes, domain } = layOut(props);
  const thickness = lanes === 1 ? 20 : 14;
  const band = lanes * thickness + 10;

  /** The figures at the ends of a slot's bars: each bar's own, or the stack's total. */
  function figuresOf(slotBars: Bar[]) {
    const write = (value: number, series: number) =>
      formatCell(value, plot.series[series]?.format ?? { style: 'number' }, lang);
    if (!stacked) return slotBars.map(({ series, to }) => ({ lane: series, end: to, text: write(to, series) }));
    // With series left out, a total would be of no use to anyone.
    if (plot.reductions.some(({ how }) => how === 'largest-series')) return [];
    const total = slotBars.reduce((sum, { point }) => sum + point.value, 0);
    return [{ lane: 0, end: Math.max(0, ...slotBars.map(({ to }) => to)), text: write(total, 0) }];
  }

  const figures = bars.map(figuresOf);
  const labelRoom = Math.min(canvas.width * 0.36, Math.max(...plot.slots.map(({ label }) => textWidth(label))));
  const figureRoom = Math.max(0, ...figures.flat().map(({ text }) => textWidth(text))) + 14;
  const x = scaleLinear(domain, [labelRoom + 14, canvas.width - figureRoom]);

  return (
    <Frame canvas={canvas} height={band * plot.slots.length} series={plot.series}>
      {plot.slots.map((slot, index) => (
        <g
          key={index}
          className="slot"
          transform={`translate(0 ${band * index})`}
          onMouseMove={(event) => canvas.showTip(event, tipOf(plot, slot, lang))}
        >
          <rect className="band" width={canvas.width} height={band} {...drillProps(canvas, onlyRow(bars[index]))} />
          <text className="emphasis" x={labelRoom + 4} y={band / 2 + 4} textAnchor="end">
            {clipText(slot.label, labelRoom)}
          </text>
          {bars[index]?.map(({ series, point, from, to }) => (
            <rect
              key={series}
              className="bar"
              x={Math.min(x(from), x(to))}
              y={5 + (stacked ? 0 : series * thickness)}
              width={Math.max(1, Math.abs(x(to) - x(from)))}
              height={thickness - 1}
              rx={stacked ? 0 : 3}
              fill={colourOf(series)}
              opacity={point.range ? 0.5 : undefined}
              {...drillProps(canvas, point.row)}
            />
          ))}
          {figures[index]?.map(({ lane, end, text }) => (
            <text key={lane} x={x(Math.max(0, end)) + 6} y={5 + (lane + 0.5) * thickness + 3.5}>
              {text}
            </text>
          ))}
        </g>
      ))}
    </Frame>
  );
}
