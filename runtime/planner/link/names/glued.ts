// The headers of old systems: capitals run together, often after an initial or the same two letters. "FSERV", "TKNAMT".
import type { Column, Table } from '../../../contracts/catalog.ts';
import { conceptsAbbreviated, isListed } from '../../lexicon/concepts.ts';
import lists from '../../lexicon/headers.json' with { type: 'json' };
import { wordsOf } from './headers.ts';

const INITIALS: Record<string, Record<string, string>> = lists.initials;
const CAPITALS = /^[A-Z]{5,}$/;
const SHORTEST_PART = 3;

const isAbbreviation = (word: string) => conceptsAbbreviated(word).length > 0;
const isKnown = (word: string) => isListed(word) || isAbbreviation(word);

/** At the longest start that is known, or else at a known end. What is left may be a word cut short. */
function parted(word: string): string[] {
  if (isKnown(word)) return [word];
  for (let at = word.length - SHORTEST_PART; at >= 2; at--) {
    const head = word.slice(0, at);
    if (at > 2 ? isKnown(head) : ['km', 'kg', 'sw'].includes(head)) return [head, ...parted(word.slice(at))];
  }
  const ends = [SHORTEST_PART, 2].filter((length) => word.length > length && isAbbreviation(word.slice(-length)));
  const [length] = ends.filter((one) => one === SHORTEST_PART || word.length === 4);
  return length ? [word.slice(0, -length), word.slice(-length)] : [word];
}

const cryptic = new WeakMap<Table, boolean>();

/** Most of its headers are in capitals, and have something that is no word. */
export function isCryptic(table: Table): boolean {
  const isCut = ({ name }: Column) => /^[A-Z\d_]+$/.test(name) && !wordsOf(name).every(isListed);
  if (!cryptic.has(table)) cryptic.set(table, 2 * table.columns.filter(isCut).length > table.columns.length);
  return cryptic.get(table) === true;
}

/** The ways in which such a header may be read. None can be ruled out without the question. */
export function gluedReadings({ name, role }: Column, table: Table): string[][] {
  const { columns } = table;
  const glued = columns.filter((column) => CAPITALS.test(column.name) && !isListed(column.name.toLowerCase()));
  const word = name.toLowerCase();
  const isAmongGlued = 2 * glued.length > columns.length && glued.some((column) => column.name === name);
  if (!isAmongGlued && !(/^[A-Z]{4,}$/.test(name) && isCryptic(table) && !isKnown(word))) return [];
  const hasPrefix = columns.length > 3 && columns.every((column) => column.name.startsWith(name.slice(0, 2)));
  if (hasPrefix) return [[word.slice(2)], parted(word.slice(2))];
  const initial = INITIALS[role]?.[word.charAt(0)];
  return [parted(word), ...(initial ? [[initial, ...parted(word.slice(1))]] : [])];
}
