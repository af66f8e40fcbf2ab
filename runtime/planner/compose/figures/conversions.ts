// A figure in the unit that it is asked in: minutes of a column of seconds, tonnes of one of kilos.
import { isSame } from '../../inspect.ts';
import { conceptsAbbreviated, conceptsOf } from '../../lexicon/concepts.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import { isMoney } from '../../link/notions/amounts.ts';
import type { Sentence } from '../../link/sentence.ts';
import { unitAt, unitOf, unitsIn } from '../../link/units.ts';
import type { Expression } from '../../plan.ts';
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

/** The hour of "per hour" or "per machine hour", where it names a column. */
function isDivisorAt({ sentence, things }: Sketch, at: number, { term }: Thing): boolean {
  const own = things.filter((other) => other.term.column === term.column);
  return (
    own.some(({ start, end }) => start <= at && at < end) &&
    own.some(({ start }) => start <= at && at - start < 3 && signalsAt(sentence.words, start - 1, 'per'))
  );
}

/** How many of a thing's own unit make one of the unit that a word names. */
function factorAt(sketch: Sketch, at: number, thing: Thing): number {
  const { sentence } = sketch;
  const { catalog, vocabulary } = sketch.linked;
  const { column } = thing.term;
  const word = sentence.words[at] ?? '';
  const time = unitAt(sentence, at);
  const isUnit = word.endsWith('s') || isDivisorAt(sketch, at, thing);
  if (time) return isUnit && SHORT_TIMES.includes(time) ? unitsIn(time, unitOf(column, vocabulary)) : 1;
  // A price per kilo is no weight.
  if (!column || isMoney(catalog, thing.term) || vocabulary.isAbout(column, 'price', 'cost', 'fee')) return 1;
  const concepts = [...conceptsOf([word], sentence.lang), ...conceptsAbbreviated(word)];
  for (const scale of SCALES) {
    const asked = concepts.find((concept) => concept in scale);
    const held = asked && Object.keys(scale).filter((unit) => vocabulary.isAbout(column, unit));
    if (asked && held?.length === 1) return (scale[asked] as number) / (scale[held[0] as string] as number);
  }
  return 1;
}

/** "Hours worked" is a total, although "the duration, in hours" is not. */
function isTimeSpent({ sentence }: Sketch, { start, term }: Thing): boolean {
  if (term.aggregate !== 'avg' || term.meaning || !sentence.words[start]?.endsWith('s')) return false;
  const isBound = sentence.marks[start - 1] === 'in' || sentence.tokens[start - 1]?.kind === 'number';
  return !isBound && SHORT_TIMES.includes(unitAt(sentence, start) ?? '');
}

export function convertUnits(sketch: Sketch): void {
  const converted = new Map<Thing, Term>();
  for (const thing of sketch.things) {
    const { term } = thing;
    if (term.column?.role !== 'measure') continue;
    const spans = sketch.things.flatMap((other) => (other.term.column === term.column ? [other.start, other.end] : []));
    const factors = sketch.linked.remembered(`units of ${term.table}.${term.column.name} ${spans}`, () =>
      sketch.sentence.words.map((_, at) => factorAt(sketch, at, thing)),
    );
    const isAnothers = (at: number) =>
      sketch.things.some(
        (other) => other.start === at && other.term.type === 'number' && other.term.column !== term.column,
      );
    const at = factors.findIndex(
      (one, at) => one !== 1 && (isAskedIn(sketch, at) || isDivisorAt(sketch, at, thing)) && !isAnothers(at),
    );
    const factor = factors[at];
    const isTotalled = isTimeSpent(sketch, thing);
    if (!factor && isTotalled) converted.set(thing, { ...term, aggregate: 'sum' });
    if (!factor) continue;
    const inUnit = factor > 1 ? scaled('/', term, factor) : scaled('*', term, 1 / factor);
    converted.set(thing, isTotalled ? { ...inUnit, aggregate: 'sum' } : inUnit);
  }
  for (const [thing, term] of converted) {
    // Two words for one column, as in "machine hours", are one figure.
    const isRepeat = [...converted.keys()].some(
      (other) => other.end === thing.start && isSame(converted.get(other)?.expression as Expression, term.expression),
    );
    if (isRepeat) sketch.things = sketch.things.filter((other) => other !== thing);
    else thing.term = term;
  }
}
