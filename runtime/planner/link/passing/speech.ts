// What part of speech a word seems to be. A verb that links to nothing is less often a condition than a noun is.
import { topicsOf } from '../../lexicon/concepts.ts';
import { isIdle } from '../../lexicon/idle.ts';
import { isLight, isListedAsLight } from '../../lexicon/phrases.ts';
import type { Topic } from '../../lexicon/topics/index.ts';
import type { Sentence } from '../sentence.ts';

const VERB_ENDINGS = { en: /ly$/, es: /(?:ndo|[aei]r(?:me|se|lo)?|mente)$/ };
/** "Juan" and "margen" end in these ways too, but a verb with a subject never follows "de" or "el". */
const FINITE_ENDING = /(?:[óé]|mos|ron|[aeí]a?n)$/;
/** Nouns end in these ways too: "marketing", "insecticida". */
const PARTICIPLE_ENDINGS = { en: /(?:ed|ing)$/, es: /[aií]d[oa]s?$/ };
const BEFORE_VERBS = new Set('that who we they i you he she it can que se nos le les me ha han hemos'.split(' '));
const BEFORE_NOUNS = new Set('of in on the our many de del al en con el los las un una cuantos cuantas'.split(' '));
const WARES: Topic[] = ['goods', 'food'];
const NOT_VERBS: Topic[] = [...WARES, 'people', 'places', 'states'];

const followsSubject = (at: number, { words }: Sentence) => at > 1 && BEFORE_VERBS.has(words[at - 1] ?? '');
const standsAsNoun = (at: number, { words }: Sentence) => BEFORE_NOUNS.has(words[at - 1] ?? '');
const isOf = (topics: Topic[], at: number, { words, lang }: Sentence) =>
  topicsOf(words[at] ?? '', lang).some((topic) => topics.includes(topic));

/** A thing that is bought and sold, where a noun would stand. */
export function isWare(at: number, sentence: Sentence): boolean {
  return isOf(WARES, at, sentence) && standsAsNoun(at, sentence);
}

export function isParticiple(at: number, { words, lang }: Sentence): boolean {
  return PARTICIPLE_ENDINGS[lang].test(words[at] ?? '');
}

export function looksLikeVerb(at: number, sentence: Sentence): boolean {
  const { tokens, lang } = sentence;
  const text = tokens[at]?.text.toLowerCase() ?? '';
  if (followsSubject(at, sentence)) return true;
  if (isOf(NOT_VERBS, at, sentence)) return false;
  if (VERB_ENDINGS[lang].test(text)) return true;
  const isConjugated = lang === 'es' && FINITE_ENDING.test(text) && !isOf(['money'], at, sentence);
  return (isConjugated || isParticiple(at, sentence)) && !standsAsNoun(at, sentence);
}

/** Too general to narrow a question, unless it is a noun that is only spelt like such a verb: "los recibos", "of covers". */
export function saysLittle(at: number, sentence: Sentence): boolean {
  const { words, lang } = sentence;
  const word = words[at] ?? '';
  // "La ferretería" is the shop itself; "de ferretería" may be some of its goods.
  const isOwnShop = isIdle('shops', word) && sentence.marks[at - 1] === 'article' && !sentence.isProper(at);
  if (isOwnShop) return true;
  if (!isLight(word, lang) || sentence.isProper(at)) return false;
  if (!standsAsNoun(at, sentence) || topicsOf(word, lang).length === 0) return true;
  return isListedAsLight(word, lang) && !(lang === 'en' && isOf(WARES, at, sentence));
}

/** A thing that is bought and sold, or a state that a thing may be in: nobody says either in passing. */
export function alwaysNarrows(at: number, sentence: Sentence): boolean {
  const isState = isOf(['states'], at, sentence) && !isLight(sentence.words[at] ?? '', sentence.lang);
  return (isState || isOf(WARES, at, sentence)) && !followsSubject(at, sentence);
}

/** What is said of the subject: "were lost", "can read music", "usan bicicleta". */
export function isPredicate(at: number, sentence: Sentence): boolean {
  const { words, marks, lang } = sentence;
  if (marks[at - 1] === 'be') return isParticiple(at, sentence) || (lang === 'en' && /t$/.test(words[at] ?? ''));
  return !marks[at - 1] && isLight(words[at - 1] ?? '', lang) && looksLikeVerb(at - 1, sentence);
}
