// What a word of degree does: "highest", "most", "más".

import type { Cue } from '../../lexicon/phrases.ts';
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import type { Span } from '../../tokens.ts';
import { justAfter } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { applyAggregate } from '../figures/figures.ts';
import type { Operation, Sketch } from '../sketch.ts';
import { describesNoun, judgesThings, picksThing, pointsUp } from './extremes.ts';
import { dropsTheLatest } from './ranking-faults.ts';

const DEGREES: Cue[] = ['most', 'least', 'more', 'less'];
const AGGREGATING: Cue[] = [...DEGREES, 'avg', 'median', 'sum'];

function isListedWith({ sentence }: Sketch, a: Span, b: Span): boolean {
  return ['and', ',', ', and'].includes(sentence.gap(Math.min(a.end, b.end), Math.max(a.start, b.start)));
}

/** The "worst" of "the best and the worst" says something of its own. */
function mayEcho({ sentence }: Sketch, a: Operation, b: Operation): boolean {
  const gap = sentence.gap(Math.min(a.end, b.end), Math.max(a.start, b.start));
  return pointsUp(a) === pointsUp(b) || !gap.split(' ').includes('and');
}

/** "After Spain, which country sells most?" leaves Spain out. */
function setsAside(sketch: Sketch, operation: Operation): boolean {
  const isRanked = sketch.operations.some((other) => other.start > operation.start && DEGREES.includes(other.cue));
  const isNamed = justAfter(sketch.filters, operation, 2)?.kind === 'value';
  return isRanked && isNamed && qualifiesAt(sketch.sentence, operation.start, 'following');
}

/** "More invoices than Ana". The Spanish word for "than" is also "that", so it must be followed by no more than the rival. */
function meetsRival(sketch: Sketch, { end }: Operation, next?: Operation): boolean {
  const { marks, clauses, lang } = sketch.sentence;
  const at = marks.findIndex((mark, i) => i >= end && (mark === 'than' || (mark === 'that' && lang === 'es')));
  if (at < 0 || at - end > 3 || clauses[at] !== clauses[end - 1] || (next && next.start < at)) return false;
  if (sketch.operations.some(({ start, end }) => start <= at && at < end)) return false;
  if (lang === 'en') return true;
  const value = justAfter(sketch.filters, { start: at, end: at + 1 }, 0);
  return value?.kind === 'value' && clauses[value.end] !== clauses[at];
}

/** A word of degree gives an extreme ("the highest price"), ranks ("who sold most") or compares ("more than"). */
export function readDegrees(sketch: Sketch): void {
  const { sentence, chooser } = sketch;
  if (sketch.operations.some((one) => (one.cue === 'max' || one.cue === 'min') && judgesThings(sketch, one))) deadEnd();
  if (dropsTheLatest(sketch)) deadEnd();
  // To "top five million" is to exceed it.
  for (const operation of sketch.open('most')) {
    const number = justAfter(sketch.numbers, operation, 0);
    if (number && !operation.own && (number.money || number.value > 1000) && sentence.words[operation.start] === 'top')
      operation.cue = 'more';
  }
  for (const operation of sketch.open('more')) if (setsAside(sketch, operation)) operation.cue = 'except';
  // The "before" of "bought before, but not in 2025" is not before 2025.
  for (const operation of sketch.has('not') ? sketch.open('less') : [])
    operation.used =
      qualifiesAt(sentence, operation.start, 'formerly') &&
      qualifies(sentence, 'but', operation.end, operation.end + 2);
  const degrees = sketch.open(...DEGREES);
  for (const [i, operation] of degrees.entries()) {
    const { cue, start, end, own } = operation;
    const isComparative = cue === 'more' || cue === 'less';
    const number = justAfter(sketch.numbers, operation, 3);
    const toNumber = number && sentence.gap(end, number.start);
    const than = sentence.marks.findIndex((mark, at) => at >= end && (mark === 'than' || mark === 'that'));
    const isBounded = toNumber !== undefined && ['', 'than', 'of', 'to', 'that', 'w than', 'w of'].includes(toNumber);
    const earlier = sketch.things.filter((thing) => thing.end <= start && thing.term.type !== 'number');
    const next = own ?? justAfter(sketch.things, operation, 2);
    const traits = [
      ...operation.context,
      `number after [${toNumber}]`,
      `than in ${than < 0 ? 'none' : Math.min(5, than - end)}`,
      `earlier ${earlier[0]?.term.type}`,
      `${earlier.length > 0} next ${next?.term.type} ${Boolean(own)}`,
      `opening ${sentence.opening} ${earlier.length > 0}`,
      `degree ${Math.min(2, i)} of ${Math.min(3, degrees.length)} after ${degrees[i - 1]?.part}`,
      `beside an average ${sketch.has('avg')}`,
      `with numbers ${sketch.numbers.length > 0}`,
    ];
    const isListed = sketch.operations.some(
      (other) => other !== operation && AGGREGATING.includes(other.cue) && isListedWith(sketch, operation, other),
    );
    const isAdjective = describesNoun(sketch, operation);
    traits.push(`listed with another ${isListed}`, `of a noun ${isAdjective} listed ${isListed}`);
    const isOfCounts = signalsAt(sentence.words, start, 'superlative') && end - start === 1;
    // "Menos que la tarifa" can only compare.
    const isThan =
      isComparative && ((isOfCounts && !own && than === end) || meetsRival(sketch, operation, degrees[i + 1]));
    const mayRank =
      !isComparative ||
      (own !== undefined && sentence.lang === 'es') ||
      signalsAt(sentence.words, start, 'ranksOrCompares');
    const canRank = mayRank && !isThan;
    const compares = isBounded ? 3 : than >= 0 && than - end < 4 ? 1 : sentence.lang === 'es' ? -1 : 0.5;
    // What "improved the most" is ranked by its change.
    const isChanging = sketch.has('growth', 'decline', 'difference');
    const ways = {
      rank: canRank ? 0 : !isThan && signalsAt(sentence.words, start, 'comparative') && -1.5,
      extreme:
        canRank &&
        !picksThing(sketch, operation, degrees[i - 1]) &&
        !(isChanging && isOfCounts) &&
        (isAdjective ? -2 : isListed ? 1.5 : earlier.length > 0 || isOfCounts ? -1.2 : 0.3),
      compare: isComparative && compares,
      echo: degrees.some((other) => other !== operation && mayEcho(sketch, operation, other)) && -1,
    };
    const part = chooser.choose('degree', start, ways, traits);
    if (part === 'extreme') applyAggregate(sketch, operation, cue === 'most' || cue === 'more' ? 'max' : 'min');
    else if (part === 'echo') operation.used = true;
    else operation.part = part;
  }
}
