// Changes that several kinds of follow-up make to a plan.
import type { Condition, Expression, Plan } from '../../plan.ts';
import { deadEnd } from '../chooser.ts';
import { rewritten } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { headOfPlan } from './earlier.ts';

type Node = Expression | Condition;

/** Like `rewritten`, but it goes into the inner plans too. */
export function replacing<Some>(value: Some, change: (node: Node) => Node | undefined): Some {
  return rewritten(
    value,
    (node) => change(node) ?? ('plan' in node ? { ...node, plan: replacing(node.plan, change) } : undefined),
  );
}

/** The plan's conditions, and that of being one of the things that it gave. */
export function singledOut(sketch: Sketch, plan: Plan): Condition[] {
  const head = headOfPlan(sketch, plan) ?? deadEnd();
  return [...plan.where, { kind: 'among', of: head, plan: { ...plan, select: [head] } }];
}
