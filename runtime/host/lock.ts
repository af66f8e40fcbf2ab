// The lock that picks a home's one hub. The operating system holds it, so it goes when its process does.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { hasCode } from '../contracts/errors.ts';

export interface Lock {
  release(): void;
}

/** Node has no file locks of its own; an exclusive transaction on an empty database is one on every system. */
export function tryLock(home: string): Lock | undefined {
  const path = join(home, 'hub.lock');
  const database = new Sqlite(path, { timeout: 0 });
  try {
    database.pragma('journal_mode = MEMORY');
    database.exec('BEGIN EXCLUSIVE');
    return { release: () => database.close() };
  } catch (error) {
    database.close();
    if (hasCode(error, 'SQLITE_BUSY')) return undefined;
    if (!hasCode(error, 'SQLITE_NOTADB')) throw error;
    // Something else wrote in it. It is emptied in place, as a new file would be a second lock.
    writeFileSync(path, '');
    return undefined;
  }
}
