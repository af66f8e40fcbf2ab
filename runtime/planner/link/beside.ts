// Words that only say what their neighbour is: the unit of a number, or the kind of a value.
import { isIdle } from '../lexicon/idle.ts';
import { measureIn } from '../numbers/measures.ts';
import type { Found } from './mention.ts';
import type { Sentence } from './sentence.ts';
import { unitAt } from './units.ts';

const STRONG = 0.7;
const REACH = 3;

/** "Over 700 km", "in minutes", "en soles". */
export function isUnit(at: number, sentence: Sentence, links: Found[]): boolean {
  const { words, marks } = sentence;
  const word = words[at] ?? '';
  const isAfterNumber = links.some(({ mention }) => mention.kind === 'number' && mention.end === at && !marks[at - 1]);
  const isOfTime = unitAt(sentence, at) !== undefined;
  const isMoney = isIdle('currencies', word);
  if (isAfterNumber) return isOfTime || isMoney || isIdle('units', word) || measureIn(word) !== undefined;
  // Where a currency is one of the data's values, it narrows the question.
  const isStored = links.some(({ mention }) => mention.kind === 'value' && mention.whole && mention.start === at);
  return marks[at - 1] === 'in' && word.endsWith('s') && (isOfTime || (isMoney && !isStored));
}

/** "Cada modelo de router", "the health sector", "de apellido Quispe". */
export function isClassifier(at: number, sentence: Sentence, links: Found[]): boolean {
  const { words, lang } = sentence;
  if (!isIdle('classifiers', words[at])) return false;
  return links.some(({ mention: { kind, start, end }, strength }) => {
    if (kind !== 'value' || strength < STRONG) return false;
    if (start <= at) return lang === 'en' && end === at;
    return start - at <= REACH && ['', 'of'].includes(sentence.gap(at + 1, start));
  });
}
