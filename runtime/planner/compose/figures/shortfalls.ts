// "Shipped but not returned", where each is a column of figures: what is left of the one after the other.
import { isMoney } from '../../link/notions/amounts.ts';
import { justAfter } from '../attach.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { combined } from './arithmetic.ts';

const sizeOf = ({ term }: Thing) => Number(term.column?.profile.max);

export function readShortfalls(sketch: Sketch): void {
  const { catalog } = sketch.linked;
  if (sketch.numbers.length > 0) return;
  for (const operation of sketch.open('not')) {
    const summed = sketch.openThings.filter(({ term }) => term.type === 'number' && term.aggregate === 'sum');
    const part = justAfter(summed, operation, 2);
    const profile = part?.term.column?.profile;
    if (!part || !profile) continue;
    const whole = summed.findLast(
      (other) =>
        other.end <= operation.start &&
        other.term.table === part.term.table &&
        other.term.column !== part.term.column &&
        isMoney(catalog, other.term) === isMoney(catalog, part.term) &&
        !(sizeOf(other) < sizeOf(part)),
    );
    if (!whole) continue;
    const mayLack = profile.nulls > 0 || profile.min === 0;
    const isAsked = sketch.has('count', 'amount', 'sum');
    const ways = { rest: (mayLack ? -0.7 : 1) + (isAsked ? 0.7 : 0), lacking: 0 };
    const traits = [`may lack ${mayLack} asked ${isAsked}`];
    if (sketch.chooser.choose('shortfall', operation.start, ways, traits) === 'lacking') continue;
    const repeats = summed.filter(({ term }) => term.column && term.column === whole.term.column);
    sketch.addThing(combined('-', whole.term, part.term), [operation, whole, part, ...repeats], whole);
  }
}
