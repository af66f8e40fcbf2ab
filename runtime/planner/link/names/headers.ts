// The words of a header, however it is run together or cut short: "clubname", "ShipDate", "LName", "c_id".
import type { Table } from '../../../contracts/catalog.ts';
import { conceptsAbbreviated, isListed } from '../../lexicon/concepts.ts';
import { fold } from '../../tokens.ts';
import { abbreviates } from './contractions.ts';

const USUAL_ENDING = /^(.+?)(name|id|code|date|type)$/;
const PARTS_OF_A_NAME: Record<string, string> = { f: 'first', l: 'last', m: 'middle' };

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const isAbbreviation = (word: string) => word.length > 1 && conceptsAbbreviated(word).length > 0;

/** "clubname" is "club name", when both halves are words or usual abbreviations. */
function unglued(word: string, known: Set<string>): string[] {
  if (word.length < 4 || isListed(word) || isAbbreviation(word)) return [word];
  const isWord = (part: string) => part === 'id' || (part.length > 2 && (known.has(part) || isListed(part)));
  const isPart = (part: string) => isWord(part) || isAbbreviation(part);
  for (let at = word.length - 2; at > 1; at--) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    const isSure = isWord(head) || isWord(tail) || tail === 'no' || Math.min(head.length, tail.length) > 2;
    if (isSure && isPart(head) && isPart(tail)) return [head, tail];
  }
  return USUAL_ENDING.exec(word)?.slice(1) ?? [word];
}

/** `known` are the words of the catalog's table names. */
export function headerWords(header: string, known: Set<string>): string[] {
  const spaced = header
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
    .replace(/(\p{L}{3})(\d)/gu, '$1 $2');
  return wordsOf(spaced).flatMap((word) => unglued(word, known));
}

/** In a table of games, "GName" is the game's name. */
export function columnWords(header: string, table: Table, tableWords: string[], known: Set<string>): string[] {
  const words = headerWords(header, known);
  const [first = '', ...rest] = words;
  if (rest.length === 0 || first.length > 4 || isListed(first) || (first.length > 2 && isAbbreviation(first)))
    return words;
  const part = PARTS_OF_A_NAME[first];
  if (part && rest[0] === 'name' && table.columns.some(({ name }) => /^l_?name$/i.test(name))) return [part, ...rest];
  const isNaming = ['name', 'id', 'type', 'code'].includes(rest[0] ?? '');
  if (isAbbreviation(first) || (first.length === 1 && !isNaming)) return words;
  const owner = tableWords.findLast((word) => abbreviates(first, word));
  return owner ? [owner, ...rest] : words;
}
