// A plan, made ready to run, and its result put into words.
import type { QueryResult } from '../../contracts/rows.ts';
import type { Asked, Explained, Prepared, Setting } from '../api.ts';
import { compile } from '../compile/index.ts';
import type { Plan } from '../plan.ts';
import { currenciesOf } from '../rules/currencies.ts';
import { budgetNotes, explainVariance } from './budget.ts';
import { resultNotes } from './caveats.ts';
import { chartFor, isNumeric, type Plotted } from './chart.ts';
import { chipsOf } from './chips.ts';
import { coverageNotes } from './coverage.ts';
import { negativeNotes } from './credits.ts';
import { likeForLike } from './like-for-like.ts';
import { readingOf } from './reading.ts';
import { ruleNotes } from './rules.ts';
import { mainFigure } from './sentences/breakdown.ts';
import { sentenceOf } from './sentences/index.ts';
import { Sheet, type Slot } from './sheet.ts';
import { voiceOf } from './words/index.ts';

export { readingOf } from './reading.ts';
export { describeRows } from './rows.ts';

/** Throws a `VentanaError`, `plan_unsupported` or `plan_outdated`, for a plan that this data cannot answer. */
export function prepare(plan: Plan, setting: Setting): Prepared {
  const sql = compile(plan, setting.catalog, undefined, setting.lang);
  const voice = voiceOf(setting);
  const fairer = likeForLike(voice, plan);
  const unequal = fairer ? [{ code: 'periods_unequal', message: fairer.message }] : [];
  return {
    sql,
    reading: readingOf(plan, setting),
    chips: chipsOf(plan, setting),
    warnings: [
      ...coverageNotes(voice, plan),
      ...(plan.against ? budgetNotes(voice, plan, plan.against) : []),
      ...unequal,
      ...negativeNotes(voice, plan),
      ...ruleNotes(voice, plan),
    ],
    suggestions: fairer ? [fairer.question] : [],
  };
}

/** The plan behind the question that the last answer suggested, if that is what is now asked. */
export function suggestedPlan({ question, catalog, memory }: Asked): Plan | undefined {
  if (!memory?.plan || !question.includes(' vs ')) return undefined;
  const fairer = likeForLike(voiceOf({ catalog, lang: memory.lang }), memory.plan);
  return fairer?.question === question.trim() ? fairer.plan : undefined;
}

/** The figure that was asked for comes first. A first name stands for the whole of a person's. */
function plottedOf(sheet: Sheet, { columns }: QueryResult): Plotted[] {
  const main = mainFigure(sheet);
  const isPlotted = (slot: Slot) => (main ? sheet.figures.includes(slot) : slot.formats.every(isNumeric));
  if (!main && sheet.slots.length > 2) return [];
  return sheet.slots
    .toSorted((a, b) => Number(b === main && b.of.kind !== 'change') - Number(a === main && a.of.kind !== 'change'))
    .map((slot) => ({
      name: String(columns[slot.at]?.name),
      format: slot.formats[0] ?? { style: 'text' },
      isFigure: isPlotted(slot),
      compared: slot.of.kind === 'sides',
      adds:
        slot.of.kind === 'aggregate' &&
        ['sum', 'count'].includes(slot.of.fn) &&
        currenciesOf(sheet.voice.catalog, sheet.plan).length === 0 &&
        !sheet.plan.groupBy.some(({ kind }) => kind === 'sides'),
    }));
}

/** Its warnings are those that only the rows can show, and add to `prepare`'s. */
export function explain(plan: Plan, setting: Setting, result: QueryResult): Explained {
  if (plan.against) return explainVariance(plan, plan.against, setting, result);
  const sheet = new Sheet(plan, setting, result);
  return {
    text: sentenceOf(sheet),
    chart: chartFor(plottedOf(sheet, result), result.rows.length),
    formats: sheet.slots.flatMap(({ formats }) => formats),
    warnings: resultNotes(sheet),
  };
}
