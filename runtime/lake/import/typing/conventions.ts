// Settles 1.234 and 03/04/2024: from the column's own values, then the file's other columns, then how it was saved.
import type { ImportNote, ReadOptions } from '../../../contracts/import.ts';
import { note } from '../remarks.ts';
import type { DateOrder } from '../values/dates.ts';
import { type Mark, otherMark } from '../values/numbers.ts';
import type { Tally } from './tally.ts';

export interface Evidence {
  options: ReadOptions;
  /** How the last file of the table that this one is added to was read. */
  earlier: ReadOptions;
  /** The columns that hold mostly numbers, or mostly dates. */
  numberColumns: Tally[];
  dateColumns: Tally[];
  separator: string | undefined;
  /** A program wrote the file (JSON, SQLite), so its decimal mark is the point. */
  byProgram: boolean;
  inSpanish: boolean;
}

export interface Choice<T> {
  chosen: T;
  /** The column itself or the user left no doubt. */
  settled: boolean;
  note?: ImportNote;
}

type Reason = [en: string, es: string];
const OTHER_COLUMNS: Reason = ['as in the other columns', 'como en las demás columnas'];
const EARLIER: Reason = ["as in the table's last file", 'como en el último archivo de la tabla'];
const SEPARATOR: Reason = ['as is usual with this separator', 'como es habitual con este separador'];
const NO_EVIDENCE: Reason = ['though nothing in the file settles it', 'aunque nada en el archivo lo confirma'];
const WHOLE_NUMBERS: Reason = ['as its other values are whole numbers', 'pues sus demás valores son enteros'];
const AMERICAN: Reason = ['as the file has dollars or AM and PM', 'pues el archivo tiene dólares o AM y PM'];

function majority<T extends string>(counts: Record<T, number>[], first: T, second: T): T | undefined {
  const [a = 0, b = 0] = [first, second].map((key) => counts.reduce((sum, count) => sum + count[key], 0));
  if (a === 0 && b === 0) return undefined;
  return a >= b ? first : second;
}

function guessMark({ numbers }: Tally, evidence: Evidence): [Mark, Reason] {
  const elsewhere = majority(
    evidence.numberColumns.map((column) => column.numbers.proves),
    '.',
    ',',
  );
  if (elsewhere) return [elsewhere, OTHER_COLUMNS];
  if (evidence.byProgram) return ['.', NO_EVIDENCE];
  const { decimal, separator } = evidence.earlier;
  if (decimal && separator === evidence.separator) return [decimal, EARLIER];
  if (evidence.separator === ',') return ['.', SEPARATOR];
  if (evidence.separator === ';') return [',', SEPARATOR];
  const written = majority([numbers.doubtful], '.', ',');
  if (written && numbers.wholeNumbers > 0) return [otherMark(written), WHOLE_NUMBERS];
  return [evidence.inSpanish ? ',' : '.', NO_EVIDENCE];
}

export function chooseMark(name: string, tally: Tally, evidence: Evidence): Choice<Mark> {
  const { proves, doubtfulExample: example } = tally.numbers;
  const known = evidence.options.decimal ?? majority([proves], '.', ',');
  if (known && proves[otherMark(known)] === 0) return { chosen: known, settled: true };
  if (known) {
    const mixed = note(
      'mixed_decimals',
      `"${name}" has decimals with "${otherMark(known)}", which were read as such; where a value could be either, "${known}" is the decimal mark.`,
      `«${name}» tiene decimales con «${otherMark(known)}», que se han leído como tales; en los valores dudosos, «${known}» es el signo decimal.`,
    );
    return { chosen: known, settled: true, note: mixed };
  }
  const [chosen, [why, porque]] = guessMark(tally, evidence);
  if (!example) return { chosen, settled: false };
  const [en, es] = example.includes(chosen) ? ['decimals', 'los decimales'] : ['thousands', 'los miles'];
  const flag = `--decimal "${otherMark(chosen)}"`;
  const stated = note(
    'ambiguous_number',
    `In "${name}", the mark in ${example} was taken to separate ${en}, ${why}. ${flag} reads it the other way.`,
    `En «${name}», se ha entendido que el signo de ${example} separa ${es}, ${porque}. ${flag} lo lee de la otra forma.`,
  );
  return { chosen, settled: false, note: stated };
}

function guessOrder({ dates }: Tally, evidence: Evidence): [DateOrder, Reason] {
  const elsewhere = majority(
    evidence.dateColumns.map((column) => column.dates.proves),
    'dmy',
    'mdy',
  );
  if (elsewhere) return [elsewhere, OTHER_COLUMNS];
  if (evidence.earlier.date_order) return [evidence.earlier.date_order, EARLIER];
  const hasDollars = evidence.numberColumns.some((column) => column.numbers.units.has('$'));
  const mayBeAmerican = !evidence.inSpanish && evidence.separator !== ';' && dates.yearLast === '/';
  return mayBeAmerican && (hasDollars || dates.twelveHour) ? ['mdy', AMERICAN] : ['dmy', NO_EVIDENCE];
}

export function chooseOrder(name: string, tally: Tally, evidence: Evidence): Choice<DateOrder> {
  const { proves, doubtfulExample: example } = tally.dates;
  const known = evidence.options.date_order ?? majority([proves], 'dmy', 'mdy');
  const isContested = !evidence.options.date_order && proves.dmy > 0 && proves.mdy > 0;
  if (known && !isContested) return { chosen: known, settled: true };
  const contested: Reason = [
    'though the column has dates in both orders',
    'aunque la columna tiene fechas en ambos órdenes',
  ];
  const [chosen, [why, porque]] = known ? [known, contested] : guessOrder(tally, evidence);
  if (!example) return { chosen, settled: isContested };
  const [en, es, other] = chosen === 'dmy' ? ['day', 'día', 'mdy'] : ['month', 'mes', 'dmy'];
  const stated = note(
    'ambiguous_date',
    `In "${name}", dates such as ${example} were read with the ${en} first, ${why}. --date-order ${other} reads them the other way.`,
    `En «${name}», las fechas como ${example} se han leído con el ${es} primero, ${porque}. --date-order ${other} las lee de la otra forma.`,
  );
  return { chosen, settled: isContested, note: stated };
}
