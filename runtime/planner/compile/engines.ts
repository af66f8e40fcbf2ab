// The dialects of live sources. Each gives the figures that the lake would, whatever its engine's own habits.
import type { Catalog } from '../../contracts/catalog.ts';
import { ownName, sourceOf } from '../../contracts/sources.ts';
import { type Dialect, duckdb, quoteUnless } from './dialect.ts';
import { bracketed, literal } from './sql.ts';

const ACCENTED = 'áàâäãåçéèêëíìîïñóòôöõúùûüýÿ';
const PLAIN = ACCENTED.normalize('NFD').replace(/\p{M}/gu, '');

/** A database whose locale is C lowers only ASCII letters. */
function folded(text: string): string {
  return `translate(lower(${text}), ${literal(ACCENTED + ACCENTED.toUpperCase())}, ${literal(PLAIN + PLAIN)})`;
}

/** What the two have in common, given how each quotes a name and calls a double. */
function standard(identifier: Dialect['identifier'], double: string) {
  return {
    exactProfiles: false,
    qualify: false,
    descending: 'DESC NULLS LAST',
    identifier,
    table: (name) => `${identifier(sourceOf(name) ?? '')}.${identifier(ownName(name))}`,
    column(sql, type) {
      // A sum of 32-bit floats loses digits. By way of its text, 19.9 stays 19.9.
      if (type === 'real') return `CAST(CAST(${sql} AS VARCHAR) AS ${double})`;
      if (type === 'money') return `CAST(${sql} AS DECIMAL(19, 2))`;
      return type === 'uuid' || type === 'enum' ? `CAST(${sql} AS VARCHAR)` : sql;
    },
    fractional: (number) => `CAST(${number} AS ${double})`,
    folded,
  } satisfies Partial<Dialect>;
}

const DAY = String.raw`\d{4}-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\d|3[01])`;
const CLOCK = String.raw`([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?`;

/** PostgreSQL has no TRY_CAST. */
const SPELLED = {
  DOUBLE: String.raw`^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$`,
  DATE: `^${DAY}([ T]|$)`,
  TIMESTAMP: `^${DAY}([ T]${CLOCK}|$)`,
  TIME: `^${CLOCK}$`,
};

const LOOSE = / [-+*/] /;

export const postgresql: Dialect = {
  ...standard((name) => quoteUnless(/^[a-zñáéíóúü_][a-zñáéíóúü\d_]*$/, name), 'DOUBLE PRECISION'),
  parse: (text, type) =>
    `CAST(CASE WHEN ${text} ~ '${SPELLED[type]}' THEN ${text} END AS ${type === 'DOUBLE' ? 'DOUBLE PRECISION' : type})`,
  average: (number, filter) => `CAST(avg(${number})${filter} AS DOUBLE PRECISION)`,
  median: (number, filter) => `percentile_cont(0.5) WITHIN GROUP (ORDER BY ${number})${filter}`,
  // `extract` computes in NUMERIC, which is much slower.
  datePart: (part, date) => `CAST(date_part('${part === 'weekday' ? 'isodow' : part}', ${date}) AS INTEGER)`,
  truncate: (grain, date) => `CAST(date_trunc('${grain}', CAST(${date} AS TIMESTAMP)) AS DATE)`,
  firstOfMonth: (year, month) => `make_date(CAST(${year} AS INTEGER), CAST(${month} AS INTEGER), 1)`,
  monthCode: (date) => `to_char(${date}, 'YYYY-MM')`,
  elapsed(unit, from, to) {
    if (unit === 'year') return `CAST(date_part('year', age(${to}, ${from})) AS INTEGER)`;
    if (unit === 'day') return `(${to} - ${bracketed(from, LOOSE)})`;
    const seconds = (moment: string) => `date_part('epoch', ${moment})`;
    return `(${seconds(to)} - ${seconds(from)})`;
  },
};

export const trino: Dialect = {
  ...standard((name) => quoteUnless(/^[a-z_]\w*$/i, name), 'DOUBLE'),
  parse: (text, type) => `TRY_CAST(${type === 'TIMESTAMP' ? `replace(${text}, 'T', ' ')` : text} AS ${type})`,
  // The average of decimals would be rounded to their scale.
  average: (number, filter) => `avg(CAST(${number} AS DOUBLE))${filter}`,
  // Trino's own percentiles are approximate. Missing values sort last, beyond the count.
  median(number, filter) {
    const [sorted, count] = [`array_sort(array_agg(CAST(${number} AS DOUBLE))${filter})`, `count(${number})${filter}`];
    return `((element_at(${sorted}, (${count} - 1) / 2 + 1) + element_at(${sorted}, ${count} / 2 + 1)) / 2)`;
  },
  datePart: (part, date) => `${part === 'weekday' ? 'day_of_week' : part}(${date})`,
  truncate: (grain, date) => `date_trunc('${grain}', CAST(${date} AS DATE))`,
  firstOfMonth: (year, month) => `date_add('month', 12 * (${year} - 2000) + ${month} - 1, DATE '2000-01-01')`,
  monthCode: (date) => `date_format(${date}, '%Y-%m')`,
  elapsed(unit, from, to) {
    const sql = `date_diff('${unit}', ${from}, ${to})`;
    return unit === 'second' ? `CAST(${sql} AS DOUBLE)` : sql;
  },
};

/** That of the engine which holds this table. */
export function dialectFor({ tables }: Catalog, table: string): Dialect {
  const engine = tables.find(({ name }) => name === table)?.live?.engine;
  return engine ? { postgresql, trino }[engine] : duckdb;
}
