// A measure's unit and scale, where a title or a header states them.
import { fold } from '../names.ts';

export interface Unit {
  unit: string;
  scale?: number;
}

const THING = String.raw`euros?|€|d[oó]lares|dollars|pesos|libras|pounds|usd|eur|\$|£|personas|people|toneladas|tonnes|unidades|units`;
const MULTIPLE = 'miles de millones|miles|millones|thousands?|millions?|billions?';
const SCALED = new RegExp(
  `(?<!\\p{L})(?:${MULTIPLE}) (?:de |of )?(?:${THING})(?!\\p{L})|(?<=\\b(?:en|in) )(?:miles de millones|millones|thousands|millions)\\b|(?<=\\ben )miles\\b|(?<=\\()(?:millones|thousands|millions|[km]€)(?=\\))`,
  'iu',
);
const BRACKETED = new RegExp(
  `[([]\\s*(?:en |in )?(${THING}|%|uds?.?|kg|g|t|km|m|cm|m2|m²|m3|l|kwh|mwh|h|min)\\s*[)\\]]`,
  'iu',
);
const SCALES: [RegExp, number][] = [
  [/^(?:miles de millones|billion)/, 1e9],
  [/^(?:millon|million|m€)/, 1e6],
  [/^(?:miles|thousand|k€)/, 1e3],
];

export function statedUnit(text: string): Unit | undefined {
  const scaled = SCALED.exec(text)?.[0];
  const scale = scaled && SCALES.find(([words]) => words.test(fold(scaled)))?.[1];
  if (scaled && scale) return { unit: scaled.length > 2 ? scaled.toLowerCase() : scaled, scale };
  const unit = BRACKETED.exec(text)?.[1];
  return unit ? { unit } : undefined;
}

const CURRENCIES: [RegExp, string][] = [
  [/€|\beur/, '€'],
  [/^\$|\busd|\bdol/, '$'],
  [/£|\bgbp|\blibra|\bpound/, '£'],
];

export function currencyOf(unit: string): string | undefined {
  return CURRENCIES.find(([words]) => words.test(fold(unit)))?.[1] ?? (/^[A-Z]{3}$/.test(unit) ? unit : undefined);
}
