// Which of the columns that hold some words is meant. A maker's name is also in titles, credits and notes, and nobody
// means those without saying so.
import type { Catalog, Column } from '../../../contracts/catalog.ts';
import { topicsOf } from '../../lexicon/concepts.ts';
import { wordsOf } from '../names/headers.ts';
import type { NameMatch } from '../names/matches.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import type { Sentence } from '../sentence.ts';
import { type Candidate, namesPeople } from './candidates.ts';
import { isLarge, wordingOf } from './chance.ts';

const WORKS = ['song', 'track', 'album', 'book', 'film', 'episode'];
const CREDITS = ['composer', 'author'];

const namesRow = ({ table, column }: Candidate) => table.label.includes(column.name);
const lengthOf = ({ start, end }: Candidate) => end - start;

/** A town is as much a customer's as it is the name of a branch. */
function holdsPlaces({ name }: Column): boolean {
  return wordsOf(name).some((word) => [...topicsOf(word, 'en'), ...topicsOf(word, 'es')].includes('places'));
}

/** Whether each row of a table has one of the other's, directly or through a third. */
function belongsTo(table: string, other: string, catalog: Catalog): boolean {
  const parentsOf = (name: string) =>
    catalog.relations.filter(({ from }) => from.table === name).map(({ to }) => to.table);
  return table !== other && parentsOf(table).some((parent) => parent === other || parentsOf(parent).includes(other));
}

/** "Composed by Ada", "the song Ada", "the Ada album". */
function isPointedAt(own: Candidate, sentence: Sentence, named: NameMatch[]): boolean {
  return named.some(({ name: { target }, start, end }) => {
    if (end > own.start && start < own.end) return false;
    if (target.kind === 'column') return target.column === own.column;
    if (target.kind !== 'table' || target.table !== own.table || !namesRow(own)) return false;
    const isPlural = sentence.words[end - 1]?.endsWith('s');
    if (end === own.start) return !isPlural;
    if (end < own.start) return ['', 'named', 'that named', 'that be named'].includes(sentence.gap(end, own.start));
    return start === own.end && sentence.marks[own.start - 1] === 'article';
  });
}

/** `rival` is a whole value, in words that take in those of `own`. */
function outshines(rival: Candidate, own: Candidate, catalog: Catalog): boolean {
  if (lengthOf(rival) > lengthOf(own))
    return rival.how === 'same' && (rival.column === own.column ? own.coverage < 1 : isLarge(own.column));
  if (rival.column === own.column || !isLarge(own.column)) return false;
  if (rival.likeness < own.likeness && rival.how !== 'country') return false;
  if (namesPeople(own.column) && namesPeople(rival.column)) return false;
  if (own.coverage < 1) return !namesPeople(rival.column) && (namesRow(rival) || rival.column.role === 'category');
  if (holdsPlaces(own.column)) return false;
  if (rival.column.meaning === 'country') return true;
  return namesRow(rival) && belongsTo(own.table.name, rival.table.name, catalog);
}

/** Every everyday word is in some title or credit, and titles are not translated. */
function isChanceTitle(own: Candidate, sentence: Sentence, catalog: Catalog): boolean {
  if (!isLarge(own.column) || lengthOf(own) > 1 || sentence.isProper(own.start)) return false;
  const vocabulary = vocabularyOf(catalog);
  const isTitle = namesRow(own) && vocabulary.isAbout(own.table, ...WORKS);
  if (!isTitle && !vocabulary.isAbout(own.column, ...CREDITS)) return false;
  return own.how !== 'same' || wordingOf(own, sentence) !== 'telling';
}

export function withoutShadowed(
  found: Candidate[],
  sentence: Sentence,
  named: NameMatch[],
  catalog: Catalog,
): Candidate[] {
  const wholes = found.filter(
    (one) => one.coverage === 1 && !one.isElided && ['common', 'telling'].includes(wordingOf(one, sentence)),
  );
  return found.filter((own) => {
    const rivals = wholes.filter(({ start, end }) => start <= own.start && own.end <= end);
    const isOutshone = !own.isElided && rivals.some((rival) => outshines(rival, own, catalog));
    return !(isOutshone || isChanceTitle(own, sentence, catalog)) || isPointedAt(own, sentence, named);
  });
}
