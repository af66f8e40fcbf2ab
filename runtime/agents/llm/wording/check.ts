// Whether a sentence says only what the rows do. In doubt it fails: the exact sentence is there anyway.
import { fold } from '../../../planner/tokens.ts';
import type { FactRow, Facts } from './facts.ts';
import { HIGHEST, LOWEST, NEUTRAL } from './words.ts';

const PIECE = /-?\d+(?:[.,]\d+)*|['’]s\b|[\p{L}\p{M}]+|\S/gu;
const PUNCTUATION = new Set([...'.,;:']);
const STEM_LENGTH = 5;

const piecesOf = (text: string): string[] => text.match(PIECE) ?? [];
const isNumber = (piece: string) => /\d/.test(piece);
const stemOf = (word: string) => (isNumber(word) ? word : fold(word).replace(/s$/, '').slice(0, STEM_LENGTH));

/** `context` is the question, its reading and the columns' names: their words and numbers may be repeated. */
export function isSupported(sentence: string, facts: Facts, context: string): boolean {
  const pieces = piecesOf(sentence);
  const figures = new Set(facts.rows.flatMap((row) => row.figures.map(({ shown }) => shown)));
  const isFact = (piece: string) => facts.names.has(piece) || figures.has(piece);
  const known = new Set(piecesOf(context).map(stemOf));
  const isAllowed = (piece: string) => {
    const word = fold(piece).replace('’', "'");
    const isCommon = [PUNCTUATION, NEUTRAL, HIGHEST, LOWEST].some((list) => list.has(word));
    return isFact(piece) || isCommon || (known.has(stemOf(piece)) && !/^Item|[?¿]/.test(piece));
  };
  if (!pieces.every(isAllowed)) return false;
  const claims = claimsIn(pieces.filter(isFact), facts);
  return (
    claims.length > 0 &&
    claims.every((claim) => rowOf(claim, facts)) &&
    repeatsNumbersInPlace(pieces, isFact, context) &&
    namesItsColumns(pieces, claims, facts) &&
    ranksRightly(pieces, rowOf(claims[0] as Claim, facts) as FactRow, facts, context)
  );
}

/** Some names, and the figures that the sentence gives to them. */
interface Claim {
  aliases: string[];
  figures: string[];
}

/** Figures go with the names before them, or, in a sentence that starts with a figure, with the names after them. */
function claimsIn(mentions: string[], { names, rows }: Facts): Claim[] {
  const isName = mentions.map((mention) => names.has(mention));
  const isList = rows.every(({ figures, aliases }) => figures.length === 0 && aliases.length === 1);
  const claims: Claim[] = [];
  for (const [i, mention] of mentions.entries()) {
    if (isList || (isName[i] === isName[0] && isName[i] !== isName[i - 1])) claims.push({ aliases: [], figures: [] });
    claims.at(-1)?.[isName[i] ? 'aliases' : 'figures'].push(mention);
  }
  return claims;
}

/** A claim must name its row in full, or one row's figure would pass for a total. */
function rowOf({ aliases, figures }: Claim, { rows }: Facts): FactRow | undefined {
  return rows.find(
    (row) =>
      aliases.every((alias) => row.aliases.includes(alias)) &&
      (rows.length === 1 || row.aliases.every((alias) => aliases.includes(alias))) &&
      (figures.length > 0 || row.figures.length === 0 || rows.length === 1) &&
      figures.every((figure) => row.figures.some(({ shown }) => shown === figure)),
  );
}

/** A number of the question ("top 3", "in 2024") keeps a word that it had beside it, and so is never a figure. */
function repeatsNumbersInPlace(pieces: string[], isFact: (piece: string) => boolean, context: string): boolean {
  const source = piecesOf(context).map(fold);
  const wordBefore = (list: string[], i: number) => fold(list[i - 1] ?? '');
  return pieces.every(
    (piece, i) =>
      !isNumber(piece) ||
      isFact(piece) ||
      source.some((other, at) => other === piece && wordBefore(source, at) === wordBefore(pieces, i)),
  );
}

/** Where a row has several figures, each must come with its own column's name, in the same order. */
function namesItsColumns(pieces: string[], claims: Claim[], facts: Facts): boolean {
  const columns = facts.rows[0]?.figures.map(({ column }) => piecesOf(column.replaceAll('_', ' ')).map(stemOf)) ?? [];
  if (columns.length < 2) return true;
  const onlyColumnWith = (stem: string) => {
    const owners = [...columns.keys()].filter((i) => columns[i]?.includes(stem));
    return owners.length === 1 ? owners : [];
  };
  const mentioned = pieces.map(stemOf).flatMap(onlyColumnWith);
  const stated = claims.flatMap((claim) =>
    claim.figures.map((figure) => rowOf(claim, facts)?.figures.findIndex(({ shown }) => shown === figure)),
  );
  const withoutRepeats = (list: unknown[]) => list.filter((one, i) => one !== list[i - 1]).join();
  return withoutRepeats(mentioned) === withoutRepeats(stated);
}

/** "The highest" must be the first row that the sentence names, in a result that can show it. */
function ranksRightly(pieces: string[], first: FactRow, { rows, complete }: Facts, context: string): boolean {
  const uses = (text: string[], list: Set<string>) => text.some((piece) => list.has(fold(piece)));
  const asked = piecesOf(context);
  const holds = (claimed: Set<string>, opposite: Set<string>, sign: number) => {
    if (!uses(pieces, claimed)) return true;
    const isExtreme = first.figures.every(({ value }, i) =>
      rows.every((row) => sign * (value - (row.figures[i]?.value ?? value)) >= 0),
    );
    const isAskedFor = uses(asked, claimed) && first === rows[0];
    const isShownByAll = complete && rows.length > 1 && first.figures.length > 0 && !uses(asked, opposite);
    return isExtreme && (isAskedFor || isShownByAll);
  };
  return holds(HIGHEST, LOWEST, 1) && holds(LOWEST, HIGHEST, -1);
}
