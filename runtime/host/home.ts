// The folder with one user's lake, audit log and settings.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { VentanaError } from '../contracts/errors.ts';
import { refuseNewerFormat } from './home-format.ts';

/** The shortest limit on a socket's path, macOS's, less some room. */
const LONGEST_SOCKET_PATH = 100;
const OWNER_ONLY = 0o700;

export function homeFolder(): string {
  return resolve(process.env.VENTANA_HOME || envPaths('ventana', { suffix: '' }).data);
}

export function logsFolder(home: string): string {
  return join(home, 'logs');
}

/** Makes the home if it is missing. Gives its real path, which is the same however it was named. */
export function prepareHome(home: string): string {
  refuseNewerFormat(home);
  try {
    mkdirSync(logsFolder(home), { recursive: true, mode: OWNER_ONLY });
    return realpathSync(home);
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code;
    throw new VentanaError('bad_home', {
      en: `Cannot use ${home} as Ventana's home (${cause}). Set VENTANA_HOME to a folder that you can write to.`,
      es: `No se puede usar ${home} como carpeta de Ventana (${cause}). Indica en VENTANA_HOME una en la que puedas escribir.`,
    });
  }
}

/** Not `os.tmpdir()`: MCP clients start their servers with another environment, and must find the same socket. */
function privateTemporaryFolder(): string {
  const uid = process.getuid?.();
  const folder = `/tmp/ventana-${uid}`;
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  const found = lstatSync(folder);
  if (!found.isDirectory() || found.uid !== uid || (found.mode & 0o777) !== OWNER_ONLY) {
    throw new VentanaError('bad_home', `${folder} must be a folder that only you can open. Remove it and try again.`);
  }
  return folder;
}

/** Where the hub of a prepared home listens. */
export function hubAddress(home: string): string {
  const name = createHash('sha256').update(home).digest('hex').slice(0, 24);
  if (process.platform === 'win32') return `\\\\.\\pipe\\ventana-${name}`;
  const inHome = join(home, 'hub.sock');
  return Buffer.byteLength(inHome) <= LONGEST_SOCKET_PATH ? inHome : join(privateTemporaryFolder(), `${name}.sock`);
}
