// A route's length or a plan's fee may count once, or again for every trip or subscription that has it.
import { columnOf, partsOfPlan, tableOf, within } from '../inspect.ts';
import type { Entity, Field, Hop, Plan } from '../plan.ts';
import { rewritten } from './parts.ts';
import type { Sketch } from './sketch.ts';

const entityAt = (table: string, path: Hop[]): Entity => ({ kind: 'entity', table, ...(path.length > 0 && { path }) });

/** The rows of the plan that point to a column's table. */
function usersOf(plan: Plan, { table, path = [] }: Field): Entity | undefined {
  const last = path.at(-1);
  if (last) return last.many ? undefined : entityAt(last.from.table, path.slice(0, -1));
  const firsts = within([...plan.where, ...plan.groupBy]).flatMap((part) => ('path' in part && part.path?.[0]) || []);
  const hop = firsts.find(({ from, many }) => many && from.table === table);
  return hop && entityAt(hop.to.table, [hop]);
}

function repeatedFor(sketch: Sketch, plan: Plan, of: Field): Entity | undefined {
  const { catalog } = sketch.linked;
  const each = usersOf(plan, of);
  // Only what stands in a list of kinds is repeated, and only by things that happen.
  if (!each || tableOf(catalog, of.table).date || !tableOf(catalog, each.table).date) return undefined;
  const isNamed = (table: string) => sketch.things.some(({ term }) => term.type === 'entity' && term.table === table);
  const { meaning, aggregate } = columnOf(catalog, of);
  const traits = [
    `names its table ${isNamed(of.table)} and the other ${isNamed(each.table)}`,
    `${meaning} ${aggregate}`,
  ];
  const isOfKinds = isNamed(of.table) || meaning === 'quantity';
  const way = sketch.chooser.choose('repeats', of.column, { once: 0, each: isOfKinds ? -2 : 0.8 }, traits);
  return way === 'each' ? each : undefined;
}

/** For a plan that has been routed. */
export function withRepeats(sketch: Sketch, plan: Plan): Plan {
  if (sketch.linked.catalog.relations.length === 0) return plan;
  const sum = within(partsOfPlan(plan)).find((part) => part.kind === 'aggregate');
  if (sum?.fn !== 'sum' || sum.of.kind !== 'column' || sum.each) return plan;
  const { table, column } = sum.of;
  const each = repeatedFor(sketch, plan, sum.of);
  if (!each) return plan;
  return rewritten(plan, (node) => {
    if (node.kind === 'peers') return node;
    if (node.kind !== 'aggregate' || node.fn !== 'sum' || node.of.kind !== 'column') return undefined;
    return node.of.table === table && node.of.column === column ? { ...node, each } : undefined;
  });
}
