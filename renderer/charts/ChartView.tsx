import './charts.css';
import { type MouseEvent, type Ref, useMemo, useState } from 'react';
import type { Chart } from '../../runtime/contracts/presentation.ts';
import type { Cell } from '../../runtime/contracts/rows.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import type { Text } from '../i18n/strings.ts';
import type { Result } from '../results/cells.ts';
import { useWidth } from '../ui/useWidth.ts';
import { Bars } from './Bars.tsx';
import { cloudOf } from './cloud.ts';
import { Figures } from './Figures.tsx';
import { Lines } from './Lines.tsx';
import { type Canvas, colourOf, type Tip } from './parts.tsx';
import { plotOf, type Reduction } from './plot.ts';
import { Scatter } from './Scatter.tsx';
import { chartStrings } from './strings.ts';

interface ChartViewProps {
  result: Result & { truncated?: boolean };
  chart: Chart;
  /** Keep it the same between renders, or the marks are drawn again at each. */
  onDrill?(row: Cell[]): void;
  ref?: Ref<HTMLElement>;
}

export function ChartView({ ref, ...props }: ChartViewProps) {
  return (
    <figure className="chart" ref={ref}>
      {props.chart.kind === 'figure' ? <Figures {...props} /> : <Drawing {...props} />}
    </figure>
  );
}

function noteOn(reduction: Reduction, t: Text<typeof chartStrings>): string {
  switch (reduction.how) {
    case 'averaged':
      return t.averaged(reduction);
    case 'rest-averaged':
      return t.restAveraged(reduction);
    case 'largest-series':
      return t.largestSeries(reduction);
    case 'binned':
      return t.binned(reduction);
  }
}

interface PlacedTip extends Tip {
  x: number;
  y: number;
}

function Drawing({ result, chart, onDrill }: ChartViewProps) {
  const lang = useLanguage();
  const t = useText(chartStrings);
  const [box, width] = useWidth();
  const [tip, setTip] = useState<PlacedTip>();
  const shape = useMemo(
    () => (chart.kind === 'scatter' ? cloudOf(result, chart) : plotOf(result, chart, lang, t.rest)),
    [result, chart, lang, t],
  );

  // Kept between renders, so that a moving tip does not draw every mark again.
  const marks = useMemo(() => {
    if (width === 0) return null;
    const canvas: Canvas = {
      label: t.described({ kind: t[chart.kind], y: chart.y.join(', '), x: chart.x ?? '' }),
      width,
      showTip(event: MouseEvent, shown?: Tip) {
        const { left = 0, top = 0 } = box.current?.getBoundingClientRect() ?? {};
        setTip(shown && { ...shown, x: event.clientX - left, y: event.clientY - top });
      },
      onDrill: onDrill && ((row) => onDrill(result.rows[row] ?? [])),
    };
    if ('dots' in shape) return <Scatter result={result} chart={chart} dots={shape.dots} canvas={canvas} />;
    if (chart.kind === 'line') return <Lines plot={shape} canvas={canvas} />;
    return <Bars plot={shape} stacked={chart.kind === 'stacked'} canvas={canvas} />;
  }, [shape, result, chart, width, box, onDrill, t]);

  const notes = shape.reductions.map((reduction) => noteOn(reduction, t));
  if (result.truncated) notes.push(t.partial({ count: result.rows.length }));

  return (
    <>
      <div className="chart-box" ref={box}>
        {marks}
        {tip && <TipBox tip={tip} leftwards={tip.x > width / 2} />}
      </div>
      {notes.length > 0 && <figcaption className="hint">{notes.join(' ')}</figcaption>}
    </>
  );
}

function TipBox({ tip, leftwards }: { tip: PlacedTip; leftwards: boolean }) {
  return (
    <div className="chart-tip" data-leftwards={leftwards || undefined} style={{ left: tip.x, top: tip.y }}>
      <p className="strong truncate">{tip.title}</p>
      {tip.lines.map(({ name, value, series }) => (
        <p key={series ?? name} className="row">
          {series !== undefined && <span className="swatch" style={{ background: colourOf(series) }} />}
          <span className="grow truncate muted">{name}</span>
          {value}
        </p>
      ))}
    </div>
  );
}
