// Text as the lake compares it: by its words, with no regard to case or accents.
const NOT_ASCII = /[^\0-\x7f]/;

export function fold(text: string): string {
  const plain = NOT_ASCII.test(text) ? text.normalize('NFKD').replace(/\p{M}/gu, '') : text;
  return plain.toLowerCase();
}

/** Apostrophes join ("O'Keefe", "men's"); a final + or # belongs to its word ("A+", "C#"). */
export function wordsOf(text: string): string[] {
  const folded = fold(text).replace(/['’`]/g, '');
  return folded.match(/[\p{L}\p{N}]+(?:[+#]+(?![\p{L}\p{N}]))?/gu) ?? [];
}

const SHORTEST_SINGULAR = 3;
const ENDINGS: [singular: string, plural: string][] = [
  ['', 's'],
  ['y', 'ies'],
  ['z', 'ces'],
  ['f', 'ves'],
  ['fe', 'ves'],
  ['man', 'men'],
  ...[...'dhijlnorsuxyz'].map((letter): [string, string] => [letter, `${letter}es`]),
];

function withEnding(word: string, from: string, to: string): string[] {
  return word.endsWith(from) ? [word.slice(0, word.length - from.length) + to] : [];
}

/** What the word may be the plural of, in Spanish or English. Most are not words, and so find nothing. */
export function singularsOf(word: string): string[] {
  if (/\d/.test(word)) return [];
  const singulars = ENDINGS.flatMap(([singular, plural]) => withEnding(word, plural, singular));
  return singulars.filter((singular) => singular.length >= SHORTEST_SINGULAR);
}

export function pluralsOf(word: string): string[] {
  if (word.length < SHORTEST_SINGULAR || /\d/.test(word)) return [];
  return ENDINGS.flatMap(([singular, plural]) => withEnding(word, singular, plural));
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Calls back with every text that is one slip away: a letter lost, added, changed, or swapped with the next. */
export function forEachTypo(word: string, visit: (typo: string) => void): void {
  // In Spanish these sound the same.
  if (/ll|y/.test(word)) visit(word.includes('ll') ? word.replace('ll', 'y') : word.replace('y', 'll'));
  for (let at = 0; at <= word.length; at++) {
    const [before, after, rest] = [word.slice(0, at), word.slice(at), word.slice(at + 1)];
    for (const letter of LETTERS) visit(before + letter + after);
    if (!after) break;
    visit(before + rest);
    for (const letter of LETTERS) visit(before + letter + rest);
    if (rest) visit(before + rest.charAt(0) + after.charAt(0) + rest.slice(1));
  }
}
