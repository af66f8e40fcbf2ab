// Words that the question itself goes on to define: "exports, that is, everything outside Chile".
import { idleEnd } from '../../lexicon/idle.ts';
import type { Cue } from '../../lexicon/phrases.ts';
import type { Found, Mention } from '../mention.ts';
import type { Sentence } from '../sentence.ts';

const STRONG = 0.7;
const REACH = 6;
const DEFINING_CUES: Cue[] = ['not', 'except', 'more', 'less', 'most', 'least', 'atLeast', 'atMost', 'between'];

const defines = (one: Mention) => one.kind === 'value' || (one.kind === 'cue' && DEFINING_CUES.includes(one.cue));

/** "ADR (revenue per night)". A single word in brackets may be only a unit. */
function isBracketed(at: number, { words }: Sentence, links: Found[]): boolean {
  if (words[at + 1] !== '(') return false;
  const close = words.indexOf(')', at);
  const inside = links.filter(
    ({ mention: { kind, start, end }, strength }) =>
      kind === 'thing' && strength >= STRONG && start > at && end <= close,
  );
  return inside.some((one) => inside.some((other) => other.mention.start > one.mention.end));
}

/** "El socio más pesado, el que más reclama". */
function isRestated(at: number, { words, marks, phrases }: Sentence): boolean {
  const isApposed = words[at + 1] === ',' && marks[at + 2] === 'article' && marks[at + 3] === 'that';
  const ranks = (i: number) =>
    phrases.some((one) => one.kind === 'cue' && one.start === i && DEFINING_CUES.includes(one.cue));
  return isApposed && ranks(at - 1) && ranks(at + 4);
}

/** A gloss defines only the last word before it that names nothing, and none if a value is nearer. */
export function isGlossed(at: number, sentence: Sentence, links: Found[]): boolean {
  if (isBracketed(at, sentence, links) || isRestated(at, sentence)) return true;
  const { words, tokens, marks, phrases } = sentence;
  const gloss = words.findIndex(
    (_, i) => i > at && tokens[i - 1]?.kind === 'sign' && idleEnd('glossing', words, i) !== undefined,
  );
  if (gloss < 0 || gloss - at > REACH) return false;
  const strong = links.filter(({ strength }) => strength >= STRONG).map(({ mention }) => mention);
  const isTaken = (i: number) =>
    tokens[i]?.kind === 'sign' ||
    marks[i] !== undefined ||
    [...strong, ...phrases].some(({ kind, start, end }) => kind !== 'value' && start <= i && i < end);
  const isLast = words.slice(at + 1, gloss).every((_, i) => isTaken(at + 1 + i));
  return isLast && strong.some((one) => one.start > gloss && defines(one));
}
