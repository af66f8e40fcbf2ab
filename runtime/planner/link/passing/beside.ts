// Words that only say what their neighbour is: the unit of a number, or the kind of a value.
import { isIdle } from '../../lexicon/idle.ts';
import { countryNames } from '../../lexicon/places.ts';
import { measureIn } from '../../numbers/measures.ts';
import type { Found, Mention } from '../mention.ts';
import { isCountedIn } from '../notions/counted.ts';
import type { Sentence } from '../sentence.ts';
import { unitAt } from '../units.ts';
import { sizesIn, sizeUnit } from '../values/sizes.ts';

const STRONG = 0.7;
const REACH = 3;

/** "Four euros a kilo", "el precio del kilo de pera": what a price is for, where the data has no other word for it. */
function isPriced(at: number, { words, marks }: Sentence, links: Found[]): boolean {
  const word = words[at] ?? '';
  if (word.endsWith('s') || !(measureIn(word) || isIdle('containers', word))) return false;
  const strong = links.filter(({ strength }) => strength >= STRONG).map(({ mention }) => mention);
  if (strong.some(({ start, end }) => start <= at && at < end)) return false;
  const isPrice = (one: Mention) => one.kind === 'number' || (one.kind === 'thing' && one.term.meaning === 'price');
  const followsPrice = strong.some((one) => isPrice(one) && one.end === at - 1) && marks[at - 1] !== undefined;
  const isOfGoods = marks[at + 1] === 'of' && strong.some(({ kind, start }) => kind === 'value' && start === at + 2);
  const isBulk = measureIn(word) !== undefined;
  const goods = strong.flatMap((one) =>
    one.kind === 'value' && one.condition.kind === 'in' ? one.condition.values : [],
  );
  const unit = sizeUnit(word);
  if (unit && !isCountedIn(unit, goods.map(String))) return false;
  return (
    (followsPrice && marks[at - 1] !== 'with' && (isBulk || marks[at - 1] !== 'in')) ||
    (isOfGoods && isBulk && marks[at - 1] === 'article')
  );
}

/** "Cemento de 10 kg" speaks of a size, where cement is stored by its size, even if there is none of that one. */
export function isMissingSize(at: number, sentence: Sentence, links: Found[]): boolean {
  if (!sizeUnit(sentence.words[at] ?? '')) return false;
  return links.some(({ mention: one, strength }) => {
    if (one.kind !== 'value' || one.condition.kind !== 'in' || strength < STRONG) return false;
    const follows = one.end < at && at - one.end <= REACH && ['', 'of'].includes(sentence.gap(one.end, at - 1));
    const isSized = one.condition.values.some((value) => sizesIn(String(value)).some(({ unit }) => unit));
    return isSized && (follows || (sentence.lang === 'en' && one.start === at + 1));
  });
}

/** "Over 700 km", "in minutes", "en soles". */
export function isUnit(at: number, sentence: Sentence, links: Found[]): boolean {
  const { words, marks } = sentence;
  const word = words[at] ?? '';
  const isAfterNumber = links.some(({ mention }) => mention.kind === 'number' && mention.end === at && !marks[at - 1]);
  const isOfTime = unitAt(sentence, at) !== undefined;
  const isMoney = isIdle('currencies', word);

  if (isAfterNumber) return isOfTime || isMoney || isIdle('units', word) || measureIn(word) !== undefined;
  if (isPriced(at, sentence, links)) return true;
  // Where a currency is one of the data's values, it narrows the question.
  const isStored = links.some(({ mention }) => mention.kind === 'value' && mention.whole && mention.start === at);
  return marks[at - 1] === 'in' && word.endsWith('s') && (isOfTime || (isMoney && !isStored));
}

/** "Cada modelo de router", "the health sector", "de apellido Quispe". */
export function isClassifier(at: number, sentence: Sentence, links: Found[]): boolean {
  const { words, lang } = sentence;
  if (!isIdle('classifiers', words[at]) || ['by', 'each', 'which'].includes(sentence.lead(at))) return false;
  const isNamed = ({ mention, strength }: Found) =>
    mention.kind === 'thing' && mention.start === at && strength >= STRONG;
  if (links.some(isNamed)) return false;
  return links.some(({ mention: { kind, start, end }, strength }) => {
    if (kind !== 'value' || strength < STRONG) return false;
    if (start <= at) return lang === 'en' && end === at;
    return start - at <= REACH && ['', 'of'].includes(sentence.gap(at + 1, start));
  });
}

/** "En toda España", "the national total", a region's "share of national spending": all that there is. */
export function isWholeCountry(at: number, { words, marks }: Sentence, links: Found[]): boolean {
  const word = words[at] ?? '';
  const isNational = isIdle('national', word);
  if (!isNational && (!isIdle('entire', words[marks[at - 1] === 'of' ? at - 2 : at - 1]) || !countryNames(word)[0]))
    return false;
  const strong = links.filter(({ strength }) => strength >= STRONG).map(({ mention }) => mention);
  if (strong.some(({ start, end }) => start <= at && at < end)) return false;
  if (!isNational) return !strong.some((one) => 'term' in one && one.term.meaning === 'country');
  const isOfFigure = strong.some((one) => one.kind === 'thing' && (one.end === at || one.start === at + 1));
  const isShare = strong.some((one) => one.kind === 'cue' && one.cue === 'share');
  const isTotal = words[at - 1] === 'total' || words[at + 1] === 'total';
  return isTotal || (isOfFigure && isShare && strong.some(({ kind }) => kind === 'value'));
}
