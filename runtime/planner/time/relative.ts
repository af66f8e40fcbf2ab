// Periods told from today or from another period: "ayer", "last quarter", "hace dos años", "el mismo mes de 2023".
import { addDays, around, daysBetween, type Stretch, shifted, stretch, weekdayOf } from './calendar.ts';
import { addUnits, fixed, isGrain, type Latest, type Mention, unitAround } from './mention.ts';
import type { TimeReader } from './reader.ts';
import { readByNow, readSame } from './same.ts';
import {
  DAYS_FROM_TODAY,
  STEPS,
  STEPS_AFTER,
  type Step,
  TO_DATE,
  UNIT,
  UNITS,
  type Unit,
  WEEKDAYS,
  WORDS,
} from './words.ts';

export const OFFSETS: Record<Step, number> = {
  current: 0,
  that: 0,
  last: -1,
  latest: -1,
  previous: -1,
  beforeLast: -2,
  next: 1,
  following: 1,
};

export const lengthOf = ({ from, to }: Stretch) => daysBetween(from, to) + 1;

/** What has passed of a period. One that is over stays whole. */
export function untilToday(dates: Stretch, today: string): Stretch {
  return dates.from <= today && today < dates.to ? { from: dates.from, to: today } : dates;
}

/** From March, "the year before" is March a year earlier; from a year, "the month before" can only be from today. */
function fromOther(unit: Unit, offset: number, today: string): Mention {
  const from = (other: Stretch | undefined) => {
    if (!other) return unitAround(unit, today, offset);
    const holder = unitAround(unit, other.from);
    if (offset === 0) return other.to <= holder.to ? holder : undefined;
    if (lengthOf(other) > lengthOf(holder) && unit !== 'year') return unitAround(unit, today, offset);
    return isGrain(unit) ? shifted(other, offset, unit) : unitAround(unit, other.from, offset);
  };
  return { kind: 'relative', from, unit };
}

export function stepped(unit: Unit, step: Step, today: string): Mention | undefined {
  if (step === 'previous' || step === 'following' || step === 'that') return fromOther(unit, OFFSETS[step], today);
  return fixed(unitAround(unit, today, OFFSETS[step]), unit);
}

/** A noun with its "last" or "pasado", on either side. */
export function readStepped<Noun>(reader: TimeReader, readNoun: () => Noun | undefined): [Noun, Step] | undefined {
  const before = reader.take(STEPS);
  if (before) reader.skip('full');
  const noun = readNoun();
  const step = before ?? reader.take(STEPS_AFTER);
  if (before) reader.attempt(() => reader.take(STEPS_AFTER) === before || reader.skip('full') || undefined);
  return noun !== undefined && step ? [noun, step] : undefined;
}

export function readUnit(reader: TimeReader): Mention | undefined {
  const isPast = reader.word === 'past' || reader.word === 'trailing';
  const isOfData = reader.word === 'most';
  const [unit, step] = readStepped(reader, () => reader.take(UNIT)) ?? [];
  if (!unit || !step) return undefined;
  // "El último día" is the last that has something, which is a ranking.
  if (unit === 'day' && (step === 'last' || step === 'latest')) return undefined;
  const { today } = reader;
  if (step !== 'latest' && step !== 'last') return stepped(unit, step, today);
  const [whole, running] = [unitAround(unit, today, -1), rolling(unit, -1, today)];
  const mention: Mention = { kind: 'fixed', stretch: isPast ? running : whole, unit };
  const latest = readLatest(reader, unit, 1);
  // "The most recent year" is the last that there is.
  if (latest && isOfData && unit === 'year') latest.isSaid = true;
  if (step === 'last') return latest?.isSaid ? { ...mention, latest } : mention;
  return { ...mention, latest, variants: isPast ? { 'whole units': whole } : { rolling: running } };
}

function readLatest(reader: TimeReader, unit: Unit, count: number): Latest | undefined {
  return isGrain(unit) ? { unit, count, isSaid: reader.skip('ofData') } : undefined;
}

/** So many units that end today, or that begin today. */
function rolling(unit: Unit, count: number, today: string): Stretch {
  const other = addUnits(today, count, unit);
  return count < 0 ? { from: addDays(other, 1), to: today } : { from: today, to: other };
}

/** "Los últimos 30 días", "the last three full months", "los dos próximos años". */
function readSeveral(reader: TimeReader): Mention | undefined {
  const start = reader.at;
  const before = reader.integer(2, 999);
  const step = reader.take(STEPS);
  const count = before ?? reader.integer(1, 999);
  const isFull = reader.skip('full');
  const unit = reader.take(UNITS) ?? (count === 1 ? reader.take(UNIT) : undefined);
  const direction = step && Math.sign(OFFSETS[step]);
  // "The last 30 days against the previous 30".
  const isToldFromAnother =
    step === 'previous' && reader.tokens.slice(0, start).some((_, at) => UNITS.at(reader.tokens, at));
  if (count && isToldFromAnother && (unit || !/^\w/.test(reader.word))) return runBefore(count, unit, reader.today);
  if (!count || !unit || !direction) return undefined;
  const { today } = reader;
  const isWhole = reader.skip('full') || isFull;
  const [near, far] = [unitAround(unit, today, direction), unitAround(unit, today, direction * count)];
  const whole = direction < 0 ? stretch(far.from, near.to) : stretch(near.from, far.to);
  if (isWhole) return fixed(whole);
  const running = rolling(unit, direction * count, today);
  if (direction > 0) return fixed(unit === 'quarter' ? whole : running);
  const hasToday = reader.attempt(() => reader.past('or').skip('withToday') || undefined);
  if (hasToday) return fixed(running);
  const latest = readLatest(reader, unit, count);
  const withThisOne = stretch(unitAround(unit, today, 1 - count).from, unitAround(unit, today).to);
  if (unit === 'quarter') return { kind: 'fixed', stretch: whole, latest, variants: { 'with this one': withThisOne } };
  const variants = unit === 'day' ? {} : { 'whole units': whole, 'with this one': withThisOne };
  return { kind: 'fixed', stretch: running, latest, variants };
}

/** As many units again, just before the other period. Without their noun they are as long as it is. */
function runBefore(count: number, unit: Unit | undefined, today: string): Mention {
  const from = (other: Stretch | undefined) => {
    if (!other) return unit && rolling(unit, -count, today);
    const fits = (one: Unit) => Math.abs(daysBetween(addUnits(other.from, count, one), other.to)) <= 3;
    const own = unit ?? (['day', 'week', 'month', 'quarter', 'year'] as const).find(fits);
    return own && stretch(addUnits(other.from, -count, own), addDays(other.from, -1));
  };
  return { kind: 'relative', from };
}

/** "Los 30 días anteriores", "los 12 anteriores", "the three months before that". */
function readRunBefore(reader: TimeReader): Mention | undefined {
  const count = reader.follows('the') ? reader.integer(2, 999) : undefined;
  const unit = reader.take(UNITS);
  if (!count || !reader.skip('ofThose')) return undefined;
  // "The 30 days before the launch" and "los 30 días anteriores a la entrega" are told from an event.
  const isOfEvent = /^\w/.test(reader.word) && (reader.follows('ahead') || reader.sees(WORDS.to));
  return isOfEvent ? undefined : runBefore(count, unit, reader.today);
}

/** "Hace dos años" and "a month ago" are told from today; "a year earlier" and "the month before", from another. */
export function readAgo(reader: TimeReader): { unit: Unit; count: number; fromToday: boolean } | undefined {
  const isAgo = reader.skip('agoBefore');
  const count = reader.skip('one') ? 1 : reader.integer(1, 999);
  const unit = reader.take(UNIT) ?? reader.take(UNITS);
  if (!unit) return undefined;
  if (count && (isAgo || reader.skip('agoAfter'))) return { unit, count, fromToday: true };
  // "A year before" is a period, but not "the year before 2020" or "un mes antes de la entrega".
  const isEarlier = (count === 1 || !count) && reader.skip('earlier') && !/^\w/.test(reader.word);
  return isEarlier ? { unit, count: 1, fromToday: false } : undefined;
}

export function readAgoPeriod(reader: TimeReader): Mention | undefined {
  const ago = readAgo(reader);
  if (!ago) return undefined;
  const { unit, count, fromToday } = ago;
  return fromToday ? fixed(unitAround(unit, reader.today, -count), unit) : fromOther(unit, -count, reader.today);
}

/** "El viernes pasado", "last weekend". */
function readWeekday(reader: TimeReader): Mention | undefined {
  const { today } = reader;
  const [day, step] = readStepped(reader, () => (reader.skip('weekend') ? 'weekend' : reader.take(WEEKDAYS))) ?? [];
  if (!day || !step || step === 'that' || reader.sees(WORDS.of)) return undefined;
  const ahead = (day === 'weekend' ? 7 : day) - weekdayOf(today);
  const weeks = OFFSETS[step] + (OFFSETS[step] < 0 && ahead < 0 ? 1 : OFFSETS[step] > 0 && ahead > 0 ? -1 : 0);
  const date = addDays(today, ahead + 7 * weeks);
  return fixed(day === 'weekend' ? { from: addDays(date, -1), to: date } : around('day', date));
}

/** "Mayo de este año contra mayo del pasado". */
export function readNounlessYear(reader: TimeReader): Mention | undefined {
  const step = reader.take(STEPS_AFTER);
  return step && !/^[a-z]{4}/.test(reader.word) ? stepped('year', step, reader.today) : undefined;
}

function readPreviousPeriod(reader: TimeReader): Mention | undefined {
  const [, step] = readStepped(reader, () => reader.match(/^periodo?$/)) ?? [];
  if (step !== 'previous') return undefined;
  const from = (other: Stretch | undefined) =>
    other && (other.grain ? shifted(other, -1, other.grain) : shifted(other, -lengthOf(other), 'day'));
  return { kind: 'relative', from };
}

function readShorthand(reader: TimeReader): Mention | undefined {
  const { today } = reader;
  const days = reader.take(DAYS_FROM_TODAY);
  if (days) return fixed(around('day', addDays(today, Number(days))), 'day');
  if (reader.skip('lastYearSoFar')) return fixed(shifted(untilToday(around('year', today), today), -1, 'year'));
  const grain = reader.take(TO_DATE);
  return grain && fixed(untilToday(around(grain, today), today));
}

export function readRelative(reader: TimeReader): Mention | undefined {
  const readers = [
    readShorthand,
    readByNow,
    readSame,
    readRunBefore,
    readSeveral,
    readUnit,
    readAgoPeriod,
    readWeekday,
    readPreviousPeriod,
  ];
  return reader.attempt(...readers.map((read) => () => read(reader)));
}
