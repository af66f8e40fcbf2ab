// A figure's unit, where its header states one.
import type { Column } from '../../contracts/catalog.ts';
import { fold } from '../values/words.ts';

const MONEY = /[€$£¥]|\b(eur|euros?|usd|gbp|mxn|ars|cop|clp|chf|dolar(es)?|dollars?|pesos|pounds)\b/;
const PHYSICAL = /^(%|kg|g|t|tn|lbs?|km|m|cm|mm|mi|m2|m3|ha|l|ml|kwh|mwh|kw|h|min|s|ms|uds?)$/;
const SCALES: [RegExp, number][] = [
  [/\b(miles de millones|billions?)\b/, 1e9],
  [/\b(millones|millions?)\b/, 1e6],
  [/\b(miles(?= de)|thousands?)\b/, 1e3],
];

export function isMoney(unit: string | undefined): boolean {
  return unit !== undefined && MONEY.test(fold(unit));
}

/** From "Importe (miles de euros)", "Weight [kg]" or "weight_kg". */
export function unitInName(name: string): Pick<Column, 'unit' | 'scale'> {
  const unit = (/[([]([^()[\]]+)[)\]]\s*$/.exec(name) ??
    /[_ ](kg|km|kwh|m2|m3|eur|usd|gbp|[€$£])$/i.exec(name))?.[1]?.trim();
  if (!unit) return {};
  const scale = SCALES.find(([pattern]) => pattern.test(fold(unit)))?.[1];
  if (scale) return { unit, scale };
  return isMoney(unit) || PHYSICAL.test(fold(unit)) ? { unit } : {};
}
