// The licences of all that an installer holds besides Ventana. Electron's and Chromium's come beside the executable.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_PACKAGES } from '../lib/bundle.mjs';
import { root } from '../lib/paths.mjs';

const RULE = `\n\n${'-'.repeat(100)}\n\n`;
/** Vite writes these for what it bundles. */
const WINDOW_LICENCES = ['main', 'renderer'].map((part) => `out/electron/${part}/licenses.md`);

const read = (path) => readFileSync(join(root, path), 'utf8');

/** The packages that are shipped as they are, since they hold or find native code. */
function unbundledPackages() {
  const entries = Object.entries(JSON.parse(read('package-lock.json')).packages);
  return entries.filter(([path, { dev }]) => path && !dev && existsSync(join(root, path))).map(([path]) => path);
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, 'package.json')));
  const files = readdirSync(join(root, folder), { withFileTypes: true });
  const texts = files.filter((file) => file.isFile() && /^(licen[cs]e|notice|copying)/i.test(file.name));
  return [`${name} ${version} (${license})`, ...texts.map((file) => read(join(folder, file.name)).trim())].join('\n\n');
}

export function writeLicences(path) {
  const packages = new Set([...JSON.parse(readFileSync(BUNDLED_PACKAGES, 'utf8')), ...unbundledPackages()]);
  const sections = [read('NOTICE.md'), ...[...packages].sort().map(noticeOf), ...WINDOW_LICENCES.map(read)];
  writeFileSync(path, sections.join(RULE));
}
