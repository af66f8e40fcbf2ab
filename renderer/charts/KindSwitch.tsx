import { ChartBar, ChartColumnStacked, ChartLine, ChartScatter, Hash, type LucideIcon, Table } from 'lucide-react';
import type { Chart } from '../../runtime/contracts/presentation.ts';
import { useText } from '../i18n/language.ts';
import { Segmented } from '../ui/Segmented.tsx';
import type { ChartKind } from './fitting.ts';
import { chartStrings } from './strings.ts';

const ICONS: Record<ChartKind, LucideIcon> = {
  figure: Hash,
  bars: ChartBar,
  line: ChartLine,
  stacked: ChartColumnStacked,
  scatter: ChartScatter,
  table: Table,
};

interface KindSwitchProps {
  charts: Chart[];
  kind: ChartKind;
  onChange(kind: ChartKind): void;
}

export function KindSwitch({ charts, kind, onChange }: KindSwitchProps) {
  const t = useText(chartStrings);
  if (charts.length < 2) return null;
  const segments = charts.map((chart) => ({ value: chart.kind, label: t[chart.kind], icon: ICONS[chart.kind] }));
  return <Segmented label={t.kind} segments={segments} value={kind} onChange={onChange} />;
}
