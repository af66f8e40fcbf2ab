// How conditions combine: "A or B", "A against B", "both A and B", "not A", "with no orders".
import type { Term } from '../link/mention.ts';
import { columnTerm, entityTerm } from '../link/terms.ts';
import type { Condition } from '../plan.ts';
import { routesBetween } from '../routes.ts';
import { justAfter, justBefore, placing } from './attach.ts';
import type { Option } from './chooser.ts';
import { deadEnd } from './chooser.ts';
import { emptiness, hasGaps } from './conditions.ts';
import { bearing } from './implied.ts';
import { anyOf, negated, planOf, sameColumn } from './parts.ts';
import { type Filter, type Item, type Operation, type Sketch, spanning, type Thing } from './sketch.ts';

function timeKind({ condition }: Filter): string {
  return condition.kind === 'period'
    ? (Object.keys(condition.period).find((key) => Array.isArray(condition.period[key as 'hours'])) ?? 'dates')
    : '';
}

function areAlike(a: Filter, b: Filter): boolean {
  return sameColumn(a.term.expression, b.term.expression) && timeKind(a) === timeKind(b);
}

function cuesBetween({ operations }: Sketch, a: Item, b: Item): Operation[] {
  return operations.filter(({ start, end }) => start >= a.end && end <= b.start);
}

function isDenial(sketch: Sketch, { cue, start }: Operation): boolean {
  return (cue === 'not' || cue === 'except') && !['ni', 'nor'].includes(sketch.sentence.words[start] ?? '');
}

/** Runs of conditions on one column, and pairs that "or" or "against" joins. */
function runsOf(sketch: Sketch): Filter[][] {
  const runs: Filter[][] = [];
  const filters = sketch.filters.filter(({ kind }) => kind !== 'sign');
  for (const [i, filter] of filters.entries()) {
    const isOpen = (last?: Filter) => last && !cuesBetween(sketch, last, filter).some((one) => isDenial(sketch, one));
    let run = runs.findLast((one) => one.at(-1) && areAlike(one.at(-1) as Filter, filter) && isOpen(one.at(-1)));
    const last = filters[i - 1];
    if (!run && last) {
      const isJoined = sketch.sentence.gap(last.end, filter.start).split(' ').includes('or');
      const isOpposed =
        cuesBetween(sketch, last, filter).some(({ cue }) => cue === 'versus') && last.kind === filter.kind;
      if (isJoined || isOpposed) run = runs.find((one) => one.includes(last));
    }
    if (run) run.push(filter);
    else runs.push([filter]);
  }
  // In "November and December of 2024's sales" the year is not a third alternative.
  const isWhole = (filter: Filter, run: Filter[]) =>
    run.length > 2 && run.every(({ condition }) => overlap(filter.condition, condition));
  return runs.map((run) => run.filter((filter) => !isWhole(filter, run))).filter((run) => run.length > 1);
}

/** The thing that a condition on its related rows is about: the customers, of "customers who bought both". */
export function headOf(sketch: Sketch, name: string, anchor: Item, witness?: string): Term {
  const options: Option<Term>[] = [];
  const things = sketch.things.filter(
    ({ term }) => term.type !== 'figure' && term.type !== 'number' && term.role !== 'trade',
  );
  for (const [i, thing] of things.entries()) {
    const { term } = thing;
    const table = sketch.linked.vocabulary.table(term.table);
    const { prior, traits } = placing(sketch, anchor, thing, -2.5);
    const isWitness = term.table === witness;
    const add = (as: string, value: Term, fit: number) =>
      options.push({
        label: `${thing.start} ${as}`,
        value,
        prior: 0.4 * prior + fit + (i === 0 ? 0.7 : 0),
        traits: [
          ...traits,
          `${as} ${term.type} ${term.role}`,
          `${as} in the witness's table ${isWitness}`,
          `first ${i === 0}`,
          `${as} used ${thing.used}`,
        ],
      });
    add('itself', term, term.type === 'entity' ? (isWitness ? -1.5 : 1) : isWitness ? 0.3 : -0.5);
    if (table && term.type !== 'entity' && sketch.linked.catalog.relations.length > 0)
      add('owner', entityTerm(table), isWitness ? -2 : 0);
  }
  const [shown] = sketch.previous?.select ?? [];
  if (shown?.kind === 'column' || shown?.kind === 'entity') {
    options.push({
      label: 'previous',
      value: { expression: shown, type: 'text', role: 'previous', table: shown.table },
      prior: 0,
      traits: ['previous'],
    });
  }
  return sketch.chooser.pick(name, anchor.start, options) ?? deadEnd();
}

/** "What did not sell last week?" is about the goods, although it does not name them. */
export function supplyHead(sketch: Sketch, { start }: Item): void {
  const { tables, vocabulary } = sketch.linked;
  const asksWhich = sketch.sentence.marks.slice(0, start).some((mark) => mark === 'which' || mark === 'any');
  if (
    !asksWhich ||
    sketch.previous ||
    sketch.things.some((thing) => thing.start < start && thing.term.role !== 'trade')
  )
    return;
  const [goods] = tables.flatMap((table) =>
    table.label.length > 0 && vocabulary.isAbout(table, 'product')
      ? [entityTerm(table)]
      : table.columns
          .filter((column) => column.role === 'category' && vocabulary.isAbout(column, 'product'))
          .map((column) => columnTerm(table, column)),
  );
  if (goods) sketch.addThing(goods, [], { start: 0, end: 0 });
}

export function among(head: Term, where: Condition[], from = ''): Condition {
  return { kind: 'among', of: head.expression, plan: planOf({ from, select: [head.expression], where }) };
}

/** "Pens" and "black" have some values in common, as a year and its December have some days. */
function overlap(a: Condition, b: Condition): boolean {
  if (a.kind === 'in' && b.kind === 'in') return a.values.some((value) => b.values.includes(value));
  if (a.kind !== 'period' || b.kind !== 'period') return false;
  const [{ from = '', to = '' }, other] = [a.period, b.period];
  return other.from !== undefined && other.to !== undefined && from <= other.to && other.from <= to;
}

function joinRun(sketch: Sketch, run: Filter[]): void {
  const [first, second] = run as [Filter, Filter];
  const gap = sketch.sentence.gap(first.end, second.start);
  const link = ['or', 'and', 'than'].find((mark) => gap.split(' ').includes(mark)) ?? (gap.length > 8 ? 'far' : gap);
  const isAlike = run.every((filter) => areAlike(filter, first));
  const contrasting = sketch.open('versus', 'difference', 'growth', 'decline', 'ratio').map(({ cue }) => cue as string);
  if (sketch.operations.some(({ cue, used }) => !used && (cue === 'more' || cue === 'less')))
    contrasting.push('degree');
  const isBound = run.some(
    ({ condition }) =>
      condition.kind === 'compare' ||
      (condition.kind === 'period' && !(condition.period.from && condition.period.to) && timeKind(first) === 'dates'),
  );
  const hasFigure = sketch.openThings.some(({ term }) => term.type === 'figure' || term.type === 'number');
  const [head] = sketch.things;
  const isOneByOne =
    /\b(?:cada un[oa]|of each|each one|respectiv|por separado|separately)/.test(sketch.sentence.words.join(' ')) ||
    sketch.operations.filter(({ cue }) => cue === 'count').length > 1;
  const overlaps = run.length === 2 && overlap(first.condition, second.condition);
  const kind = overlaps ? 'overlapping' : isAlike ? `${isBound ? 'bound' : first.kind}` : 'unlike';
  const traits = [
    `${kind} ${link}`,
    `${link} figure ${hasFigure}`,
    `${link} about ${head?.term.type} same table ${head?.term.table === first.term.table}`,
    `both ${sketch.has('both')} ${link}`,
    `together ${sketch.sentence.has('all')}`,
    `each ${sketch.sentence.has('each')}`,
    `one by one ${isOneByOne}`,
    `share ${sketch.has('share')}`,
    `denied ${sketch.has('not', 'except')}`,
    `led by ${sketch.sentence.lead(first.start)} then ${sketch.sentence.lead(second.start)}`,
    ...contrasting.map((cue) => `${cue} ${link}`),
  ];
  const ways = {
    any: link === 'or' ? (first.kind !== second.kind && second.kind === 'period' ? -3.5 : 1) : isBound ? -2 : 0,
    apart:
      !first.figure &&
      (isAlike || sketch.has('versus') || first.kind === second.kind) &&
      (contrasting.length > 0 ? 2 : isOneByOne ? 1.5 : -1),
    both: isAlike && head !== undefined && (sketch.has('both') ? 1.5 : link === 'and' && !hasFigure ? -0.5 : -2.5),
    all: (overlaps || isBound || !isAlike || first.kind === 'text') && (link === 'or' ? -3 : overlaps ? 2 : 0),
  };
  const way = sketch.chooser.choose('conditions together', first.start, ways, traits);
  for (const operation of sketch.open('both', 'between')) operation.used = true;
  for (const operation of cuesBetween(sketch, first, run.at(-1) as Filter))
    if (operation.cue === 'not' && way === 'any') operation.used = true;
  if (way === 'all') return;
  const conditions = sketch.takeFilters(run);
  if (way === 'apart') sketch.contrasts.push(run);
  if (way === 'any') sketch.addFilter({ ...first, condition: anyOf(conditions) }, [], spanning(run));
  if (way !== 'both') return;
  const shared = headOf(sketch, 'what has both', first, first.term.table);
  sketch.addFilter(
    { kind: 'set', term: shared, condition: { kind: 'all', of: conditions.map((one) => among(shared, [one])) } },
    [],
    spanning(run),
  );
}

/** "Fragile against non-fragile", "Madrid against the rest". */
function contrastWithRest(sketch: Sketch, denial: Operation): void {
  const filter = justBefore(sketch.filters, denial, 4);
  const isJoined =
    filter &&
    (cuesBetween(sketch, filter, denial).some(({ cue }) => cue === 'versus') ||
      ['and', 'or'].includes(sketch.sentence.gap(filter.end, denial.start)));
  const twin = justAfter(sketch.filters, denial, 2);
  if (!filter || !isJoined || (twin && JSON.stringify(twin.condition) !== JSON.stringify(filter.condition))) return;
  if (
    sketch.chooser.choose(
      'against the rest',
      denial.start,
      { rest: twin || sketch.has('versus') ? 1.5 : -1.5, denial: 0 },
      denial.context.slice(0, 3),
    ) === 'denial'
  )
    return;
  sketch.takeFilters(twin ? [filter, twin] : [filter]);
  sketch.contrasts.push([filter, { ...filter, condition: negated(filter.condition) }]);
  denial.used = true;
}

export function joinConditions(sketch: Sketch): void {
  for (const denial of sketch.open('not', 'except')) contrastWithRest(sketch, denial);
  const isRepeat = (filter: Filter, i: number) =>
    sketch.filters
      .slice(0, i)
      .some(
        (other) =>
          other.term.column === filter.term.column &&
          JSON.stringify(other.condition) === JSON.stringify(filter.condition),
      );
  sketch.takeFilters(sketch.filters.filter(isRepeat));
  for (const run of runsOf(sketch)) joinRun(sketch, run);
}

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
        prior: prior + (isNamed ? 0.5 : 0) + 0.02 * Math.log1p(rows),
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
  const filters = sketch.filters.filter((filter) => inScope(filter) && !filter.figure);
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
