// A figure's unit, where its header states one.
import type { Column } from '../../contracts/catalog.ts';
import { statedUnit } from '../import/layout/units.ts';
import { fold } from '../values/words.ts';
import { readName } from './names.ts';

type Unit = Pick<Column, 'unit' | 'scale'>;

const MONEY =
  /[€$£¥₹]|^s\/|\b(eur|euros?|usd|gbp|mxn|ars|cop|clp|chf|aud|cad|nzd|inr|brl|pen|soles|dolar(es)?|dollars?|pesos|pounds)\b/;
const PHYSICAL = /^(%|kg|g|t|tn|lbs?|km|m|cm|mm|mi|m2|m3|ha|l|ml|kwh|mwh|kw|h|min|s|ms|uds?)$/;

export function isMoney(unit: string | undefined): boolean {
  return unit !== undefined && MONEY.test(fold(unit));
}

/** "Millions", which does not say of what. */
export function isBareScale(unit: string): boolean {
  return /^((en|in) )?(miles|millones|thousands?|millions?|billions?)$/.test(fold(unit));
}

const BRACKETED = /[([]([^()[\]]+)[)\]]\s*$/;
const LAST_WORD = /[_ ](kg|km|kwh|m2|m3|eur|euros|usd|dollars|gbp|[€$£])$/i;

/** From "Importe (miles de euros)", "Weight [kg]", "weight_kg" or "sales_in_millions". */
function unitInName(name: string): Unit {
  const stated = statedUnit(name.replaceAll('_', ' '));
  if (stated) return stated;
  const unit = (BRACKETED.exec(name) ?? LAST_WORD.exec(name))?.[1]?.trim();
  return unit && (isMoney(unit) || PHYSICAL.test(fold(unit))) ? { unit } : {};
}

export function unitOf(column: string, stated: Unit = unitInName(column)): Unit {
  // `price_kg` is money for each kilo, and not kilos.
  const isYardstick =
    stated.unit !== '%' && PHYSICAL.test(fold(stated.unit ?? '')) && readName(column).has('price', 'cost', 'per');
  return isYardstick ? {} : stated;
}
