// The order of a result, and its limit.
import { shownFields } from '../inspect.ts';
import type { Expression, Limit, Order } from '../plan.ts';
import { atomsOf } from './keys.ts';
import type { Scope } from './scope.ts';
import { type Output, type Select, selectSql, whole } from './sql.ts';
import { shownAs, sortableSql, valueSql } from './values.ts';

export interface SortTerm {
  sql: string;
  descending: boolean;
  /** The column of the result that sorts in the same way, if there is one. */
  shown?: string;
}

export interface Sorting {
  /** What decides a row's place. */
  ranks: SortTerm[];
  /** The whole order: by the groups that are ranked apart, by place, then by whatever makes it the same every time. */
  terms: SortTerm[];
  apart: string[];
}

function termsOf(scope: Scope, columns: Output[], { by, descending }: Order): SortTerm[] {
  const parts = by.kind === 'entity' ? shownFields(scope.catalog, by) : [by];
  return parts.map((part) => {
    const sql = sortableSql(scope, part);
    const sortsAsShown = part.kind === 'time' && part.unit !== 'weekday' && part.unit !== 'monthOfYear';
    const shown = sortsAsShown ? shownAs(scope, part)[0]?.sql : sql;
    return { sql, descending, shown: columns.find((column) => column.sql === shown)?.name };
  });
}

export function sortingOf(
  scope: Scope,
  columns: Output[],
  order: Order[],
  per: Expression[],
  last: Expression[],
): Sorting {
  const sorted = (some: Order[]) => some.flatMap((one) => termsOf(scope, columns, one));
  const rising = (some: Expression[]) => sorted(some.map((by) => ({ by, descending: false })));
  const ranks = sorted(order);
  const all = [...rising(per), ...ranks, ...rising(last)];
  return {
    ranks,
    terms: all.filter((term, i) => all.findIndex(({ sql }) => sql === term.sql) === i),
    apart: per.flatMap((key) => atomsOf(scope.catalog, key)).map((key) => valueSql(scope, key)),
  };
}

/** With `ties`, whatever shares the last place is kept too. */
export function ranked(scope: Scope, select: Select, sorting: Sorting, limit?: Limit & { ties: boolean }): Select {
  const { dialect, names } = scope;
  const directed = (sql: string, { descending }: SortTerm) => (descending ? `${sql} ${dialect.descending}` : sql);
  const orderBy = sorting.terms.map((term) => directed(term.shown ?? term.sql, term));
  if (!limit?.ties) return { ...select, orderBy, limit: limit?.count, offset: limit?.skip };

  const [first, last] = [whole(limit.skip ?? 0) + 1, whole(limit.skip ?? 0) + whole(limit.count)];
  const partition = sorting.apart.length > 0 ? `PARTITION BY ${sorting.apart.join(', ')} ` : '';
  const window = `${partition}ORDER BY ${sorting.ranks.map((term) => directed(term.sql, term)).join(', ')}`;
  // After two that share first place, the next is still "the second".
  const place = `${first > 1 ? 'dense_rank' : 'rank'}() OVER (${window})`;
  const test = first === last ? `= ${last}` : first === 1 ? `<= ${last}` : `BETWEEN ${first} AND ${last}`;
  if (dialect.qualify) return { ...select, qualify: `${place} ${test}`, orderBy };

  const rank = { name: names.claim('rank', names.word('rank')), sql: place };
  const sortedBy = sorting.terms.map((term, i) => ({ ...term, name: term.shown ?? names.claim(`sort ${i}`, 'sort') }));
  const columns = [...select.columns, ...sortedBy.filter(({ shown }) => !shown), rank];
  return {
    columns: select.columns.map(({ name }) => ({ name, sql: name })),
    from: scope.define(names.word('ranking'), selectSql({ ...select, columns })),
    where: [`${rank.name} ${test}`],
    orderBy: sortedBy.map((term) => directed(term.name, term)),
  };
}
