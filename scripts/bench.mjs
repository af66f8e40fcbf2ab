// npm run bench [-- NAME...]: each benchmark in a process of its own, one after another.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/paths.mjs';
import { attach } from './lib/run.mjs';
import { main, say } from './lib/say.mjs';
import { setUp } from './lib/set-up.mjs';
import { displayPrefix, installSystemPackages } from './steps/system.mjs';

const ENDING = '.bench.ts';
const ENDED_BY_SIGNAL = 128;

await main(async (asked) => {
  const files = readdirSync(join(root, 'bench')).filter((file) => file.endsWith(ENDING));
  const known = files.map((file) => file.slice(0, -ENDING.length));
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) {
    say(`There is no benchmark named "${unknown}". There are: ${known.join(', ')}.`);
    return 2;
  }

  const { node } = await setUp();
  const broken = [];
  for (const name of asked.length > 0 ? asked : known) {
    console.log(`\n== ${name}`);
    if (name === 'window') await installSystemPackages();
    const display = name === 'window' ? displayPrefix() : [];
    const [command, ...args] = [...display, node, '--expose-gc', join('bench', name + ENDING)];
    const code = await attach(command, args, { cwd: root });
    if (code > ENDED_BY_SIGNAL) return code;
    if (code !== 0) broken.push(name);
  }
  if (broken.length > 0) throw new Error(`Did not finish: ${broken.join(', ')}.`);
});
