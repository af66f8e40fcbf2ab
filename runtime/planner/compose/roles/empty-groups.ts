// "Including those with none": every thing has its row, although nothing is counted for it.
import { isFigure, within } from '../../inspect.ts';
import type { Condition, Plan } from '../../plan.ts';
import { routesBetween } from '../../routes.ts';
import { restricted } from '../parts.ts';
import type { Sketch } from '../sketch.ts';

/** The plan starts from the things, and what narrows the counted rows goes into each figure, so that it drops no thing. */
export function withEmptyGroups(sketch: Sketch, plan: Plan): Plan {
  const { catalog } = sketch.linked;
  const cues = sketch.open('evenNone');
  const [key] = plan.groupBy;
  if (cues.length === 0 || (key?.kind !== 'entity' && key?.kind !== 'column') || key.path) return plan;
  for (const cue of cues) cue.used = true;
  const isOfThings = (table: string) => routesBetween(catalog, key.table, table)[0]?.every(({ many }) => !many);
  const narrowsThings = (condition: Condition) =>
    within([condition]).every((part) => !('table' in part) || isOfThings(part.table));
  const ofRows = plan.where.filter((condition) => !narrowsThings(condition));
  const narrowed = (one: Plan['select'][number]) =>
    ofRows.length > 0 && isFigure(catalog, one) ? restricted(one, ofRows) : one;
  return {
    ...plan,
    from: key.table,
    where: plan.where.filter(narrowsThings),
    select: plan.select.map(narrowed),
    order: plan.order.map((one) => ({ ...one, by: narrowed(one.by) })),
  };
}
