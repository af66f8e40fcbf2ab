// Questions that cannot stand alone, because they lean on something said before.
import { hasSignal, signalsAt, spansOf } from '../../lexicon/signals.ts';
import type { Sketch, Thing } from '../sketch.ts';

const LONGEST_FRAGMENT = 6;
/** Further in, a pronoun may speak of something that the question itself has named. */
const LATEST_PRONOUN = 4;
const STEM = 4;

const firstWord = ({ sentence }: Sketch) => sentence.words.findIndex((word) => /\w/.test(word));

function isFirstNamed({ things, filters, periods }: Sketch, at: number): boolean {
  return [...things, ...filters, ...periods].every(({ start }) => start > at);
}

/** "How many of those were late?", but not "of those who paid" or "of those enrolled". */
function opensWithThose(sketch: Sketch): boolean {
  const { words, marks } = sketch.sentence;
  const [span] = spansOf(words, 'ofThose');
  if (!span || span.start - firstWord(sketch) > LATEST_PRONOUN || !isFirstNamed(sketch, span.start)) return false;
  const next = marks[span.end] ?? '';
  const isCounting = sketch.operations.some(({ start }) => start === span.end);
  const standsAlone = ['be', 'do'].includes(next) || isCounting || !/\w/.test(words[span.end] ?? '');
  return standsAlone || signalsAt(words, span.end - 1, 'they');
}

/** The thing in "that customer" or "ese producto", when nothing in the question says which one it is. */
export function thingPointedAt(sketch: Sketch): Thing | undefined {
  const { sentence, things, filters, numbers } = sketch;
  const { words, marks } = sentence;
  if (filters.length + numbers.length > 0 || sentence.has('each') || sketch.has('most', 'least', 'more', 'less'))
    return undefined;
  return things.find((thing) => {
    const { start, end, term } = thing;
    if (!['entity', 'text', 'code'].includes(term.type) || !signalsAt(words, start - 1, 'thatOne')) return false;
    // In "products that customers bought", the word opens a clause.
    const isRelative = marks[start - 1] === 'that' && !marks[start - 2];
    const stem = (words[start] ?? '').slice(0, STEM);
    const isNamedBefore =
      words.slice(0, start).some((word) => word.startsWith(stem)) ||
      things.some(
        (other) => other.start < start && other.term.table === term.table && other.term.column === term.column,
      );
    return !isRelative && !isNamedBefore && !['that', 'with'].includes(marks[end] ?? '');
  });
}

/** "And in France?", "the same for 2023", "los de mayo", "by month instead": it does not say what is asked. */
function isFragment(sketch: Sketch): boolean {
  const { sentence, things, operations } = sketch;
  const { words, marks } = sentence;
  const asks = operations.some(({ cue }) => cue !== 'equal') || sentence.has('which') || sentence.has('list');
  if (asks || words.filter((word) => /\w/.test(word)).length > LONGEST_FRAGMENT) return false;
  const first = firstWord(sketch);
  const isRecast = sentence.has('again') || (hasSignal(words, 'recasting') && !hasSignal(words, 'splitting'));
  if (things.length > 0) return isRecast && things.length === 1 && sentence.lead(things[0]?.start ?? 0) === 'by';
  return isRecast || marks[first] === 'and' || sentence.has('only') || signalsAt(words, first, 'theOnesOf');
}

export function leansOnEarlier(sketch: Sketch): boolean {
  return isFragment(sketch) || opensWithThose(sketch) || thingPointedAt(sketch) !== undefined;
}

/** The likeliest cover speaks for all, or a worse one that misread the same words would be answered in its place. */
export function isStray(sketch: Sketch): boolean {
  const leans = leansOnEarlier(sketch);
  return sketch.linked.remembered('stray', () => ({ leans })).leans || leans;
}
