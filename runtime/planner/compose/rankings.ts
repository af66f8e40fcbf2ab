// "The five best", "who sold least": what the rows are ranked by, and how many are kept.
import { signalsAt } from '../lexicon/signals.ts';
import type { Term } from '../link/mention.ts';
import type { Condition, Expression } from '../plan.ts';
import { attach, justAfter } from './attach.ts';
import { headOf } from './heads.ts';
import { figureFrom, impliedFigure } from './implied.ts';
import { anyOf, planOf } from './parts.ts';
import type { Operation, Ranking, Sketch, Thing } from './sketch.ts';

const UNWELCOME = [
  'downtime',
  'scrap',
  'wait',
  'delay',
  'loss',
  'debt',
  'absence',
  'complaint',
  'error',
  'rank',
  'fine',
];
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
  const fit = (thing: Thing) =>
    RANKED_BY[thing.term.type] - (thing === heads[0] ? 1.5 : 0) + (sentence.lead(thing.start) === 'by' ? 1 : 0);
  const traits = (thing: Thing) => [
    `${thing.term.type} head ${thing === heads[0]}`,
    `${operation.context[0]} ${thing.term.type}`,
  ];
  return attach(sketch, 'what ranks', operation, sketch.things, {
    none: isByFrequency(sketch, operation) ? 2.5 : -0.5,
    ahead: 0.5,
    fit,
    traits,
  });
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
  const isOrdered = !term || term.type === 'number' || term.type === 'date';
  const ways = {
    rows: !isOrdered ? -3 : term?.type === 'date' || (isOwn && !repeats) ? 1 : -1,
    groups: term?.type !== 'date' && 0,
  };
  return sketch.chooser.choose('level of a ranking', operation.start, ways, traits) === 'rows';
}

/** The best is the most of sales, but the least of delay. */
function polarityOf({ sentence, linked }: Sketch, { start }: Operation, term: Term): number {
  const { column, role } = term.inner ?? term;
  const isBad =
    role === 'delay' ||
    role === 'duration' ||
    (column !== undefined && linked.vocabulary.isAbout(column, ...UNWELCOME));
  return isBad && signalsAt(sentence.words, start, 'judging') ? -1 : 1;
}

/** "Who made the biggest gift" ranks gifts by their size, not donors by their number of gifts. */
function isSizeOfOne({ sentence, chooser }: Sketch, { start, context }: Operation, { term, end }: Thing): boolean {
  if (term.type !== 'entity' || term.role === 'named' || sentence.words[end - 1]?.endsWith('s')) return false;
  const ways = { size: signalsAt(sentence.words, start, 'superlative') ? -2 : 1, number: 0 };
  return chooser.choose('greatness of a row', start, ways, [context[0] ?? '']) === 'size';
}

function rankingOf(sketch: Sketch, operation: Operation): Ranking {
  const { start, end, cue, context } = operation;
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
  const [head] = sketch.openThings;
  const isPlural = /s$/.test(sketch.sentence.words[(head?.end ?? 0) - 1] ?? '');
  const traits = [
    ...sketch.hints,
    `plural ${isPlural}`,
    `ordered ${sketch.has('order', 'ascending', 'descending')}`,
    `${context[0]} plural ${isPlural}`,
  ];
  const ways = { one: 0, all: sketch.has('order') ? 1 : -2, few: isPlural && -1.5 };
  const count =
    limit?.count ??
    { one: 1, all: undefined, few: 5 }[sketch.chooser.choose('length of a ranking', start, ways, traits)];
  const descending = (cue === 'most' || cue === 'more') === sign * polarityOf(sketch, operation, term) > 0;
  return { start, end, context, by: term.expression, term, ofGroups: !ofRows, descending, count, skip: limit?.skip };
}

function amongTheTop(
  head: Expression,
  { by, descending, ofGroups, count = 1, skip }: Ranking,
  where: Condition[],
): Condition {
  const plan = planOf({
    select: [head],
    where,
    groupBy: ofGroups ? [head] : [],
    order: [{ by, descending }],
    limit: { count, skip },
  });
  return { kind: 'among', of: head, plan };
}

/** A ranking may only single out what the rest of the question is about: "how many seats has the oldest stadium". */
function isSinglingOut(sketch: Sketch, ranking: Ranking): boolean {
  const others = sketch.openThings.filter(({ term }) => term.type === 'figure');
  const entities = sketch.openThings.filter(({ term, start }) => term.type === 'entity' && start < ranking.start + 3);
  const figure = others[0] && (others[0].start < ranking.start ? 'before' : 'after');
  const traits = [
    `figure ${figure} ${others[0]?.term.role} groups ${ranking.ofGroups}`,
    `entities ${Math.min(2, entities.length)} groups ${ranking.ofGroups}`,
    `denied ${sketch.has('not', 'except')}`,
  ];
  const ways = { main: 0, inner: figure === 'before' && !ranking.ofGroups ? 0.5 : -2.5 };
  return sketch.chooser.choose('place of a ranking', ranking.start, ways, traits) === 'inner';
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

export function readRankings(sketch: Sketch, onlySinglesOut = false): void {
  const operations = sketch.operations.filter(({ part, used }) => part === 'rank' && !used);
  const rankings = (operations.length > 0 ? operations : impliedRank(sketch)).map((operation) =>
    rankingOf(sketch, operation),
  );
  if (rankings.length > 0) sketch.limit = undefined;
  const [first, second] = rankings;
  const where = sketch.filters.filter(({ figure }) => !figure).map(({ condition }) => condition);
  const singleOut = (ranking: Ranking, ...all: Ranking[]) => {
    const anchor = { ...ranking, used: false };
    const head = headOf(sketch, 'what is singled out', anchor, ranking.term.table);
    if (onlySinglesOut) for (const thing of sketch.things) thing.used ||= thing.term === head;
    const isShared =
      where.length > 0 &&
      sketch.chooser.choose('scope of a ranking', ranking.start, { shared: 0, own: -0.5 }, []) === 'shared';
    const conditions = all.map((one) => amongTheTop(head.expression, one, isShared ? where : []));
    sketch.addFilter(
      { kind: 'set', term: head, condition: conditions.length > 1 ? anyOf(conditions) : (conditions[0] as Condition) },
      [],
      ranking,
    );
  };
  if (first && second && first.descending !== second.descending && first.ofGroups === second.ofGroups) {
    singleOut(first, first, second);
    sketch.rankings.push({ ...first, count: undefined, skip: undefined });
    return;
  }
  for (const ranking of rankings) {
    if (onlySinglesOut || sketch.rankings.length > 0 || isSinglingOut(sketch, ranking)) singleOut(ranking, ranking);
    else sketch.rankings.push(ranking);
  }
}
