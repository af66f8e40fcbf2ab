// What a request is about, taken from the planner's reading of it. A plan that says more than a subject can hold gives
// none, so that no condition is lost on the way.
import type { Catalog } from '../../contracts/catalog.ts';
import { columnOf, distinctParts, isFigure, isSame, measureOf, within } from '../../planner/inspect.ts';
import type { Condition, Expression, Field, Grain, Period, Place, Plan } from '../../planner/plan.ts';
import { currenciesOf } from '../../planner/rules/currencies.ts';
import { type Stretch, stretch } from '../../planner/time/calendar.ts';
import { dateOf, mainFigureOf, placeOf } from './figures.ts';

export interface Subject {
  from: string;
  /** The main one first. */
  figures: [Expression, ...Expression[]];
  place: Place;
  /** All the conditions but the period's dates. */
  where: Condition[];
  date?: Field;
  period?: Pick<Period, 'from' | 'to'>;
  /** The period to compare with, if the request names one. */
  base?: Stretch;
  groupings: Expression[];
  grain?: Grain;
}

type Dated = Extract<Condition, { kind: 'period' }> & { of: Field };

const GRAINS: string[] = ['year', 'half', 'quarter', 'month', 'week', 'day'];

const isDated = (part: Expression | Condition): part is Dated =>
  part.kind === 'period' && part.of.kind === 'column' && Boolean(part.period.from ?? part.period.to);

/** "2024 against 2023", or "2023 and 2024", as the later period and its base. */
function withoutComparison(plan: Plan): { plan: Plan; base?: Stretch } {
  const inner = within([...plan.select, ...plan.groupBy]).filter(
    (part) => part.kind === 'aggregate' || part.kind === 'sides',
  );
  const conditions = distinctParts(
    inner.flatMap((part) => (part.kind === 'sides' ? part.sides.flat() : (part.where ?? []))),
  );
  const [base, now] = conditions
    .filter(isDated)
    .sort((a, b) => String(a.period.from).localeCompare(String(b.period.from)));
  const { from, to } = base?.period ?? {};
  if (conditions.length !== 2 || !now || !from || !to || plan.where.some(isDated)) return { plan };
  const figures = inner.flatMap((part) => (part.kind === 'aggregate' ? [{ ...part, where: undefined }] : []));
  const groupBy = plan.groupBy.filter(({ kind }) => kind !== 'sides');
  const select = [...groupBy, ...distinctParts(figures)];
  return { plan: { ...plan, select, groupBy, where: [...plan.where, now] }, base: stretch(from, to) };
}

/** As an aggregate, so that it can be held to a period. */
function asFigure(catalog: Catalog, shown: Expression): Expression | undefined {
  if (shown.kind === 'measure')
    return { kind: 'aggregate', fn: measureOf(catalog, shown).meaning === 'price' ? 'avg' : 'sum', of: shown };
  if (shown.kind !== 'column') return isFigure(catalog, shown) ? shown : undefined;
  const { role, aggregate = 'sum' } = columnOf(catalog, shown);
  return role === 'measure' ? { kind: 'aggregate', fn: aggregate, of: shown } : undefined;
}

/** A report's figures are all compared with each other, so it keeps to the commonest currency, and says so. */
function inMainCurrency(catalog: Catalog, plan: Plan): Condition[] {
  return currenciesOf(catalog, plan).map((of) => ({
    kind: 'in',
    of,
    values: columnOf(catalog, of)
      .profile.frequent.slice(0, 1)
      .map(({ value }) => value),
  }));
}

export function subjectIn(asked: Plan, catalog: Catalog): Subject | undefined {
  const { plan, base } = withoutComparison(asked);
  if (plan.against || plan.limit || plan.having.length > 0) return undefined;
  // A list of whole rows names no figure and no grouping, only the table.
  const isOfRows =
    plan.groupBy.length === 0 && plan.select.length > 2 && !plan.select.some((one) => isFigure(catalog, one));
  const shown = isOfRows ? [] : plan.select.filter((one) => !plan.groupBy.some((key) => isSame(key, one)));
  const [figure = mainFigureOf(catalog, { table: plan.from }), ...others] = shown.flatMap(
    (one) => asFigure(catalog, one) ?? [],
  );
  const place = placeOf(figure);
  if (!place || [figure, ...others].some((one) => one.kind !== 'aggregate' || within([one]).some(isDated)))
    return undefined;

  const named = shown.filter((one) => one.kind === 'column' && columnOf(catalog, one).role === 'category');
  const keys = [...plan.groupBy, ...named];
  const time = keys.find((key) => key.kind === 'time' && GRAINS.includes(key.unit));
  const dated = plan.where.find(isDated);
  const { from, to, grain: _grain, ...recurring } = dated?.period ?? {};
  const rest = dated && Object.keys(recurring).length > 0 ? [{ ...dated, period: recurring }] : [];
  const where = [...plan.where.filter((one) => one !== dated), ...rest];
  // With other dates among its conditions, the period before would be empty by definition.
  if (where.some((one) => within([one]).some(isDated))) return undefined;
  return {
    from: plan.from,
    figures: [figure, ...others],
    place,
    where: [...where, ...inMainCurrency(catalog, { ...plan, select: [figure, ...others], where, groupBy: [] })],
    date: dated?.of ?? (time?.kind === 'time' ? time.of : dateOf(catalog, place)),
    period: dated && { from, to },
    base,
    groupings: keys.filter((key) => key !== time),
    grain: time?.kind === 'time' ? (time.unit as Grain) : undefined,
  };
}
