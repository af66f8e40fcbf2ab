// Stored values that stand for longer words: the initial of a sex, the code of a country or a state, "CANC", "AsstProf".
import type { Column } from '../../../contracts/catalog.ts';
import { countryOfCode, stateOfCode } from '../../lexicon/places.ts';

/** M is a man's beside F, but a woman's beside H. */
function sexOfInitial(value: string, column: Column): string | undefined {
  const isSpanish = column.profile.frequent.some((other) => other.value === 'H' || other.value === 'V');
  return { F: 'female', H: 'male', V: 'male', M: isSpanish ? 'female' : 'male' }[value];
}

/** `isAbout` tells what the column's name speaks of. */
export function spelledOut(value: string, column: Column, isAbout: (concept: string) => boolean): string | undefined {
  if (value.length > 2) return undefined;
  if (isAbout('sex')) return sexOfInitial(value.toUpperCase(), column);
  if (isAbout('country')) return countryOfCode(value.toUpperCase());
  return isAbout('state') ? stateOfCode(value.toUpperCase()) : undefined;
}

/** Written as headers are, and so perhaps abbreviated as they are. */
export function isCoded(value: string): boolean {
  return /^(?:[A-Z]{3,5}(?:_[A-Z]{2,})*|(?:[A-Z][a-z]{2,}){2,})$/.test(value);
}
