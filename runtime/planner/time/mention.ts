// A period as it was said, before it is known which dates it stands for.
import type { Grain, Period } from '../plan.ts';
import { add, addDays, around, dateOf, monthOf, type Stretch, stretch, yearOf } from './calendar.ts';
import type { Unit } from './words.ts';

/** Other dates that the same words may stand for, by the kind of doubt. */
export type Variants = Partial<
  Record<
    | 'whole units'
    | 'with this one'
    | 'rolling'
    | 'a year earlier'
    | 'a year later'
    | 'unbounded'
    | 'the last one'
    | 'in its year',
    Period
  >
>;

/** So many units that end where the data does. `isSaid` when the words allow nothing else: "el último mes con datos". */
export interface Latest {
  unit: Grain;
  count: number;
  isSaid: boolean;
}

/** `fiscalStart` marks a fiscal year, or a part of one. */
export type Mention = {
  fiscalStart?: number;
  variants?: Variants;
  latest?: Latest;
  /** For a feast that moves, its dates in another year. */
  feast?: (year: number) => Stretch;
} /** `unit` is the noun that was used, which "el tercero" or "la pasada" may later leave out. */ & (
  | { kind: 'fixed'; stretch: Stretch; unit?: Unit }
  /** "Marzo", "Q3", "5 de mayo". */
  | { kind: 'yearless'; inYear(year: number): Stretch | undefined; unit?: Unit }
  /** "El año anterior", "the same month last year": told from another period, if there is one. */
  | { kind: 'relative'; from(other: Stretch | undefined): Stretch | undefined; unit?: Unit; isSame?: boolean }
);

export const MONTHS_LONG: Partial<Record<Unit, number>> = {
  year: 12,
  half: 6,
  fourMonths: 4,
  quarter: 3,
  twoMonths: 2,
  month: 1,
};

export function fixed(dates: Stretch | undefined, unit?: Unit): Mention | undefined {
  return dates && { kind: 'fixed', stretch: dates, unit };
}

export function wholeYear(year: number): Stretch {
  return around('year', dateOf(year, 1, 1));
}

export function isGrain(unit: Unit): unit is Grain {
  return unit !== 'fourMonths' && unit !== 'twoMonths' && unit !== 'fortnight';
}

export function addUnits(date: string, count: number, unit: Unit): string {
  if (unit === 'fortnight') return addDays(date, 15 * count);
  return isGrain(unit) ? add(date, count, unit) : add(date, count * (MONTHS_LONG[unit] ?? 0), 'month');
}

/** The calendar unit that is `offset` of them from the one that holds a date. A month has two fortnights. */
export function unitAround(unit: Unit, date: string, offset = 0): Stretch {
  if (isGrain(unit)) return around(unit, date, offset);
  if (unit === 'fortnight') {
    const index = (date.slice(8) > '15' ? 1 : 0) + offset;
    const month = around('month', date, Math.floor(index / 2));
    return index % 2 === 0 ? stretch(month.from, addDays(month.from, 14)) : stretch(addDays(month.from, 15), month.to);
  }
  const months = MONTHS_LONG[unit] ?? 1;
  const from = dateOf(yearOf(date), monthOf(date) - ((monthOf(date) - 1) % months) + offset * months, 1);
  return stretch(from, addDays(add(from, months, 'month'), -1));
}

/** Some part of a period, whichever dates that turns out to have. */
export function partOf(
  whole: Mention,
  part: (dates: Stretch) => Stretch | undefined,
  unit?: Unit,
): Mention | undefined {
  const of = (dates: Stretch | undefined) => dates && part(dates);
  if (whole.kind === 'fixed') return fixed(of(whole.stretch), unit);
  if (whole.kind === 'yearless')
    return { kind: 'yearless', inYear: (year) => of(whole.inYear(year)), unit, fiscalStart: whole.fiscalStart };
  return { kind: 'relative', from: (other) => of(whole.from(other)), unit };
}

export const SOME_YEAR: Mention = { kind: 'yearless', inYear: wholeYear };

/** The Nth unit of a stretch, or with -1 its last. A month's weeks are counted from its first day. */
export function nthIn(whole: Stretch, unit: Unit, nth: number): Stretch | undefined {
  const piece = unit === 'half' && whole.grain === 'month' ? 'fortnight' : unit;
  let found = nth < 0 ? unitAround(piece, whole.to) : unitAround(piece, whole.from, nth - 1);
  const months = MONTHS_LONG[piece];
  // The quarters of a fiscal year are counted from its own first month.
  if (months && whole.from.endsWith('-01') && add(whole.from, 1, 'year') === addDays(whole.to, 1)) {
    const from = add(whole.from, nth < 0 ? 12 - months : (nth - 1) * months, 'month');
    found = stretch(from, addDays(add(from, months, 'month'), -1));
  }
  if (piece === 'week') {
    const from = nth < 0 ? addDays(whole.to, -6) : addDays(whole.from, 7 * (nth - 1));
    found = stretch(from, [addDays(from, 6), whole.to].sort()[0] ?? from);
  }
  return found.from >= whole.from && found.to <= whole.to && found.from <= found.to ? found : undefined;
}
