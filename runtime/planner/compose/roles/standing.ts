// What stands around a thing, from which its role is told.

import type { Term } from '../../link/mention.ts';
import { isInList, justAfter, justBefore } from '../attach.ts';
import { sameColumn } from '../parts.ts';
import type { Output, Sketch, Thing } from '../sketch.ts';

/** What stands around a thing, for its priors and its traits. */
export interface Standing {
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
  // A key and a reference to it are the same thing.
  if (a.type === 'code' && b.type === 'code' && a.column?.name === b.column?.name && a.column?.role !== b.column?.role)
    return true;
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

export function standingOf(sketch: Sketch, thing: Thing, open: Thing[]): Standing {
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
        (last !== outputs[0] ||
          sentence.gap(last.end, thing.start) === 'and' ||
          (last.start > 3 && rankings.length === 0))),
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
    hasGroups:
      open.some(
        (other) =>
          other !== thing &&
          groups(other) &&
          !(term.type === 'number' && other.term.type === 'entity' && other.term.table === term.table),
      ) || sketch.contrasts.length > 0,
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

export function traitsOf(sketch: Sketch, thing: Thing, standing: Standing): string[] {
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
    `modifies ${justAfter(sketch.things, thing, 0)?.term.type} first ${isFirst}`,
    `names ${names} apart ${isApart}`,
    `in a list ${isInList(sketch, thing)} lead ${lead === 'of'} repeats ${standing.repeats}`,
    `${term.type} periods ${sketch.periods.length > 0} apart ${isApart} groups ${hasGroups}`,
    `follows ${sketch.previous && `${sketch.previous.select.some(({ kind }) => kind === 'aggregate')} ${sketch.filters.length > 0}`} apart ${isApart}`,
    `average ${standing.average?.term.inner?.aggregate ?? standing.average?.term.inner?.role} ${term.role}`,
  ];
}
