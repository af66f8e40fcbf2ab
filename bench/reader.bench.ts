// What the trained reader costs: a warm question from end to end, a cold command, and the hub's memory.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { attachToHub, connectToHub, ROOT } from '../runtime/host/index.ts';
import { buildSchema } from '../training/corpus/cases.ts';
import { TODAY } from '../training/ranker/datasets.ts';
import { elapsedMs, median, memoryMb, percentile, report, scaled, scratchFolder } from './kit.ts';

/** A plain sales table, an export, a star and an application's database. */
const SCHEMAS = ['ventas-menaje', 'crm-pipeline', 'cadena-zapaterias', 'law-firm'];
const WARM_UPS = 5;
const COLD_RUNS = scaled(5);
const SETTINGS = ['on', 'off'] as const;

const folder = scratchFolder();

async function hubEnds(home: string): Promise<void> {
  const hub = await attachToHub(home);
  const { pids = [] } = (await hub?.call('hub.status', {})) ?? {};
  await hub?.close();
  const isRunning = (pid: number) => {
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  };
  while (pids.some(isRunning)) await sleep(100);
}

async function warmCosts(name: string, setting: string) {
  const { cases } = await buildSchema(join(ROOT, 'corpus', name), folder);
  const questions = cases.filter(({ before }) => !before).map(({ question }) => question);
  const home = join(folder, `${name}-${setting}`);
  process.env.VENTANA_READER = setting;
  const hub = connectToHub(home);
  await hub.tool('import_data', { paths: (cases[0]?.data ?? []).map((path) => join(folder, path)) });
  const times: number[] = [];
  for (const question of questions)
    times.push(await elapsedMs(() => hub.ask({ question, today: TODAY, engine: 'planner' })));
  const { pids } = await hub.call('hub.status', {});
  const memory = pids.reduce((sum, pid) => sum + memoryMb(pid), 0);
  await hub.close();
  await hubEnds(home);
  return { home, question: questions[0] ?? '', times: times.slice(WARM_UPS), memory };
}

async function coldMs(home: string, question: string, setting: string): Promise<number> {
  const env = { ...process.env, VENTANA_HOME: home, VENTANA_READER: setting };
  const args = [join(ROOT, 'bin', 'ventana.mjs'), 'ask', '--engine', 'planner', question];
  const ms = await elapsedMs(() => execFileSync(process.execPath, args, { env, stdio: 'ignore' }));
  await hubEnds(home);
  return ms;
}

const warm = { on: [] as number[], off: [] as number[] };
for (const name of SCHEMAS) {
  const [on, off] = [await warmCosts(name, 'on'), await warmCosts(name, 'off')];
  warm.on.push(...on.times);
  warm.off.push(...off.times);
  const cold = { on: [] as number[], off: [] as number[] };
  for (let run = 0; run < COLD_RUNS; run++) {
    for (const setting of SETTINGS) cold[setting].push(await coldMs(on.home, on.question, setting));
  }
  report(`${name}: a cold \`ventana ask\` without the reader`, median(cold.off), 'ms');
  report('  the reader adds', median(cold.on) - median(cold.off), 'ms', { atMost: 1000 });
  report("  and to the hub's memory", on.memory - off.memory, 'MB', { atMost: 200 });
}
report(`A warm question from end to end, median of ${warm.on.length}`, median(warm.on), 'ms', { atMost: 100 });
report('  95th percentile', percentile(warm.on, 95), 'ms');
report('  median without the reader', median(warm.off), 'ms');
