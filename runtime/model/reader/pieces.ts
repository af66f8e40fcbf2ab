// A passage as the pieces that the network knows, word by word, so that each word's pieces can be found again.
import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import type { Passage } from '../../contracts/reader.ts';
import type { Pieces } from './network.ts';
import { MOST_ROWS } from './weights.ts';

const [START, END] = [0, 2];
/** A long word is told by its beginning. */
const MOST_PIECES_OF_A_WORD = 6;

export interface SplitPassage extends Pieces {
  /** For each piece, the place of its word; −1 for the marks at either end. */
  words: number[];
}

export function splitter(tokenizerFile: string, hints: string[]): (passage: Passage) => SplitPassage {
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(tokenizerFile, 'utf8')), {});
  return (passage) => {
    const most = Math.min(MOST_PIECES_OF_A_WORD, Math.floor((MOST_ROWS - 2) / passage.words.length));
    const pieces = passage.words.map((word) => tokenizer.encode(word).ids.slice(0, most));
    const words = [-1, ...pieces.flatMap((some, at) => some.map(() => at)), -1];
    return {
      ids: [START, ...pieces.flat(), END],
      hints: words.map((at) => Math.max(0, hints.indexOf(passage.hints[at] ?? ''))),
      words,
    };
  };
}
