// Moving the periods of SQL that someone wrote. It is done only when every date in it is accounted for.
import type { Period } from '../plan.ts';
import { addDays, fromCode, monthOf, stretch } from '../time/calendar.ts';
import { isSamePeriod } from './plan-query.ts';
import type { Swaps } from './query.ts';
import type { Lexeme } from './sql-query.ts';

/** The ways in which SQL writes a period. `next` is the day after it. */
type Form = 'from' | 'to' | 'next' | 'monthCode' | 'year' | 'month';

const DATE = /^\d{4}-\d\d-\d\d/;
const FORMS: Form[] = ['from', 'to', 'next', 'monthCode', 'year', 'month'];

function written({ from, to, grain }: Period, form: Form): string | undefined {
  if (form === 'from') return from;
  if (form === 'to') return to;
  if (form === 'next') return to && addDays(to, 1);
  if (form === 'year') return grain === 'year' || grain === 'month' ? from?.slice(0, 4) : undefined;
  if (grain !== 'month' || !from) return undefined;
  return form === 'monthCode' ? from.slice(0, 7) : String(monthOf(from));
}

/** What a literal or a name says of time, without any time of day. */
function dateIn(lexemes: Lexeme[], at: number): string | undefined {
  const { kind, value } = lexemes[at] as Lexeme;
  if (kind === 'string' && DATE.test(value)) return value.slice(0, 10);
  if (kind !== 'sign' && /(?<!\d)(19|20)\d\d(?!\d)/.test(value)) return kind === 'name' ? `named ${value}` : value;
  const before = lexemes
    .slice(Math.max(0, at - 7), at)
    .map((one) => one.value.toLowerCase())
    .join(' ');
  const isMonth = /\b(month|mes)\b(?!.*\b(and|or)\b).* =$/.test(before);
  return isMonth && /^\d\d?$/.test(value) ? String(Number(value)) : undefined;
}

/** The period between the only two dates of a query, or that of its only year or month. */
export function onlyPeriodIn(lexemes: Lexeme[], like: Period): Period | undefined {
  const [first, second, third] = [...new Set(lexemes.flatMap((_, at) => dateIn(lexemes, at) ?? []))].sort();
  if (!first || third || !like.grain) return undefined;
  const isRange = second && DATE.test(first) && DATE.test(second);
  const ranges = isRange ? [stretch(first, addDays(second, -1)), stretch(first, second)] : [];
  const [year, month] = [first, second].sort((a, b) => Number(b) - Number(a));
  return [...ranges, fromCode(second ? `${year}-${month}` : first)].find((one) => one?.grain === like.grain);
}

/** With both its ends written, a period may become any other; else only one of the same kind. */
function canMove(old: Period, next: Period, forms: Set<Form>): boolean {
  if ([old, next].some(({ weekdays, months, hours }) => weekdays || months || hours)) return false;
  if (Boolean(old.from) !== Boolean(next.from) || Boolean(old.to) !== Boolean(next.to)) return false;
  const hasEnds = (!old.from || forms.has('from')) && (!old.to || forms.has('to') || forms.has('next'));
  if (hasEnds) return true;
  const isWhole =
    forms.has('from') || forms.has('monthCode') || (forms.has('year') && (old.grain === 'year' || forms.has('month')));
  return isWhole && old.grain !== undefined && old.grain === next.grain;
}

/** The new value of each lexeme that changes, by its place. */
export function movedDates(lexemes: Lexeme[], periods: Swaps['periods']): Map<number, string> | undefined {
  const moved = new Map<number, string>();
  if (periods.every(([old, next]) => isSamePeriod(old, next))) return moved;
  const used = periods.map(() => new Set<Form>());
  for (const [at, { value }] of lexemes.entries()) {
    const date = dateIn(lexemes, at);
    if (date === undefined) continue;
    const meanings = periods.flatMap(([old, next], i) => {
      const form = FORMS.find((one) => written(old, one) === date);
      if (form) used[i]?.add(form);
      return form ? [written(next, form)] : [];
    });
    const [text] = meanings;
    if (text === undefined || meanings.some((other) => other !== text)) return undefined;
    moved.set(
      at,
      date.length <= 2
        ? text.padStart(value.startsWith('0') || lexemes[at]?.kind === 'string' ? 2 : 1, '0')
        : text + value.slice(date.length),
    );
  }
  return periods.every(([old, next], i) => isSamePeriod(old, next) || canMove(old, next, used[i] ?? new Set()))
    ? moved
    : undefined;
}
