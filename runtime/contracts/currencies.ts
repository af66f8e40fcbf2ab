// The currency that a unit names, so that "€", "EUR" and "miles de euros" are known to be the same one.
const SPELLINGS: Record<string, RegExp> = {
  EUR: /€|\beur(os?)?\b/i,
  GBP: /£|\b(gbp|pounds|libras)\b/i,
  JPY: /¥|\b(jpy|yen(es)?)\b/i,
  USD: /\b(usd|d[oó]lar(es)?|dollars?)\b/i,
};
const OTHER_CODES = /\b(mxn|ars|cop|clp|chf)\b/i;

/** Nothing for a unit that is no money. A bare "$" is taken to be the United States' dollar. */
export function currencyOf(unit = ''): string | undefined {
  const spelled = Object.entries(SPELLINGS).find(([, spelling]) => spelling.test(unit))?.[0];
  return spelled ?? OTHER_CODES.exec(unit)?.[0].toUpperCase() ?? (unit.includes('$') ? 'USD' : undefined);
}
