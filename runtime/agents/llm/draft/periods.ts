// A named period as a condition for the prompt, and whether a draft keeps to it.
import type { Named } from '../../../planner/api.ts';
import type { SqlToken } from './sql-text.ts';

type Period = Named['periods'][number];

const ISO_DAY = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)[\d:.]*)?$/;
const AROUND_A_DATE = new Set(['date', 'timestamp', 'cast', '(']);

function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** An open end is empty, or a year that no data has. */
const hasStart = ({ from }: Period) => from > '1000';
const hasEnd = ({ to }: Period) => to > '1000' && to < '9000';

/** Half open, which is right for a date and for a timestamp alike. */
export function conditionFor(column: string, period: Period): string {
  const start = hasStart(period) ? [`${column} >= '${period.from}'`] : [];
  const end = hasEnd(period) ? [`${column} < '${addDays(period.to, 1)}'`] : [];
  return [...start, ...end].join(' AND ');
}

export function spellPeriod(period: Period): string {
  return `${hasStart(period) ? period.from : '…'} – ${hasEnd(period) ? period.to : '…'}`;
}

export function datesIn(tokens: SqlToken[]): string[] {
  return tokens.filter(({ kind, value }) => kind === 'text' && /^\d{4}-\d\d/.test(value)).map(({ value }) => value);
}

/** The first period that the query does not keep to. With `timed`, the date column has times of day. */
export function missedPeriod(tokens: SqlToken[], periods: Period[], timed: boolean): Period | undefined {
  const { firstDays, lastDays } = boundsIn(tokens, timed);
  // One range may span several periods, to be told apart by a grouping.
  const starts = (period: Period) => periods.some(({ from }) => from <= period.from && firstDays.has(from));
  const ends = (period: Period) => periods.some(({ to }) => to >= period.to && lastDays.has(to));
  const isBounded = (period: Period) => (!hasStart(period) || starts(period)) && (!hasEnd(period) || ends(period));
  return periods.find((period) => !isBounded(period) && !isNamedByParts(tokens, period));
}

/** The first and last whole days that the query's comparisons with dates let in. */
function boundsIn(tokens: SqlToken[], timed: boolean) {
  const [firstDays, lastDays] = [new Set<string>(), new Set<string>()];
  for (const [i, token] of tokens.entries()) {
    const [, day, time = '00:00'] = (token.kind === 'text' && token.value.match(ISO_DAY)) || [];
    if (!day || Number.isNaN(Date.parse(day))) continue;
    const operator = tokens.slice(0, i).findLast(({ value }) => !AROUND_A_DATE.has(value))?.value ?? '';
    const isCutToDay = tokens.slice(Math.max(0, i - 6), i - 1).some(({ value }) => value === 'date');
    // Beside a timestamp, a bare date is its first instant, and leaves out the rest of that day.
    const coversDay = !timed || isCutToDay || time === '23:59';
    if (['>=', 'between', '='].includes(operator) && time === '00:00') firstDays.add(day);
    if (operator === '>' && coversDay) firstDays.add(addDays(day, 1));
    if (operator === '<' && time === '00:00') lastDays.add(addDays(day, -1));
    if (['<=', 'and', '='].includes(operator) && coversDay) lastDays.add(day);
  }
  return { firstDays, lastDays };
}

/** A whole year, quarter or month may instead be picked by its numbers: `year(day) = 2024 AND month(day) = 3`. */
function isNamedByParts(tokens: SqlToken[], period: Period): boolean {
  const { from, to } = period;
  const isWholeMonths = hasStart(period) && hasEnd(period) && from.endsWith('-01') && addDays(to, 1).endsWith('-01');
  const year = from.slice(0, 4);
  if (!isWholeMonths || !to.startsWith(year)) return false;
  const [first, last] = [Number(from.slice(5, 7)), Number(to.slice(5, 7))];
  const picked = pickedValues(tokens);
  const picksPart = (part: string, value: number) =>
    picked.has(year) &&
    tokens.some((token) => token.value === part) &&
    (picked.has(String(value)) || picked.has(String(value).padStart(2, '0')));
  if (first === 1 && last === 12) return picked.has(year);
  if (first === last) return picked.has(from.slice(0, 7)) || picksPart('month', first);
  return last - first === 2 && last % 3 === 0 && picksPart('quarter', last / 3);
}

/** The values that something must equal, be among or start with. */
function pickedValues(tokens: SqlToken[]): Set<string> {
  const isPicked = (i: number) =>
    ['=', 'in', 'like'].includes(
      tokens.slice(0, i).findLast(({ kind, value }) => kind === 'name' || (kind === 'sign' && !'(,'.includes(value)))
        ?.value ?? '',
    );
  const literals = tokens.filter(({ kind }, i) => (kind === 'text' || kind === 'number') && isPicked(i));
  return new Set(literals.map(({ value }) => value.replace(/-?%$/, '')));
}
