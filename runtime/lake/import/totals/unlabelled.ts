// Totals that do not say so: "España" above its provinces, or a region's row with no product. Only their figures tell.
import type { DuckDBConnection } from '@duckdb/node-api';
import { quoteName } from '../../sql.ts';
import type { Survey } from '../survey.ts';
import { asDouble, measuresOf } from './sums.ts';

/** Reports have such rows. Long lists of transactions do not, and are not worth the search. */
const MAX_ROWS = 20_000;
/** That 10 is 1 + 2 + 3 + 4 may be chance; that four digits agree is not. */
const CONVINCING_DIGITS = 4;
const MOST_GROUPS = 0.8;

type Figures = number[];

/** Gives their places in the table, counted from 1. */
export async function findUnlabelledTotals(
  connection: DuckDBConnection,
  table: string,
  survey: Survey,
): Promise<number[]> {
  const measures = measuresOf(survey.plans);
  if (measures.length === 0 || survey.rows < 4 || survey.rows > MAX_ROWS || survey.partial) return [];
  const labels = survey.plans.filter(({ kind, tally }) => kind === 'text' && tally.values > 0);
  if (labels.length === 0) return [];
  const gappy = labels.filter(({ tally }) => tally.empty > 1 && tally.fullness >= 0.5);
  const selected = [...measures.map(asDouble), ...gappy.map(({ name }) => `${quoteName(name)} IS NULL`)];
  const read = (await connection.runAndReadAll(`SELECT ${selected.join(', ')} FROM ${quoteName(table)}`)).getRowsJS();
  const rows = read.map((row) => row.slice(0, measures.length) as Figures);

  const subtotals = gappy.flatMap((_, index) => {
    const gaps = read.flatMap((row, at) => (row[measures.length + index] ? [at] : []));
    return closingGroups(rows, gaps);
  });
  // Where a file labels its totals, a row that equals the rest is "Sales" over "Costs" and "Profit".
  const isPlainList = subtotals.length === 0 && survey.possibleTotals.length === 0;
  return [...new Set(isPlainList ? sumOfAllOthers(rows) : subtotals)].map((at) => at + 1);
}

/** How many digits of `total` agree with the sums of `rows`: none, unless most of its figures do. */
function agreeingDigits(total: Figures, rows: Figures[]): number {
  const stated = total.flatMap((figure, column) =>
    figure === 0 ? [] : [{ figure, sum: rows.reduce((all, row) => all + (row[column] ?? 0), 0) }],
  );
  const agreeing = stated.filter(({ figure, sum }) => Math.abs(figure - sum) <= Math.abs(figure) * 1e-10);
  const digits = agreeing.map(({ figure }) =>
    String(figure)
      .replace(/\D/g, '')
      .replace(/^0+|0+$/g, ''),
  );
  return agreeing.length * 2 >= stated.length ? digits.join('').length : 0;
}

function sumOfAllOthers(rows: Figures[]): number[] {
  const isTotal = (at: number) => agreeingDigits(rows[at] ?? [], rows.toSpliced(at, 1)) >= CONVINCING_DIGITS;
  return [0, rows.length - 1].filter(isTotal).slice(0, 1);
}

/** Those of `gaps`, the rows with an empty label, that sum the rows since the one before, if nearly all do. */
function closingGroups(rows: Figures[], gaps: number[]): number[] {
  const groups = gaps.map((at, index) => {
    const above = rows.slice((gaps[index - 1] ?? -1) + 1, at);
    return { at, size: above.length, digits: agreeingDigits(rows[at] ?? [], above) };
  });
  const closed = groups.filter(({ digits }) => digits > 0);
  const evidence = closed.reduce((all, { size, digits }) => all + (size > 1 ? digits : 0), 0);
  const arePattern = closed.length >= Math.max(2, gaps.length * MOST_GROUPS) && evidence >= CONVINCING_DIGITS - 1;
  return arePattern ? closed.map(({ at }) => at) : [];
}
