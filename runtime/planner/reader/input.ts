// What the trained reader is shown of a question. Values, periods and numbers become placeholders, so that it learns
// how people ask and not what about.
import type { Passage } from '../../contracts/reader.ts';
import { isListed } from '../lexicon/concepts.ts';
import type { Found, Mention } from '../link/mention.ts';
import type { Sentence } from '../link/sentence.ts';
import { fold, overlap, type Span } from '../tokens.ts';

export interface Shown {
  passage: Passage;
  /** For each token of the question, the place of the word that stands for it. */
  wordAt: number[];
}

const PLACEHOLDERS = { value: 'x', period: '2020', number: '7' };
const SURE_VALUE = 0.95;
const SURE_NAME = 0.8;
const STEM_LETTERS = 3;
const LIKELY_VALUE = 0.6;
const NAMING = ['table', 'column', 'measure'];

const lengthOf = ({ start, end }: Span) => end - start;

/** A whole stored value, whose words are not just as well a name or an operation. */
function isPlainValue({ mention, strength }: Found, links: Found[]): boolean {
  const isRival = (other: Found) =>
    ['thing', 'cue', 'number'].includes(other.mention.kind) &&
    other.strength >= SURE_NAME &&
    overlap(other.mention, mention) &&
    lengthOf(other.mention) >= lengthOf(mention);
  return mention.kind === 'value' && mention.whole && strength >= SURE_VALUE && !links.some(isRival);
}

function hidden(links: Found[], hidesValues: boolean): Mention[] {
  const longestFirst = links
    .filter((link) => link.mention.kind === 'period' || (hidesValues && isPlainValue(link, links)))
    .map(({ mention }) => mention)
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  const taken: Mention[] = [];
  for (const mention of longestFirst) if (!taken.some((other) => overlap(other, mention))) taken.push(mention);
  return taken;
}

function hintAt(at: number, sentence: Sentence, links: Found[]): string {
  const here = links
    .filter(({ mention }) => mention.start <= at && at < mention.end)
    .sort((a, b) => b.strength - a.strength);
  for (const { mention, source, strength } of here) {
    if (mention.kind === 'value' && strength >= LIKELY_VALUE) return mention.whole ? 'value' : 'part of value';
    if (mention.kind === 'thing' && strength >= SURE_NAME && NAMING.includes(source))
      return `names ${mention.term.type}`;
  }
  if (here.some(({ mention }) => mention.kind === 'number')) return 'number';
  return sentence.isProper(at) ? 'proper' : '';
}

/** The reader has never seen a word that the user taught, so it is shown the name that the word stands for. */
function taughtName(at: number, { words }: Sentence, links: Found[]): string | undefined {
  const word = words[at] ?? '';
  if (isListed(word)) return undefined;
  for (const { mention, source, strength } of links) {
    const isWhole = mention.start === at && mention.end === at + 1 && strength >= SURE_VALUE && NAMING.includes(source);
    if (!isWhole || mention.kind !== 'thing') continue;
    const { expression, column, table } = mention.term;
    const name = expression.kind === 'measure' ? expression.name : (column?.name ?? table);
    const isItsOwnWord = fold(name).includes(word.slice(0, STEM_LETTERS));
    return isItsOwnWord ? undefined : name.replaceAll('_', ' ');
  }
  return undefined;
}

/** Training sometimes leaves values as they are written, for the reader to know one that the data does not hold. */
export function shownOf(sentence: Sentence, links: Found[], hidesValues = true): Shown {
  const spans = hidden(links, hidesValues);
  const passage: Passage = { words: [], hints: [] };
  const wordAt = sentence.tokens.map(({ kind, text }, at) => {
    const span = spans.find(({ start, end }) => start <= at && at < end);
    if (!span || span.start === at) {
      const placeholder = (span?.kind ?? (kind === 'number' && 'number')) as keyof typeof PLACEHOLDERS | false;
      passage.words.push(
        placeholder
          ? PLACEHOLDERS[placeholder]
          : (taughtName(at, sentence, links) ?? text).normalize('NFC').toLowerCase().replace('’', "'"),
      );
      passage.hints.push(placeholder ? `some ${placeholder}` : hintAt(at, sentence, links));
    }
    return passage.words.length - 1;
  });
  return { passage, wordAt };
}
