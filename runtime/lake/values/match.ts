// Finds the stored values that a phrase may name.
import type { ValueMatch } from '../../contracts/catalog.ts';
import type { ColumnRef } from '../../contracts/expression.ts';
import { listOf, type ValueIndex } from './value-index.ts';
import { fold, forEachTypo, pluralsOf, singularsOf, wordsOf } from './words.ts';

const MOST_PER_COLUMN = 25;
const MOST_COLUMNS = 40;
const MOST_WORDS = 16;
/** One slip turns most shorter words into other words. */
const SHORTEST_WITH_TYPO = 5;
const LONGEST_WITH_TYPO = 30;
const SHORTEST_HALF = 3;
const FIT = { same: 1, number: 0.95, typo: 0.75 };

/** The stored words that one word of a phrase may stand for, each with how well it fits. */
type Spellings = Map<number, number>;
type Hit = { value: number; score: number };

interface Group {
  column: number;
  how: ValueMatch['how'];
  count: number;
  /** The best so far, best first. */
  hits: Hit[];
}

function keepIfAmongBest({ hits }: Group, value: number, score: number): void {
  if (hits.length === MOST_PER_COLUMN && score <= (hits.at(-1)?.score ?? 0)) return;
  hits.splice(hits.findLastIndex((hit) => hit.score >= score) + 1, 0, { value, score });
  hits.length = Math.min(hits.length, MOST_PER_COLUMN);
}

class Search {
  readonly #index: ValueIndex;
  readonly #visible: boolean[];
  readonly #spellings = new Map<string, Spellings>();

  constructor(index: ValueIndex, sees: (column: ColumnRef) => boolean) {
    this.#index = index;
    this.#visible = index.columns.map(sees);
  }

  /** Typos are tried only for a phrase that matches nothing as it stands. */
  match(phrase: string): ValueMatch[] {
    const words = wordsOf(phrase);
    if (words.length === 0 || words.length > MOST_WORDS) return [];
    let groups = this.#find(words.map((word) => this.#spell(word, false)));
    if (groups.length === 0) groups = this.#find(words.map((word) => this.#spell(word, true)));
    if (groups.length === 0 && words.some((word) => this.#halves(word).length > 1))
      groups = this.#find(words.flatMap((word) => this.#halves(word)).map((word) => this.#spell(word, false))).map(
        (group) => ({ ...group, how: 'fuzzy' }),
      );

    const { columns, values } = this.#index;
    const best = (group: Group) => group.hits[0]?.score ?? 0;
    return groups
      .sort((a, b) => best(b) - best(a))
      .slice(0, MOST_COLUMNS)
      .flatMap(({ column, how, count, hits }) => {
        const found = hits.map(({ value, score }) => ({ value: values[value] ?? '', score }));
        // "B-" and "B" have the same words: one that is spelled just as the phrase leaves the others out.
        const verbatim = how === 'exact' ? found.filter(({ value }) => fold(value.trim()) === fold(phrase.trim())) : [];
        const [kept, matches] = verbatim.length > 0 ? [verbatim, verbatim.length] : [found, count];
        return kept.map((hit) => ({ ...(columns[column] as ColumnRef), phrase, ...hit, how, matches }));
      });
  }

  /** A name that was typed as one word, as "redbull" for "Red Bull". */
  #halves(word: string): string[] {
    const { vocabulary } = this.#index;
    if (vocabulary.has(word)) return [word];
    for (let at = SHORTEST_HALF; at <= word.length - SHORTEST_HALF; at++) {
      const halves = [word.slice(0, at), word.slice(at)];
      if (halves.every((half) => vocabulary.has(half))) return halves;
    }
    return [word];
  }

  #spell(word: string, withTypos: boolean): Spellings {
    const key = withTypos ? `~${word}` : word;
    const cached = this.#spellings.get(key);
    if (cached) return cached;

    const spellings: Spellings = new Map();
    const add = (spelling: string, fit: number) => {
      const number = this.#index.vocabulary.get(spelling);
      if (number !== undefined && !spellings.has(number)) spellings.set(number, fit);
    };
    const singulars = singularsOf(word);
    add(word, FIT.same);
    for (const form of [...singulars, ...pluralsOf(word)]) add(form, FIT.number);
    if (withTypos && !/\d/.test(word)) {
      for (const form of [word, ...singulars]) {
        if (form.length < SHORTEST_WITH_TYPO || form.length > LONGEST_WITH_TYPO) continue;
        forEachTypo(form, (typo) => add(typo, FIT.typo));
      }
    }
    this.#spellings.set(key, spellings);
    return spellings;
  }

  /** The values that hold the phrase's rarest word, each once. */
  #candidates(phrase: Spellings[]): Uint32Array {
    const options = phrase.map((spellings) => {
      const lists = [...spellings.keys()].map((word) => listOf(this.#index.holders, word));
      return { lists, size: lists.reduce((sum, list) => sum + list.length, 0) };
    });
    const { lists, size } = options.reduce((rarest, option) => (option.size < rarest.size ? option : rarest));
    if (lists.length === 1) return lists[0] as Uint32Array;
    const merged = new Uint32Array(size);
    let filled = 0;
    for (const list of lists) {
      merged.set(list, filled);
      filled += list.length;
    }
    return merged.sort();
  }

  #find(phrase: Spellings[]): Group[] {
    const { columnOf, words } = this.#index;
    const groups = new Map<number, Group>();
    let previous = -1;
    for (const value of this.#candidates(phrase)) {
      const column = columnOf[value] ?? 0;
      if (value === previous || !this.#visible[column]) continue;
      previous = value;

      const [start, end] = [words.starts[value] ?? 0, words.starts[value + 1] ?? 0];
      const { fit, inOrder } = compare(phrase, words.items, start, end);
      if (fit === 0) continue;
      const whole = inOrder && end - start === phrase.length;
      const how = fit <= FIT.typo ? 'fuzzy' : whole && fit === FIT.same ? 'exact' : 'words';
      const coverage = whole ? 1 : (0.5 + (0.4 * phrase.length) / (end - start)) * (inOrder ? 1 : 0.9);

      const key = column * 2 + (how === 'exact' ? 1 : 0);
      const group = groups.get(key) ?? { column, how, count: 0, hits: [] };
      if (group.count++ === 0) groups.set(key, group);
      keepIfAmongBest(group, value, Math.round(fit * coverage * 1000) / 1000);
    }
    return [...groups.values()];
  }
}

/** Gives each word of the phrase its own word of the value. The fit is that of the worst, or 0 if one has none. */
function compare(phrase: Spellings[], words: Uint32Array, start: number, end: number) {
  const taken: number[] = [];
  let fit = FIT.same;
  let inOrder = true;
  for (const spellings of phrase) {
    let at = start;
    while (at < end && (!spellings.has(words[at] ?? -1) || taken.includes(at))) at++;
    if (at === end) return { fit: 0, inOrder };
    fit = Math.min(fit, spellings.get(words[at] ?? -1) ?? 0);
    inOrder &&= at > (taken.at(-1) ?? -1);
    taken.push(at);
  }
  return { fit, inOrder };
}

export function matchPhrases(index: ValueIndex, phrases: string[], sees: (column: ColumnRef) => boolean): ValueMatch[] {
  const search = new Search(index, sees);
  return [...new Set(phrases)].flatMap((phrase) => search.match(phrase));
}
