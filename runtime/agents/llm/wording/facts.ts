// A result as the model is shown it. No cell's text reaches the model: an alias stands for it, and is swapped back
// afterwards. So a cell that holds instructions changes nothing, and a name cannot be misspelt.
import type { SingleAnswer } from '../../../contracts/answer.ts';
import type { Language } from '../../../contracts/language.ts';

/** A figure as it is shown, which is also the only way in which the model may write it. */
export interface Figure {
  column: string;
  value: number;
  shown: string;
  unit: string;
}

export interface FactRow {
  aliases: string[];
  figures: Figure[];
}

export interface Facts {
  rows: FactRow[];
  /** The cell's text for each alias. */
  names: Map<string, string>;
  /** Whether the result has no rows but these. */
  complete: boolean;
}

const MOST_ROWS = 6;
const MOST_COLUMNS = 4;

export const ALIAS = /\bItem[A-Z]\b/g;

export function factsOf({ columns, rows, formats, truncated, lang }: SingleAnswer): Facts {
  const aliases = new Map<string, string>();
  const aliasOf = (text: string) => {
    if (!aliases.has(text)) aliases.set(text, `Item${String.fromCharCode(65 + aliases.size)}`);
    return aliases.get(text) as string;
  };
  // A row that lost a name or a figure could be taken for a total, so a wide result has no facts at all.
  const shown = columns.length > MOST_COLUMNS ? [] : rows.slice(0, MOST_ROWS).filter((row) => !row.includes(null));
  const factRows = shown.map((row) => {
    const fact: FactRow = { aliases: [], figures: [] };
    for (const [i, cell] of row.entries()) {
      const { style = 'number', unit = style === 'percent' ? '%' : '' } = formats?.[i] ?? {};
      if (typeof cell === 'number' && ['money', 'number', 'percent'].includes(style)) {
        fact.figures.push({ column: columns[i]?.name ?? '', value: cell, shown: spell(cell, style, lang), unit });
      } else fact.aliases.push(aliasOf(typeof cell === 'object' ? JSON.stringify(cell) : String(cell)));
    }
    return fact;
  });
  const names = new Map([...aliases].map(([text, alias]) => [alias, text]));
  return { rows: factRows, names, complete: !truncated && shown.length === rows.length };
}

function spell(value: number, style: string, lang: Language): string {
  const isTiny = value !== 0 && Math.abs(value) < 0.1;
  const digits = isTiny
    ? { maximumSignificantDigits: 2 }
    : { minimumFractionDigits: style === 'money' ? 2 : 0, maximumFractionDigits: 2 };
  return value.toLocaleString(lang, digits);
}

export function withNames(text: string, { names }: Facts): string {
  return text.replace(ALIAS, (alias) => names.get(alias) ?? alias);
}
