// Whether words match a value only by chance. Among thousands of titles, every word of the language is in some.
import type { Column } from '../../../contracts/catalog.ts';
import { isListed, topicsOf } from '../../lexicon/concepts.ts';
import { isLight } from '../../lexicon/phrases.ts';
import type { Span } from '../../tokens.ts';
import type { Sentence } from '../sentence.ts';
import { unitAt } from '../units.ts';
import type { Candidate } from './candidates.ts';

const LARGE_COLUMN = 150;
const OF_ASKING = ['filler', 'mark', 'cue', 'grain'];

/** From the words that any question has, to those that are only said for their own sake. */
const WORDINGS = ['asking', 'light', 'common', 'telling'] as const;
export type Wording = (typeof WORDINGS)[number];

/** What is left of a link's strength. */
const TRUST: Record<Wording, Record<`${'whole' | 'part'} of ${'few' | 'many'}`, number>> = {
  asking: { 'whole of few': 1, 'part of few': 0.85, 'whole of many': 0.45, 'part of many': 0 },
  light: { 'whole of few': 1, 'part of few': 0.95, 'whole of many': 0.6, 'part of many': 0.55 },
  common: { 'whole of few': 1, 'part of few': 1, 'whole of many': 0.9, 'part of many': 0.85 },
  telling: { 'whole of few': 1, 'part of few': 1, 'whole of many': 1, 'part of many': 1 },
};

export const isLarge = ({ profile }: Column) => profile.distinct > LARGE_COLUMN;

function wordingAt(at: number, sentence: Sentence): Wording {
  const { words, phrases, lang, tokens } = sentence;
  const word = words[at] ?? '';
  if (tokens[at]?.kind === 'sign') return 'asking';
  if (sentence.isProper(at) || /\d/.test(word)) return 'telling';
  const kinds = phrases.filter(({ start, end }) => start <= at && at < end).map(({ kind }) => kind);
  const isWare = topicsOf(word, lang).some((topic) => topic === 'goods' || topic === 'food');
  if (kinds.some((kind) => OF_ASKING.includes(kind))) return isWare || kinds.includes('quality') ? 'light' : 'asking';
  if (isWare) return 'telling';
  if (kinds.length > 0 || isLight(word, lang) || unitAt(sentence, at)) return 'light';
  return isListed(word) ? 'common' : 'telling';
}

/** That of the most telling word. Several common words in a row are seldom there by chance. */
export function wordingOf({ start, end }: Span, sentence: Sentence): Wording {
  const ranks = sentence.words.slice(start, end).map((_, i) => WORDINGS.indexOf(wordingAt(start + i, sentence)));
  const isPhrase = ranks.filter((rank) => rank > 0).length > 1;
  return WORDINGS[Math.min(WORDINGS.length - 1, Math.max(...ranks) + Number(isPhrase))] ?? 'telling';
}

export function trustIn(wording: Wording, column: Column, whole: boolean): number {
  return TRUST[wording][`${whole ? 'whole' : 'part'} of ${isLarge(column) ? 'many' : 'few'}`];
}

/** A small word, or a scrap such as a lone letter or number that some long name happens to hold. */
export function isScrap({ start, end, coverage, column, how, isElided }: Candidate, sentence: Sentence): boolean {
  const { words, marks, phrases, tokens } = sentence;
  const word = words[start] ?? '';
  const isSmall = (at: number) => marks[at] !== undefined && !sentence.isProper(at);
  if (coverage < 1 && how !== 'size' && (isSmall(start) || isSmall(end - 1))) return true;
  if (end - start > 1 || isElided) return false;
  const isBare = tokens[start]?.kind === 'number' ? word.length < 4 : word.length === 1;
  if (coverage < 1 && isBare && isLarge(column)) return true;
  // "El de 100" may be a value, but not "in 12 months".
  const isPointedAt = ['of', 'article', 'and', 'or'].includes(marks[start - 1] ?? '');
  const isCount = phrases.some((one) => one.kind === 'grain' && one.start === end);
  if (coverage < 1 && isBare && tokens[start]?.kind === 'number' && (!isPointedAt || isCount)) return true;
  if (sentence.isProper(start)) return false;
  const denies = phrases.some(
    (one) => one.kind === 'cue' && one.cue === 'not' && one.start === start && one.end === end,
  );
  if (denies && coverage < 1) return true;
  const kinds = phrases.filter((phrase) => phrase.start === start && phrase.end === end).map(({ kind }) => kind);
  // "Más" is not the singular of "Mass".
  const isShortCue = word.length < 4 && kinds.includes('cue') && coverage < 1;
  return isSmall(start) || isShortCue || (word.length < 4 && kinds.includes('filler'));
}
