// A plan moved to another period, as a board does with all of its answers.
import type { Catalog } from '../../contracts/catalog.ts';
import { columnOf, fieldAt, isSame, partsOfPlan, tableOf, within } from '../inspect.ts';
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
const isThing = (catalog: Catalog, table: string) => tableOf(catalog, table).label.length > 0;
const monthsBetween = (a: string, b: string) => 12 * (yearOf(b) - yearOf(a)) + monthOf(b) - monthOf(a);

/**
 * The conditions that say when, those of nested plans included. Dates that are left out ("but not August"), or that
 * pick the things behind some events ("of customers who joined in 2020"), are filters like any other.
 */
function datedParts(catalog: Catalog, plan: Plan): Dated[] {
  const parts = within(partsOfPlan(plan));
  const leftOut = new Set(parts.flatMap((part) => (part.kind === 'not' ? within([part.of]) : [])));
  const picksThings = ({ of }: Dated) => of.kind === 'column' && isThing(catalog, of.table) && eventDate(catalog, plan);
  return parts.flatMap((part) => {
    if (part.kind === 'nested' || part.kind === 'among') return datedParts(catalog, part.plan);
    return part.kind === 'period' && hasDates(part.period) && !leftOut.has(part) && !picksThings(part) ? [part] : [];
  });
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

function moved(plan: Plan, dated: Dated[], wanted: Stretch): Plan | undefined {
  const dates = dated.map(({ period }) => datesOf(period));
  const [latest = {}] = dates.toSorted((a, b) => (b.from ?? '').localeCompare(a.from ?? ''));
  if (dates.some((one) => !counterpart(one, latest, wanted))) return undefined;
  return rewritten(plan, (part) => {
    if (part.kind !== 'period' || !dated.includes(part)) return undefined;
    const { from, to } = counterpart(datesOf(part.period), latest, wanted) as Stretch;
    const { grain: _, ...recurring } = part.period;
    // "Up to March" is all that came before too, as a balance is: only its end moves.
    return { ...part, period: { ...recurring, ...(part.period.from ? stretch(from, to) : { to }) } };
  });
}

/** The date of the events that a plan measures. Things that have names, such as customers, do not happen in a period. */
function eventDate(catalog: Catalog, plan: Plan): Field | undefined {
  const place = measuredPlace(plan);
  const date = isThing(catalog, place.table) ? undefined : dateFieldOf(catalog, place.table);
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
  const dated = datedParts(catalog, plan);
  const changed = dated.length > 0 ? moved(plan, dated, { from, to }) : confined(catalog, plan, stretch(from, to));
  const periods = changed ? datedParts(catalog, changed) : [];
  return periods.length > 0 && !periods.some((one) => isTooCoarse(catalog, one)) ? changed : undefined;
}
