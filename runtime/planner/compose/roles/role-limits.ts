// Roles that a thing cannot have, whatever the weights would say.
import { signalsAt } from '../../lexicon/signals.ts';
import { isInList, justAfter } from '../attach.ts';
import type { Ways } from '../chooser.ts';
import type { Sketch, Thing } from '../sketch.ts';
import type { Role } from './roles.ts';
import type { Standing } from './standing.ts';

/** "Which vessels…", "…, and on what date?": the question word points right at it. */
function isAskedFor({ sentence, things, outputs, previous }: Sketch, thing: Thing, standing: Standing): boolean {
  const { term, start } = thing;
  const at = sentence.marks[start] === 'which' ? start : start - 1;
  if (sentence.marks[at] !== 'which' || previous || thing.asked || standing.repeats || standing.names) return false;
  const opens = (word: number) => ['start', 'pause', 'and'].includes(sentence.lead(word));
  if (!opens(at) && !(sentence.marks[at - 1] && opens(at - 1))) return false;
  if (standing.isOwner || justAfter(things, thing, 0)) return false;
  if (term.type === 'date' || term.type === 'time') return true;
  const isStoodFor = (other: Thing) =>
    other !== thing && (other.term.table === term.table || other.term.type === 'code');
  const hasOther = things.some(isStoodFor) || outputs.some((output) => output.term.table === term.table);
  return term.type === 'entity' && term.role === 'named' && !hasOther;
}

/** The work of "each composer's longest work", and the amount of "the amount of the last sale". */
function isAskedOfRanked(
  { rankings: [ranking], openThings, sentence }: Sketch,
  thing: Thing,
  standing: Standing,
): boolean {
  if (!ranking || ranking.ofGroups || standing.repeats || standing.isFiltered) return false;
  const { term, end } = thing;
  if (term.type === 'number')
    return ranking.term.type === 'date' && end < ranking.start && sentence.marks[end] === 'of';
  const others = openThings.filter((other) => other !== thing);
  const areGroups = others.length > 0 && others.every(({ start }) => sentence.lead(start) === 'each');
  return term.role === 'named' && term.table === ranking.term.table && !standing.isApart && areGroups;
}

/** "The rooms on the third floor with their rate" lists the rooms. */
function headsItsColumns({ things, sentence, linked, previous }: Sketch, thing: Thing, standing: Standing): boolean {
  const { term, end } = thing;
  if (previous || thing !== things[0] || term.role !== 'named' || standing.isOwner || standing.hasFigure) return false;
  const { label = [], key = [] } = linked.vocabulary.table(term.table) ?? {};
  const isName = ({ term: { table, column } }: Thing) =>
    table === term.table && [...label, ...key].includes(column?.name ?? '');
  const isOwned = ({ start, used }: Thing) =>
    !used && start > end && sentence.marks[start - 2] === 'with' && signalsAt(sentence.words, start - 1, 'owning');
  return things.some(isOwned) && !things.some((other) => !other.used && isName(other));
}

/** The date of "the sales in May: date, units and price" is one of the columns, not the date of the period. */
function opensColumns(sketch: Sketch, thing: Thing, { lead, repeats, isApart }: Standing): boolean {
  const { things, sentence } = sketch;
  if (thing.term.type !== 'date' || !thing.term.column || thing.isLoose || repeats || isApart) return false;
  const next = justAfter(things, thing, 2);
  const isFollowed = next?.term.column !== undefined && ['', ',', 'and'].includes(sentence.gap(thing.end, next.start));
  return (lead === 'pause' || lead === 'with') && isFollowed && next.term.type !== 'date' && isInList(sketch, next);
}

/** The districts of "the three cheapest districts". */
function isNumbered(
  { rankings: [ranking], numbers, things, sentence }: Sketch,
  thing: Thing,
  standing: Standing,
): boolean {
  const number = numbers.find(({ value }) => value > 1 && value === ranking?.count);
  const noun =
    number &&
    justAfter(
      things.filter(({ used }) => !used),
      number,
      1,
    );
  if (noun !== thing || thing.term.role !== 'category' || standing.repeats || standing.isFiltered) return false;
  return !standing.isOwner && Boolean(sentence.words[thing.end - 1]?.endsWith('s')) && standing.isFirst;
}

export function ruleOut(sketch: Sketch, thing: Thing, standing: Standing, ways: Ways<Role>): void {
  // Ranked rows have no totals.
  if (standing.ranked === 'rows') ways.usual = ways.unusual = ways.alike = ways.count = false;
  if (typeof ways.show !== 'number') return;
  if (isAskedFor(sketch, thing, standing)) ways.subject = ways.per = false;
  if ([isAskedOfRanked, headsItsColumns, opensColumns, isNumbered].some((holds) => holds(sketch, thing, standing)))
    ways.subject = false;
}
