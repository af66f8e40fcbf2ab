// "The five best", "who sold least": what the rows are ranked by, and how many are kept.
import { isSame } from '../../inspect.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import { attach, justAfter } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { distinctAt } from '../figures/counts.ts';
import { figureFrom, impliedFigure } from '../figures/implied.ts';
import { countOf } from '../parts.ts';
import type { Operation, Ranking, Sketch, Thing } from '../sketch.ts';
import { polarityOf } from './polarity.ts';
import { countsEvents, isByFrequency, isSizeOfOne, ranksRows } from './rank-level.ts';
import { isSequence, readCut, readPlaces } from './sequence.ts';
import { isSinglingOut, readPair, singleOut } from './singling-out.ts';

const RANKED_BY = { number: 1.2, figure: 1.5, entity: 0.2, date: 0, code: -1, text: -1.5, time: -2, flag: -3 };

/** In "the cheapest districts by average price" the adjective gives the direction, and the figure is named later. */
function figureOfOwn({ openThings, sentence }: Sketch, { end }: Operation, own: Thing): Thing | undefined {
  const isOfIt = ({ term }: Thing) =>
    term.type === 'figure' && own.term.column && term.inner?.column === own.term.column;
  const figure = openThings.find((one) => isOfIt(one) && (one.start <= end || sentence.lead(one.start) === 'by'));
  if (!figure || figure.end <= end) return undefined;
  own.used = true;
  return Object.assign(figure, { sign: own.sign });
}

function yardstickOf(sketch: Sketch, operation: Operation): Thing | undefined {
  if (operation.own) return figureOfOwn(sketch, operation, operation.own) ?? operation.own;
  // "The most different products" can only count those.
  const distinct = justAfter(sketch.open('distinct'), operation, 0);
  const counted = distinct && justAfter(sketch.openThings, distinct, 0);
  if (counted) return counted;
  const { sentence } = sketch;
  const heads = sketch.things.filter(
    ({ term }) => term.type !== 'number' && term.type !== 'figure' && term.role !== 'trade',
  );
  // In "the best sales per square metre" the last is what divides.
  const isDivisor = (thing: Thing) => sentence.lang === 'en' && signalsAt(sentence.words, thing.start - 1, 'per');
  const fit = (thing: Thing) =>
    RANKED_BY[thing.term.type] -
    (thing === heads[0] ? 1.5 : 0) +
    (isDivisor(thing) ? -1.5 : sentence.lead(thing.start) === 'by' ? 1 : 0);
  const traits = (thing: Thing) => [
    `${thing.term.type} head ${thing === heads[0]}`,
    `${operation.context[0]} ${thing.term.type}`,
    `divisor ${isDivisor(thing)}`,
  ];
  // The products of "the top three products" are what is ranked.
  const numbered = sketch.limit && justAfter(sketch.things, sketch.limit, 0);
  const isRanked = (thing: Thing) =>
    thing === numbered &&
    (['named', 'pointed'].includes(thing.term.role) || thing.term.type === 'text' || thing.term.type === 'time');
  const candidates = sketch.things.filter((thing) => !isRanked(thing) && thing.term.role !== 'rhythm');
  return attach(sketch, 'what ranks', operation, candidates, {
    none: isByFrequency(sketch, operation) ? 2.5 : -0.5,
    ahead: 0.5,
    fit,
    traits,
  });
}

/** "Latest" and "earliest" rank by a time: never by a total, nor by a quantity. */
function isOfTime({ sentence }: Sketch, { start, end }: Operation): boolean {
  return sentence.phrases.some(
    (one) => one.kind === 'quality' && one.start === start && one.end === end && one.scales[0]?.concept === 'date',
  );
}

function lengthOf(sketch: Sketch, { start, context }: Operation): number | undefined {
  const [head] = sketch.openThings;
  const isPlural = /s$/.test(sketch.sentence.words[(head?.end ?? 0) - 1] ?? '');
  const traits = [
    ...sketch.hints,
    `plural ${isPlural}`,
    `ordered ${sketch.has('order', 'ascending', 'descending')}`,
    `${context[0]} plural ${isPlural}`,
  ];
  // "Did Ana or Luis sell more? Show both" keeps the loser.
  const isCompared = sketch.has('versus');
  if (isCompared) traits.push('compared');
  const ways = { one: 0, all: sketch.has('order') || isCompared ? 1 : -2, few: isPlural && -1.5 };
  return { one: 1, all: undefined, few: 5 }[sketch.chooser.choose('length of a ranking', start, ways, traits)];
}

const isUpward = ({ cue }: Operation) => cue === 'most' || cue === 'more';

function rankingOf(sketch: Sketch, operation: Operation, keepsAll: boolean): Ranking {
  const { start, end, context } = operation;
  const thing = yardstickOf(sketch, operation);
  const isSize = thing !== undefined && isSizeOfOne(sketch, operation, thing);
  const isOfEvents = thing !== undefined && countsEvents(sketch, operation, thing);
  const ofRows = isSize || (!isOfEvents && !isByFrequency(sketch, operation) && ranksRows(sketch, operation, thing));
  let term = (!isSize && thing?.term) || impliedFigure(sketch, ofRows ? 'operation' : 'rank', start);
  const isCounted = thing && thing.term.type !== 'figure' && distinctAt(sketch, thing);
  if (isOfEvents) term = impliedFigure(sketch, 'count', start, thing);
  else if (thing && !ofRows) term = isCounted ? countOf(thing.term) : figureFrom(sketch, thing, 'rank');
  if ((!thing || isSize) && ofRows) term = term.inner ?? term;
  if (thing && !isSize) thing.used = true;
  // In "más barato, por precio medio" the adjective gives the direction, and the figure is named later.
  const quality = justAfter(sketch.openThings, operation, 0);
  const sign = quality?.sign === -1 && quality.term.column === (term.inner ?? term).column ? -1 : (thing?.sign ?? 1);
  if (quality && sign === -1) quality.used = true;
  operation.used = true;

  const { limit } = sketch;
  const isAmount = !operation.own && term.type === 'number' && term.meaning !== undefined;
  if (isOfTime(sketch, operation) && (term.role === 'sum' || term.role === 'count' || isAmount)) deadEnd();
  const count = limit?.count ?? (keepsAll ? undefined : lengthOf(sketch, operation));
  const descending = isUpward(operation) === sign * polarityOf(sketch, operation, term) > 0;
  return { start, end, context, by: term.expression, term, ofGroups: !ofRows, descending, count, skip: limit?.skip };
}

/** "The second country by nights" and "five products by revenue" rank with no word of degree. */
function impliedRank(sketch: Sketch): Operation[] {
  const { limit, previous, chooser } = sketch;
  if (!limit || previous?.limit || sketch.has('ascending', 'descending', 'alphabetical', 'chronological')) return [];
  // The twelve of "the washer of 12 kilos" numbers nothing.
  const isOfNoun = justAfter(sketch.things, limit, 1) !== undefined || sketch.sentence.has('by');
  if (!isOfNoun && limit.skip === undefined && !previous)
    return sketch.sentence.marks[limit.start - 1] === 'of' ? deadEnd() : [];
  // "The rooms of the third floor" gives the floor's own number.
  const noun = justAfter(sketch.things, limit, 0);
  const isValue = limit.skip !== undefined && noun?.term.type === 'number' && noun.term.meaning === undefined;
  if (isValue && !previous && !sketch.sentence.has('by')) deadEnd();
  if (chooser.choose('bare limit', limit.start, { rank: 0.5, cut: 0 }, [`place ${limit.skip !== undefined}`]) === 'cut')
    return [];
  return [{ start: limit.start, end: limit.end, cue: 'most', part: 'rank', used: false, context: ['a place'] }];
}

/** "What share do the top three make": the ranking picks the part, so it is read before the share is. */
export function readTopAsPart(sketch: Sketch): void {
  const [share] = sketch.open('share');
  const rank = sketch.operations.find(({ part, used }) => part === 'rank' && !used);
  if (!share || !rank || !sketch.limit || sketch.limit.count < 2) return;
  const way = sketch.chooser.choose(
    'top in a share',
    rank.start,
    { part: share.start < rank.start ? 1 : -1, listed: 0 },
    [`share first ${share.start < rank.start}`],
  );
  if (way === 'part') readRankings(sketch, true);
}

/** In "el más vendido y el menos vendido" both ends have the same word, however each was linked. */
function repeatsYardstick({ sentence, things }: Sketch, operation: Operation, before: Operation): boolean {
  const { words, marks } = sentence;
  const at = operation.start + 1;
  const isBare = [operation, before].every(({ start }) => signalsAt(words, start, 'superlative'));
  if (!isBare || words[at] === undefined || marks[at] || words[at] !== words[before.start + 1]) return false;
  if (isUpward(operation) === isUpward(before) || !sentence.gap(before.end, operation.start).includes('and'))
    return false;
  for (const thing of things) thing.used ||= thing.start <= at && at < thing.end;
  return true;
}

/** The other end of a ranking that is named with it, as in "the best and the worst month". */
function mirrorOf(sketch: Sketch, operation: Operation, before: Operation, ranking: Ranking): Ranking | undefined {
  const isBare = !operation.own && !before.own && isUpward(operation) !== isUpward(before);
  const isBeside = isBare && /^(?:and|,)(?: which| that| be)*$/.test(sketch.sentence.gap(before.end, operation.start));
  if (!isBeside && !repeatsYardstick(sketch, operation, before)) return;
  operation.used = true;
  return { ...ranking, start: operation.start, end: operation.end, descending: !ranking.descending };
}

function rankingsIn(sketch: Sketch): Ranking[] {
  readCut(sketch);
  const said = sketch.operations.filter(({ part, used }) => part === 'rank' && !used);
  const sequences = said.filter((operation) => !operation.used && isSequence(sketch, operation));
  const operations = said.length > 0 ? said.filter(({ used }) => !used) : impliedRank(sketch);
  const rankings: Ranking[] = [];
  for (const [i, operation] of operations.entries()) {
    const [before, last] = [operations[i - 1], rankings.at(-1)];
    const ranking =
      (before && last && mirrorOf(sketch, operation, before, last)) ??
      rankingOf(sketch, operation, sequences.includes(operation));
    // "The five latest, newest first" and "our star product, the best seller" say one thing twice.
    const isRestated = last && last.descending === ranking.descending && isSame(last.by, ranking.by);
    const isApposed =
      last && !justAfter(sketch.openThings, operation, 1) && sketch.sentence.gap(last.end, operation.start) === ',';
    if (!isRestated || !(sequences.includes(operation) || isApposed)) rankings.push(ranking);
  }
  return rankings;
}

export function readRankings(sketch: Sketch, onlySinglesOut = false): void {
  readPlaces(sketch);
  const rankings = rankingsIn(sketch);
  if (rankings.length > 0) sketch.limit = undefined;
  const [first, second] = rankings;
  const where = sketch.filters.filter(({ figure }) => !figure).map(({ condition }) => condition);
  if (first && second && readPair(sketch, first, second, where)) return;
  // A ranking that keeps all gives the order, and leaves the others to single out.
  const sequence = rankings.find(({ count }) => count === undefined);
  for (const ranking of rankings) {
    const isInner = sequence
      ? ranking !== sequence
      : sketch.rankings.length > 0 || (!onlySinglesOut && isSinglingOut(sketch, ranking));
    if (!isInner && !onlySinglesOut) sketch.rankings.push(ranking);
    else {
      const head = singleOut(sketch, ranking, [ranking], where);
      if (onlySinglesOut) for (const thing of sketch.things) thing.used ||= thing.term === head;
    }
  }
}
