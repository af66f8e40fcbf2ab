// Compares the values of the columns that may be related. Only pairs that touch a changed table are compared again.
import type { DuckDBConnection } from '@duckdb/node-api';
import type { ColumnFacts, Overlap, Records } from '../records.ts';
import { quoteName, selectRow, tablePath } from '../sql.ts';
import { GROUNDS, groundsFor, type Place, targetsOf } from './references.ts';

function knownValues({ profile }: ColumnFacts): unknown[] | undefined {
  return profile.frequent.length === profile.distinct ? profile.frequent.map(({ value }) => value) : undefined;
}

async function shareFound(connection: DuckDBConnection, from: Place, to: Place): Promise<number> {
  const [ours, theirs] = [knownValues(from.column), knownValues(to.column)];
  if (ours && theirs) return ours.filter((value) => theirs.includes(value)).length / ours.length;

  const valuesOf = ({ table, column }: Place) =>
    `SELECT ${quoteName(column.name)}${column.kind === 'text' ? '::VARCHAR' : ''} AS value FROM ${tablePath(table.name)}`;
  // On a large table uniqueness was only estimated; a repeat here would multiply the rows of every join.
  const { share } = await selectRow<{ share: number | null }>(
    connection,
    `SELECT CASE WHEN count(*) = count(DISTINCT ours.value) THEN count(theirs.value) / count(*) END AS share
     FROM (SELECT DISTINCT value FROM (${valuesOf(from)}) WHERE value IS NOT NULL) ours
     LEFT JOIN (${valuesOf(to)}) theirs ON ours.value = theirs.value`,
  );
  return share ?? 0;
}

export async function measureOverlaps(
  connection: DuckDBConnection,
  records: Records,
  changed: string[],
): Promise<void> {
  const tables = records.all('table').filter(({ live }) => !live);
  const allTargets = tables.flatMap(targetsOf);
  const changedTargets = allTargets.filter((target) => changed.includes(target.table.name));
  const refOf = ({ table, column }: Place) => ({ table: table.name, column: column.name });
  for (const name of changed) records.remove('overlaps', name);

  for (const table of tables) {
    const before = records.get('overlaps', table.name) ?? [];
    const kept = before.filter((overlap) => !changed.includes(overlap.to.table));
    const found: Overlap[] = [];
    for (const column of table.columns) {
      const from = { table, column };
      for (const to of changed.includes(table.name) ? allTargets : changedTargets) {
        const grounds = groundsFor(from, to);
        if (!grounds) continue;
        const share = await shareFound(connection, from, to);
        if (share >= GROUNDS[grounds].share) found.push({ from: refOf(from), to: refOf(to), share });
      }
    }
    if (found.length > 0 || kept.length < before.length) records.put('overlaps', table.name, [...kept, ...found]);
  }
}
