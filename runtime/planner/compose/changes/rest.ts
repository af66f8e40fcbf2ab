// A condition set against its opposite: "fragile against non-fragile", "Madrid against the rest", "with a discount and
// without".
import { isSame } from '../../inspect.ts';
import { qualifiesAt } from '../../lexicon/qualifiers.ts';
import { justAfter, justBefore } from '../attach.ts';
import { hasGaps, presenceOf } from '../conditions/conditions.ts';
import { negated } from '../parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from '../sketch.ts';

function opposersBetween({ operations }: Sketch, a: Item, b: Item): Operation[] {
  return operations.filter(
    ({ cue, start, end, used }) =>
      !used && start >= a.end && end <= b.start && ['versus', 'more', 'less'].includes(cue),
  );
}

/** A column that some rows have and others lack, named after a "with". */
function hadBefore(sketch: Sketch, denial: Operation): Thing | undefined {
  if (!qualifiesAt(sketch.sentence, denial.start, 'without')) return undefined;
  return sketch.openThings.findLast(
    (thing) =>
      thing.end <= denial.start &&
      sketch.sentence.lead(thing.start) === 'with' &&
      (hasGaps(thing) || (thing.term.type === 'number' && thing.term.column?.profile.min === 0)),
  );
}

function setAgainstRest(sketch: Sketch, denial: Operation, filter: Filter, twin?: Filter): void {
  sketch.takeFilters(twin ? [filter, twin] : [filter]);
  sketch.contrasts.push([filter, { ...filter, condition: negated(filter.condition) }]);
  denial.used = true;
}

export function contrastWithRest(sketch: Sketch, denial: Operation): void {
  const { sentence, chooser } = sketch;
  const isInClause = ({ start }: Item) =>
    start > denial.start && sentence.clauses[start] === sentence.clauses[denial.start];
  const next = sketch.openThings.find(isInClause);
  // "Those without" leaves out what they lack, so it may have been named long before.
  const isElliptic = !next && !sketch.filters.some(isInClause);
  const had = hadBefore(sketch, denial);
  const thing = had && (isElliptic || next?.term.column === had.term.column) ? had : undefined;
  const filter = justBefore(sketch.filters, denial, isElliptic ? 8 : 4);
  const side = thing ?? filter;
  if (!side) return;

  const opposers = opposersBetween(sketch, side, denial).filter(({ cue }) => isElliptic || cue === 'versus');
  const isJoined = opposers.length > 0 || ['and', 'or'].includes(sentence.gap(side.end, denial.start));
  const twin = thing ? undefined : justAfter(sketch.filters, denial, 2);
  if (!isJoined || (twin && filter && !isSame(twin.condition, filter.condition))) return;
  const isPlain = Boolean(twin ?? thing) || sketch.has('versus') || (isElliptic && opposers.length > 0);
  const traits = [...denial.context.slice(0, 3), `elliptic ${isElliptic}`];
  if (
    chooser.choose(
      'against the rest',
      denial.start,
      { rest: isPlain ? 1.5 : -1.5, denial: !(twin ?? (thing && next)) && 0 },
      traits,
    ) === 'denial'
  )
    return;

  if (thing) {
    const parts = next ? [thing, next] : [thing];
    setAgainstRest(
      sketch,
      denial,
      sketch.addFilter({ kind: 'empty', term: thing.term, condition: presenceOf(thing.term) }, parts, thing),
    );
  } else if (filter) setAgainstRest(sketch, denial, filter, twin);
}
