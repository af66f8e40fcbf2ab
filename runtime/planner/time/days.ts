// Days told by their place in a month: "the 5th of last month", "el último viernes de mayo".
import { BEFORE_A_COUNT, dayIn, readDayNumber, readWhole } from './absolute.ts';
import { addDays, around, dayOf, lastOn, monthOf, yearOf } from './calendar.ts';
import { fixed, type Mention, partOf } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { readRelative } from './relative.ts';
import { STEPS, UNIT, WEEKDAYS, WORDS } from './words.ts';

/** "El 10 de este mes", "the 5th of last month"; "el día 10" is the last that has come. */
export function readDayOfMonth(reader: TimeReader): Mention | undefined {
  if (reader.sees(BEFORE_A_COUNT, -1)) return undefined;
  const isCalled = reader.sees(UNIT) && reader.follows('beforeDate');
  const isPointed = isCalled || ((reader.follows('beforeDate') || reader.follows('the')) && /^\d/.test(reader.word));
  const day = isPointed ? readDayNumber(reader) : undefined;
  if (!day) return undefined;
  const month = reader.attempt(() => (reader.skip('of') ? readRelative(reader.past('the')) : undefined));
  if (month)
    return month.unit === 'month'
      ? partOf(month, ({ from }) => dayIn(yearOf(from), monthOf(from), day), 'day')
      : undefined;
  const { from } = around('month', reader.today, day > dayOf(reader.today) ? -1 : 0);
  return isCalled && !reader.sees(WORDS.of) && !reader.sees(WORDS.to) && !reader.sees(WORDS.and)
    ? fixed(dayIn(yearOf(from), monthOf(from), day), 'day')
    : undefined;
}

/** "The first Monday of May", "el último fin de semana de marzo". */
export function readNthWeekday(reader: TimeReader): Mention | undefined {
  const isLast = reader.attempt(() => ['last', 'latest'].includes(String(reader.take(STEPS))) || undefined);
  const nth = isLast ? -1 : reader.integer(1, 5, 'ordinal');
  const isWeekend = nth !== undefined && reader.skip('weekend');
  const weekday = isWeekend ? 6 : nth && reader.take(WEEKDAYS);
  const whole = weekday && reader.sees(WORDS.of) && readWhole(reader);
  if (!nth || !weekday || !whole) return undefined;
  return partOf(whole, ({ from, to }) => {
    const day = lastOn(weekday, nth < 0 ? to : addDays(from, 7 * nth - 1));
    if (day > to) return undefined;
    return isWeekend ? { from: day, to: addDays(day, 1) } : around('day', day);
  });
}
