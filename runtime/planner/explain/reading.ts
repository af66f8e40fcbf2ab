// How a question was read, in the data's own names, so that the user can check it without reading SQL.
import type { Setting } from '../api.ts';
import { distinctParts, isFigure, isList, isSame, kindOf, measureOf, partsOfPlan, within } from '../inspect.ts';
import type { Condition, Expression, NamedMeasure, Plan, Sides } from '../plan.ts';
import { againstPhrase } from './budget.ts';
import { rulePhrases } from './rules.ts';
import { conditionPhrase } from './words/conditions.ts';
import { thingsShown, voiceOf } from './words/index.ts';
import { formulaText, measureNoun, rowsOf } from './words/names.ts';
import { changeWord, distinctThings, keyNames, superlative, termOf, thingsOf } from './words/terms.ts';
import { capitalised, listed, phrase, type Voice } from './words/voice.ts';

const MOST_COLUMNS = 6;

/** A change that stands beside the two figures it is between needs no more than its name. */
export function shownName(voice: Voice, { select }: Plan, shown: Expression): string {
  const isShown = (figure: Expression) => select.some((one) => isSame(one, figure));
  const isBeside = shown.kind === 'change' && isShown(shown.value) && isShown(shown.base);
  return (isBeside ? changeWord(voice, shown.as) : termOf(voice, shown)).text;
}

function subjectOf(voice: Voice, plan: Plan): string {
  const { say, catalog } = voice;
  const { select, groupBy } = plan;
  const names = (some: Expression[]) => some.map((one) => shownName(voice, plan, one));
  const plurals = (some: Expression[]) => some.map((one) => thingsOf(voice, one).many.text);
  if (isList(catalog, plan)) {
    if (select.every(({ kind }) => kind === 'entity')) return listed(voice, plurals(select));
    const [only, second] = select;
    if (plan.distinct && only && !second) return distinctThings(voice, only).many.text;
    const rows = rowsOf(voice, { table: plan.from }).many.text;
    if (select.length > MOST_COLUMNS) return rows;
    const columns = `${listed(voice, names(select))} ${say('de', 'of')} ${rows}`;
    return plan.distinct ? `${columns}, ${say('sin repetir', 'without repeats')}` : columns;
  }
  const keys = groupBy.filter(({ kind }) => kind !== 'sides');
  const shown = select.filter((one) => !groupBy.some((key) => isSame(key, one)));
  if (!shown.some((one) => isFigure(catalog, one))) return listed(voice, [...plurals(keys), ...names(shown)]);
  return phrase(listed(voice, names(shown)), keys.length > 0 && `${say('por', 'by')} ${keyNames(voice, keys)}`);
}

export function comparisonPhrase(voice: Voice, { sides }: Sides): string {
  const names = sides.map((side) =>
    voice.qualify(side).replace(/^(en|con|de|del|in|on|with|for|from) (el )?|^el /, ''),
  );
  return names.map((name) => name || 'total').join(voice.say(' frente a ', ' against '));
}

function orderPhrase(voice: Voice, { order }: Plan): string | undefined {
  const { say } = voice;
  const terms = order.map(({ by, descending }) =>
    phrase(termOf(voice, by).text, descending && say('descendente', 'descending')),
  );
  return terms.length > 0 ? `${say('en orden de', 'ordered by')} ${listed(voice, terms)}` : undefined;
}

/** A ranking by the only figure need not name it again. */
function ranksByItsFigure({ catalog }: Pick<Voice, 'catalog'>, { select, order, limit }: Plan): boolean {
  const [figure, another] = select.filter((one) => isFigure(catalog, one));
  return Boolean(limit && !limit.skip && figure && !another && order[0] && isSame(order[0].by, figure));
}

function extremes({ say }: Voice, count: number, descending: boolean): string {
  if (count === 1) return descending ? say('el mayor', 'the highest') : say('el menor', 'the lowest');
  return descending
    ? say(`los ${count} mayores`, `the top ${count}`)
    : say(`los ${count} menores`, `the bottom ${count}`);
}

/** "Puestos 1 a 3 con mayor importe", "puesto 2 con más pedidos de cada país". */
export function rankingPhrase(voice: Voice, plan: Plan): string | undefined {
  const { say } = voice;
  const [first] = plan.order;
  if (!plan.limit) return orderPhrase(voice, plan);
  const { count, skip = 0, per = [] } = plan.limit;
  const apart = per.length > 0 && `${say('de cada', 'in each')} ${keyNames(voice, per)}`;
  if (first && ranksByItsFigure(voice, plan)) return phrase(extremes(voice, count, first.descending), apart);
  const place = say(`puesto ${skip + 1}`, `place ${skip + 1}`);
  const places = say(`puestos ${skip + 1} a ${skip + count}`, `places ${skip + 1} to ${skip + count}`);
  return phrase(
    count === 1 ? place : places,
    first && superlative(voice, first.by, first.descending).replace(/^with the/, 'by'),
    apart,
  );
}

function measuresIn(plan: Plan): NamedMeasure[] {
  return within(partsOfPlan(plan)).flatMap((part) => {
    if (part.kind === 'nested' || part.kind === 'among') return measuresIn(part.plan);
    return part.kind === 'measure' ? [{ kind: 'measure', table: part.table, name: part.name }] : [];
  });
}

/** Beside each group's total, a bound on the same value would be read as one on that total. */
function rowByRow(voice: Voice, { select, groupBy, from }: Plan, condition: Condition): string | undefined {
  const value = condition.kind === 'compare' ? condition.left : condition.kind === 'between' && condition.of;
  const isAddedUp =
    value && select.some((one) => one.kind === 'aggregate' && one.fn === 'sum' && isSame(one.of, value));
  if (!isAddedUp || groupBy.length === 0) return undefined;
  return `${voice.say('en cada', 'in each')} ${rowsOf(voice, 'table' in value ? value : { table: from }).one.text}`;
}

/** A formula stands in for a name that Ventana made up, if it is said only once. Otherwise definitions come last. */
export function readingOf(plan: Plan, setting: Pick<Setting, 'catalog' | 'lang'>): string {
  const measures = measuresIn(ranksByItsFigure(setting, plan) ? { ...plan, order: [] } : plan);
  const isPlain = plan.select.some((one) => (one.kind === 'aggregate' ? one.of : one).kind === 'measure');
  const spelled = measures.length === 1 && isPlain;
  const voice = voiceOf(setting, { exact: true, about: thingsShown(plan) });
  const inFull = { ...voice, spelled: true };
  const isOfDays = (one: Condition) =>
    one.kind === 'period' && ['date', 'timestamp'].includes(kindOf(voice.catalog, one.of));
  const parts = [
    subjectOf(spelled ? inFull : voice, plan),
    plan.against && againstPhrase(voice, plan, plan.against),
    ...plan.groupBy.map((key) => key.kind === 'sides' && comparisonPhrase(voice, key)),
    ...[...plan.where, ...plan.having].map((one) =>
      phrase(conditionPhrase(isOfDays(one) ? inFull : voice, one), rowByRow(voice, plan, one)),
    ),
    rankingPhrase(voice, plan),
  ];
  const formulas = distinctParts(measures)
    .filter((named) => !spelled || measureOf(voice.catalog, named).origin === 'user')
    .map((named) => `${measureNoun(voice, named).text} = ${formulaText(measureOf(voice.catalog, named))}`);
  const definitions = [...new Set([...formulas, ...rulePhrases(voice, plan)])];
  return capitalised(phrase(parts.filter(Boolean).join(', '), definitions.length > 0 && `(${definitions.join('; ')})`));
}
