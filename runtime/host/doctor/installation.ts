import { accessSync } from 'node:fs';
import { VERSION } from '../../wire/protocol.ts';
import { entryFile, INSTALL_FOLDER, ROOT } from '../installation.ts';
import { attempt, type Finding } from './finding.ts';

const area = 'installation';
const advice = 'Run `npm run setup` in a checkout; otherwise install Ventana again.';

async function sqliteVersion(): Promise<string> {
  const { default: Sqlite } = await import('better-sqlite3');
  const database = new Sqlite(':memory:');
  const version = database.prepare('SELECT sqlite_version()').pluck().get();
  database.close();
  return `SQLite ${version}`;
}

async function duckDbVersion(): Promise<string> {
  const { engineVersion } = await import('../../lake/inspect.ts');
  return `DuckDB ${engineVersion()}`;
}

async function llamaBuild(): Promise<string> {
  const { getLlama } = await import('node-llama-cpp');
  const llama = await getLlama({ build: 'never', skipDownload: true, progressLogs: false, dryRun: true, logger() {} });
  return `llama.cpp ${llama.llamaCppRelease.release}, on the ${llama.gpu ? `GPU (${llama.gpu})` : 'CPU'}`;
}

async function trainedReader(): Promise<string> {
  const { openReader } = await import('../../model/reader/index.ts');
  const { readerFolder } = await import('../../model/reader/installed.ts');
  const folder = readerFolder(INSTALL_FOLDER);
  openReader(folder)({ question: { words: ['total'], hints: [''] }, names: [] });
  return `The planner's trained reader, in ${folder}`;
}

export async function checkInstallation(): Promise<Finding[]> {
  return [
    await attempt({ area, name: 'program', advice }, () => {
      for (const kind of ['hub', 'service'] as const) accessSync(entryFile(kind));
      return `Ventana ${VERSION} in ${ROOT}, on Node ${process.versions.node}`;
    }),
    await attempt({ area, name: 'sqlite', advice }, sqliteVersion),
    await attempt({ area, name: 'duckdb', advice }, duckDbVersion),
    await attempt({ area, name: 'reader', advice }, trainedReader, 'warning'),
    await attempt({ area, name: 'llama', advice }, llamaBuild, 'warning'),
  ];
}
