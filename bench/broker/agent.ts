// The outside agent of the broker's benchmark, in a process of its own. It echoes, and counts what it is sent.
import { startA2aAgent } from '../../tests/support/a2a-agent.ts';

let heard: string[] = [];
const { url } = await startA2aAgent({
  reply({ text }) {
    heard.push(text);
    return text;
  },
});
process.on('message', () => {
  process.send?.({ received: heard.length, distinct: new Set(heard).size });
  heard = [];
});
process.on('disconnect', () => process.exit());
process.send?.(url);
