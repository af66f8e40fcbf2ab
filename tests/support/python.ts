// Python with the packages that a test needs, installed once in the user's cache.
import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { condaEnvironment } from '../../scripts/lib/conda.mjs';
import { withLock } from '../../scripts/lib/lock.mjs';
import { cacheFolder } from '../../scripts/lib/paths.mjs';
import { run } from '../../scripts/lib/run.mjs';

const isWindows = process.platform === 'win32';
const FIT_FOR_THE_CLIENTS = 'import ensurepip, sys, venv; assert sys.version_info >= (3, 10)';

async function basePython() {
  const own = isWindows ? 'python' : 'python3';
  try {
    await run(own, ['-c', FIT_FOR_THE_CLIENTS]);
    return own;
  } catch {
    return join(await condaEnvironment('python-3.12', 'python=3.12'), isWindows ? 'python.exe' : 'bin/python');
  }
}

/** Gives the interpreter of an environment that holds these pinned requirements, such as `mcp==2.0.0`. */
export async function pythonWith(...requirements: string[]) {
  const stamp = createHash('sha256').update(requirements.join('\n')).digest('hex').slice(0, 12);
  const folder = join(cacheFolder, `venv-${stamp}`);
  const python = join(folder, isWindows ? 'Scripts/python.exe' : 'bin/python');
  const installed = join(folder, 'installed.txt');
  await withLock(`${folder}.lock`, async () => {
    if (existsSync(installed) && existsSync(python)) return;
    rmSync(folder, { recursive: true, force: true });
    await run(await basePython(), ['-m', 'venv', folder]);
    await run(python, ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', ...requirements]);
    writeFileSync(installed, requirements.join('\n'));
  });
  return python;
}

/** Runs a script and gives the JSON that it prints. If it fails, the error holds the end of its output. */
export async function runPython(python: string, script: string, args: string[] = [], env = {}) {
  return JSON.parse(await run(python, [script, ...args], { env: { ...process.env, ...env } }));
}
