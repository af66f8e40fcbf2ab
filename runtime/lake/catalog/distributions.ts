// How each column's values are spread, for the small charts of the Data view.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { Column, Table } from '../../contracts/catalog.ts';
import type { Distribution } from '../../contracts/tools/reading.ts';
import { quoteName, selectRows, tablePath } from '../sql.ts';

const BINS = 20;
const MOST_FREQUENT = 12;

type Bins = Distribution['bins'];

function listed(frequent: Column['profile']['frequent']): Bins {
  return frequent.map(({ value, count }) => ({ label: String(value), count }));
}

async function binsOf(
  connection: DuckDBConnection,
  table: Table,
  { name, kind, role, profile }: Column,
): Promise<Bins> {
  const isDate = kind === 'date' || kind === 'timestamp';
  const isScale = isDate || ((kind === 'integer' || kind === 'decimal') && (role === 'measure' || role === 'time'));
  if (!isScale) return listed(profile.frequent.slice(0, MOST_FREQUENT));
  if (profile.distinct <= BINS) return listed(profile.frequent.toSorted((a, b) => (a.value < b.value ? -1 : 1)));
  // It would take a scan of the whole table on its server.
  if (table.live) return [];

  const position = isDate ? `epoch(${quoteName(name)})` : `${quoteName(name)}::DOUBLE`;
  const counts = await selectRows<{ bin: number; count: number; low: number; width: number }>(
    connection,
    `WITH points AS NOT MATERIALIZED (SELECT ${position} AS x FROM ${tablePath(table.name)} WHERE isfinite(${position})),
          span AS (SELECT min(x) AS low, (max(x) - min(x)) / ${BINS} AS width FROM points)
     SELECT least(floor((x - low) / width), ${BINS - 1})::INTEGER AS bin, count(*)::DOUBLE AS count, low, width
     FROM points, span GROUP BY ALL`,
  );
  const [{ low, width } = { low: 0, width: 0 }] = counts;
  return Array.from({ length: BINS }, (_, bin) => {
    const start = low + bin * width;
    const label = isDate ? new Date(start * 1000).toISOString().slice(0, 10) : String(Number(start.toPrecision(6)));
    return { label, count: counts.find((one) => one.bin === bin)?.count ?? 0 };
  });
}

/** A bin's label is where it starts. */
export async function distributionsOf(connection: DuckDBConnection, table: Table): Promise<Distribution[]> {
  const distributions: Distribution[] = [];
  for (const column of table.columns) {
    distributions.push({ column: column.name, bins: await binsOf(connection, table, column) });
  }
  return distributions;
}
