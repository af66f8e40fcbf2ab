// The words by which a row says that it is not data.
import { fold } from '../names.ts';

const TOTAL_WORDS = [
  'total',
  'totales',
  'totals',
  'subtotal',
  'subtotales',
  'subtotals',
  'sub-total',
  'suma',
  'sumas',
  'sum',
];
const WHOLES = [
  'total general',
  'grand total',
  'gran total',
  'suma total',
  'suma y sigue',
  'ambos sexos',
  'both sexes',
];
const ALL = /^(?:tod[oa]s?|all|amb[oa]s)(?: |$)/;
const MEANS = ['media', 'promedio', 'average', 'mean'];
const BARE = new Set([...TOTAL_WORDS, ...WHOLES]);
const QUALIFIED = new RegExp(`^(?:${[...BARE].join('|')})[\\s:(]|\\s(?:sub)?total$`);

/** Every total's label holds one of these, in some case: a quick first test. */
export const TOTAL_HINT = /total|sum|sex|^\s*(?:tod[oa]|all|amb[oa]s|media|mean|promedio|average)/i;

/** Patterns that find the labels of totals (and a little more) by how they start or end. */
export const TOTAL_STARTS = String.raw`[*=>(\[-]|total|sub-?total|sum(?:as?)?\b|grand? total|both sexes|(?:todos?|todas?|all|ambos|ambas)\b`;
export const TOTAL_ENDS = 'total:?';

/**
 * The surest first. `bare`: "TOTAL". `qualified`: "Total Norte", which might also be a product's name.
 * `all`: "Todas las edades", and `mean`: "Promedio", which only their figures can prove.
 */
export const TOTAL_LABELS = ['bare', 'qualified', 'all', 'mean'] as const;
export type TotalLabel = (typeof TOTAL_LABELS)[number];

export function totalLabel(text: string): TotalLabel | undefined {
  if (text.length > 120 || !TOTAL_HINT.test(text)) return undefined;
  const label = fold(text).replace(/^[\s*=>([-]+|[\s*=<)\].:-]+$/g, '');
  if (BARE.has(label)) return 'bare';
  if (QUALIFIED.test(label)) return 'qualified';
  if (MEANS.includes(label)) return 'mean';
  return ALL.test(label) ? 'all' : undefined;
}

const NOTE_START =
  /^(?:[*#†©]|\(\*+\)|\(\d+\)|\(?\d+ (?:rows?|filas?|registros|records)\b|(?:fuentes?|sources?|notas?|notes?|generad[oa]|generated|exportad[oa]|exported|elaboracion|actualizado|updated|pagina|page|fin del|end of)\b)/;

export function startsLikeNote(text: string): boolean {
  return NOTE_START.test(fold(text));
}
