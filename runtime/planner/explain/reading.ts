// How a question was read, in the data's own names, so that the user can check it without reading SQL.
import type { Setting } from '../api.ts';
import { isFigure, isList, isSame } from '../inspect.ts';
import type { Expression, Plan, Sides } from '../plan.ts';
import { conditionPhrase } from './words/conditions.ts';
import { voiceOf } from './words/index.ts';
import { rowsOf } from './words/names.ts';
import { keyNames, superlative, termOf, thingsOf } from './words/terms.ts';
import { after, capitalised, listed, phrase, type Voice } from './words/voice.ts';

const MOST_COLUMNS = 6;

/** What is shown besides the groups' own names. */
export function shownBeyondKeys({ select, groupBy }: Plan): Expression[] {
  return select.filter((one) => !groupBy.some((key) => isSame(key, one)));
}

function subjectOf(voice: Voice, plan: Plan): string {
  const { say, catalog } = voice;
  const names = (some: Expression[]) =>
    listed(
      voice,
      some.map((one) => termOf(voice, one).text),
    );
  const plurals = (some: Expression[]) =>
    listed(
      voice,
      some.map((one) => thingsOf(voice, one).many.text),
    );
  if (isList(catalog, plan)) {
    if (plan.select.every(({ kind }) => kind === 'entity')) return plurals(plan.select);
    const rows = rowsOf(voice, { table: plan.from }).many.text;
    if (plan.select.length > MOST_COLUMNS) return rows;
    const columns = `${names(plan.select)} ${say('de', 'of')} ${rows}`;
    return plan.distinct ? `${columns}, ${say('sin repetir', 'without repeats')}` : columns;
  }
  const keys = plan.groupBy.filter(({ kind }) => kind !== 'sides');
  const shown = shownBeyondKeys(plan);
  if (!shown.some((one) => isFigure(catalog, one))) return listed(voice, [plurals(keys), names(shown)].filter(Boolean));
  return phrase(names(shown), keys.length > 0 && `${say('por', 'by')} ${keyNames(voice, keys)}`);
}

export function comparisonPhrase(voice: Voice, { sides }: Sides): string {
  return sides.map((side) => voice.qualify(side) || 'total').join(voice.say(' frente a ', ' against '));
}

/** "Los 3 con mayor importe", "puesto 2 con más pedidos de cada país", "de mayor a menor precio". */
export function rankingPhrase(voice: Voice, { order, limit }: Plan): string | undefined {
  const { say } = voice;
  const [first] = order;
  if (!limit) {
    const terms = order.map(({ by, descending }) =>
      phrase(termOf(voice, by).text, descending && say('descendente', 'descending')),
    );
    return first && after(say('en orden de', 'ordered by'), listed(voice, terms));
  }
  const { count, skip = 0, per = [] } = limit;
  const places =
    count === 1
      ? say(`el puesto ${skip + 1}`, `place ${skip + 1}`)
      : say(`los puestos ${skip + 1} a ${skip + count}`, `places ${skip + 1} to ${skip + count}`);
  const some =
    count === 1 ? say('el primero', 'the one') : say(`los ${count} primeros`, `the ${first ? '' : 'first '}${count}`);
  return phrase(
    skip > 0 ? places : some,
    first && superlative(voice, first.by, first.descending),
    per.length > 0 && `${say('de cada', 'in each')} ${keyNames(voice, per)}`,
  );
}

export function readingOf(plan: Plan, setting: Pick<Setting, 'catalog' | 'lang'>): string {
  const voice = voiceOf(setting, true);
  const parts = [
    subjectOf(voice, plan),
    ...plan.groupBy.map((key) => key.kind === 'sides' && comparisonPhrase(voice, key)),
    ...[...plan.where, ...plan.having].map((condition) => conditionPhrase(voice, condition)),
    rankingPhrase(voice, plan),
  ];
  return capitalised(parts.filter(Boolean).join(', '));
}
