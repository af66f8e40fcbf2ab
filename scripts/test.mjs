// npm test: the set-up, then every check, even after one fails.
import { checks } from './lib/checks.mjs';
import { main, say } from './lib/say.mjs';
import { setUp } from './lib/set-up.mjs';
import { provideForTests } from './steps/model.mjs';
import { installSystemPackages } from './steps/system.mjs';

await main(async () => {
  const programs = await setUp({ needsWindow: true });
  await installSystemPackages().catch((error) => say(`Could not install what the window needs. ${error.message}`));
  await provideForTests(programs.node);

  let interrupted = false;
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (interrupted = true));

  const results = [];
  for (const { name, run } of checks(programs)) {
    console.log(`\n== ${name}`);
    results.push({ name, ...(await run()) });
    if (interrupted) throw new Error('Interrupted.');
  }

  console.log();
  for (const { name, failed, skipped } of results) {
    console.log(`${failed ? 'FAILED' : 'ok    '} ${name}${skipped ? ` (${skipped} skipped)` : ''}`);
  }
  const total = (field) => results.reduce((sum, result) => sum + result[field], 0);
  console.log(`${total('passed')} passed, ${total('failed')} failed`);
  return total('failed') === 0 ? 0 : 1;
});
