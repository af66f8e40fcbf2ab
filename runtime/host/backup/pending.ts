// A backup that has been unpacked into the home, and waits for a moment when no service has a file open.
// Each step is a rename, and what is left to do can be seen from the folders, so a crash at any point loses nothing.
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { KEPT_ENTRIES, withJournals } from './contents.ts';

/** `new` holds the backup's files; `old`, the home's as they are moved out of the way. */
export const PENDING_FOLDER = 'restoring';

export function hasPendingRestore(home: string): boolean {
  return existsSync(join(home, PENDING_FOLDER));
}

function moveEntries(names: string[], from: string, to: string): void {
  for (const name of names.filter((one) => existsSync(join(from, one)))) renameSync(join(from, name), join(to, name));
}

/** Backups are gathered and unpacked in the home, in folders whose names start with this. */
export const WORK_FOLDER_PREFIX = 'backup-work-';

/** For the holder of the home's lock. What the home held is kept in a `before-restore-TIME` folder. */
export function applyPendingRestore(home: string): void {
  if (!hasPendingRestore(home)) return;
  const pending = join(home, PENDING_FOLDER);
  const [old, unpacked, arriving] = [join(pending, 'old'), join(pending, 'new'), join(pending, 'arriving')];
  if (existsSync(unpacked)) {
    mkdirSync(old, { recursive: true });
    moveEntries(KEPT_ENTRIES.flatMap(withJournals), home, old);
    renameSync(unpacked, arriving);
  }
  if (existsSync(arriving)) {
    moveEntries(readdirSync(arriving), arriving, home);
    rmdirSync(arriving);
  }
  if (existsSync(old) && readdirSync(old).length > 0) {
    renameSync(old, join(home, `before-restore-${new Date().toISOString().replaceAll(':', '-')}`));
  }
  rmSync(pending, { recursive: true });
}
