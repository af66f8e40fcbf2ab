// An amount with a charge or without it: "sales excluding tax", "con el envío incluido".

import type { Term } from '../../link/mention.ts';
import { isMoney, isTotal } from '../../link/notions/amounts.ts';
import { justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { aggregateOf } from '../parts.ts';
import type { Operation, Sketch } from '../sketch.ts';
import { combined, listedWith } from './arithmetic.ts';
import { impliedFigure } from './implied.ts';

function readCharge(sketch: Sketch, operation: Operation): void {
  const { catalog } = sketch.linked;
  const amounts = sketch.openThings.filter(({ term }) => term.type === 'number' && isMoney(catalog, term));
  const charge = justAfter(amounts, operation, 1) ?? justBefore(amounts, operation, 0) ?? deadEnd();
  const charges = listedWith(sketch, charge).filter(({ start }) => start >= charge.start);
  const columns = charges.map(({ term }) => term.column);
  const others = amounts.filter(({ term }) => !columns.includes(term.column));
  const named = others.findLast(({ start }) => start < operation.start) ?? others[0];
  const base = named?.term ?? (impliedFigure(sketch, 'base', operation.start).inner as Term);
  if (columns.includes(base.column)) deadEnd();

  // A total has its charges in it already, and any other amount most likely has not.
  const isAdded = operation.cue === 'withCharge';
  const holdsIt = isTotal(catalog, base);
  const ways = { worked: 0, already: isAdded === holdsIt ? 1 : -2 };
  const way = sketch.chooser.choose('charge', operation.start, ways, [`${operation.cue} total ${holdsIt}`]);
  const isOneTable = charges.every(({ term }) => term.table === base.table);
  const terms = way === 'already' ? [base] : [base, ...charges.map(({ term }) => term)];
  const result = terms
    .map((term) => (isOneTable || way === 'already' ? term : aggregateOf('sum', term)))
    .reduce((sum, term) => ({ ...combined(isAdded ? '+' : '-', sum, term), meaning: base.meaning }));
  const said = amounts.filter((thing) => thing === named || columns.includes(thing.term.column));
  sketch.addThing(result, [operation, ...said], named ?? operation);
}

export function readCharges(sketch: Sketch): void {
  for (const operation of sketch.open('withCharge', 'withoutCharge')) readCharge(sketch, operation);
}
