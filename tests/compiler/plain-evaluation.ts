// What a plan means, worked out the slow way and with no SQL: every combination of rows, then filters, groups and sums.
const idOf = (path = []) => path.map(({ from, to }) => `${from.columns}>${to.table}.${to.columns}`).join('/');

function placesIn(part) {
  if (typeof part !== 'object' || part === null) return [];
  if (part.kind === 'column' || part.kind === 'entity') return [part];
  return Object.entries(part).flatMap(([key, inner]) => (key === 'plan' ? [] : placesIn(inner)));
}

/** Each maps a path to the row that it meets, or to null. */
function combinations(data, plan) {
  const paths = placesIn(plan).flatMap(({ path = [] }) => path.map((_, i) => path.slice(0, i + 1)));
  let all = data[plan.from].map((row) => ({ '': row }));
  for (const path of new Map(paths.map((one) => [idOf(one), one])).values()) {
    const { from, to } = path.at(-1);
    all = all.flatMap((rows) => {
      const link = rows[idOf(path.slice(0, -1))]?.[from.columns[0]] ?? null;
      const met = data[to.table].filter((row) => link !== null && row[to.columns[0]] === link);
      return (met.length > 0 ? met : [null]).map((row) => ({ ...rows, [idOf(path)]: row }));
    });
  }
  return all;
}

const rowAt = (rows, { path }) => rows[idOf(path)];
const valueAt = (rows, place) => rowAt(rows, place)?.[place.column ?? 'id'] ?? null;

/** A customer with no orders has no order of any kind, whereas an order with no customer has a missing one. */
const isReached = (rows, { path = [] }) =>
  rows[idOf(path.slice(0, path.findLastIndex(({ many }) => many) + 1))] !== null;

function holds(data, rows, condition) {
  const { kind, of } = condition;
  if (kind === 'any') return of.some((inner) => holds(data, rows, inner));
  if (!placesIn(condition).every((place) => isReached(rows, place))) return false;
  if (kind === 'not') return !holds(data, rows, of);
  const value = valueAt(rows, of ?? condition.left);
  if (kind === 'empty') return value === null;
  if (value === null) return false;
  if (kind === 'among')
    return kept(data, condition.plan).some((one) => valueAt(one, condition.plan.select[0]) === value);
  return kind === 'in' ? condition.values.includes(value) : value > condition.right.value;
}

function kept(data, plan) {
  const shown = placesIn([plan.groupBy, plan.select.filter(({ kind }) => kind === 'column' || kind === 'entity')]);
  return combinations(data, plan).filter(
    (rows) => shown.every((place) => isReached(rows, place)) && plan.where.every((one) => holds(data, rows, one)),
  );
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const FUNCTIONS = {
  sum,
  count: (values) => values.length,
  count_distinct: (values) => new Set(values).size,
  avg: (values) => (values.length > 0 ? sum(values) / values.length : null),
  min: (values) => values[0] ?? null,
  max: (values) => values.at(-1) ?? null,
  median: (values) => FUNCTIONS.avg(values.slice((values.length - 1) >> 1, (values.length >> 1) + 1)),
};

function groups(all, keys) {
  return [...Map.groupBy(all, (rows) => JSON.stringify(keys.map((key) => valueAt(rows, key)))).values()];
}

const ascending = (values) => values.filter((value) => value !== null).sort((a, b) => a - b);

function figure(data, group, all, { kind, fn, of, per, where = [] }) {
  if (kind === 'share') {
    const whole = figure(data, all, all, of);
    return whole ? (100 * figure(data, group, all, of)) / whole : null;
  }
  if (kind === 'across') {
    const finer = groups(
      group.filter((rows) => valueAt(rows, per[0]) !== null),
      per,
    );
    return FUNCTIONS[fn](ascending(finer.map((some) => figure(data, some, all, of))));
  }
  const counted = group.filter((rows) => where.every((one) => holds(data, rows, one)));
  // The rule under test: each row of the measured place counts once in a group, however often it is met.
  const once = [...new Set(counted.map((rows) => rowAt(rows, of)))].filter((row) => row !== null);
  return FUNCTIONS[fn](ascending(once.map((row) => (of.kind === 'entity' ? 1 : row[of.column]))));
}

export function evaluate(data, plan) {
  const all = kept(data, plan);
  const figures = plan.select.slice(plan.groupBy.length);
  // A share is of all the rows, even those that fall in no group.
  const ungrouped = kept(data, { ...plan, select: figures, groupBy: [] });
  const shown = (rows, key) => valueAt(rows, key.kind === 'entity' ? { ...key, column: 'name' } : key);
  return (plan.groupBy.length > 0 ? groups(all, plan.groupBy) : [all]).map((group) => [
    ...plan.groupBy.map((key) => shown(group[0], key)),
    ...figures.map((one) => figure(data, group, ungrouped, one)),
  ]);
}
