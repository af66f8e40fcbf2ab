// "Above the average of its category": a yardstick that each row takes from its own group.
import type { Expression } from '../../plan.ts';
import { deadEnd } from '../chooser.ts';
import type { Thing } from '../sketch.ts';

/** The same yardstick, taken apart for each value of the group. */
export function amongPeers(yardstick: Expression, group: Thing): Expression {
  const [of] = yardstick.kind === 'nested' ? yardstick.plan.select : [];
  if (yardstick.kind !== 'nested' || !of) deadEnd();
  group.used = true;
  return { kind: 'peers', of, per: group.term.expression, where: yardstick.plan.where };
}
