// Words for the members of a family of values: "each model of router" and "paint by size" go by the names themselves.
import { singulars } from '../../lexicon/forms.ts';
import { isIdle } from '../../lexicon/idle.ts';
import type { Found, ThingMention } from '../mention.ts';
import { wordsOf } from '../names/headers.ts';
import type { NameMatch } from '../names/matches.ts';
import type { Sentence } from '../sentence.ts';
import { columnTerm } from '../terms.ts';
import { type Candidate, familiesOf } from './candidates.ts';
import { sizeUnit } from './sizes.ts';

function differInSizeAlone(values: string[]): boolean {
  const nameOf = (value: string) => wordsOf(value).filter((word) => !/\d/.test(word) && !sizeUnit(word));
  return new Set(values.map((value) => nameOf(value).join(' '))).size === 1;
}

export function kindLinks(sentence: Sentence, found: Candidate[], headers: NameMatch[]): Found<ThingMention>[] {
  return sentence.words.flatMap((word, start) => {
    const [isKind, isSize] = (['kinds', 'sizes'] as const).map((list) =>
      singulars(word).some((one) => isIdle(list, one)),
    );
    if (!(isKind || isSize) || headers.some((match) => match.start <= start && start < match.end)) return [];
    const families = familiesOf(found.filter((one) => one.end <= start || one.start > start)).filter((family) => {
      const values = [...new Set(family.map(({ value }) => value))];
      return values.length > 1 && (isKind || differInSizeAlone(values));
    });
    const columns = new Map(families.flat().map(({ table, column }) => [column, table]));
    const isAsked = ['by', 'each', 'which'].includes(sentence.lead(start));
    return [...columns].map(([column, table]) => ({
      mention: { kind: 'thing' as const, start, end: start + 1, term: columnTerm(table, column) },
      source: 'kind of value',
      strength: isAsked ? 0.8 : 0.68,
      traits: [`asked ${isAsked}`],
    }));
  });
}
