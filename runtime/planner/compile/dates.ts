// Periods and their parts in SQL, however the column holds time.
import { columnOf, fieldAt, kindOf, sourceField, tableOf } from '../inspect.ts';
import type { Cycle, Expression, Field, Grain, Period, TimeBucket } from '../plan.ts';
import { addDays, around, fromCode, MONTH_NAMES, monthOf, WEEKDAY_NAMES, yearOf } from '../time/calendar.ts';
import { extentOf, precisionOf, type TimeShape, timeShape } from '../time/columns.ts';
import type { Scope } from './scope.ts';
import { allOf, anyOf, isIn, literal, lookUp, malformed, oneOf, unsupported, whole } from './sql.ts';

/** Gives an expression's SQL just as it is stored. */
type Write = (expression: Expression) => string;

const COARSEST_FIRST: Grain[] = ['year', 'half', 'quarter', 'month', 'week', 'day'];

export function dateLiteral(date: string): string {
  return `DATE ${literal(date)}`;
}

export function shapeOf({ catalog }: Pick<Scope, 'catalog'>, expression: Expression): TimeShape | undefined {
  if (expression.kind === 'time') {
    if (expression.unit === 'year') return { kind: 'year' };
    return kindOf(catalog, expression) === 'date' ? { kind: 'date' } : undefined;
  }
  if (expression.kind === 'literal') {
    return fromCode(String(expression.value))?.grain === 'day' ? { kind: 'date' } : undefined;
  }
  const field = sourceField(expression);
  return field && timeShape(tableOf(catalog, field.table), columnOf(catalog, field));
}

/** One expression that holds time, and the ways to ask things of it. */
export class Moment {
  readonly shape: TimeShape;
  readonly #scope: Scope;
  readonly #write: Write;
  readonly #field: Field | undefined;
  readonly #stored: string;
  readonly #isText: boolean;

  constructor(scope: Scope, of: Expression, write: Write) {
    this.#scope = scope;
    this.#write = write;
    this.#field = sourceField(of);
    this.#stored = of.kind === 'literal' ? dateLiteral(String(of.value)) : write(of);
    this.#isText = of.kind !== 'literal' && kindOf(scope.catalog, of) === 'text';
    this.shape = shapeOf(scope, of) ?? this.#tooCoarse();
  }

  /** As a date, a timestamp or a time of day. A year or a month is its first day. */
  get sql(): string {
    const { shape } = this;
    const { dialect } = this.#scope;
    if (shape.kind === 'date' || shape.kind === 'timestamp' || shape.kind === 'clock') {
      const type = ({ date: 'DATE', timestamp: 'TIMESTAMP', clock: 'TIME' } as const)[shape.kind];
      return this.#isText ? dialect.parse(this.#stored, type) : this.#stored;
    }
    if (shape.kind === 'listed') {
      const starts = [...shape.periods].sort(([, a], [, b]) => a.from.localeCompare(b.from));
      return lookUp(
        this.#stored,
        starts.map(([value, { from }]) => [literal(value), dateLiteral(from)]),
      );
    }
    return dialect.firstOfMonth(this.#year(), shape.kind === 'year' ? '1' : this.#month());
  }

  get day(): string {
    if (this.shape.kind === 'clock') this.#tooCoarse();
    return this.shape.kind === 'timestamp' ? `CAST(${this.sql} AS DATE)` : this.sql;
  }

  /** A number for a year or a cycle, else the first day of the period. */
  bucket(unit: Grain | Cycle, fiscalStart?: number): string {
    const { dialect } = this.#scope;
    if (fiscalStart) return this.#fiscalBucket(unit, fiscalStart);
    if (unit === 'hour') {
      if (this.shape.kind !== 'timestamp' && this.shape.kind !== 'clock') this.#tooCoarse();
      return dialect.datePart('hour', this.sql);
    }
    this.#need(unit === 'monthOfYear' ? 'month' : unit === 'weekday' || unit === 'dayOfMonth' ? 'day' : unit);
    if (unit === 'year') return this.#year();
    if (unit === 'monthOfYear') return this.#month();
    if (unit === 'weekday' || unit === 'dayOfMonth')
      return dialect.datePart(unit === 'weekday' ? unit : 'day', this.sql);
    if (unit === 'day') return this.day;
    if (unit !== 'half') return dialect.truncate(oneOf(unit, ['quarter', 'month', 'week']), this.sql);
    return dialect.firstOfMonth(this.#year(), `CASE WHEN ${this.#month()} <= 6 THEN 1 ELSE 7 END`);
  }

  /** As the bucket of a date moved back until the fiscal year starts in January. */
  #fiscalBucket(unit: Grain | Cycle, start: number): string {
    const { dialect } = this.#scope;
    this.#need(start % 3 === 1 ? 'quarter' : 'month');
    const moved = `${this.sql} - INTERVAL '${whole(start - 1)}' MONTH`;
    const year = dialect.datePart('year', moved);
    if (unit === 'year') return year;
    if (unit !== 'half') return dialect.truncate(oneOf(unit as 'quarter', ['quarter']), moved);
    return dialect.firstOfMonth(year, `CASE WHEN ${dialect.datePart('month', moved)} <= 6 THEN 1 ELSE 7 END`);
  }

  isIn(period: Period): string {
    const { weekdays, months, hours } = period;
    return allOf([
      ...(period.from || period.to ? [this.#between(period)] : []),
      ...(months ? [isIn(this.bucket('monthOfYear'), months.map(literal))] : []),
      ...(weekdays ? [isIn(this.bucket('weekday'), weekdays.map(literal))] : []),
      ...(hours ? [this.#during(hours)] : []),
    ]);
  }

  #during([first, last]: [number, number]): string {
    const hour = this.bucket('hour');
    const bounds = [
      ...(first > 0 ? [`${hour} >= ${whole(first)}`] : []),
      ...(last % 24 ? [`${hour} < ${whole(last)}`] : []),
    ];
    return last < first ? anyOf(bounds) : allOf(bounds);
  }

  #between(period: Period): string {
    const { shape } = this;
    const { from, to } = period;
    this.#needWhole(period);
    if (shape.kind === 'listed') {
      const inside = [...shape.periods].filter(([, one]) => one.from >= (from ?? '') && one.from <= (to ?? '9'));
      return isIn(
        this.#stored,
        inside.map(([value]) => literal(value)),
      );
    }
    if (shape.kind === 'timestamp') {
      const [start, end] = [from && dateLiteral(from), to && dateLiteral(addDays(to, 1))];
      return allOf(
        [start && `${this.sql} >= ${start}`, end && `${this.sql} < ${end}`].filter((bound) => !!bound) as string[],
      );
    }
    if (shape.kind === 'year') return range(this.#year(), period, (date) => String(yearOf(date)));
    if (shape.kind !== 'monthOfYear' || shape.year) return range(this.day, period, dateLiteral);
    // Months with no year anywhere: the data is taken to be of the year asked for.
    if (!from || !to || yearOf(from) !== yearOf(to)) this.#tooCoarse();
    return range(this.#month(), period, (date) => String(monthOf(date)));
  }

  #year(): string {
    const { shape } = this;
    if (shape.kind === 'year') return this.#integer(this.#stored);
    if (shape.kind === 'yearMonth') return this.#digits(1, 4);
    if (shape.kind !== 'monthOfYear') return this.#scope.dialect.datePart('year', this.sql);
    if (!shape.year || !this.#field) this.#tooCoarse();
    return new Moment(this.#scope, fieldAt(this.#field, shape.year.name), this.#write).bucket('year');
  }

  #month(): string {
    const { shape } = this;
    if (shape.kind === 'yearMonth') return this.#digits(shape.monthAt, 2);
    if (shape.kind !== 'monthOfYear') return this.#scope.dialect.datePart('month', this.sql);
    if (!this.#isText && !shape.grain) return this.#integer(this.#stored);
    const months = [...shape.months].sort(([, a], [, b]) => a - b);
    return lookUp(
      this.#stored,
      months.map(([value, month]) => [literal(value), String(month)]),
    );
  }

  #integer(sql: string): string {
    if (this.#isText) return `CAST(${this.#scope.dialect.parse(sql, 'DOUBLE')} AS INTEGER)`;
    const isDecimal = this.#field && columnOf(this.#scope.catalog, this.#field).kind === 'decimal';
    return isDecimal ? `CAST(${sql} AS INTEGER)` : sql;
  }

  #digits(start: number, length: number): string {
    const text = this.#isText ? this.#stored : `CAST(${this.#stored} AS VARCHAR)`;
    return `CAST(substr(${text}, ${start}, ${length}) AS INTEGER)`;
  }

  #need(grain: Grain): void {
    const isFiner = COARSEST_FIRST.indexOf(grain) > COARSEST_FIRST.indexOf(precisionOf(this.shape));
    if (isFiner || this.shape.kind === 'clock') this.#tooCoarse();
  }

  /** A column of years cannot say what happened in March. It can say "so far", if nothing later is in it. */
  #needWhole({ from, to, grain }: Period): void {
    const precision = precisionOf(this.shape);
    if (from && around(precision, from).from !== from) this.#tooCoarse();
    if (!to || around(precision, to).to === to) return;
    const { catalog } = this.#scope;
    const extent = this.#field && extentOf(tableOf(catalog, this.#field.table), columnOf(catalog, this.#field));
    const endsMonth = around('month', to).to === to;
    // A column of months beside one of years is known to reach only some time in the last year.
    const last = this.shape.kind === 'monthOfYear' ? 'year' : precision;
    if (grain || endsMonth || !extent || around(last, to).to < extent.to) this.#tooCoarse();
  }

  #tooCoarse(): never {
    const name = this.#field?.column ?? malformed('a period of something that is no date');
    return unsupported({
      en: `"${name}" does not hold time in enough detail for that.`,
      es: `«${name}» no guarda el tiempo con el detalle necesario para eso.`,
    });
  }
}

function range(sql: string, { from, to }: Period, write: (date: string) => string): string {
  const [low, high] = [from && write(from), to && write(to)];
  if (low && high) return low === high ? `${sql} = ${low}` : `${sql} BETWEEN ${low} AND ${high}`;
  return low ? `${sql} >= ${low}` : `${sql} <= ${high}`;
}

/** A bucket as results write it. */
export function bucketShown({ dialect, lang }: Scope, { unit, fiscalStart }: TimeBucket, sql: string): string {
  if (unit === 'weekday' || unit === 'monthOfYear') {
    const names = (unit === 'weekday' ? WEEKDAY_NAMES : MONTH_NAMES)[lang];
    return lookUp(
      sql,
      names.map((name, i) => [String(i + 1), literal(name)]),
    );
  }
  if (unit === 'month') return dialect.monthCode(sql);
  const text = (number: string) => `CAST(${number} AS VARCHAR)`;
  const first = unit === 'year' ? sql : dialect.datePart('year', sql);
  const year = fiscalStart ? `${text(first)} || '/' || substr(${text(`${first} + 1`)}, 3, 2)` : text(first);
  if (unit === 'quarter') return `${year} || '-Q' || ${text(dialect.datePart('quarter', sql))}`;
  if (unit !== 'half') return fiscalStart ? year : sql;
  return `${year} || CASE ${dialect.datePart('month', sql)} WHEN 1 THEN '-H1' ELSE '-H2' END`;
}

/** The bucket before this one, or the same one a year earlier. */
export function bucketBefore(unit: TimeBucket['unit'], over: 'previous' | 'year', sql: string): string {
  const before = (count: number, step: string) => `${sql} - INTERVAL '${count}' ${step}`;
  if (unit === 'week') return before(over === 'year' ? 364 : 7, 'DAY');
  if (unit === 'day') return before(1, over === 'year' ? 'YEAR' : 'DAY');
  if (unit === 'month' || unit === 'quarter' || unit === 'half') {
    return over === 'year' ? before(1, 'YEAR') : before({ month: 1, quarter: 3, half: 6 }[unit], 'MONTH');
  }
  return unit === 'year' || over === 'previous' ? `${sql} - 1` : malformed(`a year before a ${unit}`);
}
