import { useMemo, useState } from 'react';
import type { Chart } from '../../runtime/contracts/presentation.ts';
import type { Result } from '../results/cells.ts';
import { type ChartKind, fittingCharts, guessChart } from './fitting.ts';

export interface ChartChoice {
  charts: Chart[];
  /** The one to draw, if any suits the result. */
  chart: Chart | undefined;
  /** The result reads better as a table, though it may have charts too. */
  prefersTable: boolean;
  choose(kind: ChartKind): void;
}

export function useChart(result: Result & { chart?: Chart }, initialKind?: ChartKind): ChartChoice {
  const [chosen, choose] = useState(initialKind);
  const suggested = useMemo(() => result.chart ?? guessChart(result), [result]);
  const charts = useMemo(() => fittingCharts(result, suggested), [result, suggested]);
  const ofKind = (kind?: ChartKind) => charts.find((chart) => chart.kind === kind);
  const chart = ofKind(chosen) ?? ofKind(suggested.kind) ?? charts[0];
  return { charts, chart, choose, prefersTable: !chart || (chosen ?? suggested.kind) === 'table' };
}
