// Bounds on groups that have conditions or groups of their own: "over 1,000 in 2024 and under 500 in 2025",
// "more than one order on the same day".
import { isSame } from '../../inspect.ts';
import type { Condition } from '../../plan.ts';
import { justAfter } from '../attach.ts';
import { restricted, sameColumn } from '../parts.ts';
import type { Filter, Sketch } from '../sketch.ts';

function narrow(bound: Filter, own: Condition): void {
  const { condition, figure } = bound;
  if (!figure) return;
  bound.figure = restricted(figure, [own]);
  if (condition.kind === 'compare') bound.condition = { ...condition, left: bound.figure };
  if (condition.kind === 'between') bound.condition = { ...condition, of: bound.figure };
}

/** Two bounds on one figure, each followed by a condition on one column, bound it apart under each. */
export function pairBounds(sketch: Sketch): void {
  const bounds = sketch.filters.filter(({ kind, figure }) => kind === 'number' && figure);
  const [first, second] = bounds;
  if (!first?.figure || !second?.figure || bounds.length > 2 || !isSame(first.figure, second.figure)) return;
  const ofRows = sketch.filters.filter(({ figure }) => !figure);
  for (const own of ofRows.filter(({ start }) => start > first.start && start < second.start)) {
    const other = ofRows.find(
      ({ start, term }) => start > second.start && sameColumn(term.expression, own.term.expression),
    );
    if (!other) continue;
    narrow(first, own.condition);
    narrow(second, other.condition);
    sketch.takeFilters([own, other]);
    return;
  }
}

/** What is counted "on the same day" is counted apart for each day. */
export function readSameness(sketch: Sketch): void {
  if (!sketch.filters.some(({ figure }) => figure)) return;
  for (const operation of sketch.open('equal')) {
    const thing = justAfter(sketch.openThings, operation, 0);
    if (!thing || thing.term.type === 'figure' || sketch.sentence.marks[thing.end] === 'than') continue;
    operation.used = true;
    thing.isWanted = true;
  }
}
