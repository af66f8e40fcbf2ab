// A paraphrase that swaps some words for others teaches that the new words do what the old ones did.
import type { Sentence } from '../../runtime/planner/link/sentence.ts';
import type { Lesson, Targets } from './samples.ts';

/** The places of a longest run of words that both have in the same order. */
function commonWords(a: string[], b: string[]): [number, number][] {
  const longest = Array.from({ length: a.length + 1 }, () => new Array<number>(b.length + 1).fill(0));
  const from = (i: number, j: number) => longest[i]?.[j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--)
      (longest[i] as number[])[j] = a[i] === b[j] ? 1 + from(i + 1, j + 1) : Math.max(from(i + 1, j), from(i, j + 1));
  }
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}

/** What some words did together, if those that mattered all did the same. */
function commonTargets(replaced: Targets[]): Targets {
  const telling = replaced.filter(({ kind }) => (kind?.idle ?? 0) < 0.5);
  const [first = {}, ...others] = telling.length > 0 ? telling : replaced;
  const pointed = ({ points = {} }: Targets) => Object.keys(points).sort().join();
  return others.every((other) => pointed(other) === pointed(first)) ? first : {};
}

export function carriedOver(lesson: Lesson, original: Sentence, paraphrase: Sentence): Lesson {
  const ends: [number, number] = [original.words.length, paraphrase.words.length];
  const tokens: Targets[] = [];
  let after = 0;
  for (const [i, j] of [...commonWords(original.words, paraphrase.words), ends]) {
    const swapped = commonTargets(lesson.tokens.slice(after, i));
    while (tokens.length < j) tokens.push(paraphrase.marks[tokens.length] ? {} : swapped);
    tokens.push(lesson.tokens[i] ?? {});
    after = i + 1;
  }
  return { ...lesson, tokens };
}
