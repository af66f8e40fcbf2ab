// The model's draft of a question's SQL. It is only ever a draft, and is withheld unless it passes every check.
import type { Warning } from '../../../contracts/answer.ts';
import type { ChatMessage, ServedBy } from '../../../contracts/calls/model.ts';
import type { Catalog } from '../../../contracts/catalog.ts';
import { errorInfo, hasCode } from '../../../contracts/errors.ts';
import type { Incoming } from '../../../contracts/hub.ts';
import type { Language } from '../../../contracts/language.ts';
import type { Named } from '../../../planner/api.ts';
import { doubtsAbout, type Fault, faultOf } from './check.ts';
import { type Brief, DETAILS, promptFor } from './prompt.ts';
import { relevantTables } from './relevant.ts';
import { queryIn } from './sql-text.ts';

export interface DraftRequest {
  question: string;
  lang: Language;
  today: string;
  catalog: Catalog;
  named: Named;
  model?: string;
  fallback?: string;
}

export type DraftOutcome =
  { kind: 'draft'; sql: string; model: string; warnings: Warning[] } | { kind: 'rejected'; code: string; text: string };

const MOST_TOKENS = 256;
/** About 1,700 tokens. Some servers cut a prompt that is too long, and say nothing. */
const LONGEST_PROMPT = 5000;
const NO_QUERY: Fault = { code: 'draft_not_sql', en: 'it is not a whole query', es: 'no es una consulta completa' };

export async function draftSql(request: DraftRequest, incoming: Incoming): Promise<DraftOutcome> {
  const { question, named, catalog, lang } = request;
  const brief = { ...request, tables: relevantTables(question, named, catalog) };
  try {
    let attempt = await firstAttempt(brief, incoming);
    if (attempt.fault) attempt = await mend(attempt, attempt.fault, brief, incoming);
    const { sql, fault, servedBy } = attempt;
    if (fault) return { kind: 'rejected', code: fault.code, text: withheld(fault, lang) };
    const warnings = [...aboutModel(servedBy, lang), ...doubtsAbout(sql, brief, lang)];
    return { kind: 'draft', sql, model: servedBy.model, warnings };
  } catch (error) {
    incoming.signal.throwIfAborted();
    const { code, message, es = message } = errorInfo(error);
    return { kind: 'rejected', code, text: lang === 'es' ? es : message };
  }
}

interface Attempt {
  messages: ChatMessage[];
  reply: string;
  sql: string;
  fault?: Fault;
  servedBy: ServedBy;
}

async function attemptWith(messages: ChatMessage[], brief: Brief & DraftRequest, incoming: Incoming): Promise<Attempt> {
  const { model, fallback } = brief;
  const params = { messages, model, fallback, max_tokens: MOST_TOKENS, stop: [';\n', '\nQuestion:'] };
  const { text: reply, truncated, ...servedBy } = await incoming.hub.call('model.generate', params);
  // A query that was cut short may still run, without its last conditions.
  const sql = truncated && !reply.includes(';') ? undefined : queryIn(reply);
  return { messages, reply, servedBy, sql: sql ?? '', fault: sql ? await faultOf(sql, brief, incoming) : NO_QUERY };
}

async function firstAttempt(brief: Brief & DraftRequest, incoming: Incoming): Promise<Attempt> {
  for (const detail of [DETAILS.full, DETAILS.short]) {
    const messages = promptFor(brief, detail);
    if (messages.reduce((length, { content }) => length + content.length, 0) > LONGEST_PROMPT) continue;
    try {
      return await attemptWith(messages, brief, incoming);
    } catch (error) {
      if (!hasCode(error, 'prompt_too_long')) throw error;
    }
  }
  return attemptWith(promptFor(brief, DETAILS.bare), brief, incoming);
}

/** One more try, in which the model that answered is told what was wrong. */
async function mend(first: Attempt, fault: Fault, brief: Brief & DraftRequest, incoming: Incoming): Promise<Attempt> {
  const { model, replaced } = first.servedBy;
  const messages: ChatMessage[] = [
    ...first.messages,
    { role: 'assistant', content: first.sql || first.reply },
    { role: 'user', content: `That is wrong: ${fault.en}. Correct it.\n${first.messages.at(-1)?.content}` },
  ];
  try {
    const second = await attemptWith(messages, { ...brief, model, fallback: model }, incoming);
    return second.fault ? first : { ...second, servedBy: { ...second.servedBy, replaced } };
  } catch (error) {
    if (hasCode(error, 'prompt_too_long')) return first;
    throw error;
  }
}

function withheld(fault: Fault, lang: Language): string {
  return lang === 'es'
    ? `El borrador del modelo no se muestra, porque ${fault.es}.`
    : `The model's draft is not shown, because ${fault.en}.`;
}

function aboutModel({ model, stand_in, replaced }: ServedBy, lang: Language): Warning[] {
  const standIn = {
    en: `${model} is a stand-in, too small to write good SQL. \`ventana models\` lists better models.`,
    es: `${model} es un sustituto, demasiado pequeño para escribir buen SQL. \`ventana models\` muestra modelos mejores.`,
  };
  const tookOver = {
    en: `${replaced} failed, so ${model} wrote this draft.`,
    es: `${replaced} falló, así que este borrador lo escribió ${model}.`,
  };
  return [
    ...(replaced ? [{ code: 'fallback_model', message: tookOver[lang] }] : []),
    ...(stand_in ? [{ code: 'stand_in_model', message: standIn[lang] }] : []),
  ];
}
