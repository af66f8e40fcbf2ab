import { accessSync, constants, existsSync, renameSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DEFAULT_SETTINGS, type Settings } from '../../contracts/calls/settings.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Hub } from '../../contracts/hub.ts';
import { SettingsStore } from '../../store/settings.ts';
import { LAKE_FILE, SQLITE_FILES, withJournals } from '../backup/contents.ts';
import { refuseNewerFormat } from '../home-format.ts';
import { tryLock } from '../lock.ts';
import { attempt, type Finding } from './finding.ts';

const area = 'home';
const LEAST_FREE_BYTES = 500e6;
const MEND_A_DATABASE =
  'Run `ventana restore FILE` with a backup. With none, `ventana doctor --repair` sets the file aside and starts it anew.';

function withSqlite<Result>(path: string, read: (database: Sqlite.Database) => Result): Result {
  const database = new Sqlite(path, { fileMustExist: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

function checkSqlite(path: string): string {
  return withSqlite(path, (database) => {
    const verdict = database.pragma('quick_check(1)', { simple: true });
    if (verdict !== 'ok') throw new Error(`It is damaged: ${verdict}`);
    return `Sound, in format ${database.pragma('user_version', { simple: true })}`;
  });
}

/** A running hub has the lake open, and then no one else can. */
async function checkLake(home: string, hub: Hub | undefined): Promise<string> {
  if (hub) return `Open, with ${(await hub.tool('list_tables', {})).tables.length} tables`;
  const { inspectLake } = await import('../../lake/inspect.ts');
  const { format, tables } = await inspectLake(home);
  return `Opens, in format ${format}, with ${tables} tables`;
}

function checkRoom(home: string): string {
  const { bavail, bsize } = statfsSync(home);
  const free = `${((bavail * bsize) / 1e9).toFixed(1)} GB free`;
  if (bavail * bsize < LEAST_FREE_BYTES) throw new Error(`Only ${free}`);
  return free;
}

export async function checkHome(home: string, hub: Hub | undefined): Promise<Finding[]> {
  if (!existsSync(home)) return [{ area, name: 'folder', status: 'ok', message: `${home} will be made at first use` }];
  const advice = 'Update Ventana if it says so; otherwise set VENTANA_HOME to a folder that you can write to.';
  const folder = await attempt({ area, name: 'folder', advice }, () => {
    refuseNewerFormat(home);
    accessSync(home, constants.R_OK | constants.W_OK);
    return home;
  });
  if (folder.status !== 'ok') return [folder];

  const findings = [
    folder,
    await attempt({ area, name: 'disk', advice: 'Free some space.' }, () => checkRoom(home), 'warning'),
  ];
  for (const name of [LAKE_FILE, ...SQLITE_FILES].filter((file) => existsSync(join(home, file)))) {
    const check = () => (name === LAKE_FILE ? checkLake(home, hub) : checkSqlite(join(home, name)));
    findings.push(await attempt({ area, name, advice: MEND_A_DATABASE }, check));
  }
  return findings;
}

/** For a home that has been found sound. */
export function storedSettings(home: string): Settings {
  try {
    return withSqlite(join(home, 'store.sqlite'), (database) => new SettingsStore(database).get());
  } catch {
    return DEFAULT_SETTINGS;
  }
}

/** Renames databases, with their journals, so that the next hub makes new ones. Nothing is deleted. */
export function setAside(home: string, files: string[]): Finding[] {
  const lock = tryLock(home);
  if (!lock)
    throw new VentanaError('home_in_use', 'Close the window, and any other Ventana, before repairing the home.');
  try {
    const prefix = `damaged-${new Date().toISOString().replaceAll(':', '-')}-`;
    for (const name of files.flatMap(withJournals).filter((one) => existsSync(join(home, one)))) {
      renameSync(join(home, name), join(home, prefix + name));
    }
    return files.map((name) => ({ area, name, status: 'warning', message: `Set aside as ${prefix}${name}` }));
  } finally {
    lock.release();
  }
}
