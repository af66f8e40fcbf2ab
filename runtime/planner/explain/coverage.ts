// How far the data covers the periods that a plan asks about.
import type { Warning } from '../../contracts/answer.ts';
import { columnOf, distinctParts, partsOfPlan, sourceField, tableOf, within } from '../inspect.ts';
import type { Condition, Expression, Grain, Period, Plan } from '../plan.ts';
import { aroundFiscal, daysBetween, earlier, fiscalCodeOf, later, type Stretch } from '../time/calendar.ts';
import { extentOf } from '../time/columns.ts';
import { dateName, fiscalName, fromTo, grainName, periodPhrase } from './words/periods.ts';
import { capitalised, type Voice } from './words/voice.ts';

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

export function periodWarning(voice: Voice, { of, period }: Dated): Warning[] {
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
  const start = key.fiscalStart ?? 1;
  const [first, last] = [aroundFiscal(start, grain, from), aroundFiscal(start, grain, to)];
  const nameOf = (bucket: Stretch) =>
    key.fiscalStart ? fiscalName(voice, String(fiscalCodeOf(start, bucket))) : grainName(voice, grain, bucket.from);
  // A holiday at either end is no shortfall.
  const isShort = (a: string, b: string) =>
    daysBetween(a, b) > Math.max(data.lull, Math.min(3, daysBetween(first.from, first.to) / 15));
  const cut = (bucket: Stretch, es: string, en: string, date: string) => ({
    code: 'period_partial',
    message: `${capitalised(nameOf(bucket))} ${voice.say(`solo cuenta ${es}`, `counts only ${en}`)} ${dateName(voice, date)}.`,
  });
  return [
    ...(isShort(first.from, from) ? [cut(first, 'desde', 'from', from)] : []),
    ...(isShort(to, last.to) ? [cut(last, 'hasta', 'up to', to)] : []),
  ];
}

export function coverageNotes(voice: Voice, plan: Plan): Warning[] {
  const inSets = within(plan.where).flatMap((part) => (part.kind === 'among' ? part.plan.where : []));
  const periods = within([...partsOfPlan(plan), ...inSets]).filter((part) => part.kind === 'period');
  const asked = periods.flatMap((one) => periodWarning(voice, one));
  const notes = distinctParts(asked.length > 0 ? asked : plan.groupBy.flatMap((key) => edgeWarnings(voice, plan, key)));
  const { live } = tableOf(voice.catalog, plan.from);
  if (!live) return notes;
  const day = dateName(voice, live.surveyed_at.slice(0, 10));
  const asOf = voice.say(`Así se vio la fuente ${day}.`, `That is as the source was seen on ${day}.`);
  return notes.map((note) => ({ ...note, message: `${note.message} ${asOf}` }));
}
