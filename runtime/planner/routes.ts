// The ways from one table to another along the catalog's relations.
import type { Catalog, Relation } from '../contracts/catalog.ts';
import type { Hop } from './plan.ts';

const LONGEST_ROUTE = 5;
const MOST_ROUTES = 4;
/** Bounds the search where a lake's tables are densely related. */
const MOST_VISITS = 3;

interface Graph {
  hops: Map<string, Hop[]>;
  routes: Map<string, Map<string, Hop[][]>>;
}

const graphs = new WeakMap<Catalog, Graph>();

export function upwards({ from, to }: Relation): Hop {
  return { from, to, many: false };
}

export function downwards({ from, to }: Relation): Hop {
  return { from: to, to: from, many: true };
}

function graphOf(catalog: Catalog): Graph {
  let graph = graphs.get(catalog);
  if (!graph) {
    const hops = catalog.relations.flatMap((relation) => [upwards(relation), downwards(relation)]);
    graph = { hops: Map.groupBy(hops, (hop) => hop.from.table), routes: new Map() };
    graphs.set(catalog, graph);
  }
  return graph;
}

/** How often a route goes up to a shared row and down again, which relates rows only loosely. */
export function detours(route: Hop[]): number {
  return route.filter((hop, i) => hop.many && route[i - 1]?.many === false).length;
}

function costOf(route: Hop[]): number {
  return route.length + 1.5 * detours(route) + 0.1 * route.filter((hop) => hop.many).length;
}

function routesFrom(graph: Graph, origin: string): Map<string, Hop[][]> {
  const found = new Map<string, Hop[][]>([[origin, [[]]]]);
  let frontier: Hop[][] = [[]];
  for (let length = 0; length < LONGEST_ROUTE; length++) {
    const longer = frontier.flatMap((route) =>
      (graph.hops.get(route.at(-1)?.to.table ?? origin) ?? [])
        .filter(({ to }) => to.table !== origin && route.every((hop) => hop.to.table !== to.table))
        .map((hop) => [...route, hop]),
    );
    frontier = [];
    for (const route of longer.sort((a, b) => costOf(a) - costOf(b))) {
      const table = route.at(-1)?.to.table ?? origin;
      const known = found.get(table) ?? [];
      if (known.length < MOST_VISITS) frontier.push(route);
      found.set(table, [...known, route].sort((a, b) => costOf(a) - costOf(b)).slice(0, MOST_ROUTES));
    }
  }
  return found;
}

/** The few most direct routes, best first. None passes a table twice; from a table to itself it is the empty route. */
export function routesBetween(catalog: Catalog, from: string, to: string): Hop[][] {
  const graph = graphOf(catalog);
  let routes = graph.routes.get(from);
  if (!routes) {
    routes = routesFrom(graph, from);
    graph.routes.set(from, routes);
  }
  return routes.get(to) ?? [];
}

/** The hops that leave a table, to itself included. */
export function hopsFrom(catalog: Catalog, table: string): Hop[] {
  return graphOf(catalog).hops.get(table) ?? [];
}

/** Whether naming a hop's two tables is not enough: it joins a table to itself, or another hop joins the same two. */
export function isAmbiguous(catalog: Catalog, hop: Hop): boolean {
  return hopsFrom(catalog, hop.from.table).filter(({ to }) => to.table === hop.to.table).length > 1;
}
