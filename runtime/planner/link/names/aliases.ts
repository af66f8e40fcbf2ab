// What a column may be called that its header does not say.
import type { Catalog, Column, Table } from '../../../contracts/catalog.ts';
import { ownName } from '../../../contracts/sources.ts';
import { isListed } from '../../lexicon/concepts.ts';
import { stem } from '../../lexicon/forms.ts';
import lists from '../../lexicon/headers.json' with { type: 'json' };
import { hopsFrom } from '../../routes.ts';
import { wordsOf } from './headers.ts';
import { JOINING } from './wording.ts';

const FEWEST_VALUES = 4;
/** A word that fewer values hold is more likely meant to pick those out. */
const LEAST_SHARE = 0.8;
const SHORTEST = 4;
const FULL_NAME = /^\p{Lu}\D* \p{Lu}\D*$/u;
const OF_DOERS = /(?:er|or|ore|ist|ista|ero|ante|logo)s?$/;

/** From the word for who does something to that for doing it: "supervisor", "producer", "coordinador". */
const DOINGS: [RegExp, string[]][] = [
  [/([aei])dor$/, ['$1r']],
  [/(?<=...)or$/, ['', 'e', 'ar']],
  [/(?<=...)er$/, ['', 'e']],
];

/** A column of names that mostly end in "Hospital" holds hospitals, whatever it is called. */
export function sortsIn({ role, name, profile: { frequent } }: Column): string[] {
  if ((role !== 'category' && role !== 'label') || frequent.length < FEWEST_VALUES) return [];
  const words = frequent.flatMap(({ value }) => [...new Set(wordsOf(String(value)))]);
  const isNoun = (word: string) => word.length >= SHORTEST && !JOINING.has(word) && isListed(word);
  return [...Map.groupBy(words, (word) => word)]
    .filter(([word, { length }]) => length >= LEAST_SHARE * frequent.length && length >= FEWEST_VALUES && isNoun(word))
    .map(([word]) => word)
    .filter((word) => !wordsOf(name).includes(word));
}

/** Its rows have first and last names, and it is called as those who do something are: "cavers", "buceadores". */
export function listsPersons({ name, label, columns }: Table): boolean {
  const names = columns.find((column) => column.name === label[0])?.profile.frequent ?? [];
  const areFullNames = names.length > 0 && names.every(({ value }) => FULL_NAME.test(String(value)));
  const word = wordsOf(ownName(name)).at(-1) ?? '';
  return areFullNames && !isListed(word) && OF_DOERS.test(word);
}

/** A figure in kilos is a weight, and one in milliseconds a duration. A price by the kilo is neither. */
export function dimensionIn(
  words: string[],
  { role, meaning }: Column,
  means: (word: string, concept: string) => boolean,
): { concept: string; at: number } | undefined {
  const isRate = words.some((word) => ['per', 'por', 'x'].includes(word)) || meaning === 'price' || meaning === 'cost';
  // "Minutes" says how long a thing takes, but "minutes of delay" does not.
  const isPlain = words.filter((word) => !JOINING.has(word)).length === 1;
  if (role !== 'measure' || isRate) return undefined;
  for (const [concept, units] of Object.entries(lists.dimensions)) {
    const at = words.findIndex((word) => units.some((unit) => means(word, unit)));
    if (at >= 0 && (isPlain || concept !== 'duration')) return { concept, at };
  }
  return undefined;
}

/** "Who supervises it" asks for its `supervisor_id`. A column named after the table that it points to is no role. */
export function doingsOf(words: string[], table: Table, column: Column, catalog: Catalog): string[] {
  if (column.role !== 'reference') return [];
  const hop = hopsFrom(catalog, table.name).find(({ many, from }) => !many && from.columns[0] === column.name);
  const pointed = wordsOf(ownName(hop?.to.table ?? '')).map((word) => stem(word, 'en').slice(0, 5));
  return words
    .filter((word) => !pointed.includes(stem(word, 'en').slice(0, 5)))
    .flatMap((word) => {
      const [ending, verbs = []] = DOINGS.find(([pattern]) => pattern.test(word)) ?? [];
      return ending ? verbs.map((verb) => word.replace(ending, verb)) : [];
    });
}
