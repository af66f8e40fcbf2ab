// A question to SQL: a saved question, the planner, or, last and labelled, the model's draft.
import type { Incoming } from '../../contracts/hub.ts';
import type { Language } from '../../contracts/language.ts';
import type { Asked, Memory, Outcome, Setting } from '../../planner/api.ts';
import { editPlan } from '../../planner/edit/index.ts';
import { inPeriod } from '../../planner/edit/period.ts';
import { prepare } from '../../planner/explain/index.ts';
import { unappliedNotes } from '../../planner/explain/rules.ts';
import { voiceOf } from '../../planner/explain/words/index.ts';
import { namedIn, phrasesToLookUp } from '../../planner/index.ts';
import type { Plan } from '../../planner/plan.ts';
import { keptApart } from '../../planner/rules/currencies.ts';
import type { Translation, WriteSqlRequest } from '../kit/exchanges.ts';
import { draftSql } from './draft/index.ts';
import { readLookingUp } from './look-up.ts';
import { periodNotApplied } from './period.ts';
import { localToday } from './today.ts';
import { valuesMatching } from './values.ts';

/** What a question is read with. */
type Means = Pick<Asked, 'catalog' | 'reader'>;

const UNCHECKED = {
  en: 'Unchecked draft: a language model wrote this SQL, and it may be wrong.',
  es: 'Borrador sin comprobar: este SQL lo escribió un modelo de lenguaje y puede estar mal.',
};

function translation(lang: Language, engine: string, fields: Partial<Translation>): Translation {
  return { status: 'answered', text: '', reading: null, sql: null, warnings: [], engine, lang, ...fields };
}

/** A follow-up edits what was asked, which may then no longer need its currencies kept apart. */
function fromPlan(asked: Plan, setting: Setting): Translation {
  const { lang, catalog } = setting;
  const plan = keptApart(catalog, asked);
  return translation(lang, 'planner', { ...prepare(plan, setting), plan, memory: { lang, plan: asked } });
}

function fromOutcome(outcome: Outcome, { catalog, today }: Asked): Translation {
  const { lang, memory } = outcome;
  switch (outcome.kind) {
    case 'plan': {
      const planned = fromPlan(outcome.plan, { catalog, lang, today });
      return { ...planned, warnings: [...outcome.warnings, ...planned.warnings], memory };
    }
    case 'saved':
      if (outcome.plan) return { ...fromPlan(outcome.plan, { catalog, lang, today }), engine: 'saved' };
      return translation(lang, 'saved', {
        sql: outcome.sql,
        reading: outcome.reading,
        warnings: outcome.warnings,
        memory,
      });
    case 'about': {
      const { text, rows } = outcome;
      const typeAt = (i: number) => (rows.some((row) => typeof row[i] === 'number') ? 'DOUBLE' : 'VARCHAR');
      const columns = outcome.columns.map((name, i) => ({ name, type: typeAt(i) }));
      return translation(lang, 'planner', { text, columns, rows, memory });
    }
    case 'clarify':
      return translation(lang, 'planner', { status: 'clarify', text: outcome.text, options: outcome.options, memory });
    case 'decline': {
      const { text, reason, suggestions } = outcome;
      return translation(lang, 'planner', { status: 'declined', text, reason, suggestions, memory });
    }
  }
}

/** No follow-up builds on a draft, so it leaves no plan in the memory. */
async function fromModel(
  asked: Asked,
  lang: Language,
  request: WriteSqlRequest,
  incoming: Incoming,
): Promise<Translation> {
  const { model, fallback } = request;
  const draft = await draftSql({ ...asked, lang, named: namedIn(asked), model, fallback }, incoming);
  const fields: Partial<Translation> =
    draft.kind === 'draft'
      ? { status: 'draft', text: UNCHECKED[lang], sql: draft.sql, warnings: draft.warnings }
      : { status: 'declined', text: draft.text, reason: { code: draft.code, words: [] } };
  return translation(lang, 'model', { ...fields, memory: { lang } });
}

async function fromQuestion(asked: Asked, request: WriteSqlRequest, incoming: Incoming): Promise<Translation> {
  const { engine = 'auto' } = request;
  const outcome = await readLookingUp(asked, incoming);
  if (engine === 'model') return fromModel(asked, outcome.lang, request, incoming);

  const planned = fromOutcome(outcome, asked);
  if (engine === 'planner' || outcome.kind !== 'decline' || !outcome.draftable) return planned;
  const drafted = await fromModel(asked, outcome.lang, request, incoming);
  return drafted.status === 'draft' ? drafted : { ...planned, text: `${planned.text} ${drafted.text}` };
}

async function asAsked(
  request: WriteSqlRequest,
  { catalog, reader }: Means,
  today: string,
  incoming: Incoming,
): Promise<Translation> {
  const { question, sql, edit } = request;
  const memory = (request.memory ?? undefined) as Memory | undefined;
  const lang = request.lang ?? memory?.lang ?? 'en';
  if (sql !== undefined) return translation(lang, 'sql', { sql, memory: { lang } });

  if (request.plan !== undefined) {
    const [plan, setting] = [request.plan as Plan, { catalog, lang, today }];
    const values =
      edit?.action === 'replace' ? await valuesMatching(phrasesToLookUp(edit.words, catalog), incoming) : [];
    return fromPlan(edit ? editPlan(plan, edit, setting, values) : plan, setting);
  }
  const values = await valuesMatching(phrasesToLookUp(question, catalog), incoming);
  return fromQuestion({ question, catalog, values, today, memory, reader, lang: request.lang }, request, incoming);
}

async function translated(request: WriteSqlRequest, means: Means, incoming: Incoming): Promise<Translation> {
  const { catalog } = means;
  const { period, today = localToday() } = request;
  const asked = await asAsked(request, means, today, incoming);
  if (!period || asked.sql === null) return asked;
  const setting = { catalog, lang: asked.lang, today };
  const moved = asked.plan === undefined ? undefined : inPeriod(catalog, asked.plan as Plan, period);
  if (moved) return fromPlan(moved, setting);
  return { ...asked, warnings: [periodNotApplied(period, setting), ...asked.warnings] };
}

export async function translate(request: WriteSqlRequest, means: Means, incoming: Incoming): Promise<Translation> {
  const { catalog } = means;
  const result = await translated(request, means, incoming);
  const { sql, plan, lang, warnings } = result;
  if (!sql || plan || result.engine === 'sql') return result;
  return { ...result, warnings: [...warnings, ...unappliedNotes(voiceOf({ catalog, lang }), sql)] };
}
