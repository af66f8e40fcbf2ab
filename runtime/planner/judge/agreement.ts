// Many readings differ only in ways that do not change the answer. What counts against the best one is the belief in
// readings that filter, measure, group or rank otherwise.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Reading } from '../compose/search.ts';
import { isFigure, tableOf } from '../inspect.ts';
import type { Expression, Plan } from '../plan.ts';

const ASPECTS = ['conditions', 'figures', 'keys', 'ranking', 'rows'] as const;
export type Gist = Record<(typeof ASPECTS)[number], string>;

/** Routes are left out, and a table's name or key stands for the table. */
function written(catalog: Catalog, parts: object[]): string {
  const plain = (key: string, value: Expression) => {
    if (key === 'path' || key === 'called' || key === 'distinct' || (key === 'fn' && String(value).startsWith('count')))
      return undefined;
    if (value?.kind === 'entity') return value.table;
    if (value?.kind !== 'column') return value;
    const { label, key: keys } = tableOf(catalog, value.table);
    return label.includes(value.column) || keys.includes(value.column) ? value.table : value.column;
  };
  return [...new Set(parts.map((part) => JSON.stringify(part, plain)))].sort().join();
}

export function gistOf(plan: Plan, catalog: Catalog): Gist {
  const figures = plan.select.filter((one) => isFigure(catalog, one));
  return {
    conditions: written(catalog, [...plan.where, ...plan.having]),
    figures: written(catalog, figures),
    keys: written(
      catalog,
      plan.select.filter((one) => !figures.includes(one)),
    ),
    ranking: written(catalog, [...plan.order, plan.limit ?? {}]),
    rows: figures.length > 0 ? '' : `${plan.from} ${plan.distinct}`,
  };
}

/** For each aspect, and for all but the rows together, the share of belief in readings that agree with the first. */
export function agreementOf(
  readings: Reading[],
  shares: number[],
  catalog: Catalog,
): Record<keyof Gist | 'all', number> {
  const gists = readings.map((reading) => (reading.kind === 'plan' ? gistOf(reading.plan, catalog) : undefined));
  const total = gists.reduce((sum, _, i) => sum + (shares[i] ?? 0), 0);
  const agreeing = (...aspects: (keyof Gist)[]) =>
    gists.reduce(
      (sum, gist, i) =>
        aspects.every((aspect) => gist?.[aspect] === gists[0]?.[aspect]) ? sum + (shares[i] ?? 0) : sum,
      0,
    ) / total;
  const each = Object.fromEntries(ASPECTS.map((aspect) => [aspect, agreeing(aspect)])) as Record<keyof Gist, number>;
  return { ...each, all: agreeing('conditions', 'figures', 'keys', 'ranking') };
}
