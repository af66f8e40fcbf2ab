import { fold } from '../i18n/format.ts';

export interface Piece {
  start: number;
  text: string;
  marked: boolean;
}

const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** Cuts a text so that the given words and phrases, whatever their case and accents, stand in pieces of their own. */
export function markWords(text: string, phrases: string[]): Piece[] {
  const words = Array.from(text.matchAll(WORD), (match) => ({
    folded: fold(match[0]),
    start: match.index,
    end: match.index + match[0].length,
  }));
  const sought = phrases.map((phrase) => fold(phrase).match(WORD) ?? []).sort((a, b) => b.length - a.length);
  const pieces: Piece[] = [];
  let done = 0;

  function cut(end: number, marked: boolean) {
    if (end > done) pieces.push({ start: done, text: text.slice(done, end), marked });
    done = end;
  }

  words.forEach(({ start }, index) => {
    const phrase = sought.find((parts) => parts.every((part, offset) => words[index + offset]?.folded === part));
    if (!phrase?.length || start < done) return;
    cut(start, false);
    cut(words[index + phrase.length - 1]?.end ?? start, true);
  });
  cut(text.length, false);
  return pieces;
}
