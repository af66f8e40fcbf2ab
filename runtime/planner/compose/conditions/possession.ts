// Things that have some rows of two kinds, or of either: "customers with both orders and tickets".
import { qualifies } from '../../lexicon/qualifiers.ts';
import { justAfter, justBefore } from '../attach.ts';
import { allOf, anyOf } from '../parts.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { hasMany } from './absence.ts';
import { among } from './heads.ts';

export function readPossessions(sketch: Sketch): void {
  const { sentence } = sketch;
  const head = sketch.things.find(({ term }) => term.type === 'entity');
  if (!head) return;
  const isHad = ({ term, start }: Thing) =>
    start > head.start && term.type === 'entity' && hasMany(sketch, head.term.table, term.table);
  const had = sketch.openThings.filter(isHad);
  const [first] = had;
  const second = first && justAfter(had, first, 4);
  if (!first || !second || first.term.table === second.term.table) return;
  const gap = sentence.gap(first.end, second.start).split(' ');
  const both = justBefore(sketch.open('both'), second, 6);
  const isEither = gap.includes('or');
  const isSaid = both || isEither || (gap.includes('and') && qualifies(sentence, 'have', head.end, first.start));
  const isDescribed = sketch.filters.some(({ term }) => hasMany(sketch, head.term.table, term.table));
  if (!isSaid || isDescribed || sketch.operations.some(({ part }) => part === 'rank')) return;

  const traits = [`both ${both !== undefined} either ${isEither}`, `led by ${sentence.lead(first.start)}`];
  if (sketch.chooser.choose('having rows', first.start, { some: 2, shown: 0 }, traits) === 'shown') return;
  const sets = [first, second].map(({ term }) => among(head.term, [], term.table));
  const condition = isEither ? anyOf(sets) : allOf(sets);
  sketch.addFilter({ kind: 'set', term: head.term, condition }, [first, second, ...(both ? [both] : [])]);
}
