// What a "not" or an "except" denies: a condition, a value in a column, or any related row.

import type { Term } from '../link/mention.ts';
import type { Condition } from '../plan.ts';
import { routesBetween } from '../routes.ts';
import { justBefore, placing } from './attach.ts';
import type { Option } from './chooser.ts';
import { deadEnd } from './chooser.ts';
import { emptiness, hasGaps } from './conditions.ts';
import { among, headOf, supplyHead } from './heads.ts';
import { bearing } from './implied.ts';
import { isDenial, isDeniedAfter } from './logic.ts';
import { negated } from './parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from './sketch.ts';

/** The table whose rows would show that the head has what the question denies it. */
function witnessFor(sketch: Sketch, operation: Operation, head: Term, named: string[]): string {
  const { catalog, tables } = sketch.linked;
  const options = tables.flatMap(({ name, rows }): Option<string>[] => {
    const route = routesBetween(catalog, head.table || name, name)[0];
    if (!route || (route.length === 0 && head.type === 'entity')) return [];
    const { prior, trait } = bearing(sketch, name, [...new Set([head.table, ...named])].filter(Boolean));
    const isNamed = named.includes(name);
    return [
      {
        label: name,
        value: name,
        prior: prior + (isNamed ? 1.5 : 0) + 0.02 * Math.log1p(rows),
        traits: [trait, `named ${isNamed}`, `${route.length} from the head`],
      },
    ];
  });
  return sketch.chooser.pick('witness', operation.start, options) ?? deadEnd();
}

function denyExistence(sketch: Sketch, operation: Operation): void {
  supplyHead(sketch, operation);
  const next = sketch.operations.find(
    (one) => one.start > operation.start && (one.part === 'rank' || one.cue === 'order'),
  );
  const inScope = ({ start }: Item) => start > operation.start && start < (next?.start ?? Number.POSITIVE_INFINITY);
  const filters = sketch.filters.filter(
    (filter) => (inScope(filter) || isDeniedAfter(sketch, filter)) && !filter.figure,
  );
  const isAbout = ({ term, start }: Thing) =>
    term.type !== 'figure' && sketch.sentence.clauses[start] === sketch.sentence.clauses[operation.start];
  const things = sketch.openThings.filter((thing) => inScope(thing) && isAbout(thing));
  const tables = [...filters, ...things].map(({ term }) => term.table).filter(Boolean);
  const head = headOf(sketch, 'what has none', operation, tables[0]);
  const denied = things.filter(({ term }) => term !== head);
  const witness = witnessFor(sketch, operation, head, tables);
  if (witness === head.table && filters.every(({ term }) => term.column === head.column)) deadEnd();
  const condition = negated(among(head, sketch.takeFilters(filters), witness));
  sketch.addFilter({ kind: 'set', term: head, condition }, [operation, ...denied], operation);
}

function readDenial(sketch: Sketch, operation: Operation): void {
  const { cue, context } = operation;
  const [head] = sketch.things.filter(({ start }) => start < operation.start);
  const isMany = (table: string) =>
    Boolean(head && table && routesBetween(sketch.linked.catalog, head.term.table, table)[0]?.some(({ many }) => many));
  const option = (what: string, target: Filter | Thing, fit: number, act: () => void): Option<() => void> => {
    const { prior, traits } = placing(sketch, operation, target, 2);
    const own = [
      `${cue} ${what}`,
      `${what} ${traits[0]}`,
      `${what} of many ${isMany(target.term.table)}`,
      `${what} ${context[0]}`,
    ];
    return { label: `${what} ${target.start}`, value: act, prior: prior + fit - 2, traits: [...traits, ...own] };
  };
  const filters = sketch.filters.map((filter) =>
    option(
      `${filter.kind} filter`,
      filter,
      isMany(filter.term.table) && cue === 'not' ? -1 : filter.kind === 'period' ? -0.5 : 0.7,
      () => {
        filter.condition = negated(filter.condition);
      },
    ),
  );
  const columns = sketch.openThings.filter(
    ({ term, start }) => (term.column || term.role === 'pointed') && start > operation.start - 3,
  );
  const empties = columns.flatMap((thing) => {
    const { term } = thing;
    const deny = (condition: Condition) => () => void sketch.addFilter({ kind: 'empty', term, condition }, [thing]);
    const isZero = term.type === 'number' && term.column?.profile.min === 0;
    const empty = option(
      `empty with gaps ${hasGaps(thing)}`,
      thing,
      hasGaps(thing) ? 0.8 : -1.5,
      deny(emptiness(term)),
    );
    return isZero
      ? [empty, option('zero', thing, 0.3, deny({ kind: 'in', of: term.expression, values: [0] }))]
      : [empty];
  });
  const [next] = [...sketch.things, ...sketch.filters]
    .filter(({ start }) => start > operation.start)
    .sort((a, b) => a.start - b.start);
  const nextIs = `${next && 'kind' in next ? next.kind : next?.term.type} of many ${next && isMany(next.term.table)}`;
  const none = {
    label: 'none',
    value: () => denyExistence(sketch, operation),
    prior: cue === 'not' ? -0.2 : -2,
    traits: [`none ${context[0]}`, `none before ${nextIs}`, `none of ${head?.term.type}`],
  };
  sketch.chooser.pick('denial', operation.start, [...filters, ...empties, none])?.();
  operation.used = true;
}

export function readDenials(sketch: Sketch): void {
  for (const operation of sketch.open('not', 'except').reverse()) {
    // "Ni perros ni gatos" denies once.
    if (!isDenial(sketch, operation) && justBefore(sketch.open('not', 'except'), operation, 6)) {
      operation.used = true;
      continue;
    }
    const isRepeated = justBefore(sketch.open('not'), operation, 5) && sketch.sentence.lang === 'es';
    const ways = { echo: 0.5, own: 0 };
    if (isRepeated && sketch.chooser.choose('second denial', operation.start, ways, operation.context) === 'echo')
      operation.used = true;
    else readDenial(sketch, operation);
  }
  // "Other than Spain", "un país distinto de España".
  for (const operation of sketch.open('differ')) {
    const filter = sketch.filters.find(({ start }) => start >= operation.end && start - operation.end <= 2);
    if (!filter) continue;
    filter.condition = negated(filter.condition);
    operation.used = true;
  }
}
