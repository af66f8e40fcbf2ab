import type { ImportNote, SetAside, TableReport, TotalDifference } from '../../contracts/import.ts';
import { type Row, textOf } from './source.ts';

export const MAX_LISTED = 1000;
const MAX_NAMES = 12;
const MAX_TEXT = 300;

export function note(code: string, message: string, es: string): ImportNote {
  return { code, message, es };
}

export function listed(names: string[]): string {
  return names.slice(0, MAX_NAMES).join(', ') + (names.length > MAX_NAMES ? ', …' : '');
}

/** What an import has to tell about one table. */
export class Remarks {
  readonly notes: ImportNote[] = [];
  readonly #listed = new Map<string, SetAside[]>();
  rowsSetAside = 0;
  valuesSetAside = 0;
  totals: TableReport['totals'];

  add(...notes: ImportNote[]): void {
    for (const added of notes) {
      if (!this.notes.some(({ message }) => message === added.message)) this.notes.push(added);
    }
  }

  setRowAside(file: string, row: Row, reason: ImportNote): void {
    this.rowsSetAside++;
    this.#list({ ...reason, file, line: row.line, text: row.cells.map(textOf).filter(Boolean).join(' | ') });
  }

  setValueAside(file: string, line: number, column: string, text: string, reason: ImportNote): void {
    this.valuesSetAside++;
    this.#list({ ...reason, file, line, column, text });
  }

  /** `differing` has, for some or all of the `count` totals that disagree, the figures that do. */
  countTotals(checked: number, differing: TotalDifference[][], count = differing.length): void {
    if (checked === 0) return;
    this.totals ??= { checked: 0, differing: 0, differences: [] };
    this.totals.checked += checked;
    this.totals.differing += count;
    this.totals.differences = [...this.totals.differences, ...differing.flat()].slice(0, MAX_LISTED);
  }

  get setAside(): SetAside[] {
    return [...this.#listed.values()].flat().sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  }

  /** Each reason has its own allowance, so that a thousand subtotals cannot hide one stray value. */
  #list(entry: SetAside): void {
    const alike = this.#listed.get(entry.code) ?? [];
    this.#listed.set(entry.code, alike);
    if (alike.length < MAX_LISTED) alike.push({ ...entry, text: entry.text.slice(0, MAX_TEXT) });
  }
}
