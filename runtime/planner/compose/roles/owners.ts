// Whose a column is, as told by the thing that is named beside it.
import { conceptsOf } from '../../lexicon/concepts.ts';
import { justAfter } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import type { Sketch, Thing } from '../sketch.ts';

/** "The names of the actors" are not those of the musicals, when both have a name. */
function isNamesake({ things, sentence, linked }: Sketch, { term, start, end }: Thing, owner: Thing): boolean {
  if (owner.term.role !== 'named' || owner.term.table === term.table) return false;
  if (sentence.gap(end, owner.start) !== 'of' || sentence.marks[owner.end] === 'owner') return false;
  if (justAfter(things, owner, 0) || term.column?.role === 'reference') return false;
  const name = term.column?.name.toLowerCase();
  const { columns = [], label = [] } = linked.vocabulary.table(owner.term.table) ?? {};
  const saysName = conceptsOf(sentence.words.slice(start, end), sentence.lang).includes('name');
  if (saysName && term.role === 'label' && label.length > 0) return true;
  return term.type === 'text' && columns.some((column) => column.name.toLowerCase() === name);
}

/** Comes before any choice is made, so that the search wastes no attempts on such a cover. */
export function refuseNamesakes(sketch: Sketch): void {
  for (const thing of sketch.things) {
    const owner = thing.term.column && justAfter(sketch.things, thing, 2);
    if (owner && isNamesake(sketch, thing, owner)) deadEnd();
  }
}

/** In "the name and price of the product" and "the product's name", the columns should be the product's. */
export function noteOwners({ things, sentence, chooser }: Sketch): void {
  const named = things.filter(({ term }) => term.column || term.type === 'entity');
  for (const [i, { term, start, end }] of named.entries()) {
    if (!term.column) continue;
    const [before, after] = [named[i - 1], named.slice(i + 1).find((other) => other.term.type === 'entity')];
    const isListed = (to: number) =>
      /^(?:(?:w|and|,|of) )*of(?: all| each)?$|^(?:(?:w|and|,) )*each$/.test(sentence.gap(end, to));
    const isAfterOwner = before?.term.type === 'entity' && ['', 'owner'].includes(sentence.gap(before.end, start));
    const owner = isAfterOwner ? before : after && isListed(after.start) ? after : undefined;
    const kind = `${owner === before ? 'before' : 'after'} ${term.role}`;
    if (owner && owner.term.role !== 'trade')
      chooser.note(
        owner.term.table === term.table ? 'own column' : 'column of another',
        owner.term.table === term.table ? 0.2 : -0.6,
        [kind, `${kind} of ${owner.term.role}`],
      );
    else if (before)
      chooser.note('next column', 0, [
        `same table ${before.term.table === term.table} [${sentence.gap(before.end, start).slice(0, 6)}]`,
      ]);
  }
}
