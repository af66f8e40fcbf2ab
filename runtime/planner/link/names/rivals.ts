// What tells apart links that the same words have to different tables or columns.
import type { Found, Mention } from '../mention.ts';
import type { Sentence } from '../sentence.ts';
import { asksForAnother, fitsDeed } from './parties.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A trait, and its effect on the prior. */
export type Remark = [string, number];

const isSameSpan = (a: Mention, b: Mention) => a.start === b.start && a.end === b.end;

/** "How many movements" counts the rows, and not the three kinds that a column of that name holds. */
function onKinds({ mention, source }: Found, rivals: Found[], sentence: Sentence): Remark[] {
  if (mention.kind !== 'thing' || source !== 'column' || mention.term.role !== 'category') return [];
  const isPlural = sentence.words[mention.end - 1]?.endsWith('s');
  if (!isPlural || ['by', 'each', 'which'].includes(sentence.lead(mention.start))) return [];
  const mayBeRows = rivals.some(
    ({ mention: other }) =>
      other.kind === 'thing' &&
      isSameSpan(other, mention) &&
      other.term.table === mention.term.table &&
      ['facts', 'trade'].includes(other.term.role),
  );
  const isFew = (mention.term.column?.profile.distinct ?? 0) <= 12;
  return mayBeRows && isFew ? [['a few kinds of the rows so called', -2]] : [];
}

/** "Receipts" may be money, but hardly where a column numbers them. */
function onDocuments({ mention, source }: Found, rivals: Found[], { words }: Sentence): Remark[] {
  if (mention.kind !== 'thing' || source !== 'notion' || mention.term.type !== 'number') return [];
  const isNumbered = rivals.some((other) => other.source === 'document' && other.traits.includes('same'));
  return isNumbered && words[mention.start]?.endsWith('s') ? [['documents are so called', -1.5]] : [];
}

/** Where only the staff have a date of birth, "the age of our customers" is not that of those who serve them. */
function isOfOtherPeople({ mention }: Found, found: Found[], sentence: Sentence, vocabulary: Vocabulary): boolean {
  if (mention.kind !== 'thing' || !['number', 'date'].includes(mention.term.type)) return false;
  const isOfPeople = (name: string) => {
    const table = vocabulary.table(name);
    // The rows of `club_members` have no names, as they only point to people.
    const hasNames = table?.columns.some((one) => table.label.includes(one.name) && vocabulary.isAbout(one, 'name'));
    return table && hasNames && vocabulary.touches(table, 'people') && !vocabulary.isAbout(table, 'person', 'user');
  };
  const { table, column, role } = mention.term;
  const isPersonal = role === 'age' || (column && vocabulary.isAbout(column, 'age', 'birth', 'salary', 'hire'));
  if (!isPersonal || !isOfPeople(table)) return false;
  const named = found.flatMap(({ mention: other, source, strength }) => {
    const isNamed = other.kind === 'value' ? other.term.role === 'label' : ['table', 'pointed'].includes(source);
    return isNamed && 'term' in other && (strength >= 0.7 || other.term.table === table) ? [other] : [];
  });
  if (named.some(({ term }) => term.table === table) || sentence.opening === 'who') return false;
  return named.some(
    ({ kind, term, start, end }) =>
      kind === 'thing' && isOfPeople(term.table) && Math.max(start - mention.end, mention.start - end) <= 4,
  );
}

/** In "the names of the actors" they are the actors' own, though the films have names too. */
function isOfAnotherTable({ mention, source, strength }: Found, found: Found[], sentence: Sentence): boolean {
  if (mention.kind !== 'thing' || source !== 'column' || !['text', 'code'].includes(mention.term.type)) return false;
  if (mention.term.role === 'reference' || sentence.marks[mention.end] !== 'of') return false;
  const tables = found.flatMap(({ mention: other, ...link }) =>
    other.kind === 'thing' && other.term.type === 'entity' && other.start > mention.end && link.strength >= 0.6
      ? [{ ...other, isPlain: link.source === 'table' && link.strength >= 0.84 }]
      : [],
  );
  const owner = tables.find(
    ({ start, isPlain }) => isPlain && ['of', 'of all'].includes(sentence.gap(mention.end, start)),
  );
  // The owner may be the head of a longer phrase: "the names of the film's actors".
  if (!owner || tables.some(({ start, term }) => start <= owner.end + 1 && term.table === mention.term.table))
    return false;
  return found.some(
    ({ mention: other, strength: its }) =>
      other.kind === 'thing' &&
      other.term.table === owner.term.table &&
      other.term.column !== undefined &&
      isSameSpan(other, mention) &&
      its >= Math.min(0.74, strength),
  );
}

/** "Los números de expediente" are listed, and "el número de expedientes" counted. */
function countsWhatIsListed({ mention }: Found, found: Found[], { words }: Sentence): boolean {
  if (mention.kind !== 'cue' || mention.cue !== 'count' || words[mention.start] !== 'numeros') return false;
  return found.some(
    ({ mention: other }) =>
      other.kind === 'thing' && other.term.type === 'code' && other.start === mention.start && other.end > mention.end,
  );
}

/** The links that the question's other words do not rule out. */
export function possibleAmong(found: Found[], sentence: Sentence, vocabulary: Vocabulary): Found[] {
  return found.filter(
    (one) =>
      !asksForAnother(one, found, sentence) &&
      !isOfOtherPeople(one, found, sentence, vocabulary) &&
      !isOfAnotherTable(one, found, sentence) &&
      !countsWhatIsListed(one, found, sentence),
  );
}

export function remarksAmong(one: Found, rivals: Found[], sentence: Sentence, vocabulary: Vocabulary): Remark[] {
  const fits = fitsDeed(one, sentence, vocabulary);
  const onDeed: Remark[] = fits === undefined ? [] : [[`does such things ${fits}`, fits ? 0.8 : -1]];
  return [...onDeed, ...onKinds(one, rivals, sentence), ...onDocuments(one, rivals, sentence)];
}
