// A measure is a definition. Whoever says all of its name means it, and not what its words might mean one by one.
import type { Found } from '../mention.ts';

const IN_FULL = 0.95;

export function namesMeasure({ source, strength }: Found): boolean {
  return source === 'measure' && strength >= IN_FULL;
}

/** "Profit margin" is not a profit and a margin. */
export function withoutPartsOfMeasures(links: Found[]): Found[] {
  const wholes = links.filter(namesMeasure).map(({ mention }) => mention);
  const isPart = ({ mention: { kind, start, end } }: Found) =>
    kind === 'thing' &&
    wholes.some((whole) => whole.start <= start && end <= whole.end && end - start < whole.end - whole.start);
  return links.filter((link) => !isPart(link));
}
