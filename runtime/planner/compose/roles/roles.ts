// What becomes of each thing that no operation took: it is shown, added up, counted, averaged over, or only spoken of.

import type { Term } from '../../link/mention.ts';
import { columnTerm } from '../../link/terms.ts';
import { isInList, justAfter } from '../attach.ts';
import type { Ways } from '../chooser.ts';
import { deadEnd } from '../chooser.ts';
import { hasGaps, presenceOf } from '../conditions/conditions.ts';
import { distinctAt } from '../figures/counts.ts';
import { divideBy } from '../figures/divisors.ts';
import { aggregateOf, countOf, totalOf } from '../parts.ts';
import type { Output, Sketch, Thing } from '../sketch.ts';
import { asksForCode, referent } from './references.ts';
import { adjusted, isAnotherRoute, isEachOne } from './role-hints.ts';
import { ruleOut } from './role-limits.ts';
import type { Standing } from './standing.ts';
import { standingOf, traitsOf } from './standing.ts';

export type Role = 'show' | 'subject' | 'usual' | 'unusual' | 'alike' | 'count' | 'per' | 'rows' | 'key' | 'filled';

function waysOf(sketch: Sketch, thing: Thing, standing: Standing): Partial<Ways<Role>> {
  const { term } = thing;
  const { isApart, isFirst, names, owns, hasFigure, hasGroups, ranked, before } = standing;
  if (thing.isWanted) return { show: 0 };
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

    const isFewLevels = term.column !== undefined && term.column.profile.distinct <= 12 && term.meaning !== 'quantity';
    const show = isApart ? 1 : isListing && !hasGroups ? 0.6 : -0.5;
    return {
      show,
      usual: hasGroups ? 1.5 : 0.3,
      unusual: -3,
      alike: before && 2,
      subject: standing.repeats ? 1 : (standing.isFiltered || !term.column || thing.isLoose) && -1.5,
      filled: !isFirst && term.column?.profile.min === 0 && -1.5,
      per: (hasFigure || !isFirst) && (isApart && !isFewLevels ? 0 : -3),
    };
  }
  const isUnitOfAverage =
    mayAverage &&
    (term.type === 'entity' || term.type === 'code') &&
    sketch.things.some(
      ({ term: other }) => other.role === 'avg' && (other.table !== term.table || term.type === 'code'),
    );
  const isOwnRow =
    isApart &&
    ((term.type === 'entity' && term.role !== 'named') || term.role === 'key') &&
    standing.average?.term.table === term.table;
  const isTrend = term.type === 'time' && sketch.has('trend');
  const per = isTrend
    ? false
    : isOwnRow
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
    const subject = (names && !isApart) || thing.asked ? 1.2 : isTimed ? 0.3 : maySayNothing && !isGrouping && -1.5;
    return {
      show: isApart ? 1.5 : 0,
      subject,
      count:
        !isApart &&
        (term.type !== 'date' || term.column !== undefined) &&
        (hasGroups && !hasFigure && isFirst ? -0.3 : -2.5),
      per,
      filled: hasGaps(thing) && -1.5,
    };
  }
  const isLoose = term.role === 'trade';
  const isModifier = justAfter(sketch.things, thing, 0)?.term.table === term.table && owns;
  const onlyNarrows = sketch.previous !== undefined && sketch.filters.length > 0 && sketch.sentence.opening === 'plain';
  const isWanted =
    isApart && !isModifier
      ? 1.5
      : isFirst && !onlyNarrows && !hasFigure && !isLoose && (!owns || !standing.isOwner)
        ? 0.8
        : -1;
  const isFacts = term.role !== 'named' && term.role !== 'pointed';
  const isStoodFor =
    owns || standing.repeats || sketch.outputs.some((output) => !output.isFigure && output.term.table === term.table);
  const rows = sketch.has('details') ? 1.5 : isFacts && !isApart ? isWanted : -3;
  const count =
    !isApart &&
    !isLoose &&
    (hasGroups && !hasFigure && !owns ? 1 : isFirst && isFacts && !owns && !hasFigure ? 0.3 : -1.5);
  return {
    show: isWanted - (isFacts ? 1 : 0),
    subject: names ? 1 : isApart && !isFacts && !isStoodFor ? -3 : isWanted > 0 && !isFacts ? -1.5 : 0,
    count,
    per,
    rows,
    key: isWanted - 2,
  };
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

function isShownByName(sketch: Sketch, thing: Thing): boolean {
  const asksCode = asksForCode(sketch, thing);
  const ways = { name: asksCode ? -3 : 1, code: 0 };
  return sketch.chooser.choose('a reference', thing.start, ways, [`code asked ${asksCode}`]) === 'name';
}

export function readRoles(sketch: Sketch): void {
  const open = sketch.openThings;
  const divisors: Thing[] = [];
  for (const thing of open) {
    const { term, start } = thing;
    const standing = standingOf(sketch, thing, open);
    standing.repeats &&= !isAnotherRoute(sketch, thing);
    standing.isApart ||= isEachOne(sketch, thing);
    const kind =
      term.type === 'entity' || term.type === 'number' || term.type === 'figure' || term.type === 'time'
        ? term.type
        : 'column';
    const ways = waysOf(sketch, thing, standing) as Ways<Role>;
    if (
      typeof ways.subject === 'number' &&
      isInList(sketch, thing) &&
      standing.lead !== 'of' &&
      !standing.repeats &&
      !standing.names &&
      !standing.isOwner
    )
      ways.subject -= 1.5;
    // "Distinct donors by campaign" counts them.
    if (typeof ways.count === 'number' && standing.hasGroups && !standing.hasFigure && distinctAt(sketch, thing))
      ways.count += 2.5;
    const traits = [...traitsOf(sketch, thing, standing), ...adjusted(sketch, thing, standing, ways)];
    ruleOut(sketch, thing, standing, ways);
    const named = typeof ways.show === 'number' ? referent(sketch, term) : undefined;
    const role = sketch.chooser.choose(`role of ${kind}`, start, ways, traits);
    if (role === 'show') show(sketch, thing, named && isShownByName(sketch, thing) ? named : term, standing.isApart);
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
  for (const thing of divisors) divideBy(sketch, thing);
}
