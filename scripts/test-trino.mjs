// npm run test:trino: live sources against a real Trino, which is too big to fetch and start in `npm test`.
import { root } from './lib/paths.mjs';
import { attach, packageCommand } from './lib/run.mjs';
import { main } from './lib/say.mjs';
import { setUp } from './lib/set-up.mjs';

await main(async (args) => {
  const { node } = await setUp();
  const vitest = [packageCommand('vitest'), 'run', '--config', 'tests/trino/vitest.config.ts'];
  return attach(node, [...vitest, ...args], { cwd: root });
});
