// The command as npm installs it, used outside the checkout.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../runtime/host/installation.ts';

const SOURCES = {
  'a packed tarball'(folder) {
    const packed = execFileSync('npm', ['pack', '--json', '--pack-destination', folder], {
      cwd: ROOT,
      encoding: 'utf8',
    });
    return join(folder, Object.values(JSON.parse(packed))[0].filename);
  },
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it answers a question`, () => {
    const folder = mkdtempSync(join(tmpdir(), 'ventana-npm-'));
    const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, VENTANA_HOME: join(folder, 'home') } };
    try {
      execFileSync('npm', ['install', '--global', '--install-links', '--prefix', folder, source(folder)], options);
      const answer = execFileSync(join(folder, 'bin', 'ventana'), ['ask', '¿Cuántas ventas hay?', '--json'], options);
      expect(JSON.parse(answer)).toMatchObject({ status: 'answered', rows: [[3000]] });
      const { checks } = JSON.parse(execFileSync(join(folder, 'bin', 'ventana'), ['doctor', '--json'], options));
      expect(checks.find((check) => check.name === 'reader').status).toBe('ok');
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
