import type { ImportNote, SetAside } from '../../contracts/import.ts';
import { type Row, textOf } from './source.ts';

const MAX_LISTED = 1000;
const MAX_TEXT = 300;

export function note(code: string, message: string, es: string): ImportNote {
  return { code, message, es };
}

/** What an import has to tell about one table. */
export class Remarks {
  readonly notes: ImportNote[] = [];
  readonly #listed = new Map<string, SetAside[]>();
  rowsSetAside = 0;
  valuesSetAside = 0;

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

  get setAside(): SetAside[] {
    return [...this.#listed.values()].flat().sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  }

  /** Each reason has its own allowance, so that a thousand subtotals cannot hide one stray value. */
  #list(entry: SetAside): void {
    const listed = this.#listed.get(entry.code) ?? [];
    this.#listed.set(entry.code, listed);
    if (listed.length < MAX_LISTED) listed.push({ ...entry, text: entry.text.slice(0, MAX_TEXT) });
  }
}
