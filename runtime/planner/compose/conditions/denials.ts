// What a "not" or an "except" denies: a condition, a value in a column, or any related row.

import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { columnTerm, isDate } from '../../link/terms.ts';
import type { Condition } from '../../plan.ts';
import { hopsFrom } from '../../routes.ts';
import { justAfter, justBefore, placing } from '../attach.ts';
import { deadEnd, type Option } from '../chooser.ts';
import { OPPOSITE } from '../numbers/bounds.ts';
import { aggregateOf, anyOf, negated } from '../parts.ts';
import type { Filter, Item, Operation, Sketch, Thing } from '../sketch.ts';
import { denyExistence, hasMany, isBeside } from './absence.ts';
import { emptiness, hasGaps } from './conditions.ts';
import { isDenial } from './logic.ts';
import { deniesNothing, holdsItsDenial, isIdleDenial, readIndifference } from './mock-denials.ts';
import { isOfGroups, subjectOf } from './subject.ts';

/** Carries out one reading of a denial, and gives the conditions that it made. */
type Act = () => Filter[];

/** What is "not over 500" is at most 500, which a row with no value is not. */
function opposite(condition: Condition): Condition {
  const isBound = condition.kind === 'compare' && condition.op !== '=' && condition.op !== '<>';
  return isBound ? { ...condition, op: OPPOSITE[condition.op] } : negated(condition);
}

function canBeZero({ type, column }: Term): boolean {
  return type === 'number' && column?.profile.min === 0;
}

function lackOf(term: Term): Condition {
  if (!canBeZero(term)) return emptiness(term);
  const zero: Condition = { kind: 'in', of: term.expression, values: [0] };
  return term.column?.profile.nulls ? anyOf([zero, emptiness(term)]) : zero;
}

/** The items that follow one in a list, and so may share its denial: "no email or phone". */
function listedAfter<Some extends Item>(sketch: Sketch, first: Some, items: Some[], links: string[]): Some[] {
  const next = justAfter(items, first, 3);
  const isListed = next && links.includes(sketch.sentence.gap(first.end, next.start));
  return isListed ? [next, ...listedAfter(sketch, next, items, links)] : [];
}

function denyFilter(sketch: Sketch, operation: Operation, filter: Filter, open: Filter[]): Filter[] {
  if (holdsItsDenial(sketch, operation, filter)) return [filter];
  const others = operation.cue === 'except' ? listedAfter(sketch, filter, open, ['and', ', and']) : [];
  const isShared =
    others.length > 0 &&
    sketch.chooser.choose('list of exceptions', operation.start, { all: 1, first: 0 }, []) === 'all';
  const denied = [filter, ...(isShared ? others : [])];
  for (const one of denied) one.condition = opposite(one.condition);
  return denied;
}

function denyValue(sketch: Sketch, thing: Thing, condition: Condition): Filter[] {
  const lacking = sketch.openThings.filter((one) => hasGaps(one) || canBeZero(one.term));
  const others = listedAfter(sketch, thing, lacking, ['or']);
  return [
    sketch.addFilter({ kind: 'empty', term: thing.term, condition }, [thing]),
    ...others.map((one) => sketch.addFilter({ kind: 'empty', term: one.term, condition: lackOf(one.term) }, [one])),
  ];
}

/** "Wards where nothing was ever revoked" have none in any of their rows. */
function denyInGroup(sketch: Sketch, thing: Thing): Filter[] {
  const term = aggregateOf(canBeZero(thing.term) ? 'sum' : 'count', thing.term);
  const condition: Condition = {
    kind: 'compare',
    op: '=',
    left: term.expression,
    right: { kind: 'literal', value: 0 },
  };
  return [sketch.addFilter({ kind: 'number', term, condition, figure: term.expression }, [thing])];
}

type Offer = (what: string, target: Filter | Thing, fit: number, act: Act) => Option<Act>;

function ofColumns(sketch: Sketch, operation: Operation, offer: Offer): Option<Act>[] {
  const isAbsolute = qualifies(sketch.sentence, 'absolute');
  const isAfterTotal =
    qualifiesAt(sketch.sentence, operation.start, 'without') &&
    sketch.openThings.some(
      ({ term, start }) => start < operation.start && (term.type === 'number' || term.role === 'sum'),
    );
  const columns = sketch.openThings.filter(
    ({ term, start }) => (term.column || term.role === 'pointed') && start > operation.start - 3,
  );
  return columns.flatMap((thing) => {
    const { term } = thing;
    const [gaps, zeros] = [hasGaps(thing), canBeZero(term)];
    const deny = (condition: Condition) => () => denyValue(sketch, thing, condition);
    const options: Option<Act>[] = [];
    const isNext = operation.cue === 'not' && thing === justAfter(sketch.things, operation, 4);
    if (gaps || (!zeros && isNext && !thing.isLoose && correction(sketch, operation).length === 0))
      options.push(offer(`empty with gaps ${gaps}`, thing, gaps ? 0.8 : -1.5, deny(emptiness(term))));
    if (zeros) options.push(offer('zero', thing, 0.3, deny({ kind: 'in', of: term.expression, values: [0] })));
    if (zeros && gaps) options.push(offer('zero or empty', thing, 0.9, deny(lackOf(term))));
    if (
      (zeros || gaps) &&
      operation.cue === 'not' &&
      !isAfterTotal &&
      isOfGroups(sketch, subjectOf(sketch, thing), term)
    )
      options.push(
        offer(`none in its group ${isAbsolute}`, thing, isAbsolute ? 1.2 : 0, () => denyInGroup(sketch, thing)),
      );
    return options;
  });
}

/** A sale "with no customer" is one whose reference to a customer is empty. */
function ofReferences(sketch: Sketch, operation: Operation, offer: Offer): Option<Act>[] {
  const { catalog, vocabulary } = sketch.linked;
  const thing = justAfter(sketch.openThings, operation, 4);
  if (thing?.term.type !== 'entity' || thing.term.through) return [];
  const head = subjectOf(sketch, thing)?.term;
  return hopsFrom(catalog, thing.term.table).flatMap(({ many, to }) => {
    const table = many && (!head || head.table === to.table) ? vocabulary.table(to.table) : undefined;
    const column = table?.columns.find(({ name, profile }) => name === to.columns[0] && profile.nulls > 0);
    if (!table || !column) return [];
    const term = columnTerm(table, column);
    const act = () => [sketch.addFilter({ kind: 'empty', term, condition: emptiness(term) }, [thing])];
    return [{ ...offer('empty reference', thing, 0.8, act), label: `reference ${table.name}.${column.name}` }];
  });
}

/** What has "yet to come back" lacks the date of that, although the words name none. */
function ofUnnamedDates(sketch: Sketch, operation: Operation, head: Thing | undefined): Option<Act>[] {
  const { sentence, linked } = sketch;
  const table = head && operation.cue === 'not' ? linked.vocabulary.table(head.term.table) : undefined;
  const isNamed = [...sketch.things, ...sketch.filters].some(
    ({ start }) => start > operation.start && sentence.clauses[start] === sentence.clauses[operation.start],
  );
  if (!table || isNamed) return [];
  const dates = table.columns.filter((column) => isDate(column) && column.profile.nulls > 0);
  return dates.map((column) => {
    const term = columnTerm(table, column);
    const isEchoed = linked.echoes.has(column);
    return {
      label: `unnamed ${column.name}`,
      value: () => [sketch.addFilter({ kind: 'empty', term, condition: emptiness(term) }, [], operation)],
      prior: isEchoed ? 0.5 : -0.3,
      traits: [`unnamed date echoed ${isEchoed}`, `unnamed date of ${head?.term.role}`],
    };
  });
}

/** "By revenue, not units" only says what is not meant. */
function correction(sketch: Sketch, operation: Operation): Option<Act>[] {
  const { sentence } = sketch;
  const thing =
    justAfter(sketch.openThings, operation, 2) ?? justAfter(sketch.open('share', 'avg', 'sum'), operation, 2);
  const before = justBefore(sketch.things, operation, 0);
  const isAside =
    sentence.lead((before ?? operation).start) === 'pause' && qualifiesAt(sentence, operation.start, 'plainNot');
  if (!thing || !isAside || !['', 'by', 'in'].includes(sentence.gap(operation.end, thing.start))) return [];
  if (sentence.clauses[thing.end] === sentence.clauses[thing.start] || ('term' in thing && hasGaps(thing))) return [];
  const dismiss = () => {
    thing.used = true;
    return [];
  };
  return [
    {
      label: 'correction',
      value: dismiss,
      prior: 0.5,
      traits: ['correction', `correction ${'term' in thing ? thing.term.type : thing.cue}`],
    },
  ];
}

/** "Whose owner is not Ana" says what a column does not hold. */
function isPredicate({ things, sentence }: Sketch, operation: Operation, filter?: Filter): boolean {
  const column = justBefore(things, operation, 1)?.term.column;
  const isCopula = sentence.marks[operation.start - 1] === 'be' || sentence.marks[operation.end] === 'be';
  return isCopula && column !== undefined && column === filter?.term.column && filter.start - operation.end <= 2;
}

function readDenial(sketch: Sketch, operation: Operation, settled: Filter[]): Filter[] {
  const { cue, context } = operation;
  if (deniesNothing(sketch, operation)) deadEnd();
  const subject = subjectOf(sketch);
  const head = subject && subject.start < operation.start ? subject : undefined;
  const isMany = (table: string) => hasMany(sketch, head?.term.table ?? '', table);
  const offer: Offer = (what, target, fit, act) => {
    const { prior, traits } = placing(sketch, operation, target, 2);
    const own = [
      `${cue} ${what}`,
      `${what} ${traits[0]}`,
      `${what} of many ${isMany(target.term.table)}`,
      `${what} ${context[0]}`,
    ];
    return { label: `${what} ${target.start}`, value: act, prior: prior + fit - 2, traits: [...traits, ...own] };
  };
  const open = sketch.filters.filter(
    (filter) => !settled.includes(filter) || (cue === 'except' && !isBeside(sketch.sentence, operation, filter)),
  );
  // What is lacking in "sin cubrir en 2024" is not the year.
  const isWithout = qualifiesAt(sketch.sentence, operation.start, 'without') && cue === 'not';
  const isOutOfReach = ({ start }: Filter) => isWithout && sketch.sentence.gap(operation.end, start).includes('w in');
  const filters = open
    .filter((filter) => !isOutOfReach(filter) && !isIdleDenial(sketch, operation, filter, head))
    .map((filter) => {
      const isOfMany = isMany(filter.term.table) && cue === 'not' && !filter.figure;
      const fit = isOfMany ? -1 : filter.kind === 'period' ? -0.5 : 0.7;
      const what = `${filter.figure ? 'figure' : filter.kind} filter`;
      return offer(what, filter, fit, () => denyFilter(sketch, operation, filter, open));
    });
  const [next] = [...sketch.things, ...open]
    .filter(({ start }) => start > operation.start)
    .sort((a, b) => a.start - b.start);
  const nextIs = `${next && 'kind' in next ? next.kind : next?.term.type} of many ${next && isMany(next.term.table)}`;
  // "Did not sell over 100 in May" denies the bound, and not that there were sales in May.
  const first = open.find(({ start }) => start > operation.start);
  // "Schools not bilingual" only turns an adjective round.
  const isPrefix =
    first !== undefined && first.start - operation.end <= 1 && qualifiesAt(sketch.sentence, operation.start, 'non');
  const isAdjective =
    isPrefix ||
    (first?.kind === 'flag' &&
      first.start === operation.end &&
      !isMany(first.term.table) &&
      qualifiesAt(sketch.sentence, operation.start, 'plainNot') &&
      sketch.sentence.lead(operation.start) === 'word');
  const isOpposed = qualifies(sketch.sentence, 'but', 0, operation.start);
  const none = {
    label: 'none',
    value: () => [denyExistence(sketch, operation, settled)],
    prior: cue === 'not' ? -0.2 : -2,
    traits: [
      `none ${context[0]}`,
      `none before ${nextIs}`,
      `none of ${head?.term.type}`,
      `none opposed ${isOpposed} absolute ${qualifies(sketch.sentence, 'absolute')}`,
    ],
  };
  const options = [
    ...filters,
    ...ofColumns(sketch, operation, offer),
    ...ofReferences(sketch, operation, offer),
    ...ofUnnamedDates(sketch, operation, head),
    ...correction(sketch, operation),
    ...(first?.figure || isAdjective || isPredicate(sketch, operation, first) ? [] : [none]),
  ];
  const made = sketch.chooser.pick('denial', operation.start, options)?.() ?? [];
  operation.used = true;
  return made;
}

/** The "ni" of "ni a sesenta" stresses a number; that of "ni más de sesenta" denies a bound of its own. */
function isEmphatic(sketch: Sketch, operation: Operation): boolean {
  const number = justAfter(sketch.numbers, operation, 2);
  return number !== undefined && !sketch.operations.some(({ start }) => start >= operation.end && start < number.start);
}

/** Spanish denies twice ("no compró nunca nada"), and a "nor" may only go on with a list that is denied already. */
function isEcho(sketch: Sketch, operation: Operation): boolean {
  const { sentence, chooser } = sketch;
  const first = justBefore(sketch.open('not', 'except'), operation, 10);
  if (!first) return false;
  const between = sentence.gap(first.end, operation.start).split(' ');
  if (!isDenial(sketch, operation) && !qualifiesAt(sentence, operation.start, 'concord')) {
    const isItem = ({ start, used }: Item) => !used && start >= first.end && start < operation.start;
    const hasOwn = [...sketch.filters, ...sketch.things].some(isItem) && !isEmphatic(sketch, operation);
    const own = justAfter([...sketch.filters, ...sketch.openThings], operation, 4);
    return (
      !hasOwn ||
      !own ||
      chooser.choose('nor', operation.start, { own: 1, echo: !('condition' in own) && -1 }, [own.term.type]) === 'echo'
    );
  }
  if (sentence.lang !== 'es' || first.cue !== 'not') return false;
  const isSameClause = !between.includes('and') && !between.includes(',');
  const isConcord = qualifiesAt(sentence, operation.start, 'concord');
  if (isConcord && isSameClause) return true;
  if (!isConcord && operation.start - first.end > 5) return false;
  return (
    chooser.choose('second denial', operation.start, { echo: isSameClause ? 0 : -1, own: 0 }, operation.context) ===
    'echo'
  );
}

export function readDenials(sketch: Sketch): void {
  const settled: Filter[] = [];
  for (const operation of sketch.open('not')) readIndifference(sketch, operation);
  for (const operation of sketch.open('not', 'except').reverse()) {
    if (isEcho(sketch, operation)) operation.used = true;
    else settled.push(...readDenial(sketch, operation, settled));
  }
  // "Other than Spain", "un país distinto de España".
  for (const operation of sketch.open('differ')) {
    const filter = sketch.filters.find(({ start }) => start >= operation.end && start - operation.end <= 2);
    if (!filter) continue;
    filter.condition = negated(filter.condition);
    operation.used = true;
  }
}
