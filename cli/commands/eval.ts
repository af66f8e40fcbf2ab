import { type Command, Option } from 'commander';
import type { Engine } from '../../runtime/contracts/answer.ts';
import { readCases } from '../eval/cases.ts';
import { type Contender, type Marked, mark, OUTCOMES, type Reference, referenceOf } from '../eval/score.ts';
import { isoDate, type JsonOption, jsonOption, usageError } from '../options.ts';
import { print, printJson, progressLine, say } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';
import { modelId } from './models.ts';

interface EvalOptions extends JsonOption {
  engine?: Engine;
  model?: string[];
  today?: string;
  verbose?: boolean;
}

type Score = ReturnType<typeof scoreOf>;

function contendersOf({ engine, model: models, today }: EvalOptions): Contender[] {
  if (!models) return [{ engine: engine ?? 'planner', today }];
  if (engine === 'planner') throw usageError('The planner uses no model: leave out --model or --engine.');
  return models.map((model) => ({ engine: engine ?? 'model', model: modelId(model), today }));
}

function scoreOf({ engine, model }: Contender, results: Marked[]) {
  const counts = Object.fromEntries(
    OUTCOMES.map((name) => [name, results.filter(({ outcome }) => outcome === name).length]),
  );
  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    engine,
    model: model ?? null,
    cases: results.length,
    counts,
    median_ms: times[times.length >> 1] ?? 0,
    results,
  };
}

function summaryOf(scores: Score[]): string {
  const titles = ['', 'questions', ...OUTCOMES.map((name) => name.replace('_', ' ')), 'median ms'];
  const rows = scores.map(({ engine, model, cases, counts, median_ms }) => [
    model ?? engine,
    cases,
    ...Object.values(counts).map((count) => `${((100 * count) / cases).toFixed(1)}%`),
    Math.round(median_ms),
  ]);
  return formatTable(titles, rows, titles.map(Boolean));
}

function missesOf({ engine, model, results }: Score): string[] {
  return results
    .filter(({ outcome }) => !outcome.endsWith('right'))
    .map(
      ({ id, outcome, question, sql, text }) =>
        `${model ?? engine}, ${id}, ${outcome}: ${question}\n  ${(sql ?? text).replaceAll(/\s+/g, ' ')}`,
    );
}

async function evaluate(file: string, options: EvalOptions): Promise<void> {
  const contenders = contendersOf(options);
  const cases = await readCases(file);
  const { onProgress, clear } = progressLine();
  const scores = await withHub(async (hub, signal) => {
    // All the references first, so that a mistake in one does not end a long run.
    const references: Reference[] = [];
    for (const one of cases) references.push(await referenceOf(one, hub, signal));

    const scored: Score[] = [];
    for (const contender of contenders) {
      const results: Marked[] = [];
      for (const [done, one] of cases.entries()) {
        onProgress({
          kind: 'work',
          message: `Asking ${contender.model ?? contender.engine}`,
          done,
          total: cases.length,
        });
        results.push(await mark(one, references[done] ?? null, contender, hub, signal));
      }
      scored.push(scoreOf(contender, results));
    }
    return scored;
  }).finally(clear);

  if (options.json) printJson(scores);
  else print([...(options.verbose ? scores.flatMap(missesOf) : []), summaryOf(scores)].join('\n'));
  const failure = scores.flatMap(({ results }) => results).find(({ outcome }) => outcome === 'failed');
  if (failure) {
    say(`ventana: question ${failure.id} failed: ${failure.text}`);
    process.exitCode = 1;
  }
}

export function register(program: Command): void {
  program
    .command('eval')
    .description('score the planner or a model on your own questions')
    .argument('<file>', 'a line {question, sql} for each question, or - for stdin')
    .addOption(
      new Option('--engine <engine>', 'what writes the SQL (default: planner)').choices(['auto', 'planner', 'model']),
    )
    .option('--model <model>', 'score this model; repeat it to compare several', (model, others: string[] = []) => [
      ...others,
      model,
    ])
    .option('--today <date>', 'the date that "today" means, as YYYY-MM-DD', isoDate)
    .option('--verbose', 'list the questions that were not answered rightly')
    .addOption(jsonOption())
    .action(evaluate);
}
