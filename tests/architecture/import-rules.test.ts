import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../runtime/host/installation.ts';
import { scratchFolder } from '../support/scratch.ts';

function brokenRules(folder: string) {
  const depcruise = join(ROOT, 'node_modules/.bin/depcruise');
  const args = [depcruise, '--config', join(ROOT, '.dependency-cruiser.cjs'), '--output-type', 'json', 'runtime'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from}: ${rule.name}`);
}

test('the runtime keeps to its import rules', () => {
  expect(brokenRules(ROOT)).toEqual([]);
});

test('an agent that imports the lake, DuckDB or another agent breaks them', () => {
  const copy = scratchFolder();
  cpSync(join(ROOT, 'runtime'), join(copy, 'runtime'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(copy, 'package.json'));
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  const offenders = {
    'runtime/agents/ventas/lake.ts': "export { openLake } from '../../lake/lake.ts';",
    'runtime/agents/ventas/duck.ts': "export const duckdb = await import('@duckdb/node-api');",
    'runtime/agents/llm/peer.ts': "export { ventasAgent } from '../ventas/index.ts';",
    'runtime/planner/disk.ts': "export { readFileSync } from 'node:fs';",
  };
  for (const [path, source] of Object.entries(offenders)) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), source);
  }

  expect(brokenRules(copy).sort()).toEqual([
    'runtime/agents/llm/peer.ts: agents-never-import-each-other',
    'runtime/agents/ventas/duck.ts: only-the-lake-opens-duckdb',
    'runtime/agents/ventas/lake.ts: room-runtime-agents',
    'runtime/planner/disk.ts: no-io-here',
  ]);
});
