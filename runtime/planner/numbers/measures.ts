// Units of weight, length and so on, so that "over two tonnes" can be said of a column of kilos.
import { fold } from '../tokens.ts';
import measures from './measures.json' with { type: 'json' };

export interface Measure {
  /** What it measures, such as weight. */
  of: string;
  size: number;
}

const BY_WORD = new Map<string, Measure>(
  Object.entries(measures).flatMap(([of, sizes]) =>
    Object.entries(sizes).flatMap(([size, words]) =>
      words.split('|').map((word): [string, Measure] => [fold(word), { of, size: Number(size) }]),
    ),
  ),
);

/** The unit among some folded words. Two of them make a rate, such as kilos per metre, which is not converted. */
export function measureIn(...words: string[]): Measure | undefined {
  const [first, ...others] = words.flatMap((word) => BY_WORD.get(word) ?? []);
  return others.every(({ of, size }) => of === first?.of && size === first.size) ? first : undefined;
}
