// What a question's wording tells of the things that it counts: rows, documents or goods.
import type { Table } from '../../../contracts/catalog.ts';
import type { Phrase } from '../../lexicon/phrases.ts';
import type { Term } from '../../link/mention.ts';
import { sharedCode } from '../../link/names/documents.ts';
import { holdsCases } from '../../link/names/rows.ts';
import { routesBetween } from '../../routes.ts';
import type { Sketch, Thing } from '../sketch.ts';

const FEW_KINDS = 8;

/** "How much glass" and "how many hammers" ask for the goods, and not for what they fetched. */
export function isAskedOfValue({ operations, filters, sentence }: Sketch): boolean {
  return operations.some(
    ({ cue, start, end }) =>
      (cue === 'count' || cue === 'amount') &&
      sentence.marks[end - 1] !== 'of' &&
      start < 3 &&
      filters.some((filter) => filter.kind === 'value' && filter.start === end),
  );
}

/** What is counted is the accident or the invoice that several rows make up: it is the subject, or all that they are. */
export function countsDocuments({ linked, things, filters, sentence }: Sketch, table: Table): boolean {
  const code = sharedCode(linked.catalog, table);
  if (!code) return false;
  const isPlural = ({ end }: Thing) => Boolean(sentence.words[end - 1]?.endsWith('s'));
  if (things.some((thing) => thing.term.column === code && isPlural(thing))) return true;
  // A word for people, such as "pedestrians", picks out the rows of a case.
  const isOfPeople = ({ term: { column } }: { term: Term }) =>
    column !== undefined &&
    (linked.vocabulary.touches(column, 'people') || linked.vocabulary.isAbout(column, 'sex', 'age'));
  const asksWho = sentence.phrases.some((phrase) => phrase.kind === 'notion' && phrase.notion === 'who');
  return holdsCases(table, linked.vocabulary) && !asksWho && ![...things, ...filters].some(isOfPeople);
}

/** Songs may be counted by the lines that sell them, but not by invoices; and their own rows are no other way. */
export function mayCountFor({ linked }: Sketch, { table, role }: Term, { term }: Thing): boolean {
  if (table === term.table) return role !== 'count';
  return routesBetween(linked.catalog, table, term.table)[0]?.every(({ many }) => !many) ?? false;
}

/** "Movements" are rows, although a column of a few kinds of them may be called "movement". */
export function isWordForRows({ sentence }: Sketch, { term, start, end }: Thing): boolean {
  const isIt = (phrase: Phrase) =>
    phrase.kind === 'notion' && phrase.notion === 'rows' && phrase.start === start && phrase.end === end;
  return term.role === 'category' && (term.column?.profile.distinct ?? 0) <= FEW_KINDS && sentence.phrases.some(isIt);
}
