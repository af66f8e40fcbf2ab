// Words that some value holds, but in another sense than the question's.
import { isIdle } from '../../lexicon/idle.ts';
import { wordsOf } from '../names/headers.ts';
import type { NameMatch } from '../names/matches.ts';
import type { Vocabulary } from '../names/vocabulary.ts';
import type { Sentence } from '../sentence.ts';
import type { Candidate } from './candidates.ts';
import { piecesOf, placeOf } from './pieces.ts';
import { sizeUnit } from './sizes.ts';

const REACH = 3;

/** "Sugar" does not name "Jam, no sugar": with a denial before it, it would select just what was not asked for. */
function lacksItsDenial({ start, end, value, coverage }: Candidate, sentence: Sentence): boolean {
  if (coverage === 1) return false;
  const stored = wordsOf(value);
  const denial = stored.findIndex((word) => isIdle('denials', word));
  if (denial < 0 || /^\d/.test(stored[denial + 1] ?? '0')) return false;
  const pieces = piecesOf(sentence).filter((piece) => !piece.size && piece.start >= start && piece.end <= end);
  const places = pieces.map((piece) => placeOf(piece, stored));
  const isDenied = sentence.words.slice(start, end).some((word) => isIdle('denials', word) || word === 'free');
  return !isDenied && places.includes(denial + 1);
}

/** "Not yet started" and "no se ha presentado" say the denial of "Not started" a little apart from its word. */
export function withItsDenial(own: Candidate, sentence: Sentence): Candidate {
  if (!lacksItsDenial(own, sentence)) return own;
  const { words, marks } = sentence;
  let start = own.start - 1;
  while (start >= 0 && (['article', 'be', 'do', 'any'].includes(marks[start] ?? '') || isIdle('yet', words[start])))
    start--;
  if (!isIdle('denials', words[start])) return own;
  return { ...own, start, coverage: Math.min(1, (own.end - own.start + 1) / wordsOf(own.value).length) };
}

/** The "kg" of "12 kg" names no goods by itself, and a plain "ciudad" is not Ciudad Real. */
function isCommonPart({ start, end, coverage, how }: Candidate, sentence: Sentence, isOfPlaces: boolean): boolean {
  if (coverage === 1 || end - start > 1 || how === 'size') return false;
  const word = sentence.words[start] ?? '';
  const isUnit = sentence.tokens[start - 1]?.kind === 'number' && sizeUnit(word) !== undefined;
  return isUnit || (isIdle('settlements', word) && !sentence.isProper(start) && isOfPlaces);
}

/** The "no" of "have no date" is not the answer No of some column that the question does not speak of. */
function isLoneDenial({ start, end, column }: Candidate, sentence: Sentence, named: NameMatch[]): boolean {
  if (end - start > 1 || !isIdle('denials', sentence.words[start]) || sentence.isProper(start)) return false;
  return !named.some(
    ({ name: { target }, ...match }) =>
      target.kind === 'column' && target.column === column && Math.max(match.start - end, start - match.end) <= REACH,
  );
}

/** "Online sales" are not those of webcams, nor is what was "paid by card" a memory card. */
function tellsHowSold(own: Candidate, sentence: Sentence, vocabulary: Vocabulary): boolean {
  const { start, end, coverage, column } = own;
  const { words, marks } = sentence;
  if (coverage === 1 || end - start > 1 || !vocabulary.isAbout(column, 'product')) return false;
  const mark = marks[start - 1] ?? '';
  const isOfGoods = mark === 'of' || (mark === 'article' && !['by', 'in', 'from'].includes(sentence.lead(start)));
  if (isIdle('channels', words[start]) && !isOfGoods) return true;
  return ['with', 'by', 'in'].includes(mark) && isIdle('paying', words[start - 2]) && isIdle('tenders', words[start]);
}

export function isOtherSense(own: Candidate, sentence: Sentence, named: NameMatch[], vocabulary: Vocabulary): boolean {
  return (
    lacksItsDenial(own, sentence) ||
    isCommonPart(own, sentence, vocabulary.isAbout(own.column, 'city', 'province', 'state')) ||
    isLoneDenial(own, sentence, named) ||
    tellsHowSold(own, sentence, vocabulary)
  );
}
