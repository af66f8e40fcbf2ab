// Builds the command and the hub, and nothing else.
import { bundle } from './lib/bundle.mjs';
import { main } from './lib/say.mjs';

await main(bundle);
