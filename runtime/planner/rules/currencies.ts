// Amounts in different currencies are never added together: a plan that would is given the currency as a grouping.
import type { Catalog } from '../../contracts/catalog.ts';
import { currencyOf } from '../../contracts/currencies.ts';
import { isGrouped } from '../compile/settle.ts';
import { unsupported } from '../compile/sql.ts';
import { rewritten } from '../edit/pieces.ts';
import {
  columnOf,
  distinctParts,
  everyPartOf,
  fieldAt,
  isFigure,
  isSame,
  type Part,
  partsOfPlan,
  tableOf,
  within,
} from '../inspect.ts';
import type { Condition, Expression, Field, Hop, Plan } from '../plan.ts';
import { routesBetween } from '../routes.ts';

/** The column that says the currency of an amount, if that may be one of several. */
export function currencyFieldOf(catalog: Catalog, part: Part): Field | undefined {
  if (part.kind !== 'column' && part.kind !== 'measure') return undefined;
  const { currency } = tableOf(catalog, part.table);
  if (!currency?.figures.includes(part.kind === 'column' ? part.column : part.name)) return undefined;
  const [hop] =
    routesBetween(catalog, part.table, currency.table).find((hops) => hops.every(({ many }) => !many)) ?? [];
  const path = part.path ?? [];
  const goesBack = (up: Hop) => isSame(path.at(-1) ?? {}, { from: up.to, to: up.from, many: true });
  const reached = !hop ? path : goesBack(hop) ? path.slice(0, -1) : [...path, hop];
  return fieldAt({ table: currency.table, path: reached }, currency.column);
}

function picksOne(where: Condition[], currency: Field): boolean {
  return where.some((one) => one.kind === 'in' && one.values.length === 1 && isSame(one.of, currency));
}

/** The currencies of the amounts that a plan's own figures combine, unless its conditions leave just one. */
export function currenciesOf(catalog: Catalog, plan: Plan): Field[] {
  if (!catalog.tables.some(({ currency }) => currency)) return [];
  const sides = plan.groupBy.find((key) => key.kind === 'sides')?.sides;
  const combined = within(partsOfPlan(plan)).flatMap((part) => {
    const isCombined =
      part.kind === 'aggregate' ? !part.fn.startsWith('count') : part.kind === 'measure' && isFigure(catalog, part);
    const where = [...plan.where, ...((part.kind === 'aggregate' && part.where) || [])];
    const amounts = isCombined ? within([part.kind === 'aggregate' ? part.of : part]) : [];
    const isSettled = (currency: Field) =>
      picksOne(where, currency) || sides?.every((side) => picksOne(side, currency));
    return amounts.flatMap((amount) => currencyFieldOf(catalog, amount) ?? []).filter((one) => !isSettled(one));
  });
  return distinctParts(combined);
}

function refuseMixture(es: string, en: string): never {
  return unsupported({
    en: `That would add amounts in different currencies: ${en}.`,
    es: `Eso sumaría importes en monedas distintas: ${es}.`,
  });
}

/** Two columns, each in a currency of its own. */
function checkUnits(catalog: Catalog, plan: Plan): void {
  const unitOf = (side: Expression) => {
    const value = side.kind === 'aggregate' ? side.of : side;
    return value.kind === 'column' ? currencyOf(columnOf(catalog, value).unit) : undefined;
  };
  for (const part of everyPartOf(plan)) {
    const adds = part.kind === 'arithmetic' && (part.op === '+' || part.op === '-');
    const [one, other] = (adds ? [part.left, part.right] : part.kind === 'change' ? [part.value, part.base] : []).map(
      unitOf,
    );
    if (one && other && one !== other) refuseMixture(`${one} y ${other}`, `${one} and ${other}`);
  }
}

function groupedBy(plan: Plan, currency: Field, isShownFigure: (one: Expression) => boolean): Plan {
  const has = (some: Expression[] = []) => some.some((one) => isSame(one, currency));
  const withIt = (some: Expression[] = []) => (has(some) ? some : [...some, currency]);
  const shared = rewritten(plan, (part) =>
    part.kind === 'share' && !part.part ? { ...part, within: withIt(part.within) } : undefined,
  );
  const at = shared.select.some(isShownFigure) ? shared.select.findIndex(isShownFigure) : shared.select.length;
  const isRankedByCurrency = plan.groupBy.length === 1 && has(plan.groupBy);
  return {
    ...shared,
    select: has(shared.select) ? shared.select : shared.select.toSpliced(at, 0, currency),
    groupBy: withIt(shared.groupBy),
    ...(shared.limit && !isRankedByCurrency && { limit: { ...shared.limit, per: withIt(shared.limit.per) } }),
  };
}

/** A list says the currency of its amounts, and ranks them only against those of the same one. */
function listedApart(catalog: Catalog, plan: Plan): Plan {
  const currenciesIn = (parts: Part[]) =>
    within(parts)
      .flatMap((part) => currencyFieldOf(catalog, part) ?? [])
      .filter((currency) => !picksOne(plan.where, currency));
  const ranked = currenciesIn(plan.order.slice(0, 1).map(({ by }) => by));
  const added = [...currenciesIn(plan.select), ...ranked];
  if (added.length === 0) return plan;
  const limit = plan.limit && { ...plan.limit, per: distinctParts([...(plan.limit.per ?? []), ...ranked]) };
  return { ...plan, select: distinctParts([...plan.select, ...added]), limit };
}

/** Throws `plan_unsupported` where no grouping can keep them apart. */
export function keptApart(catalog: Catalog, plan: Plan): Plan {
  checkUnits(catalog, plan);
  for (const part of everyPartOf(plan)) {
    const [currency] = 'plan' in part ? currenciesOf(catalog, part.plan) : [];
    if (currency) refuseMixture(`indica un valor de ${currency.column}`, `name one value of ${currency.column}`);
  }
  if (!isGrouped(catalog, plan)) return listedApart(catalog, plan);
  return currenciesOf(catalog, plan).reduce(
    (grouped, currency) => groupedBy(grouped, currency, (one) => isFigure(catalog, one)),
    plan,
  );
}
