// A board as text for a terminal.
import type {
  BoardComparison,
  FrozenSummary,
  NamedPeriod,
  PinComparison,
  Snapshot,
} from '../../runtime/contracts/calls/board.ts';
import { inputNames, rowCount } from '../import/report.ts';
import { formatResult, formatTable } from '../table.ts';

const ROWS_SHOWN = 50;

function rest(count: number): string[] {
  return count > ROWS_SHOWN ? [`… and ${count - ROWS_SHOWN} more (--json gives them all)`] : [];
}

export function formatPeriod(period: NamedPeriod | null): string {
  return period ? `Period: ${period.name.en} (${period.from} to ${period.to})` : 'Each answer has its own period.';
}

export function formatSnapshot({ period, pins }: Snapshot): string {
  if (pins.length === 0) return 'Nothing is pinned. Add an answer with `ventana board pin QUESTION`.';
  const answers = pins.map(({ title, answer: { status, text, reading, columns, rows, warnings } }, at) => {
    const table = formatResult({ columns, rows: rows.slice(0, ROWS_SHOWN) });
    const body = status === 'answered' ? [reading, table, ...rest(rows.length)] : [text];
    return [`${at + 1}. ${title}`, ...body, ...warnings.map(({ message }) => `Note: ${message}`)]
      .filter(Boolean)
      .join('\n');
  });
  return [formatPeriod(period), ...answers].join('\n\n');
}

export function formatFrozen(boards: FrozenSummary[]): string {
  const rows = boards.map(({ name, taken_at, period, answers }) => [name, taken_at, period?.name.en, answers]);
  return rows.length > 0 ? formatTable(['name', 'frozen at', 'period', 'answers'], rows) : 'No board is frozen.';
}

function formatPin({ title, figures, changes, error }: PinComparison): string {
  if (error !== undefined) return `${title}: cannot be computed now. ${error}`;
  if (changes.length === 0) return `${title}: as frozen.`;
  const rows = changes
    .slice(0, ROWS_SHOWN)
    .map(({ row, column, frozen, now, difference }) => [row.join(' · '), column, frozen, now, difference]);
  const table = formatTable(['row', 'figure', 'frozen', 'now', 'difference'], rows);
  return [`${title}: ${changes.length} of ${figures} changed.`, table, ...rest(changes.length)].join('\n');
}

export function formatComparison({ frozen, same, pins, loads, definitions }: BoardComparison): string {
  const since = [
    ...loads.map(
      ({ table, inputs, ...rows }) =>
        `${table}: ${inputNames(inputs)} has ${rowCount(rows.now)}, and had ${rows.frozen}`,
    ),
    ...definitions.map(
      ({ name, ...text }) => `${name}: is ${text.now ?? 'gone'}, and was ${text.frozen ?? 'not defined'}`,
    ),
  ];
  return [
    `${same ? 'Every figure is as' : 'Some figures are not as'} in "${frozen.name}", frozen at ${frozen.taken_at}.`,
    ...pins.map(formatPin),
    ...(since.length > 0 ? [['Since then:', ...since].join('\n  ')] : []),
  ].join('\n\n');
}
