// From one row of a result to the rows behind it.
import { VentanaError } from '../../contracts/errors.ts';
import type { Literal } from '../../contracts/expression.ts';
import type { Cell } from '../../contracts/rows.ts';
import { type Slot, slotsOf } from '../explain/sheet.ts';
import { sideCodes } from '../explain/sides.ts';
import type { Voice } from '../explain/words/voice.ts';
import {
  columnOf,
  distinctParts,
  fieldAt,
  isFigure,
  isList,
  isSame,
  shownFields,
  tableOf,
  within,
} from '../inspect.ts';
import type { Condition, Entity, Expression, Period, Place, Plan, Sides, TimeBucket } from '../plan.ts';
import { around, fromCode, fromFiscalCode, MONTH_NAMES, WEEKDAY_NAMES } from '../time/calendar.ts';
import { dateFieldOf } from './offers.ts';

function refuse(): never {
  throw new VentanaError('no_rows_behind', {
    en: 'The rows behind that one cannot be told from it.',
    es: 'No se puede saber qué filas hay detrás de esa.',
  });
}

function hasValue(of: Expression, cell: Cell | undefined): Condition {
  if (cell === null) return { kind: 'empty', of };
  return typeof cell === 'object' || cell === undefined ? refuse() : { kind: 'in', of, values: [cell] };
}

/** The answer may have been given in either language. */
function placeIn(names: Record<string, string[]>, name: Literal): number {
  return Math.max(...Object.values(names).map((some) => some.indexOf(String(name)) + 1)) || refuse();
}

function periodOf({ unit, fiscalStart }: TimeBucket, cell: Literal): Period {
  if (fiscalStart) return fromFiscalCode(fiscalStart, String(cell)) ?? refuse();
  if (unit === 'weekday') return { weekdays: [placeIn(WEEKDAY_NAMES, cell)] };
  if (unit === 'monthOfYear') return { months: [placeIn(MONTH_NAMES, cell)] };
  if (unit === 'hour') return { hours: [Number(cell), Number(cell) + 1] };
  const period = fromCode(String(cell)) ?? refuse();
  return unit === 'week' ? around('week', period.from) : period;
}

function sideOf({ catalog }: Voice, { sides }: Sides, cell: Cell | undefined): Condition[] {
  const places = (['es', 'en'] as const).map((lang) => sideCodes(sides, { catalog, lang }).indexOf(String(cell)));
  return sides[Math.max(...places)] ?? refuse();
}

function conditionsOf(voice: Voice, { of, at }: Slot, row: Cell[]): Condition[] {
  const cell = row[at];
  if (of.kind === 'entity') return shownFields(voice.catalog, of).map((field, i) => hasValue(field, row[at + i]));
  if (of.kind === 'sides') return sideOf(voice, of, cell);
  if (of.kind !== 'time' || of.unit === 'dayOfMonth') return [hasValue(of, cell)];
  if (typeof cell === 'object' || cell === undefined) return [hasValue(of.of, cell)];
  return [{ kind: 'period', of: of.of, period: periodOf(of, cell) }];
}

/** A row shows a name and not its key, so of two namesakes the one with this row's figure is taken. */
function rightNamesake(voice: Voice, plan: Plan, entity: Entity, where: Condition[], row: Cell[]): Condition[] {
  const { catalog } = voice;
  const { rows } = tableOf(catalog, entity.table);
  const isUnique = shownFields(catalog, entity).some((field) => columnOf(catalog, field).profile.distinct >= rows);
  const slots = slotsOf(voice, plan);
  const figure = slots.find(({ of, at }) => of.kind === 'aggregate' && typeof row[at] === 'number');
  const isNameless = slots.some(({ of, at }) => isSame(of, entity) && row[at] === null);
  if (isUnique || isNameless || !figure) return [];
  const value = Number(row[figure.at]);
  // Sums of fractions differ in their last digits from one run to the next.
  const margin = Math.abs(value) * 1e-9;
  const having: Condition[] = [{ kind: 'between', of: figure.of, low: value - margin, high: value + margin }];
  return [
    {
      kind: 'among',
      of: entity,
      plan: { from: plan.from, select: [entity], where, groupBy: [entity], having, order: [] },
    },
  ];
}

/** The rows that the figures were taken over: those of the plan's table, or of one whose rows are many to them. */
export function measuredPlace({ from, select }: Plan): Place {
  const measured = within(select).flatMap((part) => (part.kind === 'aggregate' ? within([part.of]) : []));
  const place = measured.find((part) => 'table' in part && part.path?.at(-1)?.many);
  return place && 'table' in place ? { table: place.table, path: place.path } : { table: from };
}

/** What only the figures ask of their rows, as the two years of a comparison do. */
function figuresOwn({ select }: Plan): Condition[] {
  const own = within(select).flatMap((part): Condition[][] => {
    if (part.kind === 'share' && part.part) return [part.part];
    return part.kind === 'aggregate' && !select.some((one) => one.kind === 'share' && one.part && isSame(one.of, part))
      ? [part.where ?? []]
      : [];
  });
  const [only, second] = distinctParts(own);
  if (!only || own.some((where) => where.length === 0)) return [];
  return second ? [{ kind: 'any', of: distinctParts(own).map((of) => ({ kind: 'all', of })) }] : only;
}

/** "The number of customers with three orders" stands for those customers, not for all the orders. */
function countedGroups({ select }: Plan) {
  const [figure] = select.filter((one) => one.kind === 'across');
  return figure?.having?.length ? figure : undefined;
}

export function drilled(voice: Voice, plan: Plan, row: Cell[]): Plan {
  const { catalog } = voice;
  const slots = slotsOf(voice, plan);
  if (isList(catalog, plan) && !plan.distinct) refuse();
  const keys = distinctParts([
    ...plan.groupBy,
    ...plan.select.filter((one) => !isFigure(catalog, one) && plan.groupBy.length === 0),
  ]);
  const ofRow = keys.flatMap((key) => conditionsOf(voice, slots.find(({ of }) => isSame(of, key)) ?? refuse(), row));
  const narrowed = distinctParts([...plan.where, ...ofRow]);
  const namesakes = keys.flatMap((key) =>
    key.kind === 'entity' ? rightNamesake(voice, plan, key, narrowed, row) : [],
  );
  const where = [...narrowed, ...namesakes];

  const groups = countedGroups(plan);
  if (groups?.having) {
    const figures = within(groups.having).filter((part) => part.kind === 'aggregate');
    const select = distinctParts([...groups.per, ...(groups.of ? [groups.of] : []), ...figures]);
    return { from: plan.from, select, where, groupBy: groups.per, having: groups.having, order: [] };
  }
  const place = measuredPlace(plan);
  const columns = tableOf(catalog, place.table).columns.map(({ name }) => fieldAt(place, name));
  const formulas = within(plan.select).filter((part) => part.kind === 'measure' && !isFigure(catalog, part));
  const date = place.path ? undefined : dateFieldOf(catalog, plan.from);
  return {
    from: plan.from,
    select: distinctParts([...columns, ...(formulas as Expression[])]),
    where: [...where, ...figuresOwn(plan)],
    groupBy: [],
    having: [],
    order: date ? [{ by: date, descending: false }] : [],
  };
}
