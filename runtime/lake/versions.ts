// The versions of some tables, and of what the user has defined about them.
import { createHash } from 'node:crypto';
import type { TableVersion, Versions } from '../contracts/versions.ts';
import type { Records, TableFacts } from './records.ts';
import { nameKey } from './sql.ts';
import { tablesOf } from './tables.ts';

/** Short enough to quote in an email. */
function fingerprint(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 12);
}

function versionOf({ name, rows, sources, live }: TableFacts, readAt: string): TableVersion {
  // Nothing says that a live table is the same at two readings.
  if (live) return { table: name, version: fingerprint([name, readAt]), rows, loaded_at: readAt };
  const version = fingerprint([name, rows, sources.map(({ id }) => id)]);
  return { table: name, version, rows, loaded_at: sources.at(-1)?.at ?? null };
}

export function versionsOf(records: Records, tables: string[], readAt: string): Versions {
  const data = tables.toSorted().flatMap((name) => records.get('table', nameKey(name)) ?? []);
  const edits = records
    .all('edit')
    .filter((edit) => edit.target === 'calendar' || tablesOf(edit).some((table) => tables.includes(table)));
  return {
    data: data.map((table) => versionOf(table, readAt)),
    definitions: fingerprint(edits.map((edit) => JSON.stringify(edit)).sort()),
  };
}
