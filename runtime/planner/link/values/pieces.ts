// The words and sizes of a question, as parts of a stored value that they may say.
import { isListed } from '../../lexicon/concepts.ts';
import { isIdle } from '../../lexicon/idle.ts';
import shortWords from '../../lexicon/short-words.json' with { type: 'json' };
import type { Span } from '../../tokens.ts';
import { askedSenses, LIKENESS, storedSenses } from '../names/senses.ts';
import type { Sentence } from '../sentence.ts';
import { type Size, sizesSaid } from './sizes.ts';

const SHORTEST_CLIPPED = 3;
const MOST_KEYS_KEPT = 50_000;

/** A word, or a size, that may be part of a value. */
export interface Piece extends Span {
  word: string;
  keys: string[];
  size?: Size;
}

const ALSO_STORED_AS = new Map(
  shortWords.flatMap(({ said, stored }) => said.split(', ').map((word) => [word, stored.split(', ')])),
);

const storedKeys = new Map<string, string[]>();

function keysOf(word: string): string[] {
  if (storedKeys.size > MOST_KEYS_KEPT) storedKeys.clear();
  const keys = storedKeys.get(word) ?? storedSenses([word], false).map(({ key }) => key);
  storedKeys.set(word, keys);
  return keys;
}

/** The words of a name that no concept covers: "without" is "sin", and "large" may be stored as "L". */
function withTranslations(piece: Piece): Piece {
  return { ...piece, keys: [...piece.keys, ...(ALSO_STORED_AS.get(piece.word) ?? [])] };
}

function findPieces({ tokens, words, marks, lang }: Sentence): Piece[] {
  const single = words.flatMap((word, start) => {
    if (tokens[start]?.kind !== 'word' || (marks[start] && word !== 'con' && word !== 'with')) return [];
    const senses = askedSenses([word], lang).filter(({ how }) => LIKENESS[how] >= LIKENESS.cognate);
    return [{ start, end: start + 1, word, keys: senses.map(({ key }) => key) }];
  });
  // In "cable number 12" the first word only announces the size.
  const sizes = sizesSaid(tokens).map(({ start, end, ...size }) => {
    return { start: isIdle('numbering', words[start - 1]) ? start - 1 : start, end, word: '', keys: [], size };
  });
  return [...single.map(withTranslations), ...sizes];
}

/** Which of a value's words a piece says: -1 for none. A word may be cut short, as "choc" is. */
export function placeOf({ word, keys }: Piece, stored: string[]): number {
  const isClipped = word.length >= SHORTEST_CLIPPED && !isListed(word);
  return stored.findIndex(
    (one) => one === word || (isClipped && one.startsWith(word)) || keysOf(one).some((key) => keys.includes(key)),
  );
}

const known = new WeakMap<Sentence, Piece[]>();

export function piecesOf(sentence: Sentence): Piece[] {
  const pieces = known.get(sentence) ?? findPieces(sentence);
  known.set(sentence, pieces);
  return pieces;
}
