// The tree of places that one plan reaches, each with the alias that it goes by in SQL.
/// <reference lib="es2025.collection" />
import type { Catalog } from '../../contracts/catalog.ts';
import type { ColumnRef } from '../../contracts/expression.ts';
import { ownName } from '../../contracts/sources.ts';
import {
  columnOf,
  fieldAt,
  measureOf,
  type Part,
  partsOfPlan,
  subsetOf,
  tableOf,
  termsOf,
  within,
} from '../inspect.ts';
import type { Field, Hop, Place, Plan } from '../plan.ts';
import { routesBetween } from '../routes.ts';
import type { Dialect } from './dialect.ts';
import { malformed } from './sql.ts';

export interface Branch {
  place: Place;
  /** Already quoted. */
  alias: string;
  /** Both are absent at the root. */
  parent?: Branch;
  hop?: Hop;
}

/** From the root down to the branch itself. */
export function lineage(branch: Branch): Branch[] {
  return branch.parent ? [...lineage(branch.parent), branch] : [branch];
}

/** These branches and all that lie between them and the root, parents first. */
export function reach(branches: Iterable<Branch>): Set<Branch> {
  return new Set([...branches].flatMap(lineage));
}

/** The nearest place on the way to a branch whose rows are many to their parent's. */
export function lastMany(branch: Branch): Branch[] {
  return lineage(branch)
    .filter(({ hop }) => hop?.many)
    .slice(-1);
}

/** Whether joining all of `joined` leaves each row of `grain` standing only once. */
export function standsOnce(grain: Branch, joined: Iterable<Branch>): boolean {
  const above = new Set(lineage(grain));
  return [...joined].every((branch) => !branch.hop || branch.hop.many === above.has(branch));
}

/** The branch that has just one row of each of the others. */
export function finest(branches: Branch[]): Branch | undefined {
  return branches.find((grain) =>
    branches.every((other) => {
      const shared = new Set(lineage(grain)).intersection(new Set(lineage(other)));
      return standsOnce(grain, reach([grain, other]).difference(shared));
    }),
  );
}

export class Tree {
  readonly root: Branch;
  readonly #branches = new Map<string, Branch>();
  readonly #aliases = new Set<string>();
  readonly #catalog: Catalog;
  readonly #dialect: Dialect;

  constructor(plan: Plan, catalog: Catalog, dialect: Dialect) {
    this.#catalog = catalog;
    this.#dialect = dialect;
    this.root = this.at({ table: plan.from });
    this.branchesOf(partsOfPlan(plan));
  }

  at({ table, path = [] }: Place): Branch {
    const id = path.map(({ from, to }) => `${from.columns}>${to.table}>${to.columns}`).join('/');
    const branch = this.#branches.get(id) ?? this.#grow(table, path);
    if (branch.place.table !== table) malformed(`${table} is not joined`);
    this.#branches.set(id, branch);
    return branch;
  }

  /** The places whose columns these parts read. */
  branchesOf(parts: Part[]): Branch[] {
    return within(parts).flatMap((part) => {
      if (part.kind === 'entity') return [this.at(part)];
      if (part.kind !== 'column' && part.kind !== 'measure') return [];
      const defined =
        part.kind === 'measure' ? measureOf(this.#catalog, part).formula : subsetOf(this.#catalog, part)?.predicate;
      const columns = termsOf(defined).filter((term) => term.kind === 'column');
      return [part, ...columns.map((column) => this.fieldOf(part, column))].map((place) => this.at(place));
    });
  }

  /** A column of a definition, which lies in the definition's table or in one that this points to. */
  fieldOf(owner: Place, { table, column }: ColumnRef): Field {
    const route = routesBetween(this.#catalog, owner.table, table).find((hops) => hops.every((hop) => !hop.many));
    if (!route) malformed(`${table}.${column}`);
    return fieldAt({ table, path: [...(owner.path ?? []), ...route] }, column);
  }

  /** A column is qualified only when the plan reads several tables. */
  column(branch: Branch, name: string): string {
    const column = this.#dialect.identifier(name);
    const { type } = columnOf(this.#catalog, { table: branch.place.table, column: name });
    return this.#dialect.column(this.#branches.size > 1 ? `${branch.alias}.${column}` : column, type);
  }

  #grow(table: string, path: Hop[]): Branch {
    const hop = path.at(-1);
    const parent = hop && this.at({ table: hop.from.table, path: path.slice(0, -1) });
    const { name } = tableOf(this.#catalog, hop?.to.table ?? table);
    return {
      place: { table: name, path },
      alias: this.#dialect.identifier(this.#aliasFor(ownName(name), hop)),
      parent,
      hop,
    };
  }

  /** A table goes by its own name; met again, by that of the column that leads to it. */
  #aliasFor(table: string, hop: Hop | undefined): string {
    const link = (hop?.many ? hop.to : hop?.from)?.columns[0]?.replace(/^id_|_?id$/i, '');
    const choices = [table, `${table}_${link}`, `${table}_${this.#aliases.size + 1}`];
    const alias = choices.find((choice) => !this.#aliases.has(choice.toLowerCase())) ?? malformed(table);
    this.#aliases.add(alias.toLowerCase());
    return alias;
  }
}
