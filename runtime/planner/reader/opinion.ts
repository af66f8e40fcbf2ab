// Asks the trained reader about a question, and puts what it says in the planner's terms.
import type { Catalog, Table } from '../../contracts/catalog.ts';
import type { Belief, TrainedReader } from '../../contracts/reader.ts';
import type { Found, Term } from '../link/mention.ts';
import { NARROWING_LEADS } from '../link/passing/binding.ts';
import type { Sentence } from '../link/sentence.ts';
import { shownOf } from './input.ts';
import { nameKey, pointableIn } from './names.ts';

export interface WordOpinion {
  /** By aspect. The labels of `points` are names' keys, `nothing` and `missing`. */
  beliefs: Record<string, Belief>;
  /** One, or less for the tokens that one placeholder stands for. */
  weight: number;
  isHidden: boolean;
  /** It follows a word such as "in" or "by". */
  isLedTo: boolean;
}

export interface SecondOpinion {
  whole: Record<string, Belief>;
  /** One for each token. */
  words: WordOpinion[];
  /** What the reader could point to, by key. */
  terms: Map<string, Term>;
}

export function secondOpinion(
  reader: TrainedReader,
  { sentence, catalog, tables }: { sentence: Sentence; catalog: Catalog; tables: Table[] },
  links: Found[],
): SecondOpinion {
  const { passage, wordAt } = shownOf(sentence, links);
  const { names, terms } = pointableIn(tables, catalog);
  const keys = terms.map(({ expression }) => nameKey(expression) as string);
  const { whole, words } = reader({ question: passage, names });
  return {
    whole,
    words: wordAt.map((word, at) => {
      const { points = {}, ...beliefs } = words[word] ?? {};
      const byKey = Object.entries(points).map(([label, share]) => [keys[Number(label)] ?? label, share]);
      return {
        beliefs: { ...beliefs, points: Object.fromEntries(byKey) },
        weight: 1 / wordAt.filter((other) => other === word).length,
        isLedTo: NARROWING_LEADS.includes(sentence.lead(at)),
        isHidden: passage.hints[word]?.startsWith('some ') ?? false,
      };
    }),
    terms: new Map(terms.map((term, at) => [keys[at] as string, term])),
  };
}
