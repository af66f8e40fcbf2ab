// Checks a wide sheet's Total columns against the months of each row.
import type { DuckDBConnection } from '@duckdb/node-api';
import { numbered, originsOf, ROW } from '../../loads/origins.ts';
import { quoteName, selectRows } from '../../sql.ts';
import { totalLabel } from '../layout/labels.ts';
import { note, type Remarks } from '../remarks.ts';
import { asDouble } from '../totals/sums.ts';
import type { ColumnPlan } from '../typing/decide.ts';
import type { MonthColumn, WideShape } from './shape.ts';

interface Difference {
  row: number;
  stated: number;
  sum: number;
}

/** A total may be of all the months, or of one year's, or of one quarter's; and of each figure by itself. */
function candidatesFor({ months }: WideShape): MonthColumn[][] {
  const series = [...Map.groupBy(months, ({ label }) => label).values()];
  const stretches = (columns: MonthColumn[], length: number) =>
    Array.from({ length: Math.floor(columns.length / length) }, (_, at) =>
      columns.slice(at * length, (at + 1) * length),
    );
  return series.flatMap((columns) => [
    columns,
    ...Map.groupBy(columns, ({ year, laps }) => (year?.year ?? 0) + laps).values(),
    ...[12, 6, 3].flatMap((length) => stretches(columns, length)),
  ]);
}

function differences(connection: DuckDBConnection, table: string, total: ColumnPlan, months: MonthColumn[]) {
  const { hasFraction, scale } = total.tally.numbers;
  // Each month's rounding adds to the difference, as the square root of their number.
  const slack = hasFraction ? Math.sqrt(months.length) / 10 ** Math.max(scale, 2) : 0;
  return selectRows<Difference>(
    connection,
    `FROM (SELECT ${ROW}::DOUBLE AS row, CAST(${quoteName(total.name)} AS DOUBLE) AS stated,
             list_sum([${months.map(asDouble).join(', ')}]) AS sum FROM ${numbered(table)})
     WHERE abs(stated - sum) > ${slack} + abs(stated) * 1e-11 ORDER BY row`,
  );
}

const isMean = (name: string) => name.split(' ').some((word) => totalLabel(word) === 'mean');
const distance = (found: Difference[]) => found.reduce((all, { stated, sum }) => all + Math.abs(stated - sum), 0);

export async function checkRowTotals(
  connection: DuckDBConnection,
  table: string,
  shape: WideShape,
  remarks: Remarks,
): Promise<void> {
  for (const total of shape.totals.filter(({ name, tally }) => tally.values > 0 && !isMean(name))) {
    let nearest: Difference[] | undefined;
    for (const months of candidatesFor(shape)) {
      const found = await differences(connection, table, total, months);
      if (!nearest || distance(found) < distance(nearest)) nearest = found;
      if (nearest.length === 0) break;
    }
    const differing = nearest ?? [];
    const origins = await originsOf(
      connection,
      table,
      differing.map(({ row }) => row),
    );
    const mismatches = differing.flatMap(({ row, stated, sum }) => {
      const origin = origins.get(row);
      return origin ? [[{ ...origin, column: total.name, stated, sum }]] : [];
    });
    remarks.countTotals(Math.round(total.tally.values), mismatches);
  }
  if (shape.totals.length === 0) return;
  const names = shape.totals.map(({ name }) => name).join(', ');
  remarks.add(
    note(
      'total_columns',
      `Columns of totals left out, so that nothing is added twice: ${names}`,
      `Columnas de totales que se dejan fuera, para no sumar nada dos veces: ${names}`,
    ),
  );
}
