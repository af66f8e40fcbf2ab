// A balance or a stock is not added over time: its total is that of the rows that close the period.
import type { Catalog, Closing } from '../../contracts/catalog.ts';
import { unsupported } from '../compile/sql.ts';
import {
  columnOf,
  distinctParts,
  fieldAt,
  isFigure,
  isSame,
  measureOf,
  partsOfPlan,
  tableOf,
  termsOf,
  within,
} from '../inspect.ts';
import type { Aggregate, Condition, Expression, Field, Plan, Sides } from '../plan.ts';
import { shapeAsTime } from '../time/columns.ts';
import { restatedOn } from './columns.ts';

export interface Balance extends Closing {
  field: Field;
  date: Field;
}

/** The balance that a sum would add up: a column, or a value of each row that is made from one. */
export function balanceIn(catalog: Catalog, { fn, of }: Aggregate): Balance | undefined {
  if (fn !== 'sum' || isFigure(catalog, of)) return undefined;
  const fields = within([of]).flatMap((part) => {
    if (part.kind !== 'measure') return part.kind === 'column' ? [part] : [];
    const columns = termsOf(measureOf(catalog, part).formula).filter((term) => term.kind === 'column');
    return columns.filter(({ table }) => table === part.table).map(({ column }) => fieldAt(part, column));
  });
  const field = fields.find((one) => columnOf(catalog, one).closing);
  if (!field) return undefined;
  return {
    ...columnOf(catalog, field).closing,
    field,
    date: fieldAt(field, String(tableOf(catalog, field.table).date)),
  };
}

export function balancesOf(catalog: Catalog, plan: Plan): Balance[] {
  return within(partsOfPlan(plan)).flatMap((part) => (part.kind === 'aggregate' && balanceIn(catalog, part)) || []);
}

/** Whether a key or a condition speaks of the balance's time, which may be in a column for the year and another for the month. */
export function isOfItsTime(catalog: Catalog, { date }: Balance, part: Expression | Condition): boolean {
  const fields = within([part]).filter((inner) => inner.kind === 'column');
  const isTime = (field: Field) => {
    const column = columnOf(catalog, field);
    const { meaning } = column;
    const isQuarter = shapeAsTime(tableOf(catalog, field.table), column)?.kind === 'monthOfYear';
    const isOwn = isSame(fieldAt(field, date.column), date);
    return isOwn && (field.column === date.column || meaning === 'year' || meaning === 'month' || isQuarter);
  };
  return part.kind !== 'sides' && fields.length > 0 && fields.every(isTime);
}

/** The last date is that of the whole table, so that the closing stocks of the products add up to the whole one. */
function onLastDate(catalog: Catalog, { date }: Balance, where: Condition[], keys: Expression[]): Condition {
  const moment: Expression = ['date', 'timestamp'].includes(columnOf(catalog, date).kind)
    ? date
    : { kind: 'time', of: date, unit: columnOf(catalog, date).meaning === 'year' ? 'year' : 'month' };
  const atRoot = <Some>(parts: Some): Some =>
    JSON.parse(JSON.stringify(parts, (key, value) => (key === 'path' ? undefined : value)));
  const select: Expression[] = [{ kind: 'aggregate', fn: 'max', of: moment }];
  return {
    kind: 'among',
    of: moment,
    plan: atRoot({ from: date.table, select, where, groupBy: keys, having: [], order: [] }),
  };
}

/** A row closes its period when the next one of its account is in another, or there is none. */
function notRestated({ field, date }: Balance, where: Condition[], keys: Expression[]): Condition {
  const next = fieldAt(field, restatedOn(field.column));
  const ofNext = <Some>(part: Some): Some =>
    JSON.parse(JSON.stringify(part), (_, value) => (value?.kind === 'column' && isSame(value, date) ? next : value));
  const leaves = where.map((condition): Condition => ({ kind: 'not', of: ofNext(condition) }));
  const moves = keys.map((key): Condition => ({ kind: 'compare', op: '<>', left: ofNext(key), right: key }));
  return { kind: 'any', of: [{ kind: 'empty', of: next }, ...leaves, ...moves] };
}

/** The close of a month would be counted with that of its year too. */
function refuseOverlap({ sides }: Sides): void {
  const periods = distinctParts(sides.flat().flatMap((one) => (one.kind === 'period' ? one.period : [])));
  const overlaps = periods.some((one, i) =>
    periods
      .slice(i + 1)
      .some((other) => (one.from ?? '') <= (other.to ?? '9') && (other.from ?? '') <= (one.to ?? '9')),
  );
  if (!overlaps) return;
  unsupported({
    en: 'Closing values cannot be compared for periods that overlap. Ask for each by itself.',
    es: 'No se pueden comparar cierres de periodos que se solapan. Pregunta por cada uno aparte.',
  });
}

/** The rows that close each group, given the conditions and the keys of the groups. */
export function closingRows(catalog: Catalog, balance: Balance, where: Condition[], keys: Expression[]): Condition {
  const compared = keys.find((key) => key.kind === 'sides');
  const isTimed = (part: Expression | Condition) => isOfItsTime(catalog, balance, part);
  if (compared?.sides.flat().some(isTimed)) {
    refuseOverlap(compared);
    const others = keys.filter((key) => key !== compared);
    const ofSide = (side: Condition[]) => [...side, closingRows(catalog, balance, [...where, ...side], others)];
    return { kind: 'any', of: compared.sides.map((side) => ({ kind: 'all', of: ofSide(side) })) };
  }
  const [when, periods] = [where.filter(isTimed), keys.filter(isTimed)];
  return balance.per ? notRestated(balance, when, periods) : onLastDate(catalog, balance, when, periods);
}

/** An account that did not move in March still had a balance at its end, so the period's start plays no part. */
export function carriedForward(catalog: Catalog, plan: Plan): Plan {
  const [balance, ...others] = balancesOf(catalog, plan);
  if (!balance?.per || others.some(({ per }) => !per)) return plan;
  const figures = within(partsOfPlan(plan)).filter(({ kind }) => kind === 'aggregate' || kind === 'across');
  const isTimed = (part: Expression | Condition) => isOfItsTime(catalog, balance, part);
  if (figures.length > 1 + others.length || plan.groupBy.some(isTimed)) return plan;
  const untilEnd = (one: Condition): Condition =>
    one.kind === 'period' && isTimed(one)
      ? { ...one, period: { ...one.period, from: undefined, grain: undefined } }
      : one;
  return { ...plan, where: plan.where.map(untilEnd) };
}
