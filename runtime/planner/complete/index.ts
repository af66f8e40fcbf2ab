// Names and values that the last words of an unfinished question may be the start of.
import type { Completion } from '../../contracts/calls/assist.ts';
import type { Catalog, ValueMatch } from '../../contracts/catalog.ts';
import { spaced } from '../explain/words/names.ts';
import { fold } from '../tokens.ts';

type Entry = Omit<Completion, 'replaces'> & { folded: string };

const MOST_WORDS = 4;
const MOST_COMPLETIONS = 8;
const FEWEST_LETTERS = 2;
const LONGEST_VALUE = 60;
const KINDS: Completion['kind'][] = ['measure', 'column', 'table', 'value'];

const entries = new WeakMap<Catalog, Entry[]>();

function entry(kind: Completion['kind'], text: string, detail: string): Entry {
  return { kind, text, detail, folded: fold(text) };
}

function listEntries({ tables, measures, valueSynonyms }: Catalog): Entry[] {
  const names = ({ name, synonyms }: { name: string; synonyms: string[] }) => [spaced(name), ...synonyms];
  return [
    ...measures.flatMap((measure) => names(measure).map((name) => entry('measure', name, measure.definition))),
    ...valueSynonyms.map(({ word, column, value }) => entry('value', word, `${column}: ${value}`)),
    ...tables.flatMap((table) => [
      ...names(table).map((name) => entry('table', name, table.name)),
      ...table.columns.flatMap((column) => names(column).map((name) => entry('column', name, table.name))),
      ...table.columns
        .filter(({ kind, role }) => kind === 'text' && (role === 'category' || role === 'label'))
        .flatMap(({ name, profile }) =>
          profile.frequent.map(({ value }) => entry('value', String(value).trim(), name)),
        ),
    ]),
  ];
}

/** The last word, the last two, and so on, as typed. */
function endingsOf(text: string): string[] {
  const starts = [...text.matchAll(/(?<![\p{L}\p{N}])[\p{L}\p{N}]/gu)].map(({ index }) => index);
  const endings = starts.slice(-MOST_WORDS).map((start) => text.slice(start));
  return endings.filter((ending) => ending.trim().length >= FEWEST_LETTERS).reverse();
}

/** The lake matches whole words, so each ending is also looked up without the word that is still being typed. */
export function phrasesToComplete(text: string): string[] {
  const phrases = endingsOf(text).flatMap((ending) => [ending, ending.replace(/\S*$/, '')]);
  return [...new Set(phrases.map((phrase) => phrase.trim()))].filter((phrase) => phrase.length > FEWEST_LETTERS);
}

/** Best is what continues the most of the text, and from its own start rather than from a later word. */
export function completeQuestion(text: string, catalog: Catalog, matches: ValueMatch[] = []): Completion[] {
  const known = entries.get(catalog) ?? listEntries(catalog);
  entries.set(catalog, known);
  const all = [...known, ...matches.map(({ value, column }) => entry('value', value.trim(), column))];
  const found = endingsOf(text).flatMap((ending) => {
    const typed = fold(ending);
    const isInside = ({ folded }: Entry) =>
      typed.length > FEWEST_LETTERS && !typed.endsWith(' ') && folded.includes(` ${typed}`);
    return all
      .filter(
        (one) =>
          one.folded !== typed && one.text.length <= LONGEST_VALUE && (one.folded.startsWith(typed) || isInside(one)),
      )
      .map((one) => ({ ...one, replaces: ending.length, inside: Number(!one.folded.startsWith(typed)) }));
  });
  found.sort((a, b) => b.replaces - a.replaces || a.inside - b.inside || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const once = [...Map.groupBy(found, ({ folded }) => folded).values()].flatMap((same) => same.slice(0, 1));
  return once.slice(0, MOST_COMPLETIONS).map(({ text, replaces, kind, detail }) => ({ text, replaces, kind, detail }));
}
