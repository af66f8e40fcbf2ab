// Where a word of degree cannot ask for the greatest value itself, because it picks out a thing.
import { signalsAt } from '../../lexicon/signals.ts';
import { justAfter, justBefore } from '../attach.ts';
import type { Operation, Sketch, Thing } from '../sketch.ts';

const isNoun = ({ term }: Thing) => term.type === 'time' || term.type === 'text' || term.type === 'entity';

export const pointsUp = ({ cue, own }: Operation) => (cue === 'most' || cue === 'more') === (own?.sign !== -1);

/** The best month is a month, and not the greatest of them. */
export function judgesThings({ sentence, things }: Sketch, operation: Operation): boolean {
  const { start, end, own } = operation;
  if (own || !signalsAt(sentence.words, start, 'judging')) return false;
  const next = justAfter(things, operation, 3);
  if (next && next.term.type !== 'figure') return isNoun(next);
  return sentence.phrases.some((one) => one.kind === 'grain' && one.start >= end && one.start - end <= 3);
}

/** "El más vendido" and "the best selling" are goods, not the most units of one sale. */
export function picksSeller({ sentence, things }: Sketch, operation: Operation): boolean {
  const { start, end, own } = operation;
  if (!signalsAt(sentence.words, start, 'superlative')) return false;
  if (own) return end - start > 1 && own.term.meaning === 'quantity';
  const isOfTrade = justAfter(things, operation, 0)?.term.role === 'trade';
  return isOfTrade && sentence.lang === 'es' && /^(?:mas|menos)$/.test(sentence.words[start] ?? '');
}

/** In "the amount of the last sale" and "the last thing that Ana bought" the date is not what is asked. */
function picksEvent({ sentence, things, previous }: Sketch, operation: Operation): boolean {
  const { start, end, own } = operation;
  if (own?.term.type !== 'date' || own.term.column || end - start > 1) return false;
  const isDateAsked = things.some((one) => one !== own && (one.term.type === 'date' || one.term.type === 'time'));
  if (isDateAsked || previous) return false;
  const isItsNumber = (one: Thing) => one.term.type === 'number' && one.end < start && sentence.marks[one.end] === 'of';
  const isOfNoNoun = !justAfter(things, operation, 0) && sentence.marks[end] !== 'and' && sentence.opening !== 'when';
  const saysTime = sentence.phrases.some((one) => one.kind === 'grain' && one.start === end);
  const isTraded = things.some((one) => one.term.role === 'trade' && one.start > end);
  return things.some(isItsNumber) || (isOfNoNoun && isTraded && !saysTime && sentence.words[end] !== 'time');
}

/** "The dearest product and the cheapest" names two products. */
function isOtherEnd({ sentence }: Sketch, operation: Operation, before?: Operation): boolean {
  if (before?.part !== 'rank' || pointsUp(before) === pointsUp(operation)) return false;
  return /^(?:w )?and$/.test(sentence.gap(before.end, operation.start));
}

/** "The report with the most pages", but not "each shop with its highest sale". */
function followsNoun({ sentence, things, previous }: Sketch, { start, end }: Operation): boolean {
  const { marks, words } = sentence;
  if (previous || sentence.lead(start) !== 'with' || marks[start - 1] !== 'article') return false;
  if (signalsAt(words, start - 1, 'owning') || ['and', ','].includes(sentence.gap(end, end + 1))) return false;
  const before = words.slice(0, start - 2);
  const isOneNoun = things.filter((one) => one.end <= start).every(isNoun) && !sentence.gap(0, start).includes(',');
  const isSingular = marks[start - 4] === 'article' && !before.at(-1)?.endsWith('s');
  return isOneNoun && isSingular && !sentence.has('each') && !sentence.has('by');
}

/** The "most" of "the amount of the most recent order" belongs to the adjective. */
function gradesDate({ things }: Sketch, operation: Operation): boolean {
  const next = justAfter(things, operation, 0);
  if (operation.own || next?.term.role !== 'recency') return false;
  const isDateAsked = things.some((one) => one !== next && (one.term.type === 'date' || one.term.type === 'time'));
  return !isDateAsked && things.some(({ term, end }) => term.type === 'number' && term.column && end < operation.start);
}

export function picksThing(sketch: Sketch, operation: Operation, before?: Operation): boolean {
  return (
    judgesThings(sketch, operation) ||
    picksSeller(sketch, operation) ||
    picksEvent(sketch, operation) ||
    followsNoun(sketch, operation) ||
    gradesDate(sketch, operation) ||
    isOtherEnd(sketch, operation, before)
  );
}

/** "The dearest product", "el producto más caro": the word is the adjective of a thing that is no number. */
export function describesNoun({ sentence, things }: Sketch, operation: Operation): boolean {
  const nouns = things.filter(isNoun);
  if (sentence.lang === 'es') return justBefore(nouns, operation, 0) !== undefined;
  const noun = operation.own && justAfter(nouns, operation, 0);
  return noun !== undefined && !justAfter(things, noun, 0);
}
