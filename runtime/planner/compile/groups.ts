// A grouped query: one GROUP BY where that is enough, else a step for each block, joined on their keys.
import { distinctParts, isSame } from '../inspect.ts';
import type { Across, Condition, Expression, Order } from '../plan.ts';
import { type Block, batchesOf, blockOf, blockSql, type Grouping, isCompared } from './blocks.ts';
import { conditionSql } from './conditions.ts';
import { bucketBefore } from './dates.ts';
import { Figures, type Frame, type Reference } from './figures.ts';
import { atomsOf, looseValues } from './keys.ts';
import type { Scope } from './scope.ts';
import { gapIn } from './settle.ts';
import { allOf, malformed, type Select, selectSql } from './sql.ts';
import { aggregateSql } from './tally.ts';
import { lastMany } from './tree.ts';
import { valueSql } from './values.ts';

export interface GroupedQuery<Written> extends Grouping {
  having: Condition[];
  /** What a running total follows when there is no time to follow. */
  order: Order[];
  /** Whether the caller will filter or rank the groups, which must wait until windows have seen them all. */
  ranked: boolean;
  /** Writes all that the caller needs of each group. */
  write(scope: Scope): Written;
}

export type Source = Omit<Select, 'columns'>;

/** A block that is yet to be written, for whichever side of a comparison. */
interface Step {
  frame: Frame;
  name: string;
  figures: string[];
  /** Whether it has a row for every group. */
  complete: boolean;
  build(grouping: Grouping): Block;
}

function stepsOf(scope: Scope, frame: Frame): Step[] {
  const { names } = scope;
  const name = frame.label ? names.word(frame.label, names.word('totals')) : names.word('totals');
  const tallied = batchesOf(scope, frame, frame.tallies).map((batch) => ({
    figures: [...batch.tallies.keys()],
    complete: true,
    build: (grouping: Grouping) => blockOf(scope, grouping, batch),
  }));
  const mayLackValue = (key: Expression) =>
    gapIn(scope.catalog, key) || scope.tree.branchesOf([key]).flatMap(lastMany).length > 0;
  const across = [...frame.across].map(([column, { figure, where }]) => ({
    figures: [column],
    complete:
      frame.keys.length === 0 || (!figure.having?.length && where.length === 0 && !figure.per.some(mayLackValue)),
    build: (grouping: Grouping) =>
      acrossBlock(scope, { ...grouping, where: [...grouping.where, ...where] }, figure, column),
  }));
  const steps = [...tallied, ...across];
  if (!frame.label && !steps[0]?.complete) {
    const build = (grouping: Grouping) => blockOf(scope, grouping, { tallies: new Map(), repeated: false });
    steps.unshift({ figures: [], complete: true, build });
  }
  return steps.map((step) => ({ ...step, frame, name }));
}

/** A figure of finer groups: those are a grouped query of their own, and this aggregates its rows. */
function acrossBlock(scope: Scope, { where, keys }: Grouping, figure: Across, name: string): Block {
  const { catalog, names } = scope;
  const { fn, of, per, having = [] } = figure;
  const loose = looseValues(catalog, [...(of ? [of] : []), ...having]);
  const finer = distinctParts([...keys, ...per, ...loose].flatMap((key) => atomsOf(catalog, key)));
  const hasValue = per.map((key): Condition => ({ kind: 'not', of: { kind: 'empty', of: key } }));
  const value = of && names.of(of);
  const { source, written: columns } = groupedQuery(scope, {
    where: [...where, ...hasValue],
    keys: finer,
    having,
    order: [],
    ranked: false,
    write: (groups) => [
      ...finer.map((key) => ({ name: names.ofKey(key), sql: valueSql(groups, key) })),
      ...(of && value && !finer.some((key) => isSame(key, of)) ? [{ name: value, sql: valueSql(groups, of) }] : []),
    ],
  });
  const step = [names.word('per'), ...per.map((key) => names.suggest(key))].join('_');
  return {
    from: scope.define(step, selectSql({ ...source, columns })),
    where: [],
    keys: keys.map((key) => names.ofKey(key)),
    figures: [{ name, sql: aggregateSql(scope, fn, value ?? (fn === 'count' ? '*' : malformed(`${fn} of nothing`))) }],
  };
}

/** Writes each step into the WITH clause, and gives the first one's name and the FROM that joins the rest to it. */
function joinSteps(scope: Scope, steps: Step[]): { first: string; from: string } {
  const tables = steps.map(({ name, frame, build }) => scope.define(name, blockSql(scope, frame, build)));
  const first = String(tables[0]);
  const joins = steps.slice(1).map(({ frame: { keys, earlier } }, i) => {
    const table = tables[i + 1];
    const links = keys.map((key) => {
      const [theirs, ours] = [table, first].map((owner) => `${owner}.${scope.names.ofKey(key)}`);
      if (!earlier || !isSame(earlier.key, key)) return `${theirs} IS NOT DISTINCT FROM ${ours}`;
      return `${theirs} = ${bucketBefore(earlier.unit, earlier.over, String(ours))}`;
    });
    return links.length > 0 ? `LEFT JOIN ${table} ON ${allOf(links)}` : `CROSS JOIN ${table}`;
  });
  return { first, from: [first, ...joins].join('\n') };
}

export function groupedQuery<Written>(
  scope: Scope,
  query: GroupedQuery<Written>,
): { source: Source; written: Written } {
  const { names } = scope;
  const { keys } = query;
  const writeWith = (reference: Reference) => {
    const figures = new Figures(scope, query, query.order, reference);
    const groups = figures.scope();
    const written = query.write(groups);
    return { figures, written, having: query.having.map((condition) => conditionSql(groups, condition)) };
  };

  // A first writing only finds out what has to be computed.
  let hasWindows = false;
  const byName: Reference = { key: (key) => names.ofKey(key), figure: (name) => name, window: (_, sql) => sql };
  const { figures } = writeWith({
    ...byName,
    window: (_, sql) => {
      hasWindows = true;
      return sql;
    },
  });
  const steps = [...figures.frames.values()].flatMap((frame) => stepsOf(scope, frame));
  const windowsFirst = hasWindows && (query.ranked || query.having.length > 0);

  const [only] = steps;
  if (only && steps.length === 1 && !isCompared(query) && !windowsFirst) {
    const block = only.build(query);
    const { written, having } = writeWith({
      ...byName,
      key: (key) => String(block.keys[keys.findIndex((one) => isSame(one, key))]),
      figure: (name) => String(block.figures.find((figure) => figure.name === name)?.sql),
    });
    return { written, source: { from: block.from, where: block.where, groupBy: block.keys, having } };
  }

  const { first, from } = joinSteps(scope, steps);
  const joined = steps.length === 1 ? byName : { ...byName, key: (key: Expression) => `${first}.${names.ofKey(key)}` };
  if (!windowsFirst) {
    const { written, having } = writeWith(joined);
    return { written, source: { from, where: having } };
  }

  const windows = new Map<string, string>();
  const keep: Reference['window'] = (name, sql) => {
    windows.set(name(), sql);
    return name();
  };
  writeWith({ ...joined, window: keep });
  const columns = [
    ...keys.map((key) => ({ name: names.ofKey(key), sql: joined.key(key) })),
    ...steps.flatMap((step) => step.figures).map((name) => ({ name, sql: name })),
    ...[...windows].map(([name, sql]) => ({ name, sql })),
  ];
  const { written, having } = writeWith({ ...byName, window: (name) => name() });
  return {
    written,
    source: { from: scope.define(names.word('figures'), selectSql({ columns, from })), where: having },
  };
}
