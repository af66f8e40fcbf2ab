// The sums of the loaded rows that a possible total might be the total of.
import type { DuckDBConnection } from '@duckdb/node-api';
import { quoteName, quoteText } from '../../sql.ts';
import { namesCode, namesPeriod } from '../names.ts';
import type { ColumnPlan } from '../typing/decide.ts';

export interface Sums {
  rows: number;
  /** One for each measure. */
  figures: number[];
}

/** Beyond this many values, listing them in the query costs more than it saves. */
const MAX_LISTED_VALUES = 2000;

const MAX_MEASURES = 24;

export function isMeasure({ kind, name, tally }: ColumnPlan): boolean {
  return kind === 'number' && tally.values > 0 && !namesCode(name) && !namesPeriod(name);
}

export const measuresOf = (plans: ColumnPlan[]) => plans.filter(isMeasure).slice(-MAX_MEASURES);

export const asDouble = ({ name }: { name: string }) => `coalesce(CAST(${quoteName(name)} AS DOUBLE), 0)`;

/** Gives the sums of the rows between any two of `positions`. */
export async function sumsBetween(
  connection: DuckDBConnection,
  table: string,
  measures: ColumnPlan[],
  positions: number[],
): Promise<(from: number, to: number) => Sums> {
  const running = measures.map(
    (measure, index) =>
      `sum(${asDouble(measure)}) OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS m${index}`,
  );
  const result = await connection.runAndReadAll(
    `FROM (SELECT row_number() OVER () AS position, ${running.join(', ')} FROM ${quoteName(table)})
     WHERE position IN (SELECT CAST(unnest(string_split($1, ',')) AS BIGINT))`,
    [[...new Set(positions)].join(',')],
  );
  const upTo = new Map(result.getRowsJS().map(([position, ...sums]) => [Number(position), sums.map(Number)]));
  return (from, to) => ({
    rows: to - from,
    figures: measures.map((_, index) => (upTo.get(to)?.[index] ?? 0) - (upTo.get(from)?.[index] ?? 0)),
  });
}

/** Gives the sums of the rows that have given values in `labels`. `wanted` lists the values that will be asked for. */
export async function sumsByLabels(
  connection: DuckDBConnection,
  table: string,
  measures: ColumnPlan[],
  labels: ColumnPlan[],
  wanted: string[][],
): Promise<(values: string[]) => Sums | undefined> {
  const keys = labels.map((label) => `CAST(${quoteName(label.name)} AS VARCHAR)`);
  const filters = keys.flatMap((key, index) => {
    const values = [...new Set(wanted.map((values) => quoteText(values[index] ?? '')))];
    return values.length <= MAX_LISTED_VALUES ? [`${key} IN (${values.join(', ')})`] : [];
  });
  const result = await connection.runAndReadAll(
    `SELECT ${[...keys, 'count(*)', ...measures.map((measure) => `sum(${asDouble(measure)})`)].join(', ')}
     FROM ${quoteName(table)} WHERE ${filters.join(' AND ') || 'true'} GROUP BY ALL`,
  );
  const groups = new Map<string, Sums>();
  for (const row of result.getRowsJS()) {
    const [rows = 0, ...figures] = row.slice(keys.length).map(Number);
    groups.set(JSON.stringify(row.slice(0, keys.length)), { rows, figures });
  }
  return (values) => groups.get(JSON.stringify(values));
}
