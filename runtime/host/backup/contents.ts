// What of a home is the user's own. Logs, locks and staging are not.
import { FORMAT_FILE } from '../home-format.ts';

export const LAKE_FILE = 'lake.duckdb';
export const SQLITE_FILES = ['store.sqlite', 'audit.sqlite'];
export const PLAIN_ENTRIES = [FORMAT_FILE, '.env', 'teams'];

export const KEPT_ENTRIES = [LAKE_FILE, ...SQLITE_FILES, ...PLAIN_ENTRIES];

/** A database's latest changes may be in files beside it, which belong with it and with no other. */
export function withJournals(entry: string): string[] {
  if (entry === LAKE_FILE) return [entry, `${entry}.wal`];
  return SQLITE_FILES.includes(entry) ? [entry, `${entry}-wal`, `${entry}-shm`] : [entry];
}
