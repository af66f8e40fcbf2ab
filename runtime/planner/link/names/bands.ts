// Columns that are the parts of a whole which has none: "Men under 25" and "Men 25 and over" are the men.
import type { Column, Table } from '../../../contracts/catalog.ts';
import lists from '../../lexicon/headers.json' with { type: 'json' };
import type { Expression } from '../../plan.ts';
import type { Term } from '../mention.ts';
import { fieldOf } from '../terms.ts';
import { wordsOf } from './headers.ts';
import { DENIALS, JOINING } from './wording.ts';

export interface Whole {
  words: string[];
  parts: Column[];
}

const SEXES = new Set(lists.sexes.split(' '));
const BOUNDS = new Set(lists.bounds.split(' '));

const ownWords = ({ name }: Column) => wordsOf(name.replace(/[([].*/, ''));

function trimmed(words: string[]): string[] {
  const isTelling = (word: string) => !JOINING.has(word) && !BOUNDS.has(word);
  return words.slice(0, words.findLastIndex(isTelling) + 1);
}

/** What a column would be a part of: its name without the band, the sex, or what some have and others lack. */
function wholesOf(column: Column, others: Column[]): string[][] {
  const words = ownWords(column);
  const band = words.findIndex((word) => /^\d+$/.test(word));
  const denial = [words, ...others.map(ownWords)].flatMap((denied) => {
    const at = denied.findIndex((word, i) => i > 0 && DENIALS.has(word));
    const affirmed = denied.toSpliced(at, 1).join(' ');
    const hasBoth = at > 0 && others.some((other) => ownWords(other).join(' ') === affirmed);
    return hasBoth && [affirmed, denied.join(' ')].includes(words.join(' ')) ? [denied.slice(0, at)] : [];
  });
  return [
    band > 0 ? trimmed(words.slice(0, band)) : [],
    words.some((word) => SEXES.has(word)) ? words.filter((word) => !SEXES.has(word)) : [],
    denial[0] ?? [],
  ].filter((whole) => whole.length > 0);
}

export function wholesIn({ columns }: Table): Whole[] {
  const added = columns.filter(({ aggregate, profile }) => aggregate === 'sum' && profile.nulls === 0);
  const named = added.flatMap((column) => wholesOf(column, added).map((words) => ({ words, column })));
  const isStated = (words: string[]) =>
    added.map(ownWords).some((own) => {
      const hasAll = words.every((word) => own.includes(word));
      return hasAll && (own.length === words.length || own.includes('total'));
    });
  return [...Map.groupBy(named, ({ words, column }) => `${words} ${column.unit}`).values()]
    .map((group) => ({ words: group[0]?.words ?? [], parts: [...new Set(group.map(({ column }) => column))] }))
    .filter(({ words, parts }) => parts.length > 1 && !isStated(words));
}

export function wholeTerm(table: Table, parts: Column[]): Term {
  const expression = parts
    .map((part): Expression => fieldOf(table, part))
    .reduce((left, right) => ({ kind: 'arithmetic', op: '+', left, right }));
  return { expression, type: 'number', role: 'whole', table: table.name, meaning: parts[0]?.meaning, aggregate: 'sum' };
}
