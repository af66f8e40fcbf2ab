// From the tallies to each column's type.
import type { ImportNote, ReadOptions } from '../../../contracts/import.ts';
import { fold, isSpanish, namesCode, namesDate } from '../names.ts';
import { note } from '../remarks.ts';
import type { ValueKind } from '../source.ts';
import type { Blank } from '../values/blanks.ts';
import type { DateOrder } from '../values/dates.ts';
import { type Mark, otherMark } from '../values/numbers.ts';
import { type Choice, chooseMark, chooseOrder, type Evidence } from './conventions.ts';
import { blanksNote, droppedZones, mixedPercent, numbersAsDates, perhapsDates } from './notes.ts';
import type { NumberTally, Tally } from './tally.ts';

export interface Column {
  name: string;
  tally: Tally;
  /** The type that the user, or a table that it must match, asks for. */
  forced?: ValueKind | undefined;
  /** The type that its file declares. */
  declared?: ValueKind | undefined;
}

export interface ColumnPlan extends Column {
  kind: ValueKind;
  /** As DuckDB names it. */
  type: string;
  mark: Choice<Mark>;
  order: Choice<DateOrder>;
  /** In a column of text, the spellings of "no value" that count as such. */
  blanks: Set<Blank>;
  unit?: string | undefined;
  notes: ImportNote[];
}

export interface FileTraits {
  options: ReadOptions;
  earlier: ReadOptions;
  separator: string | undefined;
  byProgram: boolean;
}

/** Up to this share of a column's values may be strays, which are set aside; with more, the column is text. */
const STRAY_SHARE = 0.1;
/** Beyond this many decimals a number is a measurement, not money. */
const MAX_EXACT_SCALE = 8;
const SQL_TYPES = { text: 'VARCHAR', date: 'DATE', timestamp: 'TIMESTAMP', time: 'TIME', boolean: 'BOOLEAN' };

export function decideTypes(columns: Column[], traits: FileTraits): ColumnPlan[] {
  const tallies = columns.map((column) => column.tally);
  const evidence: Evidence = {
    ...traits,
    numberColumns: columns
      .filter((it) => !namesCode(it.name) && it.tally.numbers.count > it.tally.values / 2)
      .map((it) => it.tally),
    dateColumns: tallies.filter((tally) => tally.dates.count > tally.values / 2),
    inSpanish: isSpanish(columns.map(({ name }) => name)),
  };
  return columns.map((column) => planColumn(column, evidence));
}

function planColumn(column: Column, evidence: Evidence): ColumnPlan {
  const { name, tally } = column;
  const [mark, order] = [chooseMark(name, tally, evidence), chooseOrder(name, tally, evidence)];
  const { kind, why } = column.forced ? { kind: column.forced } : chooseKind(column, order.chosen, evidence.byProgram);
  const isDate = kind === 'date' || kind === 'timestamp';
  const blanks = kind === 'text' && !evidence.byProgram ? blanksInText(tally) : new Set<Blank>();
  const notes = [
    why,
    kind === 'number' && mark.note,
    kind === 'number' && mixedPercent(column),
    kind === 'number' && perhapsDates(column),
    isDate && order.note,
    isDate && numbersAsDates(column),
    isDate && droppedZones(column),
    blanksNote(column, kind === 'text' ? blanks : undefined),
  ].filter((it) => typeof it === 'object');
  const type = kind === 'number' ? numberType(tally.numbers, mark.chosen) : SQL_TYPES[kind];
  const unit = kind === 'number' && tally.numbers.units.size === 1 ? [...tally.numbers.units.keys()][0] : undefined;
  return { ...column, kind, type, mark, order, blanks, unit, notes };
}

function chooseKind(column: Column, order: DateOrder, byProgram: boolean): { kind: ValueKind; why?: ImportNote } {
  const { name, tally, declared } = column;
  const { numbers, dates, values } = tally;
  if (values === 0) return { kind: tally.blanks.size > 0 && !declared ? 'text' : (declared ?? 'text') };
  // A database's text column is text on purpose if even one of its values is.
  const tolerated = declared === 'text' ? 0 : Math.max(values >= 4 ? 1 : 0, values * STRAY_SHARE);
  const holds = (count: number) => count > 0 && values - count <= tolerated + 1e-6;

  const mayHoldSerials =
    namesDate(name) || declared === 'date' || declared === 'timestamp' || dates.count > numbers.count;
  const serials = mayHoldSerials ? numbers.likeDates : 0;
  if (holds(dates.count - dates.proves[order === 'dmy' ? 'mdy' : 'dmy'] + serials)) {
    return { kind: dates.hasTime || (serials > 0 && numbers.likeTimestamps) ? 'timestamp' : 'date' };
  }
  if (holds(tally.times)) return { kind: 'time' };
  if (tally.booleans === values || (holds(tally.booleans) && !byProgram)) return { kind: 'boolean' };
  const obstacle = numbers.count > 0 ? obstacleToNumbers(column) : undefined;
  if (holds(numbers.count) && !obstacle) return { kind: 'number' };
  if (Math.max(numbers.count, dates.count) < values / 2) return { kind: 'text' };

  const example = tally.firstText ? ` (${tally.firstText.slice(0, 40)})` : '';
  const [en, es] = obstacle ?? [
    `too many of its values are of another kind${example}`,
    `demasiados valores son de otro tipo${example}`,
  ];
  const flag = `--type "${name}=${numbers.count > dates.count ? 'number' : 'date'}"`;
  const why = note(
    'kept_as_text',
    `"${name}" is kept as text: ${en}. ${flag} converts it.`,
    `«${name}» queda como texto: ${es}. ${flag} lo convierte.`,
  );
  return { kind: 'text', why };
}

function obstacleToNumbers({ name, tally, declared }: Column): [en: string, es: string] | undefined {
  const { numbers } = tally;
  const currencies = [...numbers.units.keys()].filter((unit) => unit !== '%');
  if (numbers.units.size > 1 && currencies.length > 0) {
    const units = [...numbers.units.keys()].join(', ');
    return [`it mixes units (${units}), which must not be added`, `mezcla unidades (${units}), que no deben sumarse`];
  }
  if (numbers.leadingZeros > 0 && !numbers.hasFraction) {
    return ['its values have leading zeros, as codes do', 'sus valores llevan ceros a la izquierda, como los códigos'];
  }
  if (numbers.digits > 38) return ['its numbers have over 38 digits', 'sus números tienen más de 38 cifras'];
  const isWrittenWithMarks =
    numbers.grouped ||
    numbers.doubtfulExample !== '' ||
    (numbers.proves['.'] + numbers.proves[','] > 0 && numbers.hasFraction);
  const hasCodes = tally.codes >= 3 && !numbers.hasFraction && numbers.units.size === 0;
  const isNamedCode =
    namesCode(name) && declared !== 'number' && (tally.texts > 0 || isWrittenWithMarks || numbers.hasExponent);
  const isNumbered =
    tally.codes > 0 &&
    !numbers.hasFraction &&
    /(?:^|[^a-z])(?:n[oº°]|num|numero|number|factura|invoice|pedido|order)/.test(fold(name));
  return hasCodes || isNamedCode || isNumbered ? ['it holds codes', 'contiene códigos'] : undefined;
}

/** The most digits before and after the mark, once the doubtful values are settled. */
export function extentOfNumbers(numbers: NumberTally, mark: Mark): { digits: number; scale: number } {
  const scale = numbers.hasFraction ? numbers.scale : 0;
  const digits = Math.max(numbers.digits, numbers.doubtful[otherMark(mark)] > 0 ? 6 : 3);
  return {
    digits: numbers.grouped ? Math.ceil(digits / 3) * 3 : digits,
    scale: Math.max(scale, numbers.doubtful[mark] > 0 ? 3 : 0),
  };
}

function numberType(numbers: NumberTally, mark: Mark): string {
  const { digits, scale } = extentOfNumbers(numbers, mark);
  const isFloat = scale > MAX_EXACT_SCALE && numbers.significant <= 17;
  if (numbers.hasExponent || isFloat || digits + scale > 38) return 'DOUBLE';
  if (scale === 0) return digits <= 18 ? 'BIGINT' : 'HUGEINT';
  return `DECIMAL(${digits + scale <= 18 ? 18 : 38},${scale})`;
}

function blanksInText(tally: Tally): Set<Blank> {
  const blanks = new Set<Blank>(['certain']);
  if (!tally.hasPlus && tally.values > 0) blanks.add('dash');
  if (tally.abbreviations < tally.values / 2) blanks.add('na');
  return blanks;
}
