// Which of a question's words the data names, and which nothing accounts for.
import { conceptsOf } from '../../lexicon/concepts.ts';
import type { Linked } from '../index.ts';

const SHORTEST = 3;
const SURELY = 0.8;

const wordsWhere = ({ sentence }: Linked, holds: (at: number) => boolean) =>
  sentence.tokens
    .filter(({ word }, at) => word.length >= SHORTEST && !sentence.marks[at] && holds(at))
    .map(({ text }) => text);

const linksAt = ({ links }: Linked, at: number) =>
  links.filter(({ mention }) => mention.start <= at && at < mention.end);

/** Those that are plainly a table's, a column's or a value's name. */
export function wordsOfData(linked: Linked): string[] {
  return wordsWhere(linked, (at) =>
    linksAt(linked, at).some(
      ({ mention, strength }) => (mention.kind === 'thing' || mention.kind === 'value') && strength >= SURELY,
    ),
  );
}

/** Those that a reading can only pass over. */
export function wordsPassed(linked: Linked): string[] {
  return wordsWhere(linked, (at) => linksAt(linked, at).every(({ mention }) => mention.kind === 'passed'));
}

/** Of those, the ones that the lexicon does not know either. */
export function wordsUnknown(linked: Linked): string[] {
  const { words, lang, phrases } = linked.sentence;
  const isListed = (at: number) =>
    conceptsOf([words[at] ?? ''], lang).length > 0 || phrases.some(({ start, end }) => start <= at && at < end);
  const unlisted = wordsWhere(linked, (at) => !isListed(at));
  return wordsPassed(linked).filter((word) => unlisted.includes(word));
}
