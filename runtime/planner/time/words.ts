// The words of time. Both languages are known at once, since "ventas ytd" and "sales 1T25" are ordinary questions.
import { Phrases } from '../cursor.ts';
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };

export type Unit = keyof typeof es.unit;
export type Step = keyof typeof es.step | keyof typeof es.stepAfter;
export type Bound = keyof typeof es.bound;
export type Feast = keyof typeof es.feasts;
type Word = keyof typeof es.words;

export const MONTHS = Phrases.byPlace(es.months, en.months);
/** These are also ordinary words: "may", "mar", "set". */
export const SHORT_MONTHS = Phrases.byPlace(es.shortMonths, en.shortMonths);
export const EVERY_MONTH = Phrases.byPlace(es.everyMonth, en.everyMonth);
export const WEEKDAYS = Phrases.byPlace(es.weekdays, en.weekdays);
export const UNIT = Phrases.byKey(es.unit, en.unit);
export const UNITS = Phrases.byKey(es.units, en.units);
export const DAYS_FROM_TODAY = Phrases.byKey(es.days, en.days);
export const STEPS = Phrases.byKey(es.step, en.step);
/** Those that follow their noun: "el mes pasado". */
export const STEPS_AFTER = Phrases.byKey(es.stepAfter, en.stepAfter);
export const BOUNDS = Phrases.byKey(es.bound, en.bound);
export const TRAILING_BOUNDS = Phrases.byKey(es.trailingBound, en.trailingBound);
export const EDGES = Phrases.byKey(es.edge, en.edge);
export const TO_DATE = Phrases.byKey(es.toDate, en.toDate);
export const PARTS_OF_DAY = Phrases.byKey<string>(es.partOfDay, en.partOfDay);
export const NAMED_HOURS = Phrases.byKey(es.namedHours, en.namedHours);
/** By month and day. Only names that can be nothing but a day: "Christmas" is also a season, and a range of goods. */
export const HOLIDAYS = Phrases.byKey<string>(es.holidays, en.holidays);
export const FEASTS = Phrases.byKey(es.feasts, en.feasts);
export const LAPSES = Phrases.byKey(es.lapse, en.lapse);
export const MERIDIEM = Phrases.byKey(es.meridiem, en.meridiem);

export const WORDS = Object.fromEntries(
  (Object.keys(es.words) as Word[]).map((word) => [word, Phrases.of(es.words[word], en.words[word])]),
) as Record<Word, Phrases>;

const LONG_WORDS = [...es.months, ...en.months, es.unit.quarter]
  .flatMap((phrases) => phrases.split('|'))
  .filter((word) => word.length >= 7);

function isOneSlipFrom(typed: string, word: string): boolean {
  const at = [...word].findIndex((letter, i) => letter !== typed[i]);
  if (at < 1) return false;
  const [ours, theirs] = [typed.slice(at), word.slice(at)];
  const swapped = `${ours[1]}${ours[0]}${ours.slice(2)}`;
  return [ours.slice(1), swapped].includes(theirs) || [ours, ours.slice(1)].includes(theirs.slice(1));
}

/** Mends "novimbre" and "febuary". Shorter words are too near to other words to be guessed at. */
export function respelled(word: string): string {
  if (word.length < 6 || LONG_WORDS.includes(word)) return word;
  return LONG_WORDS.find((known) => isOneSlipFrom(word, known)) ?? word;
}
