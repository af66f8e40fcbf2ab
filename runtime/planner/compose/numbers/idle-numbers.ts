// Numbers that bound nothing: "the two totals", "not a single order", "each one once", "from first to fifth".
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import type { Span } from '../../tokens.ts';
import { justAfter, justBefore } from '../attach.ts';
import type { Item, Sketch } from '../sketch.ts';
import type { Bound } from './bounds.ts';

export interface Idleness {
  as: 'emphasis' | 'some' | 'once each' | 'single' | 'places' | 'all there are' | 'known' | 'small';
  prior: number;
  /** The words that go with the number. */
  parts?: Item[];
}

/** The "un" of "necesito una tabla" or "cada una" counts nothing that the data has. */
export function isMereArticle(sketch: Sketch, { number, parts, op }: Bound): boolean {
  const { sentence } = sketch;
  const isBare = parts.length === 1 && op === '=' && number.end - number.start === 1;
  if (!isBare || number.value !== 1 || sentence.marks[number.start] !== 'article') return false;
  return !isOnlyOne(sketch, number) && !justAfter([...sketch.things, ...sketch.filters], number, 0);
}

/** "Where there is only one show" means the number. */
export function isOnlyOne(sketch: Sketch, one: Span): boolean {
  const { marks, clauses } = sketch.sentence;
  const at = marks.lastIndexOf('only', one.start + 1);
  const isOfSubject = sketch.things.some(({ end }) => end <= at);
  return at >= 0 && one.start - at <= 3 && clauses[at] === clauses[one.start] && isOfSubject;
}

function idlenessOfOne(sketch: Sketch, { number, op, operation, parts }: Bound): Idleness | undefined {
  const { sentence } = sketch;
  const next = justAfter(sketch.things, number, 1)?.term;
  const denial = justBefore(sketch.open('not'), number, 3);
  const isNamed = sentence.tokens[number.start]?.kind === 'number';
  if (denial && !operation && !isNamed) return { as: 'emphasis', prior: number.money || op !== '=' ? 2.5 : 1.5 };
  // "At least one" of the things that a later condition describes says no more than that condition.
  if (op === '>=' && next?.type === 'entity' && sketch.filters.some(({ start }) => start > number.start))
    return { as: 'some', prior: 1, parts };
  if (parts.length > 1) return undefined;
  const isOnce = number.times || qualifies(sentence, 'once', number.start, number.end + 1);
  if (isOnce)
    return { as: 'once each', prior: qualifies(sentence, 'eachOnce', number.start - 4, number.start) ? 1.5 : -3 };
  if (number.money || number.percent || number.unit) return undefined;
  const isExtreme = sketch.has('most', 'least') || sketch.operations.some(({ part }) => part === 'rank');
  if (qualifiesAt(sentence, number.start, 'single') && isExtreme) return { as: 'single', prior: 1.6 };
  if (isOnlyOne(sketch, number) && !isExtreme && next && next.type !== 'figure') return undefined;
  return { as: 'small', prior: sentence.marks[number.start] === 'article' && !sentence.has('only') ? -0.5 : -2 };
}

/** How many different ones there are of what follows the number. */
function varietyAfter(sketch: Sketch, { number }: Bound): number | undefined {
  const next = justAfter(sketch.things, number, 0)?.term;
  return next?.type === 'entity' ? sketch.linked.vocabulary.table(next.table)?.rows : next?.column?.profile.distinct;
}

export function idlenessOf(sketch: Sketch, bound: Bound): Idleness | undefined {
  const { sentence, limit } = sketch;
  const { number, parts, op } = bound;
  const { value, start } = number;
  if (sentence.isQuoted(start) || !Number.isInteger(value) || value < 1) return undefined;
  if (number.ordinal && limit && (value === 1 || value === limit.count)) return { as: 'places', prior: 3, parts };
  // "The top five and the bottom five".
  if (value === limit?.count && parts.length === 1 && op === '=' && value > 1) return { as: 'places', prior: 0.3 };
  if (value === 1 && !number.ordinal) return idlenessOfOne(sketch, bound);
  if (number.money || number.percent || number.times || op !== '=' || bound.upTo !== undefined) return undefined;
  const isDefinite = !number.ordinal && qualifiesAt(sentence, start - 1, 'definite');
  if (parts.length > 1) return undefined;
  if (isDefinite && justBefore(sketch.open('between'), number, 1)) return { as: 'known', prior: 1.2 };
  if (isDefinite && value === varietyAfter(sketch, bound)) return { as: 'all there are', prior: -0.3 };
  const named = [...Map.groupBy(sketch.filters, ({ term }) => term.column).values()];
  if (isDefinite && (value <= 4 || named.some(({ length }) => length === value))) return { as: 'known', prior: 0.3 };
  const isTop = justBefore(sketch.open('most', 'least'), number, 0) !== undefined;
  return value <= 4 && !isTop ? { as: 'small', prior: -2 } : undefined;
}
