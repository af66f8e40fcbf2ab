import { type Command, Option } from 'commander';
import type { AskRequest, Engine } from '../../runtime/contracts/answer.ts';
import type { Language } from '../../runtime/contracts/language.ts';
import { askBatch } from '../ask/batch.ts';
import { converse } from '../ask/conversation.ts';
import { askOnce, type Manner } from '../ask/once.ts';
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
}

async function sharedRequest(options: AskOptions): Promise<Omit<AskRequest, 'question'>> {
  const { today, conversation, lang, engine, maxRows, team } = options;
  const schema =
    options.schema === undefined ? undefined : ((await readJsonFile(options.schema)) as AskRequest['schema']);
  return { today, conversation_id: conversation, lang, engine, max_rows: maxRows, team, schema };
}

async function ask(words: string[], options: AskOptions): Promise<void> {
  const { batch } = options;
  if (batch !== undefined && words.length > 0) throw usageError('Give either a question or --batch.');
  const request = await sharedRequest(options);
  const lines = batch === undefined ? undefined : await openInput(batch);
  await withHub(async (hub, signal) => {
    if (lines) return askBatch(hub, lines, request, options, signal);
    if (words.length === 0) return converse(hub, request, options);
    const answer = await askOnce(hub, { ...request, question: words.join(' ') }, options, signal);
    if (answer.status === 'failed') process.exitCode = 1;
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
    .option('--verbose', 'show each step on stderr')
    .addOption(jsonOption())
    .action(ask);
}
