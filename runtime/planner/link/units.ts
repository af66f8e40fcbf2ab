// Units of time, so that "over two hours" can be said of a column of minutes.
import type { Column } from '../../contracts/catalog.ts';
import { conceptsAbbreviated, conceptsOf } from '../lexicon/concepts.ts';
import type { Vocabulary } from './names/vocabulary.ts';
import type { Sentence } from './sentence.ts';

const SECONDS = {
  millisecond: 0.001,
  second: 1,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
  month: 2_629_800,
  year: 31_557_600,
};
export type TimeUnit = keyof typeof SECONDS;
const UNITS = Object.keys(SECONDS) as TimeUnit[];

export function unitAt({ words, lang }: Sentence, at: number): TimeUnit | undefined {
  const word = words[at] ?? '';
  const concepts = [...conceptsOf([word], lang), ...conceptsAbbreviated(word)];
  return UNITS.find((unit) => concepts.includes(unit));
}

export function unitOf(column: Column | undefined, vocabulary: Vocabulary): TimeUnit | undefined {
  return column?.role === 'measure' ? UNITS.find((unit) => vocabulary.isAbout(column, unit)) : undefined;
}

/** How many of the second unit make one of the first; 1 when either is not known. */
export function unitsIn(one: TimeUnit | undefined, other: TimeUnit | undefined): number {
  return one && other ? SECONDS[one] / SECONDS[other] : 1;
}
