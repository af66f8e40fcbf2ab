// In a large table of statistics, "Total" is one more value of a column, on thousands of rows. So it is in a large
// list of payments, some "Total" and some "Parcial". The two are told apart in SQL, once the rows are loaded.
import type { DuckDBConnection } from '@duckdb/node-api';
import { numbered, originsOf, ROW } from '../../loads/origins.ts';
import { rewriteTable } from '../../loads/previous.ts';
import { quoteName, quoteText, selectRow, selectRows } from '../../sql.ts';
import { TOTAL_HINT, totalLabel } from '../layout/labels.ts';
import { listed, MAX_LISTED, note } from '../remarks.ts';
import type { Survey } from '../survey.ts';
import { TOTAL } from './judge.ts';
import { asDouble, isMeasure, measuresOf } from './sums.ts';

interface Checked {
  totals: number;
  agreeing: number;
  /** The first that does not agree. */
  first: { row: number; stated: number; sum: number } | null;
}

const MAX_LABELS = 20;

async function labelsIn(connection: DuckDBConnection, table: string, column: string): Promise<string[]> {
  const values = await selectRows<{ value: string }>(
    connection,
    `SELECT value FROM (SELECT ${quoteName(column)} AS value, count(*) AS rows FROM ${quoteName(table)} GROUP BY ALL)
     WHERE regexp_matches(value, ${quoteText(TOTAL_HINT.source)}, 'i') ORDER BY rows DESC LIMIT ${MAX_LABELS}`,
  );
  return values.map(({ value }) => value).filter((value) => (totalLabel(value) ?? 'mean') !== 'mean');
}

/** Compares each row that `isTotal` with the sum of the others that have the same `keys`. */
function check(connection: DuckDBConnection, table: string, isTotal: string, keys: string[], figure: string) {
  return selectRow<Checked>(
    connection,
    `WITH groups AS (
       SELECT min(${ROW}) FILTER (${isTotal})::DOUBLE AS row, sum(${figure}) FILTER (${isTotal}) AS stated,
         sum(${figure}) FILTER (NOT ${isTotal}) AS sum, count(*) AS size
       FROM ${numbered(table)} GROUP BY hash(${['0', ...keys.map(quoteName)].join(', ')}) HAVING row IS NOT NULL),
     compared AS (SELECT *, abs(stated - sum) <= least(sqrt(size), abs(stated) / 1000) AS agrees FROM groups)
     SELECT count(*)::DOUBLE AS totals, count(*) FILTER (agrees)::DOUBLE AS agreeing,
       min({row: row, stated: stated, sum: coalesce(sum, 0)}) FILTER (agrees IS NOT TRUE) AS first FROM compared`,
  );
}

/** Gives how many rows are left. */
export async function removeBulkTotals(connection: DuckDBConnection, table: string, survey: Survey): Promise<number> {
  const { remarks, keptPlans } = survey;
  const [measure] = measuresOf(keptPlans);
  const descriptive = keptPlans.filter((plan) => !isMeasure(plan));
  const conditions: string[] = [];
  for (const { name } of descriptive.filter(({ kind }) => kind === 'text')) {
    const labels = await labelsIn(connection, table, name);
    if (labels.length === 0 || !measure) continue;
    const isTotal = `coalesce(${quoteName(name)} IN (${labels.map(quoteText).join(', ')}), false)`;
    const keys = descriptive.map((plan) => plan.name).filter((other) => other !== name);
    const { totals, agreeing, first } = await check(connection, table, isTotal, keys, asDouble(measure));
    const areTotals = agreeing * 2 >= totals;
    remarks.add(areTotals ? leftOut(name, labels) : kept(name, labels));
    if (!areTotals) continue;
    conditions.push(isTotal);
    const origin = first && (await originsOf(connection, table, [first.row])).get(first.row);
    const example = origin ? [[{ ...origin, column: measure.name, stated: first.stated, sum: first.sum }]] : [];
    remarks.countTotals(totals, example, totals - agreeing);
  }
  return conditions.length > 0 ? remove(connection, table, conditions.join(' OR '), survey) : survey.rows;
}

async function remove(connection: DuckDBConnection, table: string, isTotal: string, survey: Survey): Promise<number> {
  const totals = `FROM ${numbered(table)} WHERE ${isTotal}`;
  const { count } = await selectRow<{ count: number }>(connection, `SELECT count(*)::DOUBLE AS count ${totals}`);
  const first = (await connection.runAndReadAll(`${totals} LIMIT ${MAX_LISTED}`)).getRows();
  const origins = await originsOf(
    connection,
    table,
    first.map(([row]) => Number(row)),
  );
  for (const [row, ...values] of first) {
    const { file = '', line = 0 } = origins.get(Number(row)) ?? {};
    survey.remarks.setRowAside(file, { line, cells: values.map((value) => value?.toString() ?? null) }, TOTAL);
  }
  survey.remarks.rowsSetAside += count - first.length;
  await rewriteTable(connection, table, `FROM ${numbered(table)} WHERE NOT (${isTotal})`);
  return survey.rows - count;
}

function leftOut(column: string, labels: string[]) {
  return note(
    'totals_left_out',
    `Rows left out as totals, so that nothing is added twice: those whose "${column}" is ${listed(labels)}. --keep-totals keeps them.`,
    `Filas que se dejan fuera como totales, para no sumar nada dos veces: aquellas cuya «${column}» es ${listed(labels)}. --keep-totals las conserva.`,
  );
}

function kept(column: string, labels: string[]) {
  return note(
    'totals_kept',
    `Rows whose "${column}" is ${listed(labels)} are not the sums of other rows, and were kept as data.`,
    `Las filas cuya «${column}» es ${listed(labels)} no son la suma de otras, y se conservan como datos.`,
  );
}
