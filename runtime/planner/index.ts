// The planner's door: a question and a catalog go in; a plan, a question back or a decline comes out.
import type { Catalog } from '../contracts/catalog.ts';
import { answerAbout } from './about/index.ts';
import type { Asked, Named, Outcome, Setting } from './api.ts';
import { Covers } from './compose/covers.ts';
import { suggestedPlan } from './explain/index.ts';
import { chosenBy } from './judge/clarify.ts';
import { scoreOf } from './judge/evidence.ts';
import { modelFor } from './judge/models.ts';
import { answered, declined, outcomeOf } from './outcome.ts';
import type { Plan } from './plan.ts';
import { isTooLong, linksOf, readingsOf } from './read.ts';
import { readUnderRules } from './rules/index.ts';
import { answerSaved } from './saved/index.ts';
import { readAmongSources } from './sources.ts';
import { nearestQuestions, type ReadBack } from './suggest/index.ts';

export { phrasesToLookUp } from './link/values/lookups.ts';

function planned(asked: Asked): Outcome {
  const { catalog, today, memory } = asked;
  if (memory?.offered) {
    const lang = asked.lang ?? memory.lang;
    const chosen = chosenBy(asked.question, memory.offered, { catalog, today, lang });
    if (chosen) return answered(chosen, 1, lang);
  }
  if (isTooLong(asked.question)) return declined(asked, asked.lang ?? linksOf(asked).sentence.lang, 'too_long', []);
  const model = modelFor(asked);
  return outcomeOf(asked, readingsOf(asked, model.ranker), model);
}

/** A catalog has only so many questions to suggest, and they come up again and again. */
const readBack = new WeakMap<Catalog, Map<string, Plan | undefined>>();

/** Reads back the questions that Ventana suggests. They name no values, so none need be looked up. */
export function readBackFor({ catalog, lang, today }: Setting, reader?: Asked['reader']): ReadBack {
  const known = readBack.get(catalog) ?? new Map<string, Plan | undefined>();
  readBack.set(catalog, known);
  return (question) => {
    const key = `${today} ${lang} ${reader !== undefined} ${question}`;
    if (!known.has(key)) {
      const outcome = planned({ question, catalog, lang, today, reader, values: [] });
      known.set(key, outcome.kind === 'plan' ? outcome.plan : undefined);
    }
    return known.get(key);
  };
}

/** What the user has checked comes before anything that the planner makes of the same words. */
function readInOnePlace(asked: Asked): Outcome {
  const suggested = suggestedPlan(asked);
  if (suggested && asked.memory) return answered(suggested, 1, asked.lang ?? asked.memory.lang);
  const outcome = readUnderRules(asked, planned);
  const { lang } = outcome;
  const setting = { catalog: asked.catalog, today: asked.today, lang };
  const known = answerSaved(asked, lang) ?? answerAbout(asked, lang, readBackFor(setting, asked.reader));
  if (known || outcome.kind !== 'decline') return known ?? outcome;
  return { ...outcome, suggestions: nearestQuestions(asked.question, setting, readBackFor(setting, asked.reader)) };
}

export function readQuestion(asked: Asked): Outcome {
  return readAmongSources(asked, readInOnePlace);
}

/** What the likeliest cover of the question names, whether or not any plan comes of it. */
export function namedIn(asked: Asked): Named {
  const linked = linksOf(asked);
  const { links } = new Covers(linked, ({ evidence }) => scoreOf(evidence, modelFor({}).ranker)).best([]);
  const named: Named = { tables: linked.tables.map(({ name }) => name), columns: [], values: [], periods: [] };
  for (const { mention } of links) {
    if (mention.kind === 'period' && mention.period.from && mention.period.to) {
      named.periods.push({ from: mention.period.from, to: mention.period.to });
    }
    if ((mention.kind !== 'thing' && mention.kind !== 'value') || !mention.term.column) continue;
    const place = { table: mention.term.table, column: mention.term.column.name };
    if (mention.kind === 'thing') named.columns.push(place);
    else if (mention.condition.kind === 'in') {
      named.values.push(...mention.condition.values.map((value) => ({ ...place, value: String(value) })));
    }
  }
  return named;
}
