import type { Cell } from '../source.ts';
import { type Blank, blankOf } from './blanks.ts';
import { type Clock, parseClock, parseDate, type WrittenDate } from './dates.ts';
import { fromFigure, parseNumber, type WrittenNumber } from './numbers.ts';

/** What one cell is, taken by itself. Its column decides what it becomes. */
export type Value =
  | { is: 'empty' }
  | { is: 'blank'; blank: Blank; text: string }
  | { is: 'number'; number: WrittenNumber }
  | { is: 'date'; date: WrittenDate }
  | { is: 'time'; clock: Clock }
  | { is: 'boolean'; truth: boolean }
  | { is: 'text'; text: string };

const EMPTY: Value = { is: 'empty' };
const TRUTHS = new Map(Object.entries({ true: true, false: false, verdadero: true, falso: false }));

export function readValue(cell: Cell | undefined): Value {
  if (cell === null || cell === undefined) return EMPTY;
  if (typeof cell !== 'string') {
    const number = fromFigure(cell);
    return number ? { is: 'number', number } : { is: 'text', text: cell.figure };
  }
  const text = cell.trim();
  if (text === '') return EMPTY;
  if (/\d/.test(text)) return readDigits(text);
  const blank = blankOf(text);
  if (blank) return { is: 'blank', blank, text };
  // How accounting formats show a zero.
  if (/^(?:[€$£]\s*-|-\s*[€$£])$/.test(text)) return readDigits(text.replace('-', '0'));
  const truth = text.length <= 9 ? TRUTHS.get(text.toLowerCase()) : undefined;
  return truth === undefined ? { is: 'text', text } : { is: 'boolean', truth };
}

function readDigits(text: string): Value {
  const date = parseDate(text);
  if (date) return { is: 'date', date };
  const number = parseNumber(text);
  if (number) return { is: 'number', number };
  const clock = parseClock(text);
  return clock ? { is: 'time', clock } : { is: 'text', text };
}
