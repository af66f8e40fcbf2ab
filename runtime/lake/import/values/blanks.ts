// The spellings of "no value".

/** Never a real text. */
const CERTAIN = ['null', '(null)', '<null>', '\\n', 'n/a', '#n/a', '#n/d', 'n/d', 'n.a.', 'n.d.', '<na>', 'nan', 'nat'];

/** No value among numbers or dates, but possibly a text: "NA" is Namibia, and "-" a negative test. */
const DASHES = ['-', '--', '---', '–', '—'];
const AMONG_FIGURES = [
  'na',
  'nd',
  'none',
  'nil',
  'nulo',
  's/d',
  's.d.',
  'sin dato',
  'sin datos',
  '.',
  '..',
  '...',
  '…',
  '?',
];

export type Blank = 'certain' | 'dash' | 'na' | 'among_figures';

const BLANKS = new Map<string, Blank>([
  ...AMONG_FIGURES.map((text) => [text, 'among_figures'] as const),
  ...CERTAIN.map((text) => [text, 'certain'] as const),
  ...DASHES.map((text) => [text, 'dash'] as const),
  ['na', 'na'],
]);
const LONGEST = Math.max(...[...BLANKS.keys()].map((text) => text.length));

/** Those that a column of text may lose. */
export const BLANKS_IN_TEXT = [...CERTAIN, ...DASHES, 'na'];

export function blankOf(text: string): Blank | undefined {
  // "Nan" and "Nat" are names; NaN and NaT are what programs write.
  if (text.length > LONGEST || text === 'Nan' || text === 'Nat') return undefined;
  return BLANKS.get(text.toLowerCase());
}

/** A formula that failed in a spreadsheet: #DIV/0!, #¡VALOR!, #NAME?. */
export function isFormulaError(text: string): boolean {
  return /^#[¡¿]?[A-ZÁÉÍÓÚ/0]+[!?]$/.test(text);
}
