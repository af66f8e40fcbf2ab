import { type Command, Option } from 'commander';
import type { AskRequest, Engine } from '../../runtime/contracts/answer.ts';
import type { Language } from '../../runtime/contracts/language.ts';
import { askBatch } from '../ask/batch.ts';
import { converse } from '../ask/conversation.ts';
import { askOnce, type Manner } from '../ask/once.ts';
import { reportFormatOf, saveReport } from '../ask/report-file.ts';
import { openInput, readJsonFile } from '../files.ts';
import { isoDate, jsonOption, maxRowsOption, usageError } from '../options.ts';
import { withHub } from '../with-hub.ts';

interface AskOptions extends Manner {
  today?: string;
  conversation?: string;
  lang?: Language;
  engine?: Engine;
  maxRows?: number;
  team?: string;
  schema?: string;
  batch?: string;
  out?: string;
}

async function sharedRequest(options: AskOptions): Promise<Omit<AskRequest, 'question'>> {
  const { today, conversation, lang, engine, maxRows, team, verbose } = options;
  const schema =
    options.schema === undefined ? undefined : ((await readJsonFile(options.schema)) as AskRequest['schema']);
  return { today, conversation_id: conversation, lang, engine, max_rows: maxRows, team, schema, verbose };
}

async function ask(words: string[], options: AskOptions): Promise<void> {
  const { batch, out } = options;
  if (batch !== undefined && words.length > 0) throw usageError('Give either a question or --batch.');
  if (out !== undefined && words.length === 0) throw usageError('--out needs a question.');
  const format = out === undefined ? undefined : reportFormatOf(out);
  const request = await sharedRequest(options);
  const lines = batch === undefined ? undefined : await openInput(batch);
  await withHub(async (hub, signal) => {
    if (lines) return askBatch(hub, lines, request, options, signal);
    if (words.length === 0) return converse(hub, request, options);
    const answer = await askOnce(hub, { ...request, question: words.join(' ') }, options, signal);
    if (answer.status === 'failed') process.exitCode = 1;
    else if (out && format) await saveReport(hub, answer, out, format);
  });
}

export function register(program: Command): void {
  program
    .command('ask')
    .description('ask a question in Spanish or English; with none, hold a conversation')
    .argument('[question...]')
    .option('--today <date>', 'the date that "today" means, as YYYY-MM-DD', isoDate)
    .option('--conversation <id>', 'go on with this conversation, or start one with this id')
    .addOption(new Option('--lang <language>', "the answer's language (default: the question's)").choices(['es', 'en']))
    .addOption(
      new Option('--engine <engine>', 'what writes the SQL (default: auto)').choices(['auto', 'planner', 'model']),
    )
    .addOption(maxRowsOption())
    .option('--team <name>', 'the team that answers')
    .option('--schema <file>', "a JSON Schema for the answer's output")
    .option('--batch <file>', 'answer each line, {id, question, conversation?}, of a file or of - for stdin')
    .option('--reword', 'after the exact sentence, have the model word it more freely')
    .option('--out <file>', 'also save the answer as a report, in a .html or .md file')
    .option('--stream', "show each worker's result on stderr as it comes")
    .option('--verbose', 'show each step, and the reason for each delegation, on stderr')
    .addOption(jsonOption())
    .action(ask);
}
