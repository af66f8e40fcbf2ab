// A figure in the unit that it is asked in: minutes of a column of seconds, tonnes of one of kilos.
import { conceptsAbbreviated, conceptsOf } from '../../lexicon/concepts.ts';
import type { Sentence } from '../../link/sentence.ts';
import { unitAt, unitOf, unitsIn } from '../../link/units.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { scaled } from './arithmetic.ts';

const SHORT_TIMES = ['second', 'minute', 'hour'];
/** Each unit, in the smallest of its kind. */
const SCALES: Record<string, number>[] = [
  { gram: 1, kilo: 1000, ton: 1_000_000 },
  { metre: 1, kilometre: 1000 },
];

function isAskedIn({ sentence, operations, things }: Sketch, at: number): boolean {
  if (sentence.tokens[at - 1]?.kind === 'number') return false;
  return (
    sentence.marks[at - 1] === 'in' ||
    at === 0 ||
    operations.some(({ cue, end }) => end === at && ['count', 'sum', 'avg'].includes(cue)) ||
    things.some(({ start, term }) => start === at && term.type === 'number' && !isAfterNumber(sentence, at))
  );
}

function isAfterNumber({ tokens }: Sentence, at: number): boolean {
  return tokens.some(({ kind }, i) => kind === 'number' && Math.abs(i - at) <= 3);
}

/** How many of a thing's own unit make one of the unit that a word names. */
function factorAt({ sentence, linked: { vocabulary } }: Sketch, at: number, { term: { column } }: Thing): number {
  const word = sentence.words[at] ?? '';
  const time = unitAt(sentence, at);
  if (time) return word.endsWith('s') && SHORT_TIMES.includes(time) ? unitsIn(time, unitOf(column, vocabulary)) : 1;
  // A price per kilo is no weight.
  if (!column || vocabulary.touches(column, 'money') || column.meaning === 'price') return 1;
  const concepts = [...conceptsOf([word], sentence.lang), ...conceptsAbbreviated(word)];
  for (const scale of SCALES) {
    const asked = concepts.find((concept) => concept in scale);
    const held = asked && Object.keys(scale).filter((unit) => vocabulary.isAbout(column, unit));
    if (asked && held?.length === 1) return (scale[asked] as number) / (scale[held[0] as string] as number);
  }
  return 1;
}

export function convertUnits(sketch: Sketch): void {
  for (const thing of sketch.things) {
    const { term } = thing;
    if (term.column?.role !== 'measure') continue;
    const factors = sketch.linked.remembered(`units of ${term.table}.${term.column.name}`, () =>
      sketch.sentence.words.map((_, at) => factorAt(sketch, at, thing)),
    );
    const isAnothers = (at: number) =>
      sketch.things.some(
        (other) => other.start === at && other.term.type === 'number' && other.term.column !== term.column,
      );
    const factor = factors.find((one, at) => one !== 1 && isAskedIn(sketch, at) && !isAnothers(at));
    if (factor) thing.term = factor > 1 ? scaled('/', term, factor) : scaled('*', term, 1 / factor);
  }
}
