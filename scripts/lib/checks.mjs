// What `npm test` runs. Each check gives how many things passed, failed and were skipped.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { displayPrefix, hasDisplay } from '../steps/system.mjs';
import { root, stateFolder } from './paths.mjs';
import { attach, onPath, packageCommand } from './run.mjs';
import { say } from './say.mjs';

const SOURCE_FOLDERS = ['runtime', 'cli', 'electron', 'renderer'];
const PASSED = { passed: 1, failed: 0, skipped: 0 };
const FAILED = { passed: 0, failed: 1, skipped: 0 };

export function checks({ node, electron }) {
  const passes = async (...args) => ((await attach(node, args, { cwd: root })) === 0 ? PASSED : FAILED);
  const types = typeScriptProjects().map((project) => ({
    name: `types (${project})`,
    run: () => passes(packageCommand('typescript', 'tsc'), '-p', project),
  }));
  return [
    { name: 'lint', run: () => passes(packageCommand('@biomejs/biome', 'biome'), 'ci') },
    ...types,
    { name: 'import rules', run: () => passes(packageCommand('dependency-cruiser', 'depcruise'), ...SOURCE_FOLDERS) },
    { name: 'unit and protocol tests', run: () => vitest(node) },
    { name: 'window tests', run: () => playwright(node, electron) },
  ];
}

function typeScriptProjects() {
  const nested = SOURCE_FOLDERS.filter((folder) => existsSync(join(root, folder))).flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const isProject = (path) => /(^|[\\/])tsconfig(\.\w+)?\.json$/.test(path) && !path.endsWith('.base.json');
  return [...readdirSync(root), ...nested].filter(isProject);
}

function vitest(node) {
  const report = join(stateFolder, 'vitest.json');
  const args = ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  return counted([node, packageCommand('vitest'), ...args], process.env, report, (totals) => ({
    passed: totals.numPassedTests,
    failed: totals.numFailedTests,
    skipped: totals.numPendingTests,
  }));
}

function playwright(node, electron) {
  const missing = !electron ? 'Electron' : !hasDisplay() && !onPath('xvfb-run') && 'a display or xvfb-run';
  if (missing) {
    say(`The window's tests need ${missing}.`);
    return FAILED;
  }
  const report = join(stateFolder, 'playwright.json');
  const command = [
    ...displayPrefix(),
    node,
    packageCommand('@playwright/test', 'playwright'),
    'test',
    '--reporter=list,json',
  ];
  return counted(command, { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report }, report, ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  }));
}

async function counted([command, ...args], env, report, countsOf) {
  rmSync(report, { force: true });
  const code = await attach(command, args, { cwd: root, env });
  if (!existsSync(report)) return FAILED;
  const counts = countsOf(JSON.parse(readFileSync(report, 'utf8')));
  // A file that does not load, or an error outside any test, fails the run without failing a test.
  return code === 0 ? counts : { ...counts, failed: Math.max(counts.failed, 1) };
}
