// Opens a SQLite file whose format has a version, and brings it up to date.
import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import Sqlite from 'better-sqlite3';
import { hasCode, VentanaError } from '../contracts/errors.ts';

export type Database = Sqlite.Database;

/** The SQL that takes a file from the version before to the next. A released one never changes. */
export type Migration = string;

function migrate(database: Database, path: string, migrations: Migration[]): void {
  const found = database.pragma('user_version', { simple: true }) as number;
  if (found > migrations.length) {
    throw new VentanaError('newer_format', {
      en: `${basename(path)} was written by a newer Ventana, and has been left as it is. Update Ventana to open it.`,
      es: `${basename(path)} es de una versión más reciente de Ventana y no se ha tocado. Actualiza Ventana para abrirlo.`,
    });
  }
  if (found === migrations.length) return;
  if (found > 0) {
    const backup = `${path}.v${found}.bak`;
    rmSync(backup, { force: true });
    database.prepare('VACUUM INTO ?').run(backup);
  }
  database.transaction(() => {
    for (const migration of migrations.slice(found)) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}

export function openDatabase(path: string, migrations: Migration[]): Database {
  const database = new Sqlite(path);
  try {
    migrate(database, path, migrations);
    // In WAL mode a commit outlives the death of any process without waiting for the disk.
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = NORMAL');
    database.pragma('foreign_keys = ON');
    return database;
  } catch (error) {
    database.close();
    if (!hasCode(error, 'SQLITE_NOTADB', 'SQLITE_CORRUPT')) throw error;
    throw new VentanaError('damaged_file', {
      en: `${basename(path)} is damaged. Run \`ventana doctor\` to see how to mend it.`,
      es: `${basename(path)} está dañado. Ejecuta \`ventana doctor\` para ver cómo arreglarlo.`,
    });
  }
}

/** Gives `read` a second connection, which sees the file as it is now however long it takes. */
export async function withSnapshot<Result>(
  database: Database,
  read: (snapshot: Database) => Promise<Result>,
): Promise<Result> {
  const snapshot = new Sqlite(database.name, { readonly: true });
  try {
    snapshot.exec('BEGIN');
    return await read(snapshot);
  } finally {
    snapshot.close();
  }
}
