// One value lends its words to the next: "red and green peppers", "la de 12 vatios y la de 9".

import { wordsOf } from '../names/headers.ts';
import type { Sentence } from '../sentence.ts';
import { type Candidate, familiesOf } from './candidates.ts';
import { type Piece, piecesOf, placeOf } from './pieces.ts';
import { isSameSize, sizesIn } from './sizes.ts';

const SIBLING_REACH = 6;

/** The same goods in a size that is said by its number alone. */
function otherSizes(
  lender: Candidate[],
  found: Candidate[],
  pieces: Piece[],
  { marks, phrases }: Sentence,
): Candidate[] {
  const [own] = lender as [Candidate];
  if (!pieces.some(({ size, start, end }) => size && start >= own.start && end <= own.end)) return [];
  const kin = found.filter(({ column, start, end }) => column === own.column && start >= own.start && end <= own.end);
  const isOffered = (at: number) =>
    ['of', 'article', 'and', 'or'].includes(marks[at - 1] ?? '') ||
    phrases.some((one) => one.kind === 'cue' && one.cue === 'versus' && one.end === at);
  return pieces.flatMap(({ size, start, end }) => {
    if (!size || size.unit || start <= own.end || start - own.end > SIBLING_REACH || !isOffered(start)) return [];
    const fitting = kin.filter(({ value }) => sizesIn(value).some((one) => isSameSize(one, size)));
    const widest = Math.max(...fitting.map((one) => one.end - one.start));
    return fitting
      .filter((one) => one.end - one.start === widest && !lender.some(({ value }) => value === one.value))
      .map((one) => ({ ...one, start, end, coverage: own.coverage, isElided: true }));
  });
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
  const lent = families.flatMap((family) => {
    const [own] = family as [Candidate];
    const isNear = ([other]: Candidate[]) => {
      const distance = other?.column === own.column ? Math.max(other.start - own.end, own.start - other.end) : 0;
      return distance > 0 && distance <= SIBLING_REACH;
    };
    const lengthOf = ([other]: Candidate[]) => (other ? other.end - other.start : 0);
    const [sibling] = lenders.filter(isNear).sort((a, b) => lengthOf(b) - lengthOf(a));
    return sibling && family.length > 1 ? likeSibling(family, sibling, pieces) : [];
  });
  return [...lent, ...lenders.flatMap((lender) => otherSizes(lender, families.flat(), pieces, sentence))];
}
