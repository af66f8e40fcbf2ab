// A ranking as a condition: it picks the things that the rest of the question is about.
import { isSame } from '../../inspect.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import type { Condition, Expression } from '../../plan.ts';
import { routesBetween } from '../../routes.ts';
import { justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { headOf } from '../conditions/heads.ts';
import { anyOf, planOf } from '../parts.ts';
import type { Ranking, Sketch, Thing } from '../sketch.ts';
import { isByFrequency } from './rank-level.ts';

function amongTheTop(
  head: Expression,
  { by, descending, ofGroups, count = 1, skip }: Ranking,
  where: Condition[],
  per: Expression[],
): Condition {
  const plan = planOf({
    select: [head],
    where,
    groupBy: ofGroups ? [head, ...per] : [],
    order: [{ by, descending }],
    limit: { count, skip, ...(per.length > 0 && { per }) },
  });
  return { kind: 'among', of: head, plan };
}

/** The noun that a ranking word goes with: "the most popular method", "the dorm with most beds". */
function rankedThing(sketch: Sketch, ranking: Ranking): Thing | undefined {
  const { openThings, sentence } = sketch;
  const nouns = openThings.filter(
    ({ term }) => term.type !== 'number' && term.type !== 'figure' && term.role !== 'trade',
  );
  const after = justAfter(nouns, ranking, 1);
  const isItsNoun = after && ['', 'w'].includes(sentence.gap(ranking.end, after.start));
  // In "bought the most products" they are what is counted.
  const { words } = sentence;
  const saysHowMany = signalsAt(words, ranking.start, 'superlative') && !signalsAt(words, ranking.start, 'judging');
  const isCounted = saysHowMany && ranking.count === 1 && words[(after?.end ?? 0) - 1]?.endsWith('s');
  if (isItsNoun && isCounted && !isByFrequency(sketch, ranking)) return justBefore(nouns, ranking, 4);
  return isItsNoun ? after : justBefore(nouns, ranking, 4);
}

/** "Monthly sales of the top three products" follows the same three through every month. */
function followsThrough(sketch: Sketch, ranking: Ranking): boolean {
  const { sentence, openThings, numbers } = sketch;
  const ranked = rankedThing(sketch, ranking);
  const time = openThings.find(({ term }) => term.type === 'time');
  if (!ranked || !time || ranked === time || !ranking.ofGroups) return false;
  const from = Math.min(ranking.start, ranked.start, numbers.find(({ value }) => value === ranking.count)?.start ?? 99);
  const isSeries = time.term.role === 'rhythm' || sentence.lead(time.start) === 'by';
  const isAfterFigure = sketch.things.some(({ start }) => start < from && start !== time.start);
  const link = sentence.gap(time.end, from);
  return isSeries && isAfterFigure && time.end < from && !link.includes(',') && /(?:of|in)(?: w)?$/.test(link);
}

/** Each of the winners has its own series: of the figure that ranks, unless another is named. */
function showSeries(sketch: Sketch, ranking: Ranking): void {
  const ranked = rankedThing(sketch, ranking);
  if (ranked) ranked.isWanted = true;
  if (sketch.openThings.some(({ term }) => term.type === 'number' || term.type === 'figure')) return;
  sketch.addThing(ranking.term, [], ranking).isWanted = true;
}

/** "The students in the dorm with most beds" lists other things than those that it ranks. */
function listsOthers(sketch: Sketch, ranking: Ranking): boolean {
  const ranked = rankedThing(sketch, ranking);
  const [first] = sketch.openThings;
  if (!ranked || !first || first === ranked || first.start > ranking.start || first.term.type === 'figure')
    return false;
  const { sentence, linked } = sketch;
  if (first.term.type === 'time') return false;
  if (['each', 'by'].includes(sentence.lead(first.start))) return false;
  if (first.term.table === ranked.term.table) {
    const isName = linked.vocabulary.table(first.term.table)?.label.includes(first.term.column?.name ?? '');
    const isKind = ranked.term.role === 'category' && !/and|,/.test(sentence.gap(first.end, ranked.start));
    return ranking.ofGroups && isKind && (first.term.type === 'entity' || Boolean(isName));
  }
  const route = routesBetween(linked.catalog, ranked.term.table, first.term.table)[0];
  return ranked.term.type === 'entity' && Boolean(route?.some(({ many }) => many));
}

/** A ranking may only single out what the rest of the question is about: "how many seats has the oldest stadium". */
export function isSinglingOut(sketch: Sketch, ranking: Ranking): boolean {
  if (followsThrough(sketch, ranking)) {
    showSeries(sketch, ranking);
    return true;
  }
  const others = sketch.openThings.filter(({ term }) => term.type === 'figure');
  const entities = sketch.openThings.filter(({ term, start }) => term.type === 'entity' && start < ranking.start + 3);
  const figure = others[0] && (others[0].start < ranking.start ? 'before' : 'after');
  const traits = [
    `figure ${figure} ${others[0]?.term.role} groups ${ranking.ofGroups}`,
    `entities ${Math.min(2, entities.length)} groups ${ranking.ofGroups}`,
    `denied ${sketch.has('not', 'except')}`,
  ];
  // "How much do the top five add up to" asks for one figure of them all.
  const isTotalled = figure === 'before' && (ranking.count ?? 1) > 1 && sketch.has('sum', 'avg');
  const isOfOthers = listsOthers(sketch, ranking);
  traits.push(`totalled ${isTotalled}`, `lists others ${isOfOthers} groups ${ranking.ofGroups}`);
  // In "the total amount of the top two" one figure both ranks and is asked for.
  const both = sketch.things.find(
    ({ term, end }) => term === ranking.term && term.type === 'figure' && end <= ranking.start,
  );
  const mayBeTotalled =
    both !== undefined && others.length === 0 && (ranking.count ?? 1) > 1 && sketch.things[0] === both;
  if (mayBeTotalled) traits.push('ranks by what is asked');
  const isOfEach = sketch.sentence.marks.includes('each', ranking.end);
  traits.push(`of each ${isOfEach}`);
  const isOfOneRow = figure === 'before' && !ranking.ofGroups;
  const ways = {
    main: 0,
    inner: isOfOneRow || isTotalled || isOfOthers ? 0.5 : mayBeTotalled ? -0.5 : -2.5,
  };
  const isInner = sketch.chooser.choose('place of a ranking', ranking.start, ways, traits) === 'inner';
  if (isInner && both) both.used = false;
  return isInner;
}

/** The top of each group can be singled out only where a thing is in one group, as a product is in one category. */
function groupsOf({ openThings, sentence, linked }: Sketch, head: Term): Expression[] {
  const groups = openThings.filter(({ term, start }) => term !== head && sentence.lead(start) === 'each');
  const isOne = head.type === 'entity' || head.role === 'label' || head.role === 'key';
  const isAbove = ({ term }: Thing) =>
    routesBetween(linked.catalog, head.table, term.table)[0]?.every(({ many }) => !many);
  if (groups.length > 0 && !(isOne && groups.every(isAbove))) deadEnd();
  return groups.map(({ term }) => term.expression);
}

/** Keeps only the things that one of the rankings puts at its top. */
export function singleOut(sketch: Sketch, ranking: Ranking, all: Ranking[], where: Condition[]): Term {
  const head = headOf(
    sketch,
    'what is singled out',
    { ...ranking, used: false },
    ranking.term.table,
    rankedThing(sketch, ranking),
  );
  const isShared =
    where.length > 0 &&
    (all.length > 1 ||
      sketch.chooser.choose('scope of a ranking', ranking.start, { shared: 0, own: -0.5 }, []) === 'shared');
  // "The last order of each customer" is not the last of all.
  const isOfEach = !ranking.ofGroups && sketch.sentence.marks.includes('each', ranking.end);
  const per = all.length > 1 || isOfEach ? groupsOf(sketch, head) : [];
  const conditions = all.map((one) => amongTheTop(head.expression, one, isShared ? where : [], per));
  const condition = conditions.length > 1 ? anyOf(conditions) : (conditions[0] as Condition);
  sketch.addFilter({ kind: 'set', term: head, condition }, [], ranking);
  return head;
}

/** "The best and the worst", "which sold most and which earned most": the winners of both are listed together. */
export function readPair(sketch: Sketch, first: Ranking, second: Ranking, where: Condition[]): boolean {
  const { sentence } = sketch;
  const asksTwice = /and which/.test(sentence.gap(first.end, second.start));
  if (first.ofGroups !== second.ofGroups || !first.count || !second.count) return false;
  if (first.descending === second.descending && !asksTwice) return false;
  singleOut(sketch, first, [first, second], where);
  sketch.rankings.push({ ...first, count: undefined, skip: undefined });
  if (!isSame(first.by, second.by)) sketch.addThing(second.term, [], second).isWanted = true;
  return true;
}
