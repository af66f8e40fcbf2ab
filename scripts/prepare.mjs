// npm runs this before it packs Ventana, and when it installs it from a git URL. It builds the command.

import { run } from './lib/run.mjs';
import { main } from './lib/say.mjs';
import { findNode } from './steps/node.mjs';

await main(async () => void (await run(await findNode(), ['scripts/build.mjs'])));
