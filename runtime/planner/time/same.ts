// The same part of another year or month: "el mismo periodo de 2023", "last year at this point".
import { around, daysBetween, monthOf, type Stretch, shifted, yearOf } from './calendar.ts';
import { isGrain, type Mention, unitAround } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { lengthOf, readAgoPeriod, readNounlessYear, readStepped, readUnit, untilToday } from './relative.ts';
import { MONTHS, STEPS, UNIT, UNITS, type Unit, WORDS } from './words.ts';

/** "El mismo periodo de abril": the other period's days, in the last such month before it. */
function sameDaysOf(month: number, year: number | undefined, today: string): Mention {
  const from = (other: Stretch = around('month', today)) => {
    const dates = untilToday(other, today);
    const apart = month - monthOf(dates.from);
    const months = year ? apart + 12 * (year - yearOf(dates.from)) : apart < 0 ? apart : apart - 12;
    return dates.to <= around('month', dates.from).to ? shifted(dates, months, 'month') : undefined;
  };
  return { kind: 'relative', from, isSame: true };
}

/** "El mismo periodo del año pasado", "same month last year", "igual trimestre de 2023", "the previous period". */
export function readSame(reader: TimeReader): Mention | undefined {
  const { today } = reader;
  if (!reader.skip('same') && !(reader.word === 'this' && reader.sees(WORDS.period, 1) && reader.take(STEPS)))
    return undefined;
  const unit = reader.take(UNIT) ?? reader.take(UNITS);
  if (!unit && !reader.skip('period')) return undefined;
  reader.match(/^(?:pero|but)$/);
  reader.skip('of');
  reader.skip('the');
  const month = unit === undefined || unit === 'day' ? reader.take(MONTHS) : undefined;
  if (month)
    return sameDaysOf(
      month,
      reader.attempt(() => reader.past('of').year()),
      today,
    );
  const year = reader.year();
  const back = year
    ? undefined
    : reader.attempt(
        () => readUnit(reader),
        () => readAgoPeriod(reader),
        () => readNounlessYear(reader),
      );
  if (!year && !back) {
    // Beside a whole year, "este mismo mes" is the present month in that year.
    const inYear = (other: Stretch, part: Unit) =>
      shifted(unitAround(part, today), yearOf(other.from) - yearOf(today), 'year');
    const isOfPart = unit !== undefined && unit !== 'year';
    return { kind: 'relative', from: (other) => (other?.grain === 'year' && isOfPart ? inYear(other, unit) : other) };
  }
  const from = (other: Stretch = unitAround(unit ?? back?.unit ?? 'year', today)) => {
    // A year that is still running is compared with as much of the other.
    const dates = untilToday(other, today);
    if (year) return shifted(dates, year - yearOf(dates.from), 'year');
    if (back?.kind === 'relative') return back.from(dates);
    if (back?.kind !== 'fixed' || !back.unit || !isGrain(back.unit)) return undefined;
    const count = Math.round(daysBetween(around(back.unit, today).from, back.stretch.from) / lengthOf(back.stretch));
    return shifted(dates, count, back.unit);
  };
  return { kind: 'relative', from, isSame: true, unit: back?.unit };
}

/** "El año pasado a estas alturas", "at this stage last month": as much of it as has passed of the present one. */
export function readByNow(reader: TimeReader): Mention | undefined {
  const { today } = reader;
  const isLed = reader.skip('byNow');
  if (isLed) reader.past('of').skip('the');
  const [unit, step] = readStepped(reader, () => reader.take(UNIT)) ?? [];
  if (!unit || !isGrain(unit) || (step !== 'last' && step !== 'previous')) return undefined;
  if (!isLed && !reader.skip('byNow')) return undefined;
  const from = (other: Stretch = around(unit, today)) => shifted(untilToday(other, today), -1, unit);
  return { kind: 'relative', from, isSame: true, unit };
}
