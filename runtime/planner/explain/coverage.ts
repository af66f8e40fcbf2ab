// How far the data covers the periods that a plan asks about.
import type { Warning } from '../../contracts/answer.ts';
import { columnOf, distinctParts, partsOfPlan, sourceField, tableOf, within } from '../inspect.ts';
import type { Condition, Expression, Grain, Period, Plan } from '../plan.ts';
import {
  addDays,
  around,
  daysBetween,
  earlier,
  later,
  type Stretch,
  shifted,
  stretch,
  yearOf,
} from '../time/calendar.ts';
import { extentOf } from '../time/columns.ts';
import { dateName, fromTo, grainName, periodPhrase } from './words/periods.ts';
import { briefTerm, keyNames } from './words/terms.ts';
import { capitalised, phrase, type Voice } from './words/voice.ts';

type Dated = Extract<Condition, { kind: 'period' }>;

export interface Coverage extends Stretch {
  /** Days that may pass with no row before the data can be said to have stopped. */
  lull: number;
}

export function coverageOf({ catalog }: Pick<Voice, 'catalog'>, of: Expression): Coverage | undefined {
  const field = sourceField(of);
  if (!field) return undefined;
  const column = columnOf(catalog, field);
  const extent = extentOf(tableOf(catalog, field.table), column);
  if (!extent) return undefined;
  const isDaily = column.kind === 'date' || column.kind === 'timestamp';
  const spacing = daysBetween(extent.from, extent.to) / Math.max(1, column.profile.distinct);
  return { ...extent, lull: isDaily ? Math.min(45, Math.max(0, 2 * spacing - 2)) : 0 };
}

/** Which ends of a period the data falls short of. A year that starts on 2 January is whole. */
export function shortfall({ from, to }: Period, data: Coverage): { start: boolean; end: boolean } {
  if (!from || !to) return { start: false, end: false };
  const slack = Math.max(data.lull, daysBetween(from, to) / 100);
  return { start: daysBetween(from, data.from) > slack, end: daysBetween(data.to, to) > slack };
}

export function isOutside({ from, to }: Period, data: Coverage): boolean {
  return (from !== undefined && from > data.to) || (to !== undefined && to < data.from);
}

function periodWarning(voice: Voice, { of, period }: Dated): Warning[] {
  const { say } = voice;
  const data = coverageOf(voice, of);
  if (!data) return [];
  const when = periodPhrase(voice, { from: period.from, to: period.to });
  if (isOutside(period, data)) {
    const extent = fromTo(voice, data.from, data.to);
    const message = say(`No hay datos ${when}: van ${extent}.`, `There is no data ${when}: it runs ${extent}.`);
    return [{ code: 'period_outside_data', message }];
  }
  const { start, end } = shortfall(period, data);
  if (!start && !end) return [];
  const covered = fromTo(voice, start ? data.from : String(period.from), end ? data.to : String(period.to));
  const message = say(
    `El periodo está incompleto: solo hay datos ${covered}.`,
    `The period is incomplete: there is data only ${covered}.`,
  );
  return [{ code: 'period_partial', message }];
}

const GRAINS: string[] = ['year', 'half', 'quarter', 'month', 'week'];

/** A series whose first or last period is cut short, by the data or by the question, seems to rise or fall there. */
function edgeWarnings(voice: Voice, plan: Plan, key: Expression): Warning[] {
  const data = key.kind === 'time' && GRAINS.includes(key.unit) && coverageOf(voice, key.of);
  if (!data) return [];
  const grain = key.unit as Grain;
  const asked = plan.where.find(
    (one): one is Dated => one.kind === 'period' && sourceField(one.of)?.column === key.of.column,
  )?.period;
  if (asked && isOutside(asked, data)) return [];
  const from = later(asked?.from ?? data.from, data.from);
  const to = earlier(asked?.to ?? data.to, data.to);
  const [first, last] = [around(grain, from), around(grain, to)];
  // A holiday at either end is no shortfall.
  const isShort = (a: string, b: string) =>
    daysBetween(a, b) > Math.max(data.lull, Math.min(3, daysBetween(first.from, first.to) / 15));
  const cut = (bucket: Stretch, es: string, en: string, date: string) => ({
    code: 'period_partial',
    message: `${capitalised(grainName(voice, grain, bucket.from))} ${voice.say(`solo cuenta ${es}`, `counts only ${en}`)} ${dateName(voice, date)}.`,
  });
  return [
    ...(isShort(first.from, from) ? [cut(first, 'desde', 'from', from)] : []),
    ...(isShort(to, last.to) ? [cut(last, 'hasta', 'up to', to)] : []),
  ];
}

/** As much of the other period as there is of the one that is cut short. */
function sameStretch(cut: Stretch, other: Stretch, data: Coverage): [Stretch, Stretch] {
  const seen = stretch(later(cut.from, data.from), earlier(cut.to, data.to));
  if (cut.from.slice(4) === other.from.slice(4))
    return [seen, shifted(seen, yearOf(other.from) - yearOf(cut.from), 'year')];
  const [from, to] = [seen.from, seen.to].map((date) => addDays(other.from, daysBetween(cut.from, date)));
  return [seen, stretch(String(from), earlier(String(to), other.to))];
}

/** Two compared periods, cut to the same days, if the data covers only part of one. */
function likeForLike(voice: Voice, plan: Plan): [Stretch, Stretch] | undefined {
  const compared = distinctParts(within([...plan.select, ...plan.groupBy]).filter((part) => part.kind === 'period'));
  const data = compared[0] && coverageOf(voice, compared[0].of);
  const periods = compared.flatMap(({ period: { from, to } }) => (from && to ? stretch(from, to) : []));
  if (!data || periods.length !== 2 || periods.some((period) => isOutside(period, data))) return undefined;
  const isRunning = (period: Stretch) => period.to >= data.to && !period.grain;
  const cut = periods.find((period) => Object.values(shortfall(period, data)).includes(true) || isRunning(period));
  const other = periods.find((period) => period !== cut);
  if (!cut || !other) return undefined;
  const pair = sameStretch(cut, other, data);
  return pair[1].from === other.from && pair[1].to === other.to ? undefined : pair;
}

function likeForLikeQuestion(voice: Voice, plan: Plan, [ours, theirs]: [Stretch, Stretch]): string {
  const figure = within(plan.select).find((part) => part.kind === 'aggregate');
  const keys = plan.groupBy.filter(({ kind }) => kind !== 'sides');
  return capitalised(
    phrase(
      figure && briefTerm(voice, { ...figure, where: [] }).text,
      keys.length > 0 && `${voice.say('por', 'by')} ${keyNames(voice, keys)}`,
      voice.qualify(plan.where),
      fromTo(voice, ours.from, ours.to),
      'vs',
      fromTo(voice, theirs.from, theirs.to),
    ),
  );
}

export function coverageNotes(voice: Voice, plan: Plan): { warnings: Warning[]; suggestions: string[] } {
  const periods = within(partsOfPlan(plan)).filter((part) => part.kind === 'period');
  const inSets = within(plan.where).flatMap((part) => (part.kind === 'among' ? within(part.plan.where) : []));
  const asked = [...periods, ...inSets.filter((part) => part.kind === 'period')].flatMap((one) =>
    periodWarning(voice, one),
  );
  const edges = asked.length > 0 ? [] : plan.groupBy.flatMap((key) => edgeWarnings(voice, plan, key));
  const warnings = distinctParts([...asked, ...edges]);
  const fair = likeForLike(voice, plan);
  if (!fair) return { warnings, suggestions: [] };
  const [ours, theirs] = fair.map(({ from, to }) => fromTo(voice, from, to));
  const message = voice.say(
    `Los dos periodos no cubren los mismos días. Para igualarlos, compara los datos ${ours} con los ${theirs}.`,
    `The two periods do not cover the same days. For like for like, compare the data ${ours} with that ${theirs}.`,
  );
  return {
    warnings: [...warnings, { code: 'periods_unequal', message }],
    suggestions: [likeForLikeQuestion(voice, plan, fair)],
  };
}
