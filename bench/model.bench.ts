// The local model beside llama-bench, what keeping the prompt evaluated saves, and the classic method beside the planner.
// BENCH_MODEL names another model of the catalogue, or a GGUF's absolute path.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { DETAILS, promptFor } from '../runtime/agents/llm/draft/prompt.ts';
import { queryIn } from '../runtime/agents/llm/draft/sql-text.ts';
import type { ChatMessage } from '../runtime/contracts/calls/model.ts';
import type { Catalog } from '../runtime/contracts/catalog.ts';
import type { Hub } from '../runtime/contracts/hub.ts';
import { connectToHub } from '../runtime/host/client.ts';
import { ROOT } from '../runtime/host/installation.ts';
import { Library } from '../runtime/model/files/library.ts';
import { LoadedModel } from '../runtime/model/llama/loaded-model.ts';
import { compareMs, elapsedMs, median, report, scaled, scratchFolder } from './kit.ts';

const MODEL = process.env.BENCH_MODEL ?? 'smollm2';
const THREADS = process.env.VENTANA_MODEL_THREADS ?? String(Math.min(availableParallelism(), 8));
const RUNS = scaled(5);
const REPLY_TOKENS = 128;
const TODAY = '2025-06-15';
const QUESTIONS = [
  '¿Cuáles son los 3 productos con más importe?',
  'Importe por mes',
  'Total cantidad by producto',
  '¿Cuál es el precio medio por producto?',
  'How many ventas are there?',
];

const outputOf = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });
const provided = (name: string) => outputOf(process.execPath, join(ROOT, 'scripts/provide.mjs'), name).trim();

const signal = new AbortController().signal;
const user = (content: string): ChatMessage => ({ role: 'user', content });
const generate = (model: LoadedModel, messages: ChatMessage[], maxTokens: number, onText?: () => void) =>
  model.generate({ messages, maxTokens, stop: [] }, { signal, onText });

let prompts = 0;
/** Changes a prompt's first words, so that nothing of it has been evaluated before. */
function unseen([first, ...rest]: ChatMessage[]): ChatMessage[] {
  return first ? [{ ...first, content: `${++prompts}. ${first.content}` }, ...rest] : [];
}

function draftPrompt(question: string, catalog: Catalog): ChatMessage[] {
  const named = { tables: [], columns: [], values: [], periods: [] };
  return promptFor({ question, lang: 'es', today: TODAY, catalog, named, tables: catalog.tables }, DETAILS.full);
}

async function generationSpeed(model: LoadedModel): Promise<number> {
  let firstAt = 0;
  const { truncated } = await generate(
    model,
    [user('Write a long story about a lighthouse.')],
    REPLY_TOKENS + 1,
    () => {
      firstAt ||= performance.now();
    },
  );
  if (!truncated) throw new Error('The reply ended too soon to be timed.');
  return (1000 * REPLY_TOKENS) / (performance.now() - firstAt);
}

/** Tokens a second of a prompt of this length, and of generation. */
function llamaBench(path: string, promptTokens: number): { prompt: number; generation: number } {
  const sizes = ['-p', `${promptTokens}`, '-n', `${REPLY_TOKENS}`];
  // With no device it leaves out its BLAS back end, which would slow it on a quantised model.
  const how = ['-t', THREADS, '-dev', 'none', '-r', '1', '-o', 'json'];
  const [prompt, generation] = JSON.parse(
    outputOf(join(provided('llama.cpp'), 'llama-bench'), '-m', path, ...sizes, ...how),
  );
  return { prompt: prompt.avg_ts, generation: generation.avg_ts };
}

async function besideLlamaBench(model: LoadedModel, path: string, prompt: ChatMessage[]): Promise<void> {
  const tokens = model.tokensOf(unseen(prompt)).length;
  const runs: Record<'prompt' | 'generation', { ours: number; peer: number }>[] = [];
  for (let run = 0; run < RUNS; run++) {
    const peer = llamaBench(path, tokens);
    const ours = (1000 * tokens) / (await elapsedMs(() => generate(model, unseen(prompt), 1)));
    runs.push({
      prompt: { ours, peer: peer.prompt },
      generation: { ours: await generationSpeed(model), peer: peer.generation },
    });
  }
  for (const [phase, size] of [
    ['prompt', tokens],
    ['generation', REPLY_TOKENS],
  ] as const) {
    const [ours, peer] = [median(runs.map((run) => run[phase].ours)), median(runs.map((run) => run[phase].peer))];
    report(`${phase} of ${size} tokens, Ventana`, ours, 'tokens/s');
    report(`${phase} of ${size} tokens, llama-bench`, peer, 'tokens/s');
    report(`${phase}, Ventana over llama-bench`, ours / peer, 'times', { atLeast: 0.9 });
  }
}

async function firstToken(model: LoadedModel, catalog: Catalog): Promise<void> {
  const [cold, warm] = [[] as number[], [] as number[]];
  for (let run = 0; run < RUNS; run++) {
    const first = unseen(draftPrompt(questionFor(run), catalog));
    const second = first.with(-1, draftPrompt(questionFor(run + 1), catalog).at(-1) as ChatMessage);
    cold.push(await elapsedMs(() => generate(model, first, 1)));
    warm.push(await elapsedMs(() => generate(model, second, 1)));
  }
  report('first token, cold prompt', median(cold), 'ms');
  report('first token, second question', median(warm), 'ms');
  report('first token, cold over second', median(cold) / median(warm), 'times', { atLeast: 4 });
}

const questionFor = (run: number) => QUESTIONS[run % QUESTIONS.length] as string;

async function promptLookup(plain: LoadedModel, path: string, catalog: Catalog): Promise<void> {
  const looking = await LoadedModel.open(path, { promptLookup: true });
  const draftAll = async (model: LoadedModel) => {
    for (const question of QUESTIONS) await generate(model, draftPrompt(question, catalog), 64);
  };
  const ms = await compareMs({ plain: () => draftAll(plain), looking: () => draftAll(looking) }, { runs: scaled(3) });
  report('a draft, plain decoding', ms.plain / QUESTIONS.length, 'ms');
  report('a draft, prompt-lookup decoding', ms.looking / QUESTIONS.length, 'ms');
  await looking.close();
}

/** One prompt with the schema for the SQL, and a second with the rows for the sentence. */
async function classicAnswer(question: string, catalog: Catalog, hub: Hub): Promise<void> {
  const schema = catalog.tables.map(
    ({ name, columns }) => `${name}(${columns.map((one) => `${one.name} ${one.type}`).join(', ')})`,
  );
  const ask = async (content: string) =>
    (await hub.call('model.generate', { messages: [user(content)], model: MODEL, max_tokens: 100 })).text;
  const sql =
    queryIn(await ask(`Tables: ${schema.join('; ')}\nWrite one SQL query, and nothing else, for: ${question}`)) ?? '';
  const rows = await hub.tool('query', { sql, max_rows: 10 }).then(
    (result) => result.rows,
    () => [],
  );
  await ask(`Question: ${question}\nResult: ${JSON.stringify(rows)}\nAnswer in one sentence.`);
}

async function classicBesidePlanner(hub: Hub, catalog: Catalog): Promise<void> {
  const plannerAnswer = async (question: string) => {
    const { status } = await hub.ask({ question, engine: 'planner', today: TODAY });
    if (status !== 'answered') throw new Error(`The planner did not answer "${question}".`);
  };
  const [classic, planner] = [[] as number[], [] as number[]];
  await plannerAnswer('Importe total');
  await classicAnswer('Importe total', catalog, hub);
  for (let run = 0; run < RUNS; run++) {
    planner.push(await elapsedMs(() => plannerAnswer(questionFor(run))));
    classic.push(await elapsedMs(() => classicAnswer(questionFor(run), catalog, hub)));
  }
  report('an answer, classic method', median(classic), 'ms');
  report('an answer, planner', median(planner), 'ms');
  report('an answer, classic over planner', median(classic) / median(planner), 'times', { atLeast: 30 });
}

process.env.VENTANA_HOME = scratchFolder();
process.env.VENTANA_MODEL_THREADS = THREADS;
// conda-forge's llama-bench is a CPU build.
process.env.VENTANA_MODEL_GPU = 'off';
if (MODEL === 'smollm2') provided(MODEL);
const location = new Library(ROOT).locate(MODEL);
if (!('path' in location)) throw new Error('BENCH_MODEL must name a local model.');
console.log(`${location.name}, ${THREADS} threads`);

const hub = connectToHub();
try {
  const catalog = (await hub.tool('get_catalog', {})).catalog as Catalog;
  const model = await LoadedModel.open(location.path);
  await generate(model, [user('Hello')], 4);
  await besideLlamaBench(model, location.path, draftPrompt(questionFor(0), catalog));
  await firstToken(model, catalog);
  await promptLookup(model, location.path, catalog);
  await model.close();
  await classicBesidePlanner(hub, catalog);
} finally {
  await hub.close();
}
