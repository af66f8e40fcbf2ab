// "The five best", "who sold least": what the rows are ranked by, and how many are kept.
import { isSame } from '../inspect.ts';
import { signalsAt } from '../lexicon/signals.ts';
import { attach, justAfter } from './attach.ts';
import { deadEnd } from './chooser.ts';
import { figureFrom, impliedFigure } from './implied.ts';
import { polarityOf } from './polarity.ts';
import { isSequence } from './sequence.ts';
import { isSinglingOut, readPair, singleOut } from './singling-out.ts';
import type { Operation, Ranking, Sketch, Thing } from './sketch.ts';

const RANKED_BY = { number: 1.2, figure: 1.5, entity: 0.2, date: 0, code: -1, text: -1.5, time: -2, flag: -3 };

/** "The most common" ranks by a count of rows, whatever else is named. */
function isByFrequency({ sentence }: Sketch, { end }: Operation): boolean {
  return sentence.phrases.some(
    (phrase) => phrase.kind === 'notion' && phrase.notion === 'frequency' && phrase.start === end,
  );
}

function yardstickOf(sketch: Sketch, operation: Operation): Thing | undefined {
  if (operation.own) return operation.own;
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
  return attach(sketch, 'what ranks', operation, sketch.things, {
    none: isByFrequency(sketch, operation) ? 2.5 : -0.5,
    ahead: 0.5,
    fit,
    traits,
  });
}

/** "The longest call" and "la venta más grande" speak of one row, whatever is then asked about it. */
function isOfOneRow({ sentence, things }: Sketch, operation: Operation, yardstick: Thing | undefined): boolean {
  const { words, marks, lang } = sentence;
  const isSingular = (at: number) => sentence.tokens[at]?.kind === 'word' && !marks[at] && !words[at]?.endsWith('s');
  const at = lang === 'es' ? operation.start - 1 : operation.end;
  if (
    !isSingular(at) ||
    (lang === 'es' ? marks[at - 1] !== 'article' : signalsAt(words, operation.start, 'superlative'))
  )
    return false;
  const noun = things.find(({ start, end }) => start <= at && at < end);
  if (!noun) return true;
  const { role, meaning, table } = noun.term;
  const isRow = role === 'facts' || role === 'trade';
  return isRow ? !yardstick || yardstick.term.table === table : lang === 'es' && meaning === 'amount';
}

/** "The dearest product" ranks rows by a value of each; "the product that earned most" ranks groups by a total. */
function ranksRows(sketch: Sketch, operation: Operation, thing: Thing | undefined): boolean {
  if (thing && !thing.term.column && thing.term.type !== 'number' && thing.term.type !== 'date') return false;
  const head = sketch.openThings.find((other) => other !== thing && other.term.type !== 'figure');
  const term = thing?.term;
  const isOwn = term ? head?.term.table === term.table : head?.term.role === 'facts' || head?.term.role === 'trade';
  const { column } = head?.term ?? {};
  const rows = sketch.linked.vocabulary.table(head?.term.table ?? '')?.rows ?? 0;
  const repeats = head?.term.type === 'time' || (column !== undefined && column.profile.distinct < 0.5 * rows);
  const about = `${term?.type ?? 'implied'} about ${head?.term.type} own ${isOwn}`;
  const traits = [
    about,
    `${about} repeats ${repeats}`,
    `usually ${term?.aggregate} own ${isOwn} repeats ${repeats}`,
    `${head?.term.role} own ${isOwn}`,
  ];
  traits.push(
    operation.context[0] ?? '',
    `single ${sketch.sentence.has('apiece') || sketch.sentence.has('only')}`,
    `large ${rows > 200} repeats ${repeats}`,
  );
  const isOne = isOfOneRow(sketch, operation, thing);
  // A total has no date, and few of the other columns that its rows have.
  const details = sketch.openThings.filter(
    (other) => other !== thing && other.term.column && other.term.table === term?.table,
  );
  const asksDate = sketch.openThings.some((other) => other !== thing && other.term.type === 'date');
  traits.push(`one row ${isOne} repeats ${repeats}`, `details ${Math.min(3, details.length)} dated ${asksDate}`);
  const isDetailed = details.length > 2 || (asksDate && details.length > 1);
  const isOrdered = !term || term.type === 'number' || term.type === 'date';
  const ways = {
    rows: !isOrdered ? -3 : term?.type === 'date' || (isOwn && !repeats) || isOne || isDetailed ? 1 : -1,
    groups: term?.type !== 'date' && 0,
  };
  return sketch.chooser.choose('level of a ranking', operation.start, ways, traits) === 'rows';
}

/** "Who made the biggest gift" ranks gifts by their size, not donors by their number of gifts. */
function isSizeOfOne({ sentence, chooser }: Sketch, { start, context }: Operation, { term, end }: Thing): boolean {
  if (term.type !== 'entity' || term.role === 'named' || sentence.words[end - 1]?.endsWith('s')) return false;
  const ways = { size: signalsAt(sentence.words, start, 'superlative') ? -2 : 1, number: 0 };
  return chooser.choose('greatness of a row', start, ways, [context[0] ?? '']) === 'size';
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
  const ways = { one: 0, all: sketch.has('order') ? 1 : -2, few: isPlural && -1.5 };
  return { one: 1, all: undefined, few: 5 }[sketch.chooser.choose('length of a ranking', start, ways, traits)];
}

const isUpward = ({ cue }: Operation) => cue === 'most' || cue === 'more';

function rankingOf(sketch: Sketch, operation: Operation, keepsAll: boolean): Ranking {
  const { start, end, context } = operation;
  const thing = yardstickOf(sketch, operation);
  const isSize = thing !== undefined && isSizeOfOne(sketch, operation, thing);
  const ofRows = isSize || (!isByFrequency(sketch, operation) && ranksRows(sketch, operation, thing));
  let term = (!isSize && thing?.term) || impliedFigure(sketch, ofRows ? 'operation' : 'rank', start);
  if (thing && !ofRows) term = figureFrom(sketch, thing, 'rank');
  if ((!thing || isSize) && ofRows) term = term.inner ?? term;
  if (thing && !isSize) thing.used = true;
  // In "más barato, por precio medio" the adjective gives the direction, and the figure is named later.
  const quality = justAfter(sketch.openThings, operation, 0);
  const sign = quality?.sign === -1 && quality.term.column === (term.inner ?? term).column ? -1 : (thing?.sign ?? 1);
  if (quality && sign === -1) quality.used = true;
  operation.used = true;

  const { limit } = sketch;
  if (isOfTime(sketch, operation) && (term.role === 'sum' || term.role === 'count')) deadEnd();
  const count = limit?.count ?? (keepsAll ? undefined : lengthOf(sketch, operation));
  const descending = isUpward(operation) === sign * polarityOf(sketch, operation, term) > 0;
  return { start, end, context, by: term.expression, term, ofGroups: !ofRows, descending, count, skip: limit?.skip };
}

/** "The second country by nights" and "five products by revenue" rank with no word of degree. */
function impliedRank(sketch: Sketch): Operation[] {
  const { limit, previous, chooser } = sketch;
  if (!limit || previous?.limit || sketch.has('ascending', 'descending', 'alphabetical')) return [];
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

/** "The runner-up" is the second, by whatever ranks. */
function readRunnerUp(sketch: Sketch): void {
  for (const operation of sketch.open('runnerUp')) {
    sketch.limit ??= { start: operation.start, end: operation.end, count: 1, skip: 1 };
    operation.used = true;
  }
}

/** The other end of a ranking that is named with it, as in "the best and the worst month". */
function mirrorOf(sketch: Sketch, operation: Operation, before: Operation, ranking: Ranking): Ranking | undefined {
  const isBare = !operation.own && !before.own && isUpward(operation) !== isUpward(before);
  if (!isBare || !/^(?:and|,)(?: which| that| be)*$/.test(sketch.sentence.gap(before.end, operation.start))) return;
  operation.used = true;
  return { ...ranking, start: operation.start, end: operation.end, descending: !ranking.descending };
}

function rankingsIn(sketch: Sketch): Ranking[] {
  const said = sketch.operations.filter(({ part, used }) => part === 'rank' && !used);
  const sequences = said.filter((operation) => !operation.used && isSequence(sketch, operation));
  const operations = said.length > 0 ? said.filter(({ used }) => !used) : impliedRank(sketch);
  const rankings: Ranking[] = [];
  for (const [i, operation] of operations.entries()) {
    const [before, last] = [operations[i - 1], rankings.at(-1)];
    const ranking =
      (before && last && mirrorOf(sketch, operation, before, last)) ??
      rankingOf(sketch, operation, sequences.includes(operation));
    // "The five latest, newest first" says one thing twice.
    const isRestated = last && sequences.includes(operation) && last.descending === ranking.descending;
    if (!isRestated || !isSame(last.by, ranking.by)) rankings.push(ranking);
  }
  return rankings;
}

export function readRankings(sketch: Sketch, onlySinglesOut = false): void {
  readRunnerUp(sketch);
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
