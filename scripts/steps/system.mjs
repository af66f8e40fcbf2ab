// The Debian packages without which Electron cannot open a window on a machine with no desktop.
import { onPath, run } from '../lib/run.mjs';
import { say } from '../lib/say.mjs';

const PACKAGES = ['xvfb', 'xauth', 'libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** What to put before a command that opens a window, so that it has a display. */
export function displayPrefix() {
  return hasDisplay() ? [] : ['xvfb-run', '-a', '-s', '-screen 0 2600x1800x24'];
}

export async function installSystemPackages(more = []) {
  if (hasDisplay() || !onPath('apt-get')) return;
  const installed = await installedPackages();
  // Newer releases add t64 to some libraries' names.
  const missing = [...PACKAGES, ...more].filter((name) => !installed.has(name) && !installed.has(`${name}t64`));
  if (missing.length === 0) return;
  if (process.getuid() !== 0) return say(`The window's tests need: sudo apt-get install ${missing.join(' ')}`);

  say(`Installing ${missing.join(', ')}...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update'], { env });
  const names = await Promise.all(missing.map(nameInThisRelease));
  await run('apt-get', ['install', '-y', '--no-install-recommends', ...names], { env });
}

async function installedPackages() {
  const lines = (await run('dpkg-query', ['-W', `-f=\${db:Status-Status} \${Package}\n`])).split('\n');
  return new Set(lines.filter((line) => line.startsWith('installed ')).map((line) => line.split(' ')[1]));
}

async function nameInThisRelease(name) {
  return (await run('apt-cache', ['pkgnames', `${name}t64`])).trim() ? `${name}t64` : name;
}
