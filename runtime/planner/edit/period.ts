// A plan moved to another period, as a board does with all of its answers.
import type { Catalog } from '../../contracts/catalog.ts';
import { columnOf, distinctParts, fieldAt, isSame, partsOfPlan, tableOf, within } from '../inspect.ts';
import type { Condition, Field, Period, Plan } from '../plan.ts';
import { addDays, around, daysBetween, monthOf, type Stretch, shifted, stretch, yearOf } from '../time/calendar.ts';
import { precisionOf, timeShape } from '../time/columns.ts';
import { measuredPlace } from './drill.ts';
import { dateFieldOf } from './offers.ts';
import { rewritten } from './pieces.ts';

type Dated = Extract<Condition, { kind: 'period' }>;
type Dates = Pick<Period, 'from' | 'to'>;

const hasDates = ({ from, to }: Period) => (from ?? to) !== undefined;
const datesOf = ({ from, to }: Dates): Dates => ({ from, to });
const isClosed = (dates: Dates): dates is Stretch => dates.from !== undefined && dates.to !== undefined;
const monthsBetween = (a: string, b: string) => 12 * (yearOf(b) - yearOf(a)) + monthOf(b) - monthOf(a);

/** The conditions that set dates, those of nested plans included. */
function datedParts(plan: Plan): Dated[] {
  return within(partsOfPlan(plan)).flatMap((part) => {
    if (part.kind === 'nested' || part.kind === 'among') return datedParts(part.plan);
    return part.kind === 'period' && hasDates(part.period) ? [part] : [];
  });
}

/** Latest first. */
function datesIn(plan: Plan): Dates[] {
  const dates = distinctParts(datedParts(plan).map(({ period }) => datesOf(period)));
  return dates.sort((a, b) => (b.from ?? '').localeCompare(a.from ?? ''));
}

/** So many of its own lengths earlier: in months if it is made of whole ones, else in days. */
function stepsBack(period: Stretch, steps: number): Stretch {
  const { from, to } = period;
  const isMonths = from.endsWith('-01') && around('month', to).to === to;
  if (isMonths) return shifted(period, -steps * (monthsBetween(from, to) + 1), 'month');
  const days = -steps * (daysBetween(from, to) + 1);
  return { from: addDays(from, days), to: addDays(to, days) };
}

const MOST_STEPS = 12;

/** What stands to `wanted` as `other` stands to `latest`: the same dates of an earlier year, or an earlier period. */
function counterpart(other: Dates, latest: Dates, wanted: Stretch): Stretch | undefined {
  if (isSame(other, latest)) return wanted;
  if (!isClosed(other) || !isClosed(latest)) return undefined;
  const years = yearOf(other.from) - yearOf(latest.from);
  if (isSame(shifted(latest, years, 'year'), other)) return shifted(wanted, years, 'year');
  for (let steps = 1; steps <= MOST_STEPS; steps++) {
    if (isSame(stepsBack(latest, steps), other)) return stepsBack(wanted, steps);
  }
  return undefined;
}

function moved(plan: Plan, dates: Dates[], wanted: Stretch): Plan | undefined {
  const [latest = {}] = dates;
  if (dates.some((one) => !counterpart(one, latest, wanted))) return undefined;
  return rewritten(plan, (part) => {
    if (part.kind !== 'period' || !hasDates(part.period)) return undefined;
    const { from, to } = counterpart(datesOf(part.period), latest, wanted) as Stretch;
    const { grain: _, ...recurring } = part.period;
    // "Up to March" is all that came before too, as a balance is: only its end moves.
    return { ...part, period: { ...recurring, ...(part.period.from ? stretch(from, to) : { to }) } };
  });
}

/** The date of the events that a plan measures. Things that have names, such as customers, do not happen in a period. */
function eventDate(catalog: Catalog, plan: Plan): Field | undefined {
  const place = measuredPlace(plan);
  const date = tableOf(catalog, place.table).label.length === 0 ? dateFieldOf(catalog, place.table) : undefined;
  return date && fieldAt({ table: date.table, path: [...(place.path ?? []), ...(date.path ?? [])] }, date.column);
}

/** Nested plans take it too, so that "above the average" is the average of the same period. */
function confined(catalog: Catalog, plan: Plan, period: Stretch): Plan {
  const inner = rewritten(plan, (part) =>
    part.kind === 'nested' || part.kind === 'among'
      ? { ...part, plan: confined(catalog, part.plan, period) }
      : undefined,
  );
  const of = eventDate(catalog, plan);
  return of ? { ...inner, where: [...inner.where, { kind: 'period', of, period }] } : inner;
}

/** A column of years cannot tell March from the rest, nor one of months its first week. */
function isTooCoarse(catalog: Catalog, { of, period: { from, to } }: Dated): boolean {
  if (of.kind !== 'column' || !from || !to) return false;
  const shape = timeShape(tableOf(catalog, of.table), columnOf(catalog, of));
  const grain = shape ? precisionOf(shape) : 'day';
  return around(grain, from).from !== from || around(grain, to).to !== to;
}

/**
 * The plan's own period gives way to the wanted one, and those that it is compared with keep their distance.
 * Nothing, if the plan has no date that can tell that period, or has periods that bear no relation to each other.
 */
export function inPeriod(catalog: Catalog, plan: Plan, { from, to }: Stretch): Plan | undefined {
  const dates = datesIn(plan);
  const changed = dates.length > 0 ? moved(plan, dates, { from, to }) : confined(catalog, plan, stretch(from, to));
  const periods = changed ? datedParts(changed) : [];
  return periods.length > 0 && !periods.some((one) => isTooCoarse(catalog, one)) ? changed : undefined;
}
