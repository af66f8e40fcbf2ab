// npm run setup [-- --retry]
import { forgetRefusals } from './lib/refusals.mjs';
import { main, say } from './lib/say.mjs';
import { setUp } from './lib/set-up.mjs';

await main(async (args) => {
  if (args.some((arg) => arg !== '--retry')) {
    say('Usage: npm run setup [-- --retry]   (--retry tries again the downloads that failed in the last day)');
    return 2;
  }
  if (args.includes('--retry')) forgetRefusals();
  const { electron } = await setUp({ needsWindow: true, checksModel: true });
  if (electron) say('Ready: `npm start` opens the window, and bin/ventana is the command.');
  else say('Ready: bin/ventana is the command. The window needs Electron: `npm run setup -- --retry` tries again.');
});
