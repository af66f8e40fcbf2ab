// "Fewer than three orders in May" also holds of the customers who have none.
import { within } from '../../inspect.ts';
import { qualifies } from '../../lexicon/qualifiers.ts';
import type { Condition, Expression, Plan } from '../../plan.ts';
import { routesBetween } from '../../routes.ts';
import { OPPOSITE } from '../numbers/bounds.ts';
import { negated, restricted, rewritten } from '../parts.ts';
import { dated } from '../periods/dating.ts';
import type { Sketch } from '../sketch.ts';

type Ceiling = Extract<Condition, { kind: 'compare' }>;

/** The plan's one bound on groups, if a count of nothing meets it. */
function ceilingOf({ having: [bound, other] }: Plan): Ceiling | undefined {
  if (other || bound?.kind !== 'compare' || bound.left.kind !== 'aggregate' || bound.right.kind !== 'literal')
    return undefined;
  const isUpper = (bound.op === '<' || bound.op === '<=') && Number(bound.right.value) > 0;
  return isUpper && bound.left.fn.startsWith('count') ? bound : undefined;
}

/** Whether a part of the plan says something of the things themselves, and not of their many rows. */
function isOfThings({ linked }: Sketch, table: string, part: Condition | Expression): boolean {
  return within([part]).every(
    (one) => !('table' in one) || routesBetween(linked.catalog, table, one.table)[0]?.every(({ many }) => !many),
  );
}

/** The table of the things whose many rows the plan counts. */
function countedFor(sketch: Sketch, { groupBy }: Plan, ceiling: Ceiling): string | undefined {
  const key = groupBy.find((one) => one.kind === 'entity');
  if (!key || key.path || isOfThings(sketch, key.table, ceiling.left)) return undefined;
  return groupBy.every((one) => isOfThings(sketch, key.table, one)) ? key.table : undefined;
}

/** The plan starts from the things, and what narrows their rows goes into its figures, so that it drops no thing. */
function inGroups(sketch: Sketch, plan: Plan): (() => Plan) | undefined {
  const ceiling = ceilingOf(plan);
  const from = ceiling && countedFor(sketch, plan, ceiling);
  if (!ceiling || !from) return undefined;
  return () => {
    const counted = within([ceiling.left]).find((one) => 'table' in one);
    const { where, select, having, order } = dated(sketch, plan, counted?.table || from, '');
    const ofRows = plan.where.flatMap((one, i) => (isOfThings(sketch, from, one) ? [] : (where[i] ?? [])));
    const narrowed = <Some>(value: Some) =>
      rewritten(value, (node) =>
        node.kind === 'aggregate' && ofRows.length > 0 ? restricted(node, ofRows) : undefined,
      );
    const figures = { select: narrowed(select), having: narrowed(having), order: narrowed(order) };
    return { ...plan, ...figures, from, where: where.filter((one) => !ofRows.includes(one)) };
  };
}

/** To be among those with few is not to be among those with many. */
function inSets(sketch: Sketch, plan: Plan): (() => Plan) | undefined {
  const set = plan.where.find((one) => one.kind === 'among' && ceilingOf(one.plan));
  const ceiling = set?.kind === 'among' ? ceilingOf(set.plan) : undefined;
  if (set?.kind !== 'among' || !ceiling) return undefined;
  const table = countedFor(sketch, set.plan, ceiling);
  if (!table || !plan.select.every((one) => isOfThings(sketch, table, one))) return undefined;
  const many = { ...set, plan: { ...set.plan, having: [{ ...ceiling, op: OPPOSITE[ceiling.op] }] } };
  const others = plan.where.filter((one) => one !== set && isOfThings(sketch, table, one));
  return () => ({ ...plan, where: [...others, negated(many)] });
}

export function withThoseOfNone(sketch: Sketch, plan: Plan): Plan {
  if (!sketch.has('less', 'atMost', 'orLess') || sketch.previous) return plan;
  const keep = plan.having.length > 0 ? inGroups(sketch, plan) : inSets(sketch, plan);
  if (!keep || qualifies(sketch.sentence, 'amongThose')) return plan;
  const traits = [`dated ${sketch.periods.length > 0}`];
  return sketch.chooser.choose('those with none', 0, { kept: 2, dropped: 0 }, traits) === 'kept' ? keep() : plan;
}
