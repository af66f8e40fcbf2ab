// Values whose words are said in pieces. The words beside a family pick among its members, in any order and language:
// "black enamel, the 5 gallon".
import type { Span } from '../../tokens.ts';
import { wordsOf } from '../names/headers.ts';
import { LIKENESS } from '../names/senses.ts';
import type { Sentence } from '../sentence.ts';
import { type Candidate, familiesOf, namesPeople } from './candidates.ts';
import { type Piece, piecesOf, placeOf } from './pieces.ts';
import { isSameSize, sizesIn } from './sizes.ts';

const INNER_GAPS = new Set(['', 'of', 'in', 'with', 'owner', ',', ', of', ', in']);
const LONGEST_GAP = 3;
const MOST_PIECES = 3;
const MOST_FAMILIES = 24;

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

/**
 * Whether a word that describes other goods stands where it describes these. There are red gloves but no red cement, so
 * "red cement" names nothing: it is not all the cement and all that is red.
 */
export function misfits(found: Candidate[], sentence: Sentence): Set<Candidate> {
  const families = familiesOf(found);
  const isHead = ({ start, end, value, coverage }: Candidate, pieces: Piece[]) =>
    coverage === 1 ||
    pieces.some((one) => one.start >= start && one.end <= end && !one.size && placeOf(one, wordsOf(value)) === 0);
  const touches = (one: Candidate, other: Candidate) => {
    const [from, to] = one.end <= other.start ? [one.end, other.start] : [other.end, one.start];
    return one.column === other.column && from <= to && to - from <= 2 && ['', 'of'].includes(sentence.gap(from, to));
  };

  const isMisfit = (family: Candidate[]) => {
    const [own] = family as [Candidate];
    const beside = families.filter(([other]) => other && touches(own, other)).flat();
    if (beside.length === 0 || [...family, ...beside].some(({ cutAt }) => cutAt)) return false;
    const said = piecesOf(sentence);
    if (family.some((one) => isHead(one, said))) return false;
    const heads = beside.filter((one) => isHead(one, said));
    const longest = Math.max(...heads.map(({ start, end }) => end - start));
    const named = heads.filter(({ start, end }) => end - start === longest);
    return named.length > 0 && !named.some(({ value }) => family.some((one) => one.value === value));
  };
  return new Set(families.filter(isMisfit).flat());
}
