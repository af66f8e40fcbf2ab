// Where Ventana's own files are, whether it runs from source, from a build or from an installer.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const thisFile = fileURLToPath(import.meta.url);

function packageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : packageRoot(dirname(folder));
}

/** The folder with package.json and out/. */
export const ROOT = packageRoot(dirname(thisFile));

/** The folder with resources/. In an installed app, the package is itself a resource: resources/app.asar. */
export const INSTALL_FOLDER = ROOT.endsWith('.asar') ? dirname(dirname(ROOT)) : ROOT;

/** The file that a new process runs in order to be a hub's host, or one of its services. */
export function entryFile(kind: 'hub' | 'service'): string {
  const isSource = thisFile.endsWith('.ts');
  return isSource ? join(ROOT, 'runtime', 'host', `${kind}-main.ts`) : join(ROOT, 'out', `${kind}.js`);
}
