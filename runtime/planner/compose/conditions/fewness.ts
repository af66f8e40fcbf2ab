// "Fewer than three orders in May" also holds of the customers who have none.
import { within } from '../../inspect.ts';
import { qualifies } from '../../lexicon/qualifiers.ts';
import type { Condition, Expression, Plan } from '../../plan.ts';
import { routesBetween } from '../../routes.ts';
import { OPPOSITE } from '../numbers/bounds.ts';
import { negated, restricted, rewritten } from '../parts.ts';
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

/** The conditions on the counted rows, which would drop every thing that has no such row. */
function narrowing(sketch: Sketch, plan: Plan, ceiling: Ceiling): Condition[] {
  const [key, other] = plan.groupBy;
  if (other || key?.kind !== 'entity' || key.path || isOfThings(sketch, key.table, ceiling.left)) return [];
  return plan.where.filter((condition) => !isOfThings(sketch, key.table, condition));
}

function inGroups(sketch: Sketch, plan: Plan): Plan {
  const ceiling = ceilingOf(plan);
  const ofRows = ceiling ? narrowing(sketch, plan, ceiling) : [];
  if (ofRows.length === 0) return plan;
  const narrowed = <Some>(value: Some) =>
    rewritten(value, (node) => (node.kind === 'aggregate' ? restricted(node, ofRows) : undefined));
  const [select, having, order] = [narrowed(plan.select), narrowed(plan.having), narrowed(plan.order)];
  return { ...plan, select, having, order, where: plan.where.filter((one) => !ofRows.includes(one)) };
}

/** To be among those with few is not to be among those with many. */
function inSets(sketch: Sketch, plan: Plan): Plan {
  for (const set of plan.where) {
    const ceiling = set.kind === 'among' ? ceilingOf(set.plan) : undefined;
    if (set.kind !== 'among' || !ceiling) continue;
    const ofRows = narrowing(sketch, set.plan, ceiling);
    const isOfOtherRows = set.of.kind === 'entity' && plan.select.every((one) => isOfThings(sketch, tableOf(set), one));
    if (ofRows.length === 0 || !isOfOtherRows) continue;
    const many = { ...set, plan: { ...set.plan, having: [{ ...ceiling, op: OPPOSITE[ceiling.op] }] } };
    const others = plan.where.filter((one) => one !== set && isOfThings(sketch, tableOf(set), one));
    return { ...plan, where: [...others, negated(many)] };
  }
  return plan;
}

const tableOf = ({ of }: { of: Expression }) => ('table' in of ? of.table : '');

export function withThoseOfNone(sketch: Sketch, plan: Plan): Plan {
  if (!sketch.has('less', 'atMost', 'orLess') || sketch.previous) return plan;
  const kept = plan.having.length > 0 ? inGroups(sketch, plan) : inSets(sketch, plan);
  if (kept === plan || qualifies(sketch.sentence, 'amongThose')) return plan;
  return sketch.chooser.choose('those with none', 0, { kept: 1.5, dropped: 0 }, []) === 'kept' ? kept : plan;
}
