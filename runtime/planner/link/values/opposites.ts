// A word that says what something is not: "unpaid" where there is a column "paid" or a status "Paid", "temporary" where
// there is a flag "permanent".
import { antonymsOf, conceptsByStem, conceptsOf, topicOf } from '../../lexicon/concepts.ts';
import type { Condition } from '../../plan.ts';
import type { Found, Term, ThingMention } from '../mention.ts';
import { askedSenses, conceptKey, LIKENESS, type Sense, weaker } from '../names/senses.ts';
import type { Name, Vocabulary } from '../names/vocabulary.ts';
import { isParticiple } from '../passing/speech.ts';
import type { Sentence } from '../sentence.ts';
import { columnTerm, fieldOf } from '../terms.ts';

const DENIED = { en: /^(?:un|in|im|ir|il|non|dis)(.{4,})$/, es: /^(?:in|im|ir|i(?=l)|des|dis)(.{4,})$/ };
const LACKING = /^(.{4,})less$/;

function namesMatching(senses: readonly Sense[], vocabulary: Vocabulary): Name[] {
  const found = senses.flatMap((sense) =>
    vocabulary.postings(sense.key).filter(({ how }) => LIKENESS[weaker(sense.how, how)] >= LIKENESS.inflected),
  );
  return [...new Set(found.map(({ name }) => name))];
}

const isFlag = ({ target }: Name) => target.kind === 'column' && target.column.role === 'flag';
const isStatus = ({ target, words }: Name) =>
  target.kind === 'value' && target.column.role === 'category' && words.length === 1;

/** The word without its denial. A word with a meaning of its own only looks denied: "importe", "discount". */
function affirmed(at: number, { words, lang }: Sentence): string | undefined {
  const word = words[at] ?? '';
  const root = (DENIED[lang].exec(word) ?? LACKING.exec(word))?.[1];
  if (!root) return undefined;
  const own = conceptsOf([word], lang);
  return own.length === 0 || own.some((concept) => topicOf(concept) === 'states') ? root : undefined;
}

/** Without its column, the term can be taken only as a condition. */
function denialOf({ target }: Name): Term | undefined {
  if (target.kind !== 'column' && target.kind !== 'value') return undefined;
  const { holds, column: _, ...term } = columnTerm(target.table, target.column);
  const of = fieldOf(target.table, target.column);
  const denied: Condition | undefined = target.kind === 'value' ? { kind: 'in', of, values: [target.value] } : holds;
  return denied && { ...term, type: 'flag', role: 'flag', holds: { kind: 'not', of: denied } };
}

function linksDenying(names: Name[], start: number, strength: number, trait: string): Found<ThingMention>[] {
  return names.flatMap((name) => {
    const term = denialOf(name);
    const traits = ['same', 'says all', 'flag says all', trait];
    return term
      ? [{ mention: { kind: 'thing', start, end: start + 1, term }, source: 'column', strength, traits }]
      : [];
  });
}

function oppositesAt(at: number, sentence: Sentence, vocabulary: Vocabulary): Found<ThingMention>[] {
  const { lang } = sentence;
  const word = sentence.words[at] ?? '';
  const root = affirmed(at, sentence);
  const listed = conceptsOf([word], lang);
  const antonyms = (listed.length > 0 ? listed : conceptsByStem(word, lang)).flatMap(antonymsOf);
  if (!root && antonyms.length === 0) return [];
  const own = namesMatching(askedSenses([word], lang), vocabulary);
  if (own.some(isFlag)) return [];

  const denied = root ? namesMatching(askedSenses([root], lang), vocabulary) : [];
  if (denied.some(isFlag)) return linksDenying(denied.filter(isFlag), at, 0.95, 'denied');
  // What the data has a word for is not told by its opposite.
  if (own.length > 0) return [];
  const isState = isParticiple(at, sentence) || listed.length > 0;
  if (isState && denied.some(isStatus)) return linksDenying(denied.filter(isStatus), at, 0.8, 'denied value');
  const contrary = antonyms.map((concept): Sense => ({ key: conceptKey(concept), how: 'concept' }));
  const saysOnlyThat = ({ weights }: Name) => weights.filter((weight) => weight === 1).length === 1;
  return linksDenying(namesMatching(contrary, vocabulary).filter(isFlag).filter(saysOnlyThat), at, 0.78, 'antonym');
}

export function oppositeLinks(sentence: Sentence, vocabulary: Vocabulary): Found<ThingMention>[] {
  return sentence.words.flatMap((_, at) => oppositesAt(at, sentence, vocabulary));
}
