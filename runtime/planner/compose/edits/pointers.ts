// Words that point into the earlier answer, so that the question cannot be a new one.
import { signalsAt, spansOf } from '../../lexicon/signals.ts';
import type { Plan } from '../../plan.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { isInPlan } from './earlier.ts';
import { thingPointedAt } from './leaning.ts';

const LONGEST_ECHO = 2;

/** "That customer" or "ese mes", after a ranking of customers or of months. */
export function winnerNamed(sketch: Sketch, previous: Plan): Thing | undefined {
  const { words, marks } = sketch.sentence;
  if (!previous.limit) return undefined;
  const isPointed = ({ start, end, term }: Thing) =>
    term.type === 'time' && signalsAt(words, start - 1, 'thatOne') && marks[end] !== 'that';
  const thing = thingPointedAt(sketch) ?? sketch.things.find(isPointed);
  return thing && isInPlan(previous, thing.term) ? thing : undefined;
}

/** "The top customer there", but not "how many are there". */
export function pointsToPlace({ sentence: { words, marks }, filters }: Sketch): boolean {
  const isExistential = (at: number) => [at - 1, at + 1, at + 2].some((near) => marks[near] === 'be');
  return spansOf(words, 'there').some(
    ({ start }) => filters.every((one) => one.start > start) && !(words[start] === 'there' && isExistential(start)),
  );
}

/** "Show its sales by month": nothing before the word could be the owner. */
function ownsUnnamed({ sentence, things, filters }: Sketch): boolean {
  const [word] = spansOf(sentence.words, 'owning');
  if (!word || sentence.has('each')) return false;
  return filters.length === 0 && things.every(({ start, term }) => start > word.start && term.type !== 'entity');
}

/** "Which is the cheapest?", "¿cuándo fue el último?": the first or the most, of nothing that it names. */
function endsInBareDegree({ sentence: { words, marks }, things, filters, operations }: Sketch): boolean {
  const degrees = operations.filter(({ cue }) => ['most', 'least', 'more', 'less'].includes(cue));
  const start = degrees[0]?.start;
  if (start === undefined || filters.length > 0 || marks[start - 2] !== 'be') return false;
  const rest = words.slice(start + 1).filter((word) => /\w/.test(word));
  const isOwn = (thing: Thing) => thing.start < start || degrees.some(({ own }) => own === thing);
  return rest.length <= 1 && things.every((thing) => thing.isLoose && isOwn(thing));
}

/** "Which customers?", "now products". */
function isEcho({ sentence }: Sketch): boolean {
  const isShort = sentence.words.filter((word) => /\w/.test(word)).length <= LONGEST_ECHO;
  return isShort && (sentence.has('which') || sentence.has('again') || sentence.has('and'));
}

/** "¿Qué importe suponen?", "what does that come to?": it does not say what adds up to the figure. */
function amountsTo({ sentence: { words }, things, filters, periods }: Sketch): boolean {
  const last = words.findLastIndex((word) => /\w/.test(word));
  const isQuantity = ({ term }: Thing) => term.type === 'number' || term.type === 'figure';
  const closes = spansOf(words, 'amounting').some(({ end }) => end === last + 1);
  return closes && filters.length + periods.length === 0 && things.every(isQuantity);
}

export function pointsInto(sketch: Sketch, previous: Plan): boolean {
  const isOfOne = previous.limit?.count === 1 || previous.where.some(({ kind }) => kind === 'in' || kind === 'among');
  return (
    isEcho(sketch) ||
    amountsTo(sketch) ||
    winnerNamed(sketch, previous) !== undefined ||
    (isOfOne && (pointsToPlace(sketch) || ownsUnnamed(sketch) || endsInBareDegree(sketch)))
  );
}
