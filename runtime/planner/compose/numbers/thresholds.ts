// What each number does: it says how many to show, or is what a column or a figure is compared with.

import { bucket } from '../../judge/evidence.ts';
import type { Cue } from '../../lexicon/phrases.ts';
import { qualifiesAt } from '../../lexicon/qualifiers.ts';
import { justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import type { Operation, Sketch } from '../sketch.ts';
import { readBound } from './bounded.ts';
import { type Bound, boundOf, comparators, type Numeral, rangeFit } from './bounds.ts';
import { idlenessOf, isMereArticle, isOnlyOne } from './idle-numbers.ts';
import { awaitedBy, deferBound } from './late-bounds.ts';
import { proportionOf } from './proportions.ts';

function mayBeLimit(sketch: Sketch, number: Numeral): boolean {
  const { value, start, money, percent, times, unit } = number;
  const most = justBefore(sketch.operations, number, 0) ? 1000 : 100;
  const isPlain = !money && !percent && !times && !unit && !sketch.sentence.isQuoted(start);
  // The hundred of "menos de cien" is compared with, whatever "menos" was taken for.
  const isCompared =
    ['of', 'than'].includes(sketch.sentence.marks[start - 1] ?? '') &&
    sketch.operations.some(({ cue, end }) => (cue === 'more' || cue === 'less') && end === start - 1);
  return Number.isInteger(value) && value > 0 && value <= most && isPlain && !isCompared && !sketch.limit;
}

/** Whether the word that says how the number is compared was passed over, which would turn "over 50" into "50". */
function hasLostComparison({ sentence, operations, things, filters }: Sketch, { start }: Numeral): boolean {
  if (operations.some(({ cue, end }) => cue === 'divided' && end === start && sentence.words[start - 1] === 'over'))
    return true;
  const isTaken = [...operations, ...things, ...filters].some((item) => item.start < start && start <= item.end);
  const compares = (cue: Cue) => cue === 'more' || cue === 'less' || cue === 'atLeast';
  return (
    !isTaken && sentence.phrases.some((phrase) => phrase.kind === 'cue' && phrase.end === start && compares(phrase.cue))
  );
}

/** To have "0 orders" is to have none, which no group of orders can show. */
function isNone(sketch: Sketch, { number, op, upTo }: Bound): boolean {
  return (
    number.value === 0 &&
    op === '=' &&
    upTo === undefined &&
    justAfter(sketch.things, number, 0)?.term.type === 'entity'
  );
}

function readNumber(sketch: Sketch, number: Numeral): void {
  if (hasLostComparison(sketch, number)) deadEnd();
  const bound = boundOf(sketch, number);
  if (isNone(sketch, bound)) return void sketch.operations.push({ ...number, used: false, cue: 'not' });
  const { value, ordinal, start, end } = number;
  const ranks = sketch.operations.filter(({ part }) => part === 'rank');
  const isRanked = ranks.length > 0 || sketch.previous?.limit !== undefined;
  const isBounded = bound.parts.length > 1 || bound.op !== '=';
  const namer = justBefore(sketch.things, number, 0)?.term;
  const idleness = idlenessOf(sketch, bound);
  const proportion = proportionOf(sketch, bound);
  const awaited = awaitedBy(sketch, bound);
  const traits = [
    ...number.context.slice(1),
    `${bound.context[0]} ranked ${isRanked}`,
    `next ${justAfter(sketch.things, number, 1)?.term.type}`,
    `ordinal ${ordinal}`,
    `size ${bucket(value, [1, 2, 10, 50])}`,
    `beside a rank ${Boolean(justBefore(ranks, number, 0) ?? justAfter(ranks, number, 0))}`,
    `named by ${namer?.type} ${rangeFit(namer?.column, value)} ordinal ${ordinal}`,
    `idle as ${idleness?.as} ranked ${isRanked}`,
  ];
  const isTop = !isBounded && mayBeLimit(sketch, number) && qualifiesAt(sketch.sentence, start - 1, 'top');
  const ways = {
    bound:
      (idleness?.as !== 'emphasis' || number.money) &&
      !isTop &&
      !isMereArticle(sketch, bound) &&
      (isBounded ? 2 : ordinal ? -2 : 0),
    limit:
      mayBeLimit(sketch, number) &&
      idleness?.as !== 'emphasis' &&
      !justBefore(
        comparators(sketch).filter(({ cue }) => cue !== 'atMost'),
        number,
        0,
      ) &&
      (isRanked || ordinal ? 1.5 : -1.5),
    tally: idleness?.prior,
    proportion: proportion?.prior,
    later: awaited && (number.percent ? 3.5 : 1.5),
  };
  const way = sketch.chooser.choose('number', start, ways, traits);
  if (way === 'bound') readBound(sketch, bound);
  if (way === 'later' && awaited) deferBound(sketch, bound, awaited);
  if (way === 'proportion') proportion?.read();
  if (way === 'tally') for (const part of idleness?.parts ?? []) part.used = true;
  // The "entre" of "entre los tres" only adds them up.
  const together = way === 'tally' || way === 'limit' ? justBefore(sketch.open('between'), number, 2) : undefined;
  if (together) together.used = true;
  if (way === 'limit') sketch.limit = { start, end, ...(ordinal ? { count: 1, skip: value - 1 } : { count: value }) };
  number.used = true;
}

/** "Negative stock" compares with a zero that it does not say. */
function readSign(sketch: Sketch, operation: Operation): void {
  const { start, end, context } = operation;
  const number: Numeral = { kind: 'number', value: 0, start, end, context, used: true };
  const op = operation.cue === 'negative' ? '<' : '>';
  readBound(sketch, { start, end, used: false, context: ['compared by sign'], number, op, parts: [operation] });
}

/** Whether the "un" of "solo hay un programa" was passed over as an article. */
function hasLostOne(sketch: Sketch): boolean {
  const { sentence, things, numbers } = sketch;
  if (!sentence.has('only') || sketch.has('most', 'least', 'more', 'less')) return false;
  return things.some(({ start, term }) => {
    const one = { start: start - 1, end: start };
    const isPassed = qualifiesAt(sentence, one.start, 'one') && !numbers.some(({ end }) => end === start);
    const isDescribed = sketch.filters.some((filter) => filter.start >= start && filter.kind === 'value');
    return isPassed && term.type !== 'figure' && !isDescribed && isOnlyOne(sketch, one);
  });
}

/** The "and under" of "over 60 and under 30" leads the next number, and "less than" takes nothing away. */
function turnToNext(sketch: Sketch, operation: Operation): void {
  const { cue, start, end } = operation;
  const isThan =
    sketch.sentence.marks[end] === 'than' || (cue === 'minus' && qualifiesAt(sketch.sentence, start, 'lessThan'));
  const leadsNumber = cue !== 'minus' && end - start > 1 && justAfter(sketch.numbers, operation, 0);
  if (!isThan && !leadsNumber) return;
  if (sketch.things.some(({ sign }) => sign < 0)) deadEnd();
  Object.assign(operation, { cue: cue === 'orMore' ? 'more' : 'less', part: 'compare', start: end - 1 });
}

export function readNumbers(sketch: Sketch): void {
  if (hasLostOne(sketch)) deadEnd();
  for (const operation of sketch.open('orMore', 'orLess', 'minus')) turnToNext(sketch, operation);
  for (const operation of sketch.open('negative', 'positive')) readSign(sketch, operation);
  // "At least a member" is no bound for any number that comes later.
  for (const operation of sketch.open('atLeast')) {
    const isOfOne = sketch.sentence.marks[operation.end] === 'article' && !justAfter(sketch.numbers, operation, 1);
    const next = justAfter(sketch.things, operation, 1)?.term.type;
    if (isOfOne && next === 'entity') operation.used = true;
  }
  // A percentage may be of the rows that meet the other bounds, so it waits for them.
  const inTurn = sketch.numbers.toSorted((a, b) => Number(a.percent ?? false) - Number(b.percent ?? false));
  for (const number of inTurn) if (!number.used) readNumber(sketch, number);
}
