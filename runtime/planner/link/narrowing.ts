// Values whose words are said in pieces. The words beside a family pick among its members, in any order and language:
// "black enamel, the 5 gallon". And one value lends its words to the next: "red and green peppers".
import { isListed } from '../lexicon/concepts.ts';
import type { Span } from '../tokens.ts';
import { type Candidate, familiesOf, namesPeople } from './candidates.ts';
import { wordsOf } from './headers.ts';
import { askedSenses, LIKENESS, storedSenses } from './senses.ts';
import type { Sentence } from './sentence.ts';
import { isSameSize, type Size, sizesIn, sizesSaid } from './sizes.ts';

const INNER_GAPS = new Set(['', 'of', 'in', 'with', 'owner', ',', ', of', ', in']);
const LONGEST_GAP = 3;
const MOST_PIECES = 3;
const MOST_FAMILIES = 24;
const SHORTEST_CLIPPED = 3;
const SIBLING_REACH = 6;
const MOST_KEYS_KEPT = 50_000;

/** A word, or a size, that may be part of a value. */
interface Piece extends Span {
  word: string;
  keys: string[];
  size?: Size;
}

const storedKeys = new Map<string, string[]>();

function keysOf(word: string): string[] {
  if (storedKeys.size > MOST_KEYS_KEPT) storedKeys.clear();
  const keys = storedKeys.get(word) ?? storedSenses([word], false).map(({ key }) => key);
  storedKeys.set(word, keys);
  return keys;
}

function piecesOf({ tokens, words, marks, lang }: Sentence): Piece[] {
  const single = words.flatMap((word, start) => {
    if (tokens[start]?.kind !== 'word' || marks[start]) return [];
    const senses = askedSenses([word], lang).filter(({ how }) => LIKENESS[how] >= LIKENESS.cognate);
    return [{ start, end: start + 1, word, keys: senses.map(({ key }) => key) }];
  });
  return [...single, ...sizesSaid(tokens).map(({ start, end, ...size }) => ({ start, end, word: '', keys: [], size }))];
}

/** Which of a value's words a piece says: -1 for none. A word may be cut short, as "choc" is. */
function placeOf({ word, keys }: Piece, stored: string[]): number {
  const isClipped = word.length >= SHORTEST_CLIPPED && !isListed(word);
  return stored.findIndex(
    (one) => one === word || (isClipped && one.startsWith(word)) || keysOf(one).some((key) => keys.includes(key)),
  );
}

function isBeside(one: Span, other: Span, sentence: Sentence): boolean {
  const [from, to] = one.end <= other.start ? [one.end, other.start] : [other.end, one.start];
  return from <= to && to - from <= LONGEST_GAP && INNER_GAPS.has(sentence.gap(from, to));
}

/** The member with one more piece of its name, if it has that piece and the words so far have not said it. */
function withPiece(member: Candidate, piece: Piece, said: Piece[]): Candidate[] {
  const stored = wordsOf(member.value);
  const { size } = piece;
  const place = size ? -1 : placeOf(piece, stored);
  const fits = size
    ? !said.some((one) => one.size) && sizesIn(member.value).some((own) => isSameSize(own, size))
    : place >= 0 && !said.some((one) => !one.size && placeOf(one, stored) === place);
  if (!fits) return [];
  const isAsTyped = size !== undefined || stored[place]?.startsWith(piece.word);
  if (!isAsTyped && namesPeople(member.column)) return [];
  const isWeaker = !isAsTyped && member.likeness > LIKENESS.concept;
  return [
    {
      ...member,
      ...(isWeaker && { how: 'concept', likeness: LIKENESS.concept }),
      start: Math.min(member.start, piece.start),
      end: Math.max(member.end, piece.end),
      coverage: Math.min(1, member.coverage + (size?.unit ? 2 : 1) / stored.length),
    },
  ];
}

function narrowedOnce(family: Candidate[], pieces: Piece[], sentence: Sentence): Candidate[] {
  const [first] = family;
  // Of a list that was cut, the members that fit may not all be known.
  if (!first || family.some(({ cutAt }) => cutAt)) return [];
  const said = pieces.filter(({ start, end }) => start >= first.start && end <= first.end);
  const open = family.filter(({ coverage }) => coverage < 1);
  return pieces
    .filter((piece) => isBeside(first, piece, sentence))
    .flatMap((piece) => open.flatMap((member) => withPiece(member, piece, said)));
}

/** "The 27-inch monitor" is "Monitor 27", whose name leaves the unit out. */
function withUnit(member: Candidate, pieces: Piece[]): Candidate[] {
  const own = pieces.find(({ size, start, end }) => size?.unit && start === member.end - 1 && end > member.end);
  const size = own?.size;
  const fits = size && member.end - member.start > 1 && sizesIn(member.value).some((one) => isSameSize(one, size));
  return fits ? [{ ...member, end: own.end }] : [];
}

export function narrowed(found: Candidate[], sentence: Sentence): Candidate[] {
  if (found.length === 0) return [];
  const pieces = piecesOf(sentence);
  const all = found.flatMap((member) => withUnit(member, pieces));
  // A number alone is too often something else to start from.
  let latest = found.filter(({ start, end }) => end - start > 1 || sentence.tokens[start]?.kind !== 'number');
  for (let round = 0; round < MOST_PIECES && latest.length > 0; round++) {
    const families = familiesOf(latest).sort((a, b) => a.length - b.length);
    latest = families.slice(0, MOST_FAMILIES).flatMap((family) => narrowedOnce(family, pieces, sentence));
    all.push(...latest);
  }
  return all;
}

/** The members of a family that have the most of a sibling's other words. */
function likeSibling(family: Candidate[], sibling: Candidate[], pieces: Piece[]): Candidate[] {
  const [{ start, end }] = sibling as [Candidate];
  const lent = pieces.filter((piece) => !piece.size && piece.start >= start && piece.end <= end);
  const others = family.filter(({ value }) => !sibling.some((one) => one.value === value));
  const shared = others.map(({ value }) => lent.filter((piece) => placeOf(piece, wordsOf(value)) >= 0).length);
  const most = Math.max(0, ...shared);
  const best = others.filter((_, i) => most > 0 && shared[i] === most);
  if (new Set(best.map(({ value }) => value)).size === new Set(family.map(({ value }) => value)).size) return [];
  return best.map((member) => ({
    ...member,
    isElided: true,
    coverage: Math.min(1, member.coverage + most / wordsOf(member.value).length),
  }));
}

export function elided(found: Candidate[], sentence: Sentence): Candidate[] {
  const families = familiesOf(found).filter((family) => family.every(({ cutAt, isElided }) => !cutAt && !isElided));
  const lenders = families.filter(([first]) => first && first.end - first.start > 1);
  if (lenders.length === 0) return [];
  const pieces = piecesOf(sentence);
  return families.flatMap((family) => {
    const [own] = family as [Candidate];
    const isNear = ([other]: Candidate[]) => {
      const distance = other?.column === own.column ? Math.max(other.start - own.end, own.start - other.end) : 0;
      return distance > 0 && distance <= SIBLING_REACH;
    };
    const lengthOf = ([other]: Candidate[]) => (other ? other.end - other.start : 0);
    const [sibling] = lenders.filter(isNear).sort((a, b) => lengthOf(b) - lengthOf(a));
    return sibling && family.length > 1 ? likeSibling(family, sibling, pieces) : [];
  });
}
