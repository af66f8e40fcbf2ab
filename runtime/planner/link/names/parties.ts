// Which of the people in some data "who" asks for: customers buy and owe, and the staff sell.
import { conceptsByStem, conceptsOf, kinOf } from '../../lexicon/concepts.ts';
import type { Found, Term } from '../mention.ts';
import type { Sentence } from '../sentence.ts';
import type { Vocabulary } from './vocabulary.ts';

type Side = 'customer' | 'employee';

const DEEDS: Record<Side, string[]> = {
  customer: ['purchase', 'payment', 'debt', 'expense', 'donation', 'booking'],
  employee: ['sale'],
};
/** How far after "who" the noun that it stands for may come: "who is our most valuable customer". */
const FURTHEST_NOUN = 6;
const LIKELY_PEOPLE = 0.78;

const asksWho = ({ source, traits }: Found) => source === 'notion' && traits.some((one) => one.startsWith('who as'));
const isSameTerm = (a: Term, b: Term) => a.table === b.table && a.column === b.column;
const termsOf = (links: Found[]) => links.flatMap(({ mention }) => (mention.kind === 'thing' ? [mention.term] : []));

/** Not so in "who is the customer's agent" or "who is serving the customers". */
function isComplement(who: Found['mention'], { start, end }: Found['mention'], sentence: Sentence): boolean {
  if (start < who.end || start > who.end + FURTHEST_NOUN || sentence.marks[end] === 'owner') return false;
  const hasVerb = sentence.words.slice(who.end, start).some((word) => /(?:ing|ndo)$/.test(word));
  return !hasVerb && ['', 'w', 'be', 'be w', 'owner', 'owner w'].includes(sentence.gap(who.end, start));
}

/** "Who is our best customer" asks for a customer, whatever other people the data has. */
export function asksForAnother(one: Found, found: Found[], sentence: Sentence): boolean {
  const { mention } = one;
  if (mention.kind !== 'thing' || !asksWho(one)) return false;
  const isContracted = /^who['’]?s$/i.test(sentence.tokens[mention.start]?.text ?? '');
  if (!isContracted && !['be', 'owner'].includes(sentence.marks[mention.end] ?? '')) return false;
  const people = termsOf(found.filter((other) => asksWho(other) && other.strength >= LIKELY_PEOPLE));
  const isNoun = ({ mention: noun, source, strength }: Found) =>
    ['table', 'column', 'pointed'].includes(source) && strength >= 0.7 && isComplement(mention, noun, sentence);
  const nouns = termsOf(found.filter(isNoun)).filter((noun) => people.some((who) => isSameTerm(who, noun)));
  return nouns.length > 0 && !nouns.some((noun) => isSameTerm(noun, mention.term));
}

function sideOf({ table, column }: Term, vocabulary: Vocabulary): Side | undefined {
  const named = column ?? vocabulary.table(table);
  const isOf = (side: Side) => named && vocabulary.isAbout(named, side, ...kinOf(side));
  if (isOf('employee')) return isOf('customer') ? undefined : 'employee';
  return isOf('customer') ? 'customer' : undefined;
}

/** Whether the deed that follows "who" is one of these people's. Nothing, if either is of no side. */
export function fitsDeed(one: Found, { words, lang }: Sentence, vocabulary: Vocabulary): boolean | undefined {
  const { mention } = one;
  const side = mention.kind === 'thing' && asksWho(one) && sideOf(mention.term, vocabulary);
  if (!side) return undefined;
  const concepts = words
    .slice(mention.end, mention.end + FURTHEST_NOUN + 1)
    .flatMap((word) => [...conceptsOf([word], lang), ...conceptsByStem(word, lang)]);
  const deed = concepts.find((concept) => DEEDS.customer.includes(concept) || DEEDS.employee.includes(concept));
  // "To whom did we sell" turns it round.
  const isTurned = ['a', 'to'].includes(words[mention.start - 1] ?? '') || words.includes('we');
  return deed === undefined || isTurned ? undefined : DEEDS[side].includes(deed);
}
