// Plans of every shape, about the small shop.
import {
  AMOUNT,
  aggregate,
  BUYER,
  column,
  compare,
  DATE,
  down,
  during,
  entity,
  inYear,
  is,
  largest,
  not,
  PRODUCT,
  plan,
  REFERRER,
  REVENUE,
  SALES,
  time,
  UNITS,
  up,
} from './shop.ts';

export const CUSTOMER = entity('clientes', up(BUYER));
export const COUNTRY = column('clientes.país', up(BUYER));
export const MONTH = time(DATE, 'month');
const PRICE = column('ventas.precio');
const MARCH = during(DATE, { from: '2024-03-01', to: '2024-03-31', grain: 'month' });

export const by = (key, figure = REVENUE, more = {}) => plan('ventas', [key, figure], { groupBy: [key], ...more });
const top = (key, figure, limit, more) => by(key, figure, { order: largest(figure), limit, ...more });
const revenueIn = (year) => aggregate('sum', AMOUNT, [inYear(year)]);
const change = (as, value, base) => ({ kind: 'change', as, value, base });
const years = (...some) => ({ kind: 'sides', sides: some.map((year) => [inYear(year)]) });

export const EXAMPLES = {
  total: plan('ventas', [REVENUE], { where: [MARCH] }),
  'total of a value': plan('ventas', [UNITS], { where: [is(PRODUCT, 'Router'), inYear(2024)] }),
  'two figures': plan('ventas', [SALES, aggregate('avg', PRICE)], { where: [is(COUNTRY, 'España')] }),
  'distinct count': plan('ventas', [aggregate('count_distinct', PRODUCT)]),
  'count of none': plan('ventas', [SALES], { where: [compare(PRICE, '>', 5000)] }),
  'total of nothing': plan('ventas', [REVENUE], { where: [inYear(2030)] }),
  'latest date': plan('ventas', [aggregate('max', DATE)], { where: [not(is(PRODUCT, 'Cable'))] }),
  'average per month': plan('ventas', [{ kind: 'across', fn: 'avg', of: REVENUE, per: [MONTH] }]),
  'groups over a total': plan('ventas', [
    { kind: 'across', fn: 'count', per: [CUSTOMER], having: [compare(SALES, '>=', 3)] },
  ]),
  'share of a part': plan('ventas', [{ kind: 'share', of: REVENUE, part: [is(PRODUCT, 'Router')] }], {
    where: [inYear(2024)],
  }),
  breakdown: by(PRODUCT),
  'breakdown with a gap': by(COUNTRY, UNITS),
  series: by(MONTH),
  'running total': by(MONTH, { kind: 'running', of: REVENUE }),
  growth: plan(
    'ventas',
    [time(DATE, 'year'), REVENUE, { kind: 'growth', as: 'percent', of: REVENUE, over: 'previous' }],
    { groupBy: [time(DATE, 'year')] },
  ),
  shares: by(PRODUCT, { kind: 'share', of: REVENUE }),
  'two groupings': plan('ventas', [MONTH, PRODUCT, UNITS], { groupBy: [MONTH, PRODUCT] }),
  best: top(PRODUCT, REVENUE, { count: 1 }, { where: [inYear(2024)] }),
  'best quarter': top(time(DATE, 'quarter'), SALES, { count: 1 }),
  second: top(CUSTOMER, REVENUE, { count: 1, skip: 1 }),
  'top two': top(CUSTOMER, SALES, { count: 2 }),
  tie: top(PRODUCT, SALES, { count: 1 }, { where: [inYear(2024)] }),
  'best of each': plan('ventas', [time(DATE, 'year'), PRODUCT, REVENUE], {
    groupBy: [time(DATE, 'year'), PRODUCT],
    order: largest(REVENUE),
    limit: { count: 1, per: [time(DATE, 'year')] },
  }),
  'largest row': plan('ventas', [DATE, PRODUCT, AMOUNT], { order: largest(AMOUNT), limit: { count: 1 } }),
  'two years': by(years(2024, 2025)),
  'two values': by({ kind: 'sides', sides: [[is(PRODUCT, 'Cable')], [is(PRODUCT, 'Tóner')]] }, UNITS),
  change: plan('ventas', [revenueIn(2023), revenueIn(2024), change('percent', revenueIn(2024), revenueIn(2023))]),
  'change alone': plan('ventas', [change('difference', revenueIn(2024), revenueIn(2023))]),
  list: plan('clientes', [entity('clientes')], { where: [is(column('clientes.país'), 'España')] }),
  'look-up': plan('clientes', [column('clientes.crédito')], { where: [is(column('clientes.nombre'), 'Eva')] }),
  rows: plan('ventas', [DATE, PRODUCT, PRICE], { where: [during(DATE, { weekdays: [6, 7] })] }),
  'those with none': plan('clientes', [entity('clientes')], {
    where: [
      not({ kind: 'among', of: entity('clientes'), plan: plan('ventas', [CUSTOMER], { where: [inYear(2024)] }) }),
    ],
  }),
  'above the average': plan('ventas', [SALES], {
    where: [
      {
        kind: 'compare',
        op: '>',
        left: PRICE,
        right: { kind: 'nested', plan: plan('ventas', [aggregate('avg', PRICE)]) },
      },
    ],
  }),
  'self join': plan('clientes', [entity('clientes', up(REFERRER)), aggregate('count', entity('clientes'))], {
    groupBy: [entity('clientes', up(REFERRER))],
  }),
  'empty list': plan('clientes', [entity('clientes')], {
    where: [compare(column('ventas.cantidad', down(BUYER)), '>', 50)],
  }),
};
