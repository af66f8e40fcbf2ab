// Answers a file of questions, one a line, in order. A bad line gets a failed answer and the rest go on.
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Answer, AskRequest } from '../../runtime/contracts/answer.ts';
import { errorInfo, VentanaError } from '../../runtime/contracts/errors.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import { print, printJson } from '../output.ts';
import { formatAnswer } from './format.ts';
import { type Manner, progressShown } from './once.ts';

interface BatchLine {
  id?: unknown;
  question?: unknown;
  conversation?: unknown;
}

function parseLine(text: string): BatchLine {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** It never reached the hub, so it has no trail. */
function failedAnswer(error: unknown): Answer {
  const { code, message } = errorInfo(error);
  const nothing = { reading: null, sql: null, columns: [], rows: [], truncated: false, warnings: [] };
  const trail = { engine: 'planner', audit_id: '', conversation_id: '', ms: 0 };
  return { status: 'failed', text: message, ...nothing, ...trail, lang: 'en', error: { code, message } };
}

export async function askBatch(
  hub: Hub,
  input: Readable,
  shared: Omit<AskRequest, 'question'>,
  manner: Manner,
  signal: AbortSignal,
): Promise<void> {
  async function answerLine({ question, conversation }: BatchLine, number: number): Promise<Answer> {
    if (typeof question !== 'string') {
      throw new VentanaError('bad_line', `Line ${number} is not a JSON object with a "question".`);
    }
    const conversation_id = String(conversation ?? '') || shared.conversation_id;
    const onProgress = manner.verbose ? progressShown(manner) : undefined;
    return hub.ask({ ...shared, question, conversation_id }, { signal, onProgress });
  }

  let number = 0;
  for await (const text of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY, signal })) {
    number++;
    // Trimming also takes off a byte order mark.
    if (text.trim() === '') continue;
    const line = parseLine(text.trim());
    const answer = await answerLine(line, number).catch(failedAnswer);
    signal.throwIfAborted();
    if (answer.status === 'failed') process.exitCode = 1;
    if (manner.json) printJson({ id: line.id ?? null, ...answer });
    else print(`# ${line.question ?? number}\n${formatAnswer(answer)}\n`);
  }
}
