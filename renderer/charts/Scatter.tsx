// biome-ignore-all lint/a11y/noStaticElementInteractions: a chart is a picture; the table beside it offers the same by keyboard
// biome-ignore-all lint/suspicious/noArrayIndexKey: dots have no identity but their place
import { scaleLinear, scaleSqrt } from 'd3-scale';
import type { Chart } from '../../runtime/contracts/presentation.ts';
import { formatCompact } from '../i18n/format.ts';
import { useLanguage, useText } from '../i18n/language.ts';
import { columnTitle, formatCell, formatOf, isQuantity, type Result } from '../results/cells.ts';
import { type Dot, extent } from './cloud.ts';
import { indexOf } from './fitting.ts';
import {
  AXIS_HEIGHT,
  type Canvas,
  colourOf,
  drillProps,
  Frame,
  gutterOf,
  LabelAxis,
  PLOT_HEIGHT,
  type Tip,
  ValueAxis,
} from './parts.tsx';
import { chartStrings } from './strings.ts';

const TITLE_HEIGHT = 22;

interface ScatterProps {
  result: Result;
  chart: Chart;
  dots: Dot[];
  canvas: Canvas;
}

export function Scatter({ result, chart, dots, canvas }: ScatterProps) {
  const lang = useLanguage();
  const t = useText(chartStrings);
  const [xColumn, yColumn] = [indexOf(result, chart.x), indexOf(result, chart.y[0])];
  const labelColumn = result.columns.findIndex((_column, index) => !isQuantity(formatOf(result, index)));
  const y = scaleLinear(extent(dots.map((dot) => dot.y)), [PLOT_HEIGHT, 0]).nice(5);
  const left = gutterOf(y, lang);
  const x = scaleLinear(extent(dots.map((dot) => dot.x)), [left + 8, canvas.width - 28]).nice(6);
  const radius = scaleSqrt([1, Math.max(2, ...dots.map(({ count }) => count))], [3.5, 8]);

  function tipOf(dot: Dot): Tip {
    const write = (column: number, cell = result.rows[dot.row ?? -1]?.[column]) =>
      formatCell(cell, formatOf(result, column), lang);
    return {
      title: dot.count > 1 ? t.points({ count: dot.count }) : labelColumn < 0 ? '' : write(labelColumn),
      lines: [
        { name: columnTitle(result, xColumn), value: write(xColumn, dot.x) },
        { name: columnTitle(result, yColumn), value: write(yColumn, dot.y) },
      ],
    };
  }

  return (
    <Frame canvas={canvas} height={PLOT_HEIGHT + AXIS_HEIGHT + 2 * TITLE_HEIGHT}>
      <text className="emphasis" y={6}>
        {columnTitle(result, yColumn)}
      </text>
      <g transform={`translate(0 ${TITLE_HEIGHT})`}>
        <ValueAxis scale={y} left={left} right={canvas.width} />
        {dots.map((dot, index) => (
          <circle
            key={index}
            className="dot"
            cx={x(dot.x)}
            cy={y(dot.y)}
            r={radius(dot.count)}
            fill={colourOf(0)}
            onMouseMove={(event) => canvas.showTip(event, tipOf(dot))}
            onMouseLeave={(event) => canvas.showTip(event)}
            {...drillProps(canvas, dot.row)}
          />
        ))}
        <LabelAxis
          labels={x.ticks(6).map((at) => ({ text: formatCompact(at, lang), x: x(at) }))}
          width={canvas.width}
        />
        <text className="emphasis" x={canvas.width} y={PLOT_HEIGHT + AXIS_HEIGHT + 14} textAnchor="end">
          {columnTitle(result, xColumn)}
        </text>
      </g>
    </Frame>
  );
}
