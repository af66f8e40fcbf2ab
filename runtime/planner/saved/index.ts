// Questions that the user checked and saved, asked again with the same or with other values and periods.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Language } from '../../contracts/language.ts';
import type { Asked, Outcome } from '../api.ts';
import { compile } from '../compile/index.ts';
import { coverageOf, periodWarning } from '../explain/coverage.ts';
import { readingOf } from '../explain/reading.ts';
import { voiceOf } from '../explain/words/index.ts';
import { periodPhrase } from '../explain/words/periods.ts';
import { listed, numeral, quoted, type Voice } from '../explain/words/voice.ts';
import { fieldAt, isSame } from '../inspect.ts';
import { findNumbers } from '../numbers/index.ts';
import type { Field } from '../plan.ts';
import { earlier } from '../time/calendar.ts';
import { findPeriods } from '../time/index.ts';
import { fold, type Token, tokenize } from '../tokens.ts';
import { type Filling, fit } from './match.ts';
import { isSamePeriod } from './plan-query.ts';
import type { Swaps } from './query.ts';
import { isSlight, type Template, templateOf } from './template.ts';

const templates = new WeakMap<Catalog, Partial<Record<Language, Template[]>>>();

/** The latest first. */
function templatesOf(catalog: Catalog, lang: Language): Template[] {
  const known = templates.get(catalog) ?? {};
  templates.set(catalog, known);
  known[lang] ??= catalog.saved
    .toSorted((a, b) => b.saved_at.localeCompare(a.saved_at))
    .map((saved) => templateOf(saved, catalog, lang));
  return known[lang];
}

/** The date of the tables that a query reads, if they have just one between them. */
function dateOf({ saved }: Template, catalog: Catalog): Field | undefined {
  const sql = fold(saved.sql);
  const dates = catalog.tables.flatMap(({ name, date }) =>
    date && sql.includes(fold(name)) && sql.includes(fold(date)) ? fieldAt({ table: name }, date) : [],
  );
  return dates.length === 1 ? dates[0] : undefined;
}

function swapsOf(fillings: Filling[]): Swaps | undefined {
  const swaps: Swaps = { values: new Map(), numbers: new Map(), periods: [] };
  for (const filling of fillings) {
    if (filling.kind === 'period') swaps.periods.push([filling.old, filling.next]);
    else if (filling.kind === 'value') swaps.values.set(filling.old, filling.next);
    // A number that was said twice must be the same both times.
    else if ((swaps.numbers.get(filling.old) ?? filling.next) !== filling.next) return undefined;
    else swaps.numbers.set(filling.old, filling.next);
  }
  return swaps;
}

const isChanged = (one: Filling) => (one.kind === 'period' ? !isSamePeriod(one.old, one.next) : one.old !== one.next);

function sqlReading(voice: Voice, { saved }: Template, fillings: Filling[]): string {
  const { say } = voice;
  const changes = fillings.filter(isChanged).map((one) => {
    if (one.kind === 'period') return periodPhrase({ ...voice, spelled: true }, one.next);
    const [old, next] = [one.old, one.next].map((value) =>
      typeof value === 'number' ? numeral(voice, value, 0, 10) : value,
    );
    return say(`con ${next} en vez de ${old}`, `with ${next} instead of ${old}`);
  });
  const source = `${say('Pregunta guardada', 'Saved question')} ${quoted(voice, saved.question)}`;
  return changes.length > 0 ? `${source}, ${listed(voice, changes)}` : source;
}

/** The very same words keep the query that was checked, unless it has dates that have since moved on. */
function isStillExact({ saved }: Template, tokens: Token[], { today, catalog }: Asked, lang: Language): boolean {
  const own = tokenize(saved.question);
  const words = (some: Token[]) => some.flatMap((token) => (isSlight(token) ? [] : token.word));
  if (!isSame(words(own), words(tokens))) return false;
  const [then, now] = [saved.saved_at.slice(0, 10), today].map((day) =>
    findPeriods(own, { today: day, lang, fiscalStart: catalog.fiscalYearStart }),
  );
  return isSame([then], [now]) || /\b(current_date|current_timestamp|now\(|today\()/i.test(saved.sql);
}

function reuse(template: Template, asked: Asked, lang: Language): { outcome: Outcome; changes: number }[] {
  const { catalog, question, today, values } = asked;
  const tokens = tokenize(question);
  const isSaid = (piece: Template['pieces'][number]) =>
    typeof piece !== 'string' || tokens.some(({ word }) => word === piece);
  if (!template.pieces.every(isSaid)) return [];
  const voice = voiceOf({ catalog, lang });
  const date = dateOf(template, catalog);
  const latest = earlier((date && coverageOf(voice, date)?.to) ?? today, today);
  const heard = {
    tokens,
    values,
    periods: findPeriods(tokens, { today, lang, latest, fiscalStart: catalog.fiscalYearStart }),
    numbers: findNumbers(tokens, lang),
  };
  const fillings = isStillExact(template, tokens, asked, lang) ? [] : fit(template.pieces, heard);
  const swaps = fillings && swapsOf(fillings);
  const query = swaps && template.query.swapped(swaps);
  if (!fillings || !query) return [];

  const plan = 'plan' in query ? query.plan : undefined;
  const written =
    'plan' in query
      ? { sql: compile(query.plan, catalog, undefined, lang), reading: readingOf(query.plan, voice) }
      : { sql: query.sql, reading: sqlReading(voice, template, fillings) };
  const warnings = date
    ? heard.periods.flatMap(({ period }) => periodWarning(voice, { kind: 'period', of: date, period }))
    : [];
  const outcome: Outcome = {
    kind: 'saved',
    id: template.saved.id,
    ...written,
    plan,
    warnings,
    lang,
    memory: { lang, plan },
  };
  return [{ outcome, changes: fillings.filter(isChanged).length }];
}

/** Of several that fit, the one that needs the fewest changes.  */
export function answerSaved(asked: Asked, lang: Language): Outcome | undefined {
  const reused = templatesOf(asked.catalog, lang).flatMap((template) => reuse(template, asked, lang));
  return reused.sort((a, b) => a.changes - b.changes)[0]?.outcome;
}
