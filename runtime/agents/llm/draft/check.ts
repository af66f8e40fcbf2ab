// Whether a draft may be shown: it must use what the question named, invent nothing, and run.
import type { Warning } from '../../../contracts/answer.ts';
import { errorInfo, hasCode } from '../../../contracts/errors.ts';
import type { Incoming } from '../../../contracts/hub.ts';
import type { Language, Wording } from '../../../contracts/language.ts';
import { fold } from '../../../planner/tokens.ts';
import { EXAMPLE_LIMIT, examplesOn, hasTimeOfDay } from './examples.ts';
import { limitsIn, missedNumber, numbersAsked } from './numbers.ts';
import { datesIn, missedPeriod, spellPeriod } from './periods.ts';
import type { Brief } from './prompt.ts';
import { type SqlToken, sqlTokens } from './sql-text.ts';

/** Why a draft is not shown, as the end of a sentence about it. */
export interface Fault extends Wording {
  code: string;
}

export async function faultOf(sql: string, brief: Brief, incoming: Incoming): Promise<Fault | undefined> {
  const tokens = sqlTokens(sql);
  return (
    readsNoTable(tokens, brief) ??
    ignoresValue(tokens, brief) ??
    ignoresPeriod(tokens, brief) ??
    ignoresNumber(tokens, brief) ??
    inventsFilter(tokens, brief) ??
    copiesLimit(tokens, brief) ??
    (await failsToRun(sql, incoming))
  );
}

const has = (tokens: SqlToken[], name: string) =>
  tokens.some(({ kind, value }) => kind === 'name' && value === name.toLowerCase());

function readsNoTable(tokens: SqlToken[], { catalog }: Brief): Fault | undefined {
  if (has(tokens, 'from') && catalog.tables.some(({ name }) => has(tokens, name.split('.').at(-1) ?? name))) return;
  return { code: 'draft_reads_no_table', en: 'it reads none of your tables', es: 'no lee ninguna de tus tablas' };
}

function ignoresValue(tokens: SqlToken[], { named }: Brief): Fault | undefined {
  const ignoresCase = ['ilike', 'lower', 'upper'].some((name) => has(tokens, name));
  const spelt = (text: string) => (ignoresCase ? text.toLowerCase() : text);
  const literals = tokens.filter(({ kind }) => kind === 'text' || kind === 'number').map(({ value }) => value);
  const isUsed = (value: string) => literals.some((literal) => picks(spelt(literal), spelt(value)));
  // A value may be stored in several columns, and any of them will do.
  const missed = [...Map.groupBy(named.values, ({ value }) => value)].find(
    ([value, places]) => !isUsed(value) || !places.some(({ column }) => has(tokens, column)),
  )?.[0];
  if (missed === undefined) return;
  return { code: 'draft_ignores_value', en: `it leaves out "${missed}"`, es: `no tiene en cuenta «${missed}»` };
}

/** The value itself, or a LIKE pattern that holds some of it. */
function picks(literal: string, value: string): boolean {
  const part = literal.replace(/^%|%$/g, '');
  return literal === value || (part !== literal && part.length > 2 && value.includes(part));
}

function ignoresPeriod(tokens: SqlToken[], { named, tables }: Brief): Fault | undefined {
  const missed = missedPeriod(tokens, named.periods, tables.some(hasTimeOfDay));
  if (!missed) return;
  const period = spellPeriod(missed);
  return { code: 'draft_ignores_period', en: `it does not keep to ${period}`, es: `no se ciñe a ${period}` };
}

function ignoresNumber(tokens: SqlToken[], brief: Brief): Fault | undefined {
  const missed = missedNumber(tokens, brief);
  if (missed === undefined) return;
  return {
    code: 'draft_ignores_number',
    en: `it leaves out the number ${missed}`,
    es: `no tiene en cuenta el número ${missed}`,
  };
}

/** A small model is apt to copy an example's filter into a question that has none. */
function inventsFilter(tokens: SqlToken[], { question, named, tables, catalog }: Brief): Fault | undefined {
  const isAsked = (text: string) => fold(question).includes(fold(text));
  const dates = named.periods.length > 0 ? [] : datesIn(tokens).filter((date) => !isAsked(date.slice(0, 4)));
  const conditions = (tables[0] ? examplesOn(tables[0], catalog) : []).flatMap((example) => example.conditions);
  const ofExamples = sqlTokens(conditions.join(' ')).filter(
    (token) => token.kind === 'text' && datesIn([token]).length === 0,
  );
  const copied = ofExamples
    .map(({ value }) => value)
    .filter((text) => tokens.some(({ kind, value }) => kind === 'text' && value === text))
    .filter((text) => !isAsked(text) && !named.values.some(({ value }) => value === text));
  const [invented] = [...dates, ...copied];
  if (invented === undefined) return;
  return {
    code: 'draft_invents_filter',
    en: `it filters by "${invented}", which the question does not name`,
    es: `filtra por «${invented}», que la pregunta no menciona`,
  };
}

function copiesLimit(tokens: SqlToken[], brief: Brief): Fault | undefined {
  const isAsked = numbersAsked(brief).some(({ value }) => value === EXAMPLE_LIMIT);
  if (isAsked || !limitsIn(tokens).includes(EXAMPLE_LIMIT)) return;
  return {
    code: 'draft_invents_limit',
    en: `it keeps only ${EXAMPLE_LIMIT} rows, which the question does not ask for`,
    es: `se queda con solo ${EXAMPLE_LIMIT} filas, y la pregunta no lo pide`,
  };
}

/** The lake's guard, binder and limits all have their say in this one call. */
async function failsToRun(sql: string, { hub, signal }: Incoming): Promise<Fault | undefined> {
  try {
    await hub.tool('query', { sql, max_rows: 1 });
    return undefined;
  } catch (error) {
    signal.throwIfAborted();
    const { message, es = message } = errorInfo(error);
    const code = hasCode(error, 'sql_refused', 'forbidden') ? 'draft_refused' : 'draft_does_not_run';
    return { code, en: `it does not run (${message})`, es: `no se puede ejecutar (${es})` };
  }
}

/** What is no reason to hide a draft, but is one to read its SQL. */
export function doubtsAbout(sql: string, { named }: Brief, lang: Language): Warning[] {
  const tokens = sqlTokens(sql);
  const unused = [...new Set(named.columns.map(({ column }) => column))].filter((column) => !has(tokens, column));
  if (unused.length === 0 || /select\s+\*/i.test(sql)) return [];
  const message = {
    en: `The question seems to name ${unused.join(', ')}, which the draft does not use.`,
    es: `La pregunta parece mencionar ${unused.join(', ')}, que el borrador no usa.`,
  };
  return [{ code: 'draft_ignores_column', message: message[lang] }];
}
