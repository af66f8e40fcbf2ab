// Days that are known by name and fall alike in every country that keeps them. Mother's Day does not, so it is not here.
import { addDays, around, dateOf, type Stretch, stretch, weekdayOf } from './calendar.ts';
import type { TimeReader } from './reader.ts';
import { FEASTS, type Feast, HOLIDAYS } from './words.ts';

/** The Gregorian rule, as Meeus gives it. */
function easter(year: number): string {
  const [cycle, century, rest] = [year % 19, Math.floor(year / 100), year % 100];
  const lunar = Math.floor((century - Math.floor((century + 8) / 25) + 1) / 3);
  const toFullMoon = (19 * cycle + century - Math.floor(century / 4) - lunar + 15) % 30;
  const toSunday = (32 + 2 * (century % 4) + 2 * Math.floor(rest / 4) - toFullMoon - (rest % 4)) % 7;
  const correction = 7 * Math.floor((cycle + 11 * toFullMoon + 22 * toSunday) / 451);
  return dateOf(year, 3, 22 + toFullMoon + toSunday - correction);
}

/** The day after November's fourth Thursday. */
function blackFriday(year: number): string {
  const earliest = dateOf(year, 11, 23);
  return addDays(earliest, (12 - weekdayOf(earliest)) % 7);
}

const MOVABLE: Record<Feast, (year: number) => Stretch> = {
  holyWeek: (year) => stretch(addDays(easter(year), -7), easter(year)),
  goodFriday: (year) => around('day', easter(year), -2),
  easterSunday: (year) => around('day', easter(year)),
  easterMonday: (year) => around('day', easter(year), 1),
  blackFriday: (year) => around('day', blackFriday(year)),
  cyberMonday: (year) => around('day', blackFriday(year), 3),
};

/** Its dates in any year. */
export function readHoliday(reader: TimeReader): ((year: number) => Stretch) | undefined {
  const day = reader.take(HOLIDAYS);
  if (day) return (year) => around('day', `${year}-${day}`);
  const feast = reader.take(FEASTS);
  return feast && MOVABLE[feast];
}
