// What every value of a column, and not a sample, says about the column's type.
import { type Cell, textOf, type ValueKind } from '../source.ts';
import { isFormulaError } from '../values/blanks.ts';
import { type DateOrder, dateInNumber, type WrittenDate } from '../values/dates.ts';
import { hasLeadingZero, type Mark, type WrittenNumber } from '../values/numbers.ts';
import { readValue } from '../values/value.ts';

export class NumberTally {
  count = 0;
  proves = { '.': 0, ',': 0 };
  doubtful = { '.': 0, ',': 0 };
  doubtfulExample = '';
  /** The most digits before and after the mark, leaving out doubtful values. */
  digits = 1;
  scale = 0;
  significant = 0;
  wholeNumbers = 0;
  withoutUnit = 0;
  leadingZeros = 0;
  likeDates = 0;
  /** Those of them that would be days of these decades. */
  likeRecentDates = 0;
  likeTimestamps = false;
  hasFraction = false;
  hasExponent = false;
  grouped = false;
  units = new Map<string, number>();

  add(number: WrittenNumber, cell: Cell | undefined): void {
    const { whole, fraction, unit } = number;
    this.count++;
    if (unit) this.units.set(unit, (this.units.get(unit) ?? 0) + 1);
    else this.withoutUnit++;
    if (number.doubtful) {
      this.doubtful[number.doubtful]++;
      this.doubtfulExample ||= textOf(cell);
      return;
    }
    if (number.proves) this.proves[number.proves]++;
    if (number.grouped) this.grouped = true;
    if (number.exponent) this.hasExponent = true;
    if (fraction === '') this.wholeNumbers++;
    else if (fraction !== '0') this.hasFraction = true;
    if (hasLeadingZero(number)) this.leadingZeros++;
    this.digits = Math.max(this.digits, whole.length);
    this.scale = Math.max(this.scale, fraction.length);
    if (whole.length + fraction.length > this.significant) {
      this.significant = Math.max(this.significant, (whole + fraction).replace(/^0+|0+$/g, '').length);
    }
  }
}

export class DateTally {
  count = 0;
  /** Dates that only one order can read. */
  proves = { dmy: 0, mdy: 0 };
  /** The first date that the two orders read differently. */
  doubtfulExample = '';
  /** How the first date is written: the mark of one whose year comes last, else nothing. */
  yearLast: string | undefined;
  hasClock = false;
  hasTime = false;
  twelveHour = false;
  zones = new Set<string>();

  add({ dmy, mdy, yearLast, clock }: WrittenDate, cell: Cell | undefined): void {
    if (this.count++ === 0) this.yearLast = yearLast;
    if (!mdy) this.proves.dmy++;
    else if (!dmy) this.proves.mdy++;
    else if (dmy !== mdy) this.doubtfulExample ||= textOf(cell);
    if (!clock) return;
    this.hasClock = true;
    if (clock.time !== '00:00:00') this.hasTime = true;
    if (clock.twelveHour) this.twelveHour = true;
    if (clock.zone) this.zones.add(clock.zone);
  }
}

export class Tally {
  readonly numbers = new NumberTally();
  readonly dates = new DateTally();
  empty = 0;
  times = 0;
  booleans = 0;
  texts = 0;
  /** Among the texts: those such as C536379, those such as ES or EMEA, and failed formulas. */
  codes = 0;
  abbreviations = 0;
  errors = 0;
  hasPlus = false;
  firstText = '';
  /** Each spelling of "no value" that was met. */
  readonly blanks = new Set<string>();

  add(cell: Cell | undefined): void {
    const value = readValue(cell);
    if (value.is === 'empty') this.empty++;
    else if (value.is === 'blank') this.blanks.add(value.text);
    else if (value.is === 'number') this.#addNumber(value.number, cell);
    else if (value.is === 'date') this.dates.add(value.date, cell);
    else if (value.is === 'time') this.times++;
    else if (value.is === 'boolean') this.booleans++;
    else this.#addText(value.text);
  }

  /** Counts rows that the shortcut matched: their values are like those already seen, and as often empty. */
  addAlike(rows: number, fullness: number, kind: ValueKind, mark: Mark, order: DateOrder): void {
    const count = rows * fullness;
    const growth = 1 + count / (this.values || 1);
    this.empty += rows - count;
    if (kind === 'number') {
      this.numbers.count += count;
      this.numbers.proves[mark] *= growth;
    } else if (kind === 'date' || kind === 'timestamp') {
      this.dates.count += count;
      this.dates.proves[order] *= growth;
    } else if (kind === 'text') {
      this.texts += count;
      this.abbreviations *= growth;
    } else this[kind === 'time' ? 'times' : 'booleans'] += count;
  }

  get values(): number {
    return this.numbers.count + this.dates.count + this.times + this.booleans + this.texts;
  }

  /** The share of rows that have a value. */
  get fullness(): number {
    return this.values / (this.values + this.empty || 1);
  }

  /** Whether it has so far held numbers or dates rather than text. */
  get isTyped(): boolean {
    return this.texts < this.values / 2 && this.codes === 0;
  }

  /** A row that leaves such a column empty may be a total. */
  get isNearlyFull(): boolean {
    return this.fullness > 0.9;
  }

  #addNumber(number: WrittenNumber, cell: Cell | undefined): void {
    const { numbers } = this;
    // Once most numbers are no dates, there is no need to go on trying.
    const mayBeDates = numbers.count < 100 || numbers.likeDates * 2 > numbers.count;
    const isPlain = mayBeDates && !number.negative && !number.unit;
    const date = isPlain ? dateInNumber(number.whole, number.fraction) : undefined;
    if (date) numbers.likeDates++;
    if (date?.dmy && /^20[123]/.test(date.dmy)) numbers.likeRecentDates++;
    if (date?.clock) numbers.likeTimestamps = true;
    numbers.add(number, cell);
  }

  #addText(text: string): void {
    if (isFormulaError(text)) {
      this.errors++;
      return;
    }
    this.texts++;
    this.firstText ||= text;
    if (text === '+') this.hasPlus = true;
    else if (/^[A-Z]{1,5}$/.test(text)) this.abbreviations++;
    else if (text.length <= 40 && /\d/.test(text) && /^[\p{L}\d][\p{L}\d_/-]*$/u.test(text)) this.codes++;
  }
}
