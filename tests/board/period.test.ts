import { beforeAll, expect, test } from 'vitest';
import { inPeriod } from '../../runtime/planner/edit/period.ts';
import {
  aggregate,
  BUYER,
  type catalogOf,
  column,
  DATE,
  during,
  entity,
  inYear,
  not,
  openShop,
  plan,
  REVENUE,
  up,
} from '../compiler/shop.ts';

const MARCH = { from: '2025-03-01', to: '2025-03-31' };
const between = (from, to, of = DATE) => during(of, { from, to });
const revenue = (...where) => plan('ventas', [REVENUE], { where });
const periodsOf = (conditions) => conditions.map((one) => [one.period.from, one.period.to]);

let catalog: ReturnType<typeof catalogOf>;
beforeAll(async () => {
  ({ catalog } = await openShop());
});

test.each([
  ['a year before', inYear(2023), inYear(2024), ['2024-03-01', '2024-03-31']],
  [
    'a quarter before',
    between('2024-01-01', '2024-03-31'),
    between('2024-04-01', '2024-06-30'),
    ['2025-02-01', '2025-02-28'],
  ],
  [
    'a week before',
    between('2024-01-01', '2024-01-07'),
    between('2024-01-08', '2024-01-14'),
    ['2025-02-01', '2025-02-28'],
  ],
])('a comparison with %s keeps that distance', (_, earlier, later, expected) => {
  const sides = { kind: 'sides', sides: [[earlier], [later]] };
  const moved = inPeriod(catalog, plan('ventas', [sides, REVENUE], { groupBy: [sides] }), MARCH);
  expect(periodsOf(moved.groupBy[0].sides.flat())).toEqual([expected, [MARCH.from, MARCH.to]]);
});

test.each([
  ['days that are left out', not(between('2024-08-01', '2024-08-31'))],
  ["the dates of a sale's customer", between('2020-01-01', '2020-12-31', column('clientes.alta', up(BUYER)))],
])('%s stay as they were', (_, filter) => {
  const { where } = inPeriod(catalog, revenue(filter, inYear(2024)), MARCH);
  expect(where).toMatchObject([filter, { period: MARCH }]);
});

test('weekdays stay, and a figure up to a date keeps all that came before', () => {
  const mondays = during(DATE, { from: '2024-01-01', to: '2024-12-31', weekdays: [1] });
  expect(inPeriod(catalog, revenue(mondays), MARCH).where[0].period).toMatchObject({ ...MARCH, weekdays: [1] });
  expect(inPeriod(catalog, revenue(between(undefined, '2024-06-30')), MARCH).where[0].period).toEqual({ to: MARCH.to });
});

test('what a figure is measured against takes the period too', () => {
  const above = { kind: 'compare', op: '>', left: REVENUE, right: { kind: 'nested', plan: revenue() } };
  const { where, having } = inPeriod(catalog, plan('ventas', [REVENUE], { having: [above] }), MARCH);
  expect([where, having[0].right.plan.where]).toMatchObject([[{ period: MARCH }], [{ period: MARCH }]]);
});

test('a count of things, or periods with nothing in common, cannot take it', () => {
  expect(inPeriod(catalog, plan('clientes', [aggregate('count', entity('clientes'))]), MARCH)).toBeUndefined();
  const unrelated = { kind: 'any', of: [inYear(2023), between('2024-05-03', '2024-05-09')] };
  expect(inPeriod(catalog, revenue(unrelated), MARCH)).toBeUndefined();
});
