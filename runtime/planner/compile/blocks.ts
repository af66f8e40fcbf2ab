// Aggregates, gathered into as few GROUP BY queries as will leave none of them multiplied by a join.
import { keyOf } from '../inspect.ts';
import type { Condition, Expression } from '../plan.ts';
import type { Scope } from './scope.ts';
import { arrangeJoins, type Joins, sourceSql } from './source.ts';
import { allOf, type Output, type Select, selectSql } from './sql.ts';
import { aggregateSql, filterOf, orZero, survives, type Tally, tallySql } from './tally.ts';
import { finest } from './tree.ts';
import { valueSql } from './values.ts';

/** Some rows, and the keys by which they are grouped. */
export interface Grouping {
  where: Condition[];
  keys: Expression[];
}

/** One GROUP BY query: the SQL of each key, in order, and of each figure. */
export interface Block {
  from: string;
  where: string[];
  keys: string[];
  figures: Output[];
}

/** Tallies, by name, that can be computed together. */
export interface Batch {
  tallies: Map<string, Tally>;
  /** Whether the joins repeat their rows, which must then be made distinct first. */
  repeated: boolean;
}

function joinsFor(scope: Scope, { where, keys }: Grouping, tallies: Tally[]): Joins {
  const measured = tallies.flatMap(({ branches }) => branches);
  return arrangeJoins(scope, where, scope.tree.branchesOf(keys), measured);
}

export function batchesOf(scope: Scope, grouping: Grouping, tallies: Map<string, Tally>): Batch[] {
  const batches: Batch[] = [];
  for (const [name, tally] of tallies) {
    const repeated = !survives(scope, tally, joinsFor(scope, grouping, [tally]));
    const suits = (batch: Batch) => {
      const together = [...batch.tallies.values(), tally];
      if (batch.repeated !== repeated) return false;
      if (repeated)
        return together.every(({ grain, filter }) => grain === tally.grain && `${filter}` === `${tally.filter}`);
      const joins = joinsFor(scope, grouping, together);
      // Joining two sets of many rows to each other is slow, even where it would come out right.
      return finest(together.map(({ grain }) => grain)) && together.every((one) => survives(scope, one, joins));
    };
    const batch = batches.find(suits);
    if (batch) batch.tallies.set(name, tally);
    else batches.push({ tallies: new Map([[name, tally]]), repeated });
  }
  return batches;
}

export function blockOf(scope: Scope, grouping: Grouping, { tallies, repeated }: Batch): Block {
  const joins = joinsFor(scope, grouping, [...tallies.values()]);
  const [first] = tallies.values();
  if (first && repeated) return blockOfDistinct(scope, grouping, joins, first, tallies);
  return {
    ...sourceSql(scope, joins),
    keys: grouping.keys.map((key) => valueSql(scope, key)),
    figures: [...tallies].map(([name, tally]) => ({ name, sql: tallySql(scope, tally, joins) })),
  };
}

/** A first step keeps each row once for each group; the aggregates are taken over that. */
function blockOfDistinct(
  scope: Scope,
  grouping: Grouping,
  joins: Joins,
  first: Tally,
  tallies: Batch['tallies'],
): Block {
  const { catalog, names, tree } = scope;
  const { grain } = first;
  const key = keyOf(catalog, grain.place.table).map((column) => tree.column(grain, column));
  const rowName = (i: number) => names.claim(`row ${i}`, names.word('row'));
  const numbered = key.length === 0 ? { branch: grain, name: rowName(0) } : undefined;
  const identity = numbered ? [`${grain.alias}.${numbered.name}`] : key;

  const keys = grouping.keys.map((one) => ({ name: names.ofKey(one), sql: valueSql(scope, one) }));
  const values = [...tallies].map(([name, tally]) => {
    const [value, filter] = [tally.value ?? '1', filterOf(scope, tally, joins)];
    return { name, sql: filter.length > 0 ? `CASE WHEN ${allOf(filter)} THEN ${value} END` : value };
  });
  const columns = [...keys, ...identity.map((sql, i) => ({ name: rowName(i), sql })), ...values];
  const rows = selectSql({ distinct: true, columns, ...sourceSql(scope, joins, numbered) });
  return {
    from: scope.define(names.word('once', grain.place.table), rows),
    where: [],
    keys: keys.map(({ name }) => name),
    figures: [...tallies].map(([name, tally]) => ({
      name,
      sql: orZero(tally, joins, aggregateSql(scope, tally.fn, name)),
    })),
  };
}

function selectOf({ names }: Scope, keys: Expression[], block: Block): Select {
  const columns = keys.map((key, i) => ({ name: names.ofKey(key), sql: String(block.keys[i]) }));
  return { columns: [...columns, ...block.figures], from: block.from, where: block.where, groupBy: block.keys };
}

/** A block as a query of its own. The sides of a comparison may overlap or be empty, so each is computed apart. */
export function blockSql(scope: Scope, grouping: Grouping, build: (grouping: Grouping) => Block): string {
  const compared = grouping.keys.find((key) => key.kind === 'sides');
  if (!compared) return selectSql(selectOf(scope, grouping.keys, build(grouping)));
  const keys = grouping.keys.filter((key) => key !== compared);
  const sides = compared.sides.map((side, i) => {
    const select = selectOf(scope, keys, build({ keys, where: [...grouping.where, ...side] }));
    const position = { name: scope.names.ofKey(compared), sql: String(i + 1) };
    // With nothing to aggregate, a side would give a row for each of its own.
    if (select.columns.length === 0) return selectSql({ columns: [position] });
    return selectSql({ ...select, columns: [position, ...select.columns] });
  });
  return sides.join('\nUNION ALL\n');
}

export function isCompared({ keys }: Grouping): boolean {
  return keys.some(({ kind }) => kind === 'sides');
}
