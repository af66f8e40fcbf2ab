// What tells apart links that the same words have to different tables or columns.
import type { Found, Mention } from '../mention.ts';
import type { Sentence } from '../sentence.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A trait, and its effect on the prior. */
export type Remark = [string, number];

/** How far after "who" the noun that it stands for may come: "who is our most valuable customer". */
const FURTHEST_NOUN = 6;
const MANY_TIMES = 2;

const isSameSpan = (a: Mention, b: Mention) => a.start === b.start && a.end === b.end;

/** A name that two columns hold is more to be expected of the one with fewer: the country, not the song called so. */
function onValue({ mention, strength }: Found, rivals: Found[]): Remark[] {
  if (mention.kind !== 'value' || !mention.whole || !mention.term.column) return [];
  const own = mention.term.column.profile.distinct;
  const others = rivals.flatMap(({ mention: other, strength: its }) =>
    other.kind === 'value' && other.whole && isSameSpan(other, mention) && its > strength - 0.2
      ? (other.term.column?.profile.distinct ?? [])
      : [],
  );
  if (others.some((distinct) => MANY_TIMES * distinct < own && own > 60)) return [['also among fewer values', -1.5]];
  return others.some((distinct) => distinct > MANY_TIMES * own && distinct > 60)
    ? [['also among more values', 0.5]]
    : [];
}

const asksWho = ({ source, traits }: Found) => source === 'notion' && traits.some((one) => one.startsWith('who as'));

/** "Who is our best customer" asks for a customer, whatever other people the data has. */
function asksForAnother(one: Found, found: Found[], sentence: Sentence): boolean {
  const { mention } = one;
  if (mention.kind !== 'thing' || !asksWho(one)) return false;
  const isContracted = /^who['’]?s$/i.test(sentence.tokens[mention.start]?.text ?? '');
  const follows = isContracted || ['be', 'owner'].includes(sentence.marks[mention.end] ?? '');
  if (!follows) return false;
  const people = found.filter((other) => asksWho(other) && other.strength >= 0.78);
  const isPeople = (table: string, column: unknown) =>
    people.some(({ mention: who }) => who.kind === 'thing' && who.term.table === table && who.term.column === column);
  const nouns = found.flatMap(({ mention: noun, source, strength }) => {
    if (noun.kind !== 'thing' || !['table', 'column', 'pointed'].includes(source) || strength < 0.7) return [];
    if (noun.start < mention.end || noun.start > mention.end + FURTHEST_NOUN) return [];
    // In "who is the customer's agent" and "who is in charge of the customers" the noun is not who is asked for.
    const isComplement = /^(?:(?:be|owner) ?)?w?$/.test(sentence.gap(mention.end, noun.start));
    const isOwner = sentence.marks[noun.end] === 'owner';
    const isVerbBetween = sentence.words.slice(mention.end, noun.start).some((word) => /(?:ing|ndo)$/.test(word));
    return isComplement && !isOwner && !isVerbBetween && isPeople(noun.term.table, noun.term.column) ? [noun.term] : [];
  });
  return (
    nouns.length > 0 &&
    !nouns.some(({ table, column }) => table === mention.term.table && column === mention.term.column)
  );
}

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
    return table?.label.length && vocabulary.touches(table, 'people') && !vocabulary.isAbout(table, 'person', 'user');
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
      !countsWhatIsListed(one, found, sentence),
  );
}

export function remarksAmong(one: Found, rivals: Found[], sentence: Sentence): Remark[] {
  return [...onValue(one, rivals), ...onKinds(one, rivals, sentence), ...onDocuments(one, rivals, sentence)];
}
