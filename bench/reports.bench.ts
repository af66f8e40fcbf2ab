// How long a report takes, and what the supervisor adds to a plain question.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectToHub } from '../runtime/host/index.ts';
import { resultOf, userMessage } from '../runtime/wire/tasks.ts';
import { compareMs, elapsedMs, medianMs, report, scaled, scratchFolder } from './kit.ts';

const ROWS = scaled(100_000, 2000);
const REPORT = 'Hazme un informe de las ventas de 2024 y tradúcelo al inglés';
const QUESTION = '¿Cuánto facturamos en marzo de 2024?';

const folder = scratchFolder();
const file = join(folder, 'ventas.csv');
const lines = Array.from({ length: ROWS }, (_, i) => {
  const date = new Date(Date.UTC(2023, 0, 1 + (i % 890))).toISOString().slice(0, 10);
  return [date, `Artículo ${(i * 7) % 201}`, `Tienda ${i % 13}`, 1 + (i % 9), 2.5 + (i % 97)].join();
});
writeFileSync(file, ['fecha,producto,tienda,cantidad,precio', ...lines].join('\n'));
const hub = connectToHub(join(folder, 'home'));
await hub.tool('import_data', { paths: [file] });

async function ask(question: string): Promise<void> {
  const { status, text } = await hub.ask({ question });
  if (status !== 'answered') throw new Error(`"${question}" was not answered: ${text}`);
}

/** The same three messages that the supervisor sends, with no supervisor. */
async function byHand(): Promise<void> {
  const send = async (agent: string, skill: string, data: object) =>
    resultOf(await hub.send(agent, userMessage({ data }, { skill }))) as Record<string, unknown>;
  const { sql, plan, lang } = await send('llm', 'write_sql', { question: QUESTION });
  await send('llm', 'describe_rows', { lang, plan, result: await send('ventas', 'run_sql', { sql }) });
}

const rows = ROWS.toLocaleString('en');
report(`A hub's first report, translated, on ${rows} rows`, await elapsedMs(() => ask(REPORT)), 'ms', { atMost: 1000 });
report('The same, warm (median)', await medianMs(() => ask(REPORT), { runs: 9 }), 'ms', { atMost: 1000 });
const ms = await compareMs({ supervised: () => ask(QUESTION), byHand }, { runs: 51, warmUps: 10 });
report('A plain question, through the supervisor', ms.supervised, 'ms');
report('  its three messages, sent by hand', ms.byHand, 'ms');
await hub.close();
