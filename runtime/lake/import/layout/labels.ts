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
const BARE = new Set([...TOTAL_WORDS, ...WHOLES]);
const QUALIFIED = new RegExp(`^(?:${[...BARE].join('|')})[\\s:(]|\\s(?:sub)?total$`);

/** Every total's label holds one of these, in some case: a quick first test. */
const HINT = /total|sum|sex/i;

/** Patterns that find every label of a total (and a little more) by how it starts or ends. */
export const TOTAL_STARTS = String.raw`[*=>(\[-]|total|sub-?total|sum(?:as?)?\b|grand? total|ambos sexos|both sexes`;
export const TOTAL_ENDS = 'total:?';

/** `bare`: "TOTAL". `qualified`: "Total Norte", which might also be a product's name. */
export function totalLabel(text: string): 'bare' | 'qualified' | undefined {
  if (text.length > 120 || !HINT.test(text)) return undefined;
  const label = fold(text).replace(/^[\s*=>([-]+|[\s*=<)\].:-]+$/g, '');
  if (BARE.has(label)) return 'bare';
  return QUALIFIED.test(label) ? 'qualified' : undefined;
}

const NOTE_START =
  /^(?:[*#†©]|\(\*+\)|\(\d+\)|\(?\d+ (?:rows?|filas?|registros|records)\b|(?:fuentes?|sources?|notas?|notes?|generad[oa]|generated|exportad[oa]|exported|elaboracion|actualizado|updated|pagina|page|fin del|end of)\b)/;

export function startsLikeNote(text: string): boolean {
  return NOTE_START.test(fold(text));
}
