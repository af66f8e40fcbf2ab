// Gives a plan its date column, its table and a route from there to every place in it.
import { isFigure, isSame, partsOfPlan, shownFields, within } from '../inspect.ts';
import type { Condition, Expression, Hop, Place, Plan } from '../plan.ts';
import { detours, isAmbiguous, routesBetween } from '../routes.ts';
import type { Option } from './chooser.ts';
import { deadEnd } from './chooser.ts';
import { distinctParts, rewritten } from './parts.ts';
import { dated } from './periods/dating.ts';
import type { Sketch } from './sketch.ts';

function placesIn(parts: Parameters<typeof within>[0]): Place[] {
  return within(parts).filter(
    (part) => (part.kind === 'column' || part.kind === 'entity' || part.kind === 'measure') && part.table !== '',
  ) as Place[];
}

/** The table at which a place hangs from the rest of the plan. */
const anchorOf = ({ table, path }: Place) => path?.[0]?.from.table ?? table;

/** "Fewer than five" holds of the things that have none, which only their own table lists. */
function holdsOfNone(condition: Condition): boolean {
  if (condition.kind !== 'compare' || condition.left.kind !== 'aggregate' || condition.right.kind !== 'literal')
    return false;
  const { op, left, right } = condition;
  return /^(?:count|sum)/.test(left.fn) && (op === '<' || op === '<=' || (op === '=' && right.value === 0));
}

function rootOf(sketch: Sketch, plan: Plan, at: string): string {
  const { catalog } = sketch.linked;
  const figures = [...plan.select, ...plan.order.map(({ by }) => by), ...plan.having].filter((part) =>
    isFigure(catalog, part),
  );
  const tablesIn = (parts: Parameters<typeof placesIn>[0]) => placesIn(parts).map(anchorOf);
  const [measured] = tablesIn(figures);
  const shown = tablesIn(plan.select.filter((part) => !figures.includes(part)));
  const all = tablesIn(partsOfPlan(plan));
  const subjects =
    at === '' ? sketch.subjects.map(({ term }) => term.through?.from.table ?? term.table).filter(Boolean) : [];
  const shape = figures.length === 0 ? 'list' : plan.groupBy.length > 0 ? 'groups' : 'total';
  const [key] = plan.groupBy;
  const withNone = key?.kind === 'entity' && plan.having.some(holdsOfNone) ? anchorOf(key) : undefined;
  // A bare list of things says each once, however many of its rows meet the conditions.
  const isOfThings =
    shape === 'list' && !plan.distinct && plan.select.length === 1 && plan.select[0]?.kind === 'entity';
  const options = [...new Set([...all, ...subjects])].flatMap((table): Option<string>[] => {
    const routes = [...new Set(all)].map((other) => routesBetween(catalog, table, other)[0]);
    if (routes.includes(undefined)) return [];
    const isFinest = routes.every((route) => route?.every(({ many }) => !many));
    const repeats = isOfThings && isFinest && table !== shown[0];
    const part =
      table === measured
        ? 'measured'
        : table === shown[0]
          ? 'first shown'
          : shown.includes(table)
            ? 'shown'
            : all.includes(table)
              ? 'tested'
              : 'subject';
    const prior =
      { measured: 1.5, 'first shown': 1, shown: 0.5, tested: -0.5, subject: isFinest ? 0.5 : -1.5 }[part] +
      (isFinest ? 0.5 : 0);
    return [
      {
        label: table,
        value: table,
        prior: prior - 1.5 + (table === withNone ? 2 : 0) - (repeats ? 1 : 0),
        traits: [
          ...(table === withNone ? ['keeps those with none'] : []),
          ...(repeats ? ['repeats the things', `repeats the things, opening ${sketch.sentence.opening}`] : []),
          `${shape} ${part} finest ${isFinest}`,
          `${shape} ${part} distinct ${plan.distinct} ranked ${plan.limit !== undefined}`,
        ],
      },
    ];
  });
  return sketch.chooser.pick('table', at, options) ?? deadEnd();
}

function isNamedForRole({ linked: { vocabulary } }: Sketch, { from, to, many }: Hop): boolean {
  const [source, target] = [vocabulary.table(from.table), vocabulary.table(to.table)];
  const column = source?.columns.find(({ name }) => name === from.columns[0]);
  const concept = column && vocabulary.conceptOf(column);
  return !many && from.columns[0] !== to.columns[0] && !(concept && target && vocabulary.isAbout(target, concept));
}

/** Whether a hop, either way, joins the same two tables as a reference does, by another column. */
function isRivalOf(reference: Hop, { from, to, many }: Hop): boolean {
  const [source, target] = many ? [to, from] : [from, to];
  const joinsTheSame = source.table === reference.from.table && target.table === reference.to.table;
  return joinsTheSame && source.columns[0] !== reference.from.columns[0];
}

function routeTo(sketch: Sketch, from: string, to: string, at: string, joined: Set<string>): Hop[] {
  if (from === to) return [];
  const { catalog, vocabulary, echoes } = sketch.linked;
  const named = new Set(sketch.things.map(({ term }) => term.table));
  const spokenOf = sketch.subjects.flatMap(({ term }) => term.through ?? []);
  const routes = routesBetween(catalog, from, to);
  const options = routes.map((route, i): Option<Hop[]> => {
    const passed = route.slice(0, -1).map((hop) => hop.to.table);
    const through = passed.filter((table) => named.has(table)).length;
    const fresh = passed.filter((table) => !named.has(table) && !joined.has(table)).length;
    // A link that is named for a role, such as "account manager", tells its route from those by other tables.
    const isTelling = (hop: Hop) => isAmbiguous(catalog, hop) || (hop.to.table === to && isNamedForRole(sketch, hop));
    const links = route.filter(isTelling).map((hop) => (hop.many ? hop.to : hop.from));
    const isEchoed = links.some(({ table, columns }) =>
      vocabulary.table(table)?.columns.some((column) => column.name === columns[0] && echoes.has(column)),
    );
    const spurnsNamed = spokenOf.some((hop) => route.some((taken) => isRivalOf(hop, taken)));
    const isHinted = passed.some((table) => sketch.linked.hinted.has(table));
    const traits = [
      `unnamed ${fresh}`,
      `named ${through}`,
      `detours ${detours(route)}`,
      `rank ${i}`,
      `echoed ${isEchoed}`,
      `hinted ${isHinted}`,
      ...(spurnsNamed ? ['spurns the link that is named'] : []),
      `${route.length} hops down ${route.some(({ many }) => many)}`,
    ];
    return {
      label: String(i),
      value: route,
      prior:
        -0.2 -
        0.3 * i -
        0.4 * fresh -
        1.2 * detours(route) +
        (isEchoed ? 1 : 0) +
        0.3 * through -
        (spurnsNamed ? 3 : 0),
      traits,
    };
  });
  const route = sketch.chooser.pick('route', `${at} ${from} ${to}`, options) ?? deadEnd();
  for (const hop of route) joined.add(hop.to.table);
  return route;
}

/** Once routed, a date that was left open or a thing's name may turn out to be shown already. */
function shownOnce({ linked }: Sketch, select: Expression[]): Expression[] {
  const names = select.flatMap((one) => (one.kind === 'entity' ? shownFields(linked.catalog, one) : []));
  const isName = (one: Expression) => one.kind === 'column' && names.some((name) => isSame(name, one));
  return distinctParts(select).filter((one) => !isName(one));
}

/** `at` tells an inner plan from the others. `joined` is filled with the tables that the plan reads. */
export function routed(sketch: Sketch, asked: Plan, at = '', joined = new Set<string>()): Plan {
  const isCount = (part: Plan['select'][number]) => isFigure(sketch.linked.catalog, part);
  const [main] = placesIn([
    ...asked.select.filter(isCount),
    ...asked.order.map(({ by }) => by),
    ...asked.having,
    ...partsOfPlan(asked),
  ]);
  const loose = sketch.subjects.find(({ term }) => term.role === 'trade' || term.role === 'facts')?.term.table;
  const isList = !asked.select.some(isCount);
  const plan = dated(
    sketch,
    asked,
    asked.from || (isList && loose) || (main ? anchorOf(main) : (sketch.linked.tables[0]?.name ?? '')),
    at,
  );
  const from = plan.from || rootOf(sketch, plan, at);
  joined.add(from);
  const routes = new Map<string, Hop[]>();
  const between = (start: string, end: string) => {
    const route = routes.get(`${start}>${end}`) ?? routeTo(sketch, start, end, at, joined);
    routes.set(`${start}>${end}`, route);
    return route;
  };
  let inner = 0;
  const route = <Some>(value: Some): Some =>
    rewritten(value, (node) => {
      if (node.kind === 'nested') return { ...node, plan: routed(sketch, node.plan, `${at}/${inner++}`, joined) };
      if (node.kind === 'among')
        return { ...node, of: route(node.of), plan: routed(sketch, node.plan, `${at}/${inner++}`, joined) };
      if (node.kind !== 'column' && node.kind !== 'entity' && node.kind !== 'measure') return undefined;
      const { path: [pin] = [], ...place } = node;
      const path = pin
        ? [...between(from, pin.from.table), pin, ...between(pin.to.table, node.table)]
        : between(from, node.table);
      joined.add(node.table);
      return path.length > 0 ? { ...place, path } : place;
    });
  const result = route(plan);
  return { ...result, select: shownOnce(sketch, result.select), from };
}

/** A plan as it was before it was routed, so that it can be edited. Only a hop that has a rival is remembered. */
export function unrouted(sketch: Sketch, plan: Plan): Plan {
  const strip = <Some>(value: Some): Some =>
    rewritten(value, (node) => {
      if (node.kind === 'nested') return { ...node, plan: { ...unrouted(sketch, node.plan), from: node.plan.from } };
      if (node.kind === 'among')
        return { ...node, of: strip(node.of), plan: { ...unrouted(sketch, node.plan), from: node.plan.from } };
      if (node.kind !== 'column' && node.kind !== 'entity' && node.kind !== 'measure') return undefined;
      const { path = [], ...place } = node;
      const pin = path.find((hop) => isAmbiguous(sketch.linked.catalog, hop));
      return pin ? { ...place, path: [pin] } : place;
    });
  return strip(plan);
}
