// A follow-up's conditions narrow the earlier plan, take the place of its own, or lift them.
import { distinctParts, everyPartOf, isFigure, isSame, type Part } from '../../inspect.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import type { Condition, Expression, Plan } from '../../plan.ts';
import { shifted, yearOf } from '../../time/calendar.ts';
import { deadEnd, type Option } from '../chooser.ts';
import { anyOf, negated } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { DATES, figuresOf, openingOf, placeOf, topicOf } from './earlier.ts';
import { replacing, singledOut } from './rewrite.ts';

const isCondition = (part: Part): part is Condition =>
  ['in', 'period', 'not', 'any', 'compare', 'between', 'text', 'empty'].includes(part.kind);

/** After "colour toner", "and the black one?" is the black toner, not all that is black. */
function ofTheSameKind(plan: Plan, condition: Condition): Condition {
  const earlier = plan.where.find((one) => one.kind === 'in' && topicOf(one) === topicOf(condition));
  if (condition.kind !== 'in' || earlier?.kind !== 'in') return condition;
  const kindOf = (value: unknown) => String(value).split(' ')[0];
  const values = condition.values.filter((value) => kindOf(value) === kindOf(earlier.values[0]));
  return values.length > 0 && values.length < condition.values.length
    ? { kind: 'in', of: condition.of, values }
    : condition;
}

/** A plan that compares two periods keeps the distance between them: the later one moves to the new year. */
function movedTo(plan: Plan, rivals: Condition[], condition: Condition): Plan | undefined {
  const periods = distinctParts(rivals.flatMap((one) => (one.kind === 'period' ? [one.period] : [])));
  const latest = periods
    .map(({ from = '' }) => from)
    .sort()
    .at(-1);
  if (periods.length < 2 || !latest || condition.kind !== 'period') return undefined;
  const { from, grain } = condition.period;
  if (!from || grain !== 'year') return undefined;
  const years = yearOf(from) - yearOf(latest);
  return replacing(plan, (node) =>
    node.kind === 'period' ? { ...node, period: shifted(node.period, years, 'year') } : undefined,
  );
}

/** The new condition, said of the date or by the route that the old one had, unless it names its own. */
function inPlaceOf(old: Condition, condition: Condition): Condition {
  if (condition.kind === 'period' && old.kind === 'period')
    return condition.of.kind === 'column' && condition.of.table === '' ? { ...condition, of: old.of } : condition;
  const isUnpinned = condition.kind === 'in' && condition.of.kind === 'column' && !condition.of.path;
  return isUnpinned && old.kind === 'in' ? { ...condition, of: old.of } : condition;
}

/** A product has just one category, so after the one, the other cannot be meant to narrow it. */
function areOfOneRow({ linked: { vocabulary } }: Sketch, ...conditions: Condition[]): boolean {
  const fields = conditions.flatMap((one) => (one.kind === 'in' && one.of.kind === 'column' ? [one.of] : []));
  const table =
    fields.length === 2 && fields[0]?.table === fields[1]?.table && vocabulary.table(fields[0]?.table ?? '');
  return Boolean(table && fields.some(({ column }) => table.label.length === 1 && table.label[0] === column));
}

function withCondition(sketch: Sketch, plan: Plan, condition: Condition, at: number): Plan {
  const { sentence, chooser, linked } = sketch;
  const topic = topicOf(condition);
  const isRival = (part: Part): part is Condition =>
    isCondition(part) && topic !== '' && topicOf(part) === topic && !isFigure(linked.catalog, part);
  const rivals = everyPartOf(plan).filter(isRival);
  const [rival] = rivals;
  const isAdding = hasSignal(sentence.words, 'adding');
  const opposite = plan.where.find((one) => isSame(one, negated(condition)));
  // "With the cancelled ones too" lifts their exclusion; "and the cancelled ones?" asks for them alone.
  if (opposite)
    return { ...plan, where: plan.where.flatMap((one) => (one !== opposite ? one : isAdding ? [] : condition)) };

  const isValue = ({ kind }: Condition) => kind === 'in' || kind === 'text';
  const other = isValue(condition) ? plan.where.findLast(isValue) : undefined;
  const narrows = sentence.has('only') || hasSignal(sentence.words, 'ofThose');
  const traits = [
    `${condition.kind} rival ${rivals.length > 0}`,
    `${openingOf(sketch)} rival ${rivals.length > 0}`,
    `only ${sentence.has('only')}`,
    `narrows ${narrows} led by ${sentence.lead(sketch.filters[at]?.start ?? 0)}`,
  ];
  const isOneMore = rival?.kind === 'in' && condition.kind === 'in';
  const isOtherSide = rival?.kind === 'compare' && condition.kind === 'compare' && rival.op[0] !== condition.op[0];
  const ways = {
    replace: rival && condition.kind !== 'not' && !(isOneMore && isAdding) && (isOtherSide && narrows ? -1 : 2),
    add: rival?.kind === 'period' && condition.kind === 'period' && topic === DATES ? -2 : 0,
    widen: isOneMore && (isAdding ? 3.5 : -2),
    swap: !rival && other && !narrows && (areOfOneRow(sketch, other, condition) ? 1.5 : -1.5),
  };
  const way = chooser.choose('new condition', at, ways, traits);
  if (way === 'add' || way === 'swap')
    return { ...plan, where: [...plan.where.filter((one) => way === 'add' || one !== other), condition] };
  return (
    movedTo(plan, rivals, condition) ??
    replacing(plan, (node) => {
      if (!isRival(node)) return undefined;
      return way === 'widen' ? anyOf([node, condition]) : inPlaceOf(node, condition);
    })
  );
}

export function withConditions(sketch: Sketch, previous: Plan, conditions: Condition[]): Plan {
  let plan = previous;
  for (const [i, condition] of conditions.entries()) {
    // Two bounds of one follow-up, as in "over 5 and under 10", do not replace each other.
    const isSecond = conditions.slice(0, i).some((one) => topicOf(one) === topicOf(condition));
    plan = isSecond
      ? { ...plan, where: [...plan.where, condition] }
      : withCondition(sketch, plan, ofTheSameKind(plan, condition), i);
  }
  return { ...plan, where: distinctParts(plan.where) };
}

/** "Those above the average" and "those with over five orders" are measured within what was asked before. */
export function withinScope<Some>(value: Some, scope: Condition[], per: Expression[]): Some {
  return replacing(value, (node) => {
    if (node.kind === 'across' && node.per.length === 0 && per.length > 0) return { ...node, per };
    const isMeasured = node.kind === 'nested' || (node.kind === 'among' && node.plan.having.length > 0);
    if (!isMeasured) return undefined;
    const own = node.plan.where.map(topicOf);
    // What holds of the customer as a whole does not change the count of their orders.
    const isOfMember = (one: Condition) =>
      node.kind === 'among' && node.of.kind === 'entity' && topicOf(one).startsWith(placeOf(node.of));
    const where = [...node.plan.where, ...scope.filter((one) => !own.includes(topicOf(one)) && !isOfMember(one))];
    return { ...node, plan: { ...withinScope(node.plan, [], per), where } };
  });
}

/** A bound on the groups' figure takes the place of one on the same side. */
export function withBounds(plan: Plan, bounds: Condition[]): Plan {
  const sideOf = (one: Condition) => (one.kind === 'compare' ? `${placeOf(one)} ${one.op[0]}` : placeOf(one));
  const kept = plan.having.filter((one) => !bounds.map(sideOf).includes(sideOf(one)));
  return { ...plan, having: [...kept, ...withinScope(bounds, plan.where, plan.groupBy)] };
}

/** "For all years", "in all the shops": what is spoken of as a whole no longer narrows the plan. */
export function forAllNamed(sketch: Sketch, plan: Plan): Plan {
  const { marks } = sketch.sentence;
  const thing = sketch.things.find(({ start }) => marks.slice(Math.max(0, start - 2), start).includes('all'));
  if (!thing || thing.term.type === 'number' || thing.term.type === 'figure') return plan;
  const topic = thing.term.type === 'time' || thing.term.type === 'date' ? DATES : placeOf(thing.term.expression);
  const isOnIt = (one: Condition) =>
    thing.term.type === 'entity' ? topicOf(one).startsWith(topic) : topicOf(one) === topic;
  if (topic === '' || !plan.where.some(isOnIt)) return plan;
  const ways = { lifted: 1.5, named: 0 };
  if (sketch.chooser.choose('all of something', thing.start, ways, [thing.term.type]) === 'named') return plan;
  sketch.things = sketch.things.filter((one) => one !== thing);
  return { ...plan, where: plan.where.filter((one) => !isOnIt(one)) };
}

/** "And the rest?": all but what the earlier answer picked. */
export function theRest(sketch: Sketch, plan: Plan): Plan {
  const picked = plan.limit ? singledOut(sketch, plan) : plan.where;
  const last = picked.findLast((one) => topicOf(one) !== DATES) ?? deadEnd();
  const where = picked.map((one) => (one === last ? negated(one) : one));
  return { ...plan, where, limit: undefined };
}

/** "And overall?": the groups are added up, or else the last value or the period is lifted. */
export function overall(sketch: Sketch, plan: Plan): Plan {
  if (sketch.sentence.phrases.some((phrase) => phrase.kind === 'cue' && phrase.cue === 'running')) return plan;
  const figures = figuresOf(sketch, plan);
  const value = plan.where.findLast((one) => topicOf(one) !== DATES);
  const undated = plan.where.filter((one) => topicOf(one) !== DATES);
  const option = (label: string, isOpen: boolean, prior: number, change: Partial<Plan>): Option<Plan>[] =>
    isOpen
      ? [
          {
            label,
            value: { ...plan, ...change },
            prior,
            traits: [label, ...sketch.hints.map((hint) => `${label} ${hint}`)],
          },
        ]
      : [];
  const isOfGroups = plan.groupBy.length > 0 && figures.length > 0;
  const isChosen = plan.limit !== undefined || plan.having.length > 0;
  const options = [
    ...option('groups', isOfGroups && !isChosen, 1, { select: figures, groupBy: [], order: [] }),
    ...option('limit', plan.limit !== undefined, (plan.limit?.count ?? 0) > 1 ? 0.3 : -0.5, { limit: undefined }),
    ...option('value', value !== undefined, 0, { where: plan.where.filter((one) => one !== value) }),
    ...option('period', undated.length < plan.where.length, 0, { where: undated }),
  ];
  return sketch.chooser.pick('overall', 0, options) ?? plan;
}
