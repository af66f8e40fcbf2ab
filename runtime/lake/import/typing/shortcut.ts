// A pattern for the lines of a text file that can teach nothing new: each value is of its column's type, within the
// digits seen so far, and written as `readingSql` expects. Such lines go to DuckDB as they are. Any other line, with a
// stray value, a total or one more decimal, fails the pattern and is looked at cell by cell.
import { TOTAL_ENDS, TOTAL_STARTS } from '../layout/labels.ts';
import type { Dialect } from '../source.ts';
import { BLANKS_IN_TEXT } from '../values/blanks.ts';
import { otherMark } from '../values/numbers.ts';
import { usesGrouping } from './convert.ts';
import { type ColumnPlan, extentOfNumbers } from './decide.ts';

const MAX_COLUMNS = 500;
const CLOCK = String.raw`(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?`;
const LEAP_YEAR = String.raw`(?:[12]\d(?:0[48]|[2468][048]|[13579][26])|2000)`;
const YEAR = String.raw`[12]\d\d\d`;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/-]/g, '\\$&');
/** A pattern's letters, but not its escapes, in either case. */
const anyCase = (pattern: string) =>
  pattern.replace(/\\.|[a-z]/g, (found) => (found.length > 1 ? found : `[${found}${found.toUpperCase()}]`));
const anyOf = (...patterns: string[]) => `(?:${patterns.join('|')})`;

/** With `passesLabels`, a line that has a total's label also matches, unless it has a total's gaps too. */
export function shortcutFor(
  plans: ColumnPlan[],
  header: string[],
  dialect: Dialect,
  passesLabels: boolean,
): RegExp | undefined {
  if (plans.length < 2 || plans.length > MAX_COLUMNS || !/^[\t,;|]$/.test(dialect.separator)) return undefined;
  const separator = literal(dialect.separator);
  const line = (isLabelled: boolean) =>
    plans.map((plan) => fieldPattern(plan, dialect.separator, isLabelled)).join(separator) + dialect.lineEnd;
  const guards = [
    // The header again; a line with one value at most, which may be a note; one that starts empty, as a total may.
    plans.every((plan) => plan.kind === 'text') && `"?${literal(header[0] ?? '')}"?${separator}`,
    plans.filter((plan) => plan.tally.empty === 0).length < 2 &&
      `${separator}*(?:"[^"]*"|[^${separator}\\r\\n]*)${separator}*[\\r\\n]`,
    plans[0]?.tally.isNearlyFull && plans[0].tally.empty > 0 && separator,
  ].filter(Boolean);
  const guard = guards.length > 0 ? `(?!${guards.join('|')})` : '';
  return new RegExp(guard + (passesLabels ? anyOf(line(true), line(false)) : line(false)), 'y');
}

/** Differs whenever lines that matched earlier might no longer be read rightly as they stand. */
export function formOf(plans: ColumnPlan[]): string[] {
  return plans.map(({ kind, tally, mark, order }) => {
    if (tally.values === 0) return '';
    if (kind === 'number') return `number ${mark.settled || tally.numbers.doubtfulExample ? mark.chosen : ''}`;
    return kind === 'text' || !tally.dates.yearLast ? `${kind} ` : `${kind} ${order.chosen}`;
  });
}

function fieldPattern(plan: ColumnPlan, separator: string, isLabelled: boolean): string {
  if (plan.tally.values === 0) return '(?:"")?';
  const [bare, quoted] =
    plan.kind === 'text'
      ? [textPattern(literal(separator), isLabelled), textPattern('', isLabelled)]
      : [valuePattern(plan, separator), valuePattern(plan, '')];
  const mayBeEmpty = plan.tally.empty > 0 && !(isLabelled && plan.tally.isNearlyFull);
  return mayBeEmpty ? `${anyOf(bare, `"${quoted}"`, '""')}?` : anyOf(bare, `"${quoted}"`);
}

/** Not padded, not a spelling of "no value", and unless `isLabelled`, not a total's label. */
function textPattern(separator: string, isLabelled: boolean): string {
  const end = `["\\r\\n${separator}]`;
  const blank = anyCase(anyOf(...BLANKS_IN_TEXT.map(literal))) + end;
  const [starts, ends] = isLabelled ? ['[-=]', '\\s'] : [anyCase(TOTAL_STARTS), `\\s|${anyCase(TOTAL_ENDS)}`];
  return `(?!${starts}|${blank})[^\\s"+${separator}][^"\\r\\n${separator}]*(?<!${ends})`;
}

/** `separator` is what the value cannot hold, being unquoted. */
function valuePattern(plan: ColumnPlan, separator: string): string {
  if (plan.kind === 'number') return numberPattern(plan, separator);
  if (plan.kind === 'boolean') return anyCase(anyOf('true', 'false'));
  if (plan.kind === 'time') return CLOCK;
  const { hasClock, yearLast } = plan.tally.dates;
  if (!hasClock) return dayPattern(plan);
  if (plan.kind === 'date') return `${dayPattern(plan)}(?: 00:00:00)?`;
  const isoClock = String.raw`[ T](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,6})?)?`;
  return `${dayPattern(plan)}(?:${yearLast ? ` ${CLOCK}` : isoClock})?`;
}

function numberPattern(plan: ColumnPlan, separator: string): string {
  const { numbers } = plan.tally;
  const mark = plan.mark.chosen;
  const { digits, scale } = extentOfNumbers(numbers, mark);
  const wholes = [`[1-9]\\d{0,${digits - 1}}`, '0'];
  if (usesGrouping(plan) && otherMark(mark) !== separator && digits > 3) {
    // While the mark is in doubt, 1.234.567 is evidence, and must be seen.
    const groups = plan.mark.settled ? Math.floor((digits - 1) / 3) : 1;
    wholes.unshift(`[1-9]\\d{0,2}(?:${literal(otherMark(mark))}\\d{3}){1,${groups}}`);
  }
  let pattern = anyOf(...wholes);
  if (plan.mark.settled && mark !== separator && (scale > 0 || numbers.scale > 0)) {
    pattern += `(?:${literal(mark)}${scale > 0 ? `\\d{1,${scale}}` : '0'})?`;
  }
  if (!plan.unit || !'€$£%'.includes(plan.unit)) return `-?${pattern}`;
  return `-?${anyOf(`${literal(plan.unit)} ?${pattern}`, `${pattern} ?${literal(plan.unit)}`)}`;
}

/** Only days that exist. While the order is in doubt, a day above 12 is evidence, and must be seen. */
function dayPattern({ tally: { dates }, order }: ColumnPlan): string {
  const zero = dates.yearLast ? '0?' : '0';
  const anyMonth = anyOf(`${zero}[1-9]`, '1[0-2]');
  const days: [day: string, month: string, year: string][] = [
    [anyOf(String.raw`1\d`, '2[0-8]', `${zero}[1-9]`), anyMonth, YEAR],
    ['(?:29|30)', anyOf(`${zero}[13-9]`, '1[0-2]'), YEAR],
    ['31', anyOf(`${zero}[13578]`, '1[02]'), YEAR],
    ['29', `${zero}2`, LEAP_YEAR],
  ];
  if (!dates.yearLast) return anyOf(...days.map(([day, month, year]) => `${year}-${month}-${day}`));
  const mark = literal(dates.yearLast);
  if (!order.settled) return dates.doubtfulExample ? [anyMonth, anyMonth, YEAR].join(mark) : '(?!)';
  const inOrder = days.map(([day, month, year]) => (order.chosen === 'dmy' ? [day, month, year] : [month, day, year]));
  return anyOf(...inOrder.map((parts) => parts.join(mark)));
}
