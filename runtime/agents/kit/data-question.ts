// One question's way: to SQL by the llm agent, to rows by the ventas agent, and to a sentence by the llm agent again.
import { MAX_QUESTION_LENGTH, type SingleAnswer } from '../../contracts/answer.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Hub, Incoming } from '../../contracts/hub.ts';
import { DEFAULT_MAX_ROWS } from '../../contracts/rows.ts';
import type { ToolResult } from '../../contracts/tools/index.ts';
import { delegate } from './agent.ts';
import { type AnswerFields, answerOf, failureFields } from './answers.ts';
import {
  DESCRIBE_ROWS,
  type DescribeRowsRequest,
  type Description,
  RUN_SQL,
  type Translation,
  WRITE_SQL,
  type WriteSqlRequest,
} from './exchanges.ts';
import type { AgentIds } from './ids.ts';

export type DataQuestion = WriteSqlRequest & { max_rows?: number };

export interface AnsweredQuestion {
  answer: SingleAnswer;
  /** To send with the conversation's next question. */
  memory: unknown;
}

export function checkQuestion(question: string): void {
  if (question.trim() === '') {
    throw new VentanaError('empty_question', { en: 'The question is empty.', es: 'La pregunta está vacía.' });
  }
  if (question.length > MAX_QUESTION_LENGTH) {
    throw new VentanaError('question_too_long', {
      en: `The question has ${question.length} characters, and the limit is ${MAX_QUESTION_LENGTH}.`,
      es: `La pregunta tiene ${question.length} caracteres y el límite es de ${MAX_QUESTION_LENGTH}.`,
    });
  }
}

async function withRows(
  translation: Translation,
  question: DataQuestion,
  ids: AgentIds,
  hub: Hub,
): Promise<AnswerFields> {
  const { sql, lang, plan } = translation;
  const query = { sql, max_rows: question.max_rows ?? DEFAULT_MAX_ROWS, with_versions: true };
  const { versions, ...result } = await delegate<ToolResult<'query'>>(
    hub,
    { agent: ids.ventas, skill: RUN_SQL },
    query,
  );
  const rows: DescribeRowsRequest = { lang, today: question.today, plan, result };
  const description = await delegate<Description>(hub, { agent: ids.llm, skill: DESCRIBE_ROWS }, rows);
  return {
    ...translation,
    ...result,
    ...description,
    versions,
    // A draft's own text says that it is unchecked, and comes first.
    text: [translation.text, description.text].filter(Boolean).join(' '),
    warnings: [...translation.warnings, ...description.warnings],
  };
}

/** Throws only if it is cancelled: any other failure is an answer that says `failed`. */
export async function answerDataQuestion(
  question: DataQuestion,
  ids: AgentIds,
  { hub, hop, signal }: Incoming,
): Promise<AnsweredQuestion> {
  const started = performance.now();
  let soFar: Pick<AnswerFields, 'engine' | 'lang' | 'sql' | 'reading'> = {
    engine: question.engine === 'model' ? 'model' : 'planner',
    lang: question.lang ?? 'en',
  };
  try {
    if (question.sql === undefined && question.plan === undefined) checkQuestion(question.question);
    const { memory, ...translation } = await delegate<Translation>(hub, { agent: ids.llm, skill: WRITE_SQL }, question);
    const { engine, lang, sql, reading } = translation;
    soFar = { engine, lang, sql, reading };
    const fields = sql === null ? translation : await withRows(translation, question, ids, hub);
    return { answer: answerOf(fields, hop, started), memory };
  } catch (error) {
    signal.throwIfAborted();
    const answer = answerOf({ ...soFar, ...failureFields(error, soFar.lang) }, hop, started);
    return { answer, memory: question.memory };
  }
}
