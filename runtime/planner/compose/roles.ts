// What becomes of each thing that no operation took: it is shown, added up, counted, averaged over, or only spoken of.
import type { Term } from '../link/mention.ts';
import { columnTerm } from '../link/terms.ts';
import type { Expression } from '../plan.ts';
import { justAfter, justBefore } from './attach.ts';
import type { Ways } from './chooser.ts';
import { deadEnd } from './chooser.ts';
import { hasGaps, presenceOf } from './conditions.ts';
import { combined, distinctAt } from './figures.ts';
import { aggregateOf, countOf, figureTerm, sameColumn, totalOf } from './parts.ts';
import type { Output, Sketch, Thing } from './sketch.ts';

type Role = 'show' | 'subject' | 'usual' | 'unusual' | 'alike' | 'count' | 'per' | 'rows' | 'key' | 'filled';

/** What stands around a thing, for its priors and its traits. */
interface Standing {
  lead: string;
  isApart: boolean;
  isFirst: boolean;
  /** A condition on this very column, or on this entity's name, stands right beside it. */
  names: boolean;
  isFiltered: boolean;
  /** Another word has already named the same. */
  repeats: boolean;
  /** One of its own columns is named too. */
  owns: boolean;
  /** It is named as their owner: "the price of the product", "product price". */
  isOwner: boolean;
  hasFigure: boolean;
  hasGroups: boolean;
  ranked: string;
  /** The figure that it may be listed with, as "score" is in "average price and score". */
  before?: Term;
  average?: Output;
}

function isAlike(a: Term, b: Term): boolean {
  if (a.column || b.column) return sameColumn(a.expression, b.expression);
  return (
    a.type === b.type &&
    a.table === b.table &&
    a.meaning === b.meaning &&
    a.expression.kind === b.expression.kind &&
    a.type !== 'figure' &&
    a.type !== 'time'
  );
}

function standingOf(sketch: Sketch, thing: Thing, open: Thing[]): Standing {
  const { sentence, outputs, rankings } = sketch;
  const { term } = thing;
  const lead = sentence.lead(thing.start);
  const last = outputs.at(-1);
  const next = justAfter(open, thing, 1);
  const isListed = last !== undefined && ['and', ',', ', and'].includes(sentence.gap(last.end, thing.start));
  const groups = (one: Thing) =>
    ['by', 'each'].includes(sentence.lead(one.start)) ||
    one.term.role === 'rhythm' ||
    sentence.marks[one.end] === 'wise';
  const isOn = (other: Term) =>
    sameColumn(other.expression, term.expression) ||
    (term.type === 'entity' && other.table === term.table) ||
    (term.type === 'time' && other.type === 'date');
  const filters = [...sketch.filters, ...sketch.taken].filter((filter) => filter.kind !== 'set' && isOn(filter.term));
  const figures = [
    ...open.filter((one) => one.term.type === 'figure').map((one) => one.term),
    ...outputs.filter(({ isFigure }) => isFigure).map((one) => one.term),
  ];
  return {
    lead,
    isApart:
      groups(thing) ||
      (isListed &&
        last.apart === true &&
        (last !== outputs[0] || sentence.gap(last.end, thing.start) === 'and' || last.start > 3)),
    isFirst: thing === open[0],
    names: Boolean(justAfter(filters, thing, 3) ?? justBefore(filters, thing, 1)),
    isFiltered: filters.length > 0,
    repeats: sketch.things.some(
      (other) => other !== thing && (other.used || other.start < thing.start) && isAlike(other.term, term),
    ),
    owns: open.some(
      (other) =>
        other !== thing && other.term.table === term.table && other.term.column !== undefined && !groups(other),
    ),
    isOwner: lead === 'of' || (next !== undefined && ['', 'owner'].includes(sentence.gap(thing.end, next.start))),
    hasFigure: figures.length > 0,
    hasGroups: open.some((other) => other !== thing && groups(other)) || sketch.contrasts.length > 0,
    ranked: rankings[0]
      ? rankings[0].ofGroups
        ? 'groups'
        : 'rows'
      : sketch.filters.some(({ figure }) => figure)
        ? 'having'
        : 'no',
    before: isListed && last.term.inner?.type === 'number' ? last.term : undefined,
    average: outputs.find((output) => ['avg', 'median', 'min', 'max'].includes(output.term.role)),
  };
}

function waysOf(sketch: Sketch, thing: Thing, standing: Standing): Partial<Ways<Role>> {
  const { term } = thing;
  const { isApart, isFirst, names, owns, hasFigure, hasGroups, ranked, before } = standing;
  if (term.type === 'figure')
    return { show: 0, subject: (hasGroups || ranked !== 'no' || sketch.outputs.length > 0) && -3 };
  const mayAverage = sketch.things.some(
    (one) => ['avg', 'median'].includes(one.term.role) || one.term.expression.kind === 'across',
  );
  if (term.type === 'number') {
    const isListing =
      ranked === 'rows' ||
      sketch.sentence.has('list') ||
      sketch.openThings.some((other) => other.term.type === 'entity' && other.term.table === term.table);

    const show = isApart ? 1 : isListing && !hasGroups ? 0.6 : -0.5;
    return {
      show,
      usual: hasGroups ? 1.5 : 0.3,
      unusual: -3,
      alike: before && 2,
      subject: standing.repeats ? 1 : (standing.isFiltered || !term.column || thing.isLoose) && -1.5,
      filled: !isFirst && term.column?.profile.min === 0 && -1.5,
      per: (hasFigure || !isFirst) && (isApart ? 0 : -3),
    };
  }
  const isUnitOfAverage =
    mayAverage &&
    (term.type === 'entity' || term.type === 'code') &&
    sketch.things.some(
      ({ term: other }) => other.role === 'avg' && (other.table !== term.table || term.type === 'code'),
    );
  const isOwnRow =
    isApart && term.type === 'entity' && term.role !== 'named' && standing.average?.term.table === term.table;
  const per = isOwnRow
    ? 3
    : !isApart && term.type !== 'time'
      ? isUnitOfAverage && -1.5
      : mayAverage
        ? term.type === 'time' || term.role === 'facts' || term.role === 'trade'
          ? 1.2
          : 0
        : -2.5;
  if (term.type !== 'entity') {
    const isTimed =
      term.type === 'date' &&
      (sketch.periods.length > 0 ||
        sketch.things.some((other) => other.term.type === 'time' || other.term.expression.kind === 'elapsed'));
    const isGrouping = isApart && !standing.isFiltered && !standing.repeats && !standing.isOwner;
    const isAll = sketch.sentence.marks.slice(Math.max(0, thing.start - 2), thing.start).includes('all') && !isApart;
    const maySayNothing =
      isAll ||
      standing.isFiltered ||
      (term.type === 'time' && sketch.numbers.length > 0) ||
      standing.repeats ||
      (thing.isLoose && term.type !== 'time');
    const subject = names || thing.asked ? 1.2 : isTimed ? 0.3 : maySayNothing && !isGrouping && -1.5;
    return {
      show: isApart ? 1.5 : 0,
      subject,
      count: !isApart && (hasGroups && !hasFigure && isFirst ? -0.3 : -2.5),
      per,
      filled: hasGaps(thing) && -1.5,
    };
  }
  const isLoose = term.role === 'trade';
  const onlyNarrows = sketch.previous !== undefined && sketch.filters.length > 0 && sketch.sentence.opening === 'plain';
  const isWanted = isApart
    ? 1.5
    : isFirst && !onlyNarrows && !hasFigure && !isLoose && (!owns || !standing.isOwner)
      ? 0.8
      : -1;
  const isFacts = term.role !== 'named' && term.role !== 'pointed';
  const isStoodFor =
    owns || standing.repeats || sketch.outputs.some((output) => !output.isFigure && output.term.table === term.table);
  const rows = sketch.has('details') ? 1.5 : isFacts && !isApart ? isWanted : -3;
  const count =
    !isApart && (hasGroups && !hasFigure && !owns ? 1 : isFirst && isFacts && !owns && !hasFigure ? 0.3 : -1.5);
  return {
    show: isWanted - (isFacts ? 1 : 0),
    subject: names ? 1 : isApart && !isFacts && !isStoodFor ? -3 : isWanted > 0 && !isFacts ? -1.5 : 0,
    count,
    per,
    rows,
    key: isWanted - 2,
  };
}

function traitsOf(sketch: Sketch, thing: Thing, standing: Standing): string[] {
  const { lead, isApart, isFirst, names, isFiltered, owns, hasFigure, hasGroups, ranked } = standing;
  const { term, context } = thing;
  const { opening } = sketch.sentence;
  const rows = sketch.linked.vocabulary.table(term.table)?.rows ?? 0;
  const alone = sketch.openThings.length === 1;
  return [
    ...context,
    `${term.role} ${term.aggregate} ${term.meaning}`,
    `${term.role} first ${isFirst} apart ${isApart}`,
    `names ${names} filtered ${isFiltered} first ${isFirst}`,
    `owns ${owns} lead ${lead}`,
    `owns ${owns} as owner ${standing.isOwner} first ${isFirst}`,
    `name shown ${sketch.outputs.some((output) => output.term.table === term.table)} apart ${isApart} figure ${hasFigure}`,
    `repeats ${standing.repeats} filtered ${isFiltered}`,
    `figure ${hasFigure} groups ${hasGroups} apart ${isApart} owns ${owns}`,
    `ranked ${ranked} first ${isFirst} owns ${owns}`,
    `opening ${opening} first ${isFirst}`,
    `asked ${thing.asked} ${term.aggregate}`,
    `large ${rows > 200} alone ${alone} ${term.aggregate}`,
    `shown ${Math.min(2, sketch.outputs.length)} last ${sketch.outputs.at(-1)?.term.type}`,
    `details ${sketch.has('details')}`,
    `${term.type} periods ${sketch.periods.length > 0} apart ${isApart} groups ${hasGroups}`,
    `follows ${sketch.previous && `${sketch.previous.select.some(({ kind }) => kind === 'aggregate')} ${sketch.filters.length > 0}`} apart ${isApart}`,
    `average ${standing.average?.term.inner?.aggregate ?? standing.average?.term.inner?.role} ${term.role}`,
  ];
}

export function show(sketch: Sketch, at: Thing | Output, term: Term, apart = false): void {
  const { start, end } = at;
  sketch.outputs.push({ start, end, term, expression: term.expression, isFigure: term.type === 'figure', apart });
}

export function showRows(sketch: Sketch, at: Thing | Output, name: string, only?: string[]): void {
  const table = sketch.linked.vocabulary.table(name) ?? deadEnd();
  const columns = table.columns.filter((column) => !only || only.includes(column.name));
  if (columns.length === 0) deadEnd();
  for (const column of columns) show(sketch, at, columnTerm(table, column));
}

/** "Per day" makes an average one of daily totals; "per unit" divides one total by another. */
function divide(output: Output, thing: Thing): void {
  const { term, expression } = output;
  // An average "per sale" of something that each sale has is just its average.
  const isOwnRow = thing.term.type === 'entity' && term.inner?.type === 'number' && term.table === thing.term.table;
  if (isOwnRow && term.role !== 'sum') return;
  let result: Term;
  if (isOwnRow && term.inner) result = aggregateOf('avg', term.inner);
  else if (thing.term.type === 'number') {
    const total = term.inner?.type === 'number' ? aggregateOf('sum', term.inner) : term;
    result = combined('/', total, aggregateOf('sum', thing.term));
  } else {
    const fn =
      expression.kind === 'across'
        ? expression.fn
        : (['avg', 'median', 'min', 'max'] as const).find((one) => one === term.role);
    const ofRows =
      fn && expression.kind === 'aggregate' && term.inner ? aggregateOf('sum', term.inner).expression : expression;
    const of: Expression | undefined = expression.kind === 'across' ? expression.of : ofRows;
    result = figureTerm({ kind: 'across', fn: fn ?? 'avg', of, per: [thing.term.expression] }, 'across', term);
  }
  Object.assign(output, { term: result, expression: result.expression });
}

export function readRoles(sketch: Sketch): void {
  const open = sketch.openThings;
  const divisors: Thing[] = [];
  for (const thing of open) {
    const { term, start } = thing;
    const standing = standingOf(sketch, thing, open);
    const kind =
      term.type === 'entity' || term.type === 'number' || term.type === 'figure' || term.type === 'time'
        ? term.type
        : 'column';
    const ways = waysOf(sketch, thing, standing) as Ways<Role>;
    // "Distinct donors by campaign" counts them.
    if (typeof ways.count === 'number' && standing.hasGroups && !standing.hasFigure && distinctAt(sketch, thing))
      ways.count += 2.5;
    const role = sketch.chooser.choose(`role of ${kind}`, start, ways, traitsOf(sketch, thing, standing));
    if (role === 'show') show(sketch, thing, term, standing.isApart);
    else if (role === 'usual' || role === 'unusual') show(sketch, thing, totalOf(term, role));
    else if (role === 'alike') show(sketch, thing, aggregateOf((standing.before?.role ?? 'sum') as 'sum', term));
    else if (role === 'count') show(sketch, thing, countOf(term));
    else if (role === 'rows') showRows(sketch, thing, term.table);
    else if (role === 'key') showRows(sketch, thing, term.table, sketch.linked.vocabulary.table(term.table)?.key);
    else if (role === 'filled') sketch.addFilter({ kind: 'empty', term, condition: presenceOf(term) }, [], thing);
    else if (role === 'per') divisors.push(thing);
    else sketch.subjects.push(thing);
    if (role === 'rows') for (const operation of sketch.open('details')) operation.used = true;
  }
  for (const thing of divisors) {
    const figures = sketch.outputs.filter(({ isFigure }) => isFigure);
    const output = figures.findLast(({ term }) => term.role === 'avg' || term.role === 'median') ?? figures.at(-1);
    const [ranking] = sketch.rankings;
    if (output) divide(output, thing);
    else if (ranking?.ofGroups) {
      const ranked = { ...ranking, expression: ranking.by, isFigure: true };
      divide(ranked, thing);
      ranking.by = ranked.expression;
    } else if (ranking && thing.term.type === 'number') ranking.by = combined('/', ranking.term, thing.term).expression;
    else deadEnd();
  }
}
