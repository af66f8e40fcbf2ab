// Things that have no rows of some kind: "customers who never ordered", "sold in May but not in June".
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import type { Sentence } from '../../link/sentence.ts';
import { entityTerm } from '../../link/terms.ts';
import type { Condition, Field, Hop } from '../../plan.ts';
import { hopsFrom, routesBetween } from '../../routes.ts';
import { addDays } from '../../time/calendar.ts';
import { deadEnd, type Option } from '../chooser.ts';
import { bearing } from '../figures/implied.ts';
import { allOf, negated, planOf } from '../parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from '../sketch.ts';
import { hasGaps, presenceOf } from './conditions.ts';
import { among, headOf, supplyHead } from './heads.ts';
import { areAlike, isDeniedAfter } from './logic.ts';

export function hasMany({ linked }: Sketch, from: string, table: string): boolean {
  return Boolean(from && table && routesBetween(linked.catalog, from, table)[0]?.some(({ many }) => many));
}

/** The references by which a table's rows point to the head. */
function hopsTo({ linked }: Sketch, head: Term, witness: string): Hop[] {
  if (head.type !== 'entity' || head.through) return [];
  return hopsFrom(linked.catalog, head.table).filter(
    ({ many, to }) => many && to.table === witness && to.columns.length === 1,
  );
}

/** Where rows point to the head in several ways, as a game does to two players, it has none by the way named, or by any. */
function noneOf(
  sketch: Sketch,
  at: number,
  head: Term,
  witness: string,
  where: Condition[],
  denied: Thing[],
): Condition {
  const hops = hopsTo(sketch, head, witness);
  if (hops.length < (witness === head.table ? 1 : 2)) return negated(among(head, where, witness));
  const isNamed = ({ to }: Hop) =>
    denied.some(({ term }) => to.columns[0] === (term.through?.from.columns[0] ?? term.column?.name));
  const options = hops.map((hop) => ({
    label: String(hop.to.columns[0]),
    value: [hop],
    prior: isNamed(hop) ? 1.5 : -0.5,
    traits: [`named ${isNamed(hop)}`],
  }));
  const all = {
    label: 'all',
    value: hops,
    prior: hops.every(isNamed) ? 2 : 0,
    traits: [`all named ${hops.every(isNamed)}`],
  };
  const fieldAt = ({ table, columns }: Hop['to']): Field => ({ kind: 'column', table, column: String(columns[0]) });
  const taken = sketch.chooser.pick('way of having none', at, [...options, all]) ?? hops;
  return allOf(
    taken.map(({ from, to }) =>
      negated({ kind: 'among', of: fieldAt(from), plan: planOf({ from: witness, select: [fieldAt(to)], where }) }),
    ),
  );
}

/** To have "no honey" is to have no row with some. Words about other tables than those read would be lost. */
function presenceIn(sketch: Sketch, head: Term, witness: string, denied: Thing[], inside: Filter[]): Condition[] {
  const route = routesBetween(sketch.linked.catalog, head.table || witness, witness)[0] ?? [];
  const read = [witness, ...route.map(({ to }) => to.table), ...inside.map(({ term }) => term.table)];
  return denied.flatMap((thing) => {
    const { term } = thing;
    const isTested = inside.some((filter) => filter.term.column === term.column);
    if (term.table && !read.includes(term.table) && !term.through && term.role !== 'trade')
      sketch.chooser.note('lost in a denial', -2, [`${term.type} loose ${thing.isLoose}`]);
    if (term.holds && !isTested) return [term.holds];
    const mayLack = hasGaps(thing) || (term.type === 'number' && term.column?.profile.min === 0);
    return term.table === witness && mayLack && !isTested && term.role !== 'reference' ? [presenceOf(term)] : [];
  });
}

/** The table whose rows would show that the head has what the question denies it. */
function witnessFor(sketch: Sketch, operation: Operation, head: Term, named: string[]): string {
  const { catalog, tables } = sketch.linked;
  const options = tables.flatMap(({ name, rows }): Option<string>[] => {
    const route = routesBetween(catalog, head.table || name, name)[0];
    if (!route || (route.length === 0 && head.type === 'entity' && hopsTo(sketch, head, name).length === 0)) return [];
    const { prior, trait } = bearing(sketch, name, [...new Set([head.table, ...named])].filter(Boolean));
    const isNamed = named.includes(name);
    const isAbove = route.length > 0 && route.every(({ many }) => !many);
    return [
      {
        label: name,
        value: name,
        prior: prior + (isNamed ? 1.5 : 0) + 0.02 * Math.log1p(rows) - (isAbove ? 2 : 0),
        traits: [
          trait,
          `named ${isNamed}`,
          `${route.length} from the head`,
          `above the head ${isAbove}`,
          `any named ${named.length > 0}`,
        ],
      },
    ];
  });
  return sketch.chooser.pick('witness', operation.start, options) ?? deadEnd();
}

/** A site with no fines is not among the sites that the fines name, so a reference stands for the table that it points to. */
function pointedTo(sketch: Sketch, head: Term): Term {
  const hop = hopsFrom(sketch.linked.catalog, head.table).find(
    ({ many, from }) => !many && from.columns.length === 1 && from.columns[0] === head.column?.name,
  );
  const table = hop && sketch.linked.vocabulary.table(hop.to.table);
  const thing = sketch.things.find(({ term }) => term === head);
  if (!table || !thing || table.name === head.table) return head;
  thing.term = entityTerm(table);
  return thing.term;
}

/** To be without something "since before May" is to have had none from May on. */
function sinceThen({ sentence }: Sketch, { condition, start }: Filter): Condition {
  if (condition.kind !== 'period' || condition.period.from || !condition.period.to) return condition;
  if (!qualifies(sentence, 'since', start - 1, start + 1)) return condition;
  return { ...condition, period: { from: addDays(condition.period.to, 1) } };
}

/** A condition after the denial may still describe the head: "customers with no orders in Madrid". */
function isOfHead(sketch: Sketch, operation: Operation, filter: Filter, head: Term): boolean {
  const { table } = filter.term;
  if (head.type !== 'entity' || !table || hasMany(sketch, head.table, table)) return false;
  const traits = [filter.kind, `own ${table === head.table}`, `led by ${sketch.sentence.lead(filter.start)}`];
  const ways = { head: 1, denied: table !== head.table && 0 };
  return (
    sketch.chooser.choose('condition after a denial', `${operation.start} ${filter.start}`, ways, traits) === 'head'
  );
}

/** "Ordered in May and not since" lacks the rows from June on. */
function afterwards(sketch: Sketch, operation: Operation, inside: Filter[]): Condition[] {
  const { sentence } = sketch;
  const { condition } =
    sketch.filters.findLast(({ kind, start }) => kind === 'period' && start < operation.start) ?? {};
  if (condition?.kind !== 'period' || !condition.period.to || inside.some(({ kind }) => kind === 'period')) return [];
  if (!qualifies(sentence, 'sinceThen', operation.start)) return [];
  for (const word of sketch.open('atLeast', 'more')) word.used = qualifiesAt(sentence, word.start, 'sinceThen');
  return [{ ...condition, period: { from: addDays(condition.period.to, 1) } }];
}

/** "In 2024, who bought nothing?" says first when; "bought in 2024, but not in 2025" says what did happen. */
function frontedConditions(sketch: Sketch, operation: Operation, head: Term, inside: Filter[]): Condition[] {
  const bearsOnRows = ({ term }: Filter) => {
    if (!term.table) return true;
    return head.type === 'entity' ? hasMany(sketch, head.table, term.table) : term.column !== head.column;
  };
  const earlier = sketch.filters.filter(
    (filter) =>
      filter.start < operation.start &&
      !filter.figure &&
      filter.kind !== 'set' &&
      bearsOnRows(filter) &&
      !inside.some((other) => other === filter || areAlike(other, filter)),
  );
  if (earlier.length === 0) return [];
  const isOpposed = qualifies(sketch.sentence, 'but', earlier[0]?.end, operation.start);
  const isDated = earlier.every(({ kind }) => kind === 'period');
  const isContrast = sketch.filters.some(
    (one) => one.start < operation.start && inside.some((other) => other !== one && areAlike(other, one)),
  );
  const traits = [
    `dated ${isDated} opposed ${isOpposed}`,
    `contrast ${isContrast}`,
    `head ${head.type}`,
    `more inside ${inside.length > 0}`,
  ];
  const ways = {
    outside: 0,
    inside: !isOpposed && !isContrast && (isDated ? 1 : -0.5),
    both: inside.length > 0 && (isContrast || isDated ? 0.5 : -0.5),
  };
  const way = sketch.chooser.choose('conditions before a denial', operation.start, ways, traits);
  if (way === 'inside') return sketch.takeFilters(earlier);
  return way === 'both' ? earlier.map(({ condition }) => condition) : [];
}

/** "Bought from us, but nothing since May" also asks that there be some rows. */
function requireSome(sketch: Sketch, operation: Operation, head: Term, witness: string, where: Condition[]): void {
  const { sentence } = sketch;
  const isFormer = qualifies(sentence, 'formerly', 0, operation.end);
  if (head.type !== 'entity' || !(isFormer || qualifies(sentence, 'but', 0, operation.start))) return;
  const had = sketch.openThings.findLast(
    ({ term, start }) => start < operation.start && term.type === 'entity' && hasMany(sketch, head.table, term.table),
  );
  const isSaid = sketch.filters.some(
    ({ start, kind, term }) => start < operation.start && (kind === 'period' || term.table === had?.term.table),
  );
  if (isSaid || (!had && !isFormer)) return;
  // Nothing both has and lacks the same rows.
  if (where.length === 0 && (had?.term.table ?? witness) === witness) deadEnd();
  const words = sketch.open('less').filter(({ start }) => qualifiesAt(sentence, start, 'formerly'));
  const condition = among(head, [], had?.term.table ?? witness);
  sketch.addFilter({ kind: 'set', term: head, condition }, had ? [had, ...words] : words, had ?? { start: 0, end: 0 });
}

/** Whether a later denial stands beside this one, rather than within it, as in "no customers without an email". */
export function isBeside(sentence: Sentence, operation: Operation, { start }: Filter): boolean {
  const isJoined = sentence
    .gap(operation.end, start)
    .split(' ')
    .some((mark) => ['and', 'or', ','].includes(mark));
  return isJoined || hasSignal(sentence.words.slice(operation.end, start + 1), 'nor');
}

/** Where the words that a denial covers end: at a ranking, a "but", or the next denial. */
function reachOf({ operations, sentence }: Sketch, operation: Operation, settled: Filter[]): number {
  const stops = [
    ...operations.filter(({ part, cue }) => part === 'rank' || cue === 'order').map(({ start }) => start),
    ...settled.filter((filter) => isBeside(sentence, operation, filter)).map(({ start }) => start),
    ...sentence.words.flatMap((_, at) =>
      sentence.marks[at] === 'and' && qualifiesAt(sentence, at, 'but') ? [at] : [],
    ),
  ];
  return Math.min(...stops.filter((at) => at > operation.start));
}

/** `settled` are the conditions that later denials have made. */
export function denyExistence(sketch: Sketch, operation: Operation, settled: Filter[]): Filter {
  supplyHead(sketch, operation);
  const { clauses } = sketch.sentence;
  const reach = reachOf(sketch, operation, settled);
  const inScope = ({ start }: Item) => start > operation.start && start < reach;
  const later = sketch.filters.filter((filter) => (inScope(filter) || isDeniedAfter(sketch, filter)) && !filter.figure);
  const isAbout = ({ term, start }: Thing) => term.type !== 'figure' && clauses[start] === clauses[operation.start];
  const things = sketch.openThings.filter((thing) => inScope(thing) && isAbout(thing));
  const named = [...later, ...things].map(({ term }) => term.table).filter(Boolean);
  // "Not in the largest class" says of no rows that they are lacking.
  const isOfRanked =
    later.length + things.length === 0 &&
    Number.isFinite(reach) &&
    sketch.operations.some(({ start, part }) => start === reach && part === 'rank');
  if (isOfRanked && !/w|,/.test(sketch.sentence.gap(operation.end, reach))) deadEnd();
  const said = headOf(sketch, 'what has none', operation, named[0]);
  const head = later.length === 0 ? pointedTo(sketch, said) : said;
  const inside = later.filter((filter) => !isOfHead(sketch, operation, filter, head));
  const denied = things.filter(({ term }) => term !== head);
  // "Revenue without VAT" is an amount net of another.
  const isQuantity = ({ term }: Thing) => term.type === 'number' || term.role === 'sum';
  const isLeftOut = operation.cue === 'except' || qualifiesAt(sketch.sentence, operation.start, 'without');
  const isOfAmount = sketch.openThings.some((thing) => thing.start < operation.start && isQuantity(thing));
  const isOfOwnRows = denied.some((thing) => isQuantity(thing) && thing.term.table === head.table);
  if (isLeftOut && inside.length === 0 && (isOfOwnRows || (isOfAmount && denied.some(isQuantity)))) deadEnd();
  const tables = [...inside, ...denied].map(({ term }) => term.table).filter(Boolean);
  const witness = witnessFor(sketch, operation, head, tables);

  const since = afterwards(sketch, operation, inside);
  const where = [
    ...(since.length > 0 ? since : frontedConditions(sketch, operation, head, inside)),
    ...inside.map((one) => sinceThen(sketch, one)),
    ...presenceIn(sketch, head, witness, denied, inside),
  ];
  const isOwnColumn =
    inside.length === where.length && inside.every(({ term }) => term.column && term.column === head.column);
  if (witness === head.table && head.type !== 'entity' && isOwnColumn) deadEnd();
  sketch.takeFilters(inside);
  requireSome(sketch, operation, head, witness, where);
  const condition = noneOf(sketch, operation.start, head, witness, where, denied);
  return sketch.addFilter({ kind: 'set', term: head, condition }, [operation, ...denied], operation);
}
