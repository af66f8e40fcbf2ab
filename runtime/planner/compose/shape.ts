// What can only be judged of a whole plan: whether its shape suits the question, and whether it wastes any words.

import { fieldAt, isFigure, isSame, partsOfPlan, within } from '../inspect.ts';
import { bucket } from '../judge/evidence.ts';
import { BINDING_CUES } from '../link/passing/passing.ts';
import type { Aggregate, Condition, Entity, Plan } from '../plan.ts';
import { deadEnd } from './chooser.ts';
import { distinctParts, sameColumn } from './parts.ts';
import {
  dropsAnEnd,
  ranksEachOne,
  ranksItsSeries,
  ranksOtherThings,
  ranksPastItsNoun,
} from './rankings/ranking-faults.ts';
import { noteOwners } from './roles/owners.ts';
import { asksForCode } from './roles/references.ts';
import type { Output, Sketch, Thing } from './sketch.ts';

function shapeOf(sketch: Sketch, plan: Plan): string {
  const hasFigure = plan.select.some((one) => isFigure(sketch.linked.catalog, one));
  const kind = plan.groupBy.length > 0 ? 'groups' : hasFigure ? 'total' : 'list';
  return plan.limit ? `top of ${kind}` : kind;
}

/** A row has one of itself, and one of each of its columns. */
function isOneToEach({ fn, of }: Aggregate, row: Entity): boolean {
  const isOwnColumn = of.kind === 'column' && of.table === row.table && isSame(of.path ?? [], row.path ?? []);
  return isSame(of, row) || (isOwnColumn && fn.startsWith('count'));
}

function oddities(sketch: Sketch, plan: Plan, shape: string): string[] {
  const { vocabulary } = sketch.linked;
  const found: string[] = [];
  const equalities = plan.where.filter((condition) => condition.kind === 'in');
  for (const [i, { of, values }] of equalities.entries()) {
    if (values.length === 1 && sketch.outputs.length < 4 && plan.select.some((one) => sameColumn(one, of)))
      found.push(`shows what it fixes in ${shape}`);
    if (values.length === 1 && plan.select.some((one) => one.kind === 'aggregate' && sameColumn(one.of, of)))
      found.push('measures what it fixes');
    if (equalities.slice(i + 1).some((other) => sameColumn(other.of, of))) found.push('fixes a column twice');
  }
  const [only, ...others] = plan.select;
  const namesIt = ({ of }: (typeof equalities)[number]) =>
    of.kind === 'column' &&
    only?.kind === 'entity' &&
    isSame(of, fieldAt(only, of.column)) &&
    vocabulary.table(of.table)?.label.includes(of.column);
  if (
    others.length === 0 &&
    plan.where.length === 1 &&
    equalities.some((one) => one.values.length === 1 && namesIt(one))
  )
    found.push('answers with the name that it was given');
  const figures = within(plan.select).filter((part) => part.kind === 'aggregate');
  for (const key of plan.groupBy) {
    const table = 'table' in key ? vocabulary.table(key.table) : undefined;
    const column = key.kind === 'column' ? table?.columns.find(({ name }) => name === key.column) : undefined;
    const isUnique = key.kind === 'entity' || (column && table && column.profile.distinct >= table.rows);
    if (isUnique && figures.some(({ of }) => 'table' in of && of.table === table?.name))
      found.push('groups of one row');
    if (column?.role === 'measure') found.push('groups by a measure');
    if (
      figures.some(
        ({ of, fn }) =>
          sameColumn(of, key) ||
          (key.kind === 'time' && key.unit === 'day' && fn !== 'count_distinct' && sameColumn(of, key.of)),
      )
    )
      found.push('groups by what it measures');
  }
  const shown = sketch.outputs.map(({ term }) => term);
  if (shown.some((term) => term.type === 'entity' && shown.some((other) => other.column && other.table === term.table)))
    found.push('shows an entity and its column');
  if (shown.some((term, i) => shown.some((other, j) => j > i && sameColumn(term.expression, other.expression))))
    found.push('shows a column twice');
  for (const part of within(plan.select)) {
    const [per] = part.kind === 'across' ? part.per : [];
    if (per?.kind === 'entity' && part.kind === 'across' && part.of?.kind === 'aggregate' && isOneToEach(part.of, per))
      found.push('counts each thing per itself');
    if (per && plan.groupBy.some((key) => isSame(key, per))) found.push('averages over its own groups');
  }
  const isShown = ({ term }: Thing) =>
    sketch.outputs.some((output) => within([output.expression]).includes(term.expression));
  if (
    sketch.things.some((thing) => (thing.asked === 'count' || thing.asked === 'amount') && !isShown(thing)) &&
    sketch.outputs.every(({ isFigure }) => !isFigure)
  )
    found.push('asks how many and shows none');
  if (shape === 'total' && plan.order.length > 0) found.push('sorts one row');
  const figuresShown = sketch.outputs.filter(({ isFigure }) => isFigure).map(({ expression }) => expression);
  if (distinctParts(figuresShown).length < figuresShown.length) found.push('shows a figure twice');
  const isPointer = (output: Output) => output.term.role === 'reference' && !asksForCode(sketch, output);
  if (sketch.outputs.length < 5 && sketch.outputs.some(isPointer)) found.push('shows a reference for its thing');
  const isDenied = (one: Condition) =>
    one.kind === 'not' && one.of.kind === 'among' && one.of.plan.from === plan.from && one.of.plan.where.length === 0;
  if (plan.where.some(isDenied)) found.push('lists the rows that it denies');
  if (plan.limit && plan.order.length === 0) found.push('limit with no order');
  return found;
}

/** A list of nothing but the values that the question gave tells nothing. */
function echoesValues({ where, select, groupBy, limit }: Plan): boolean {
  const [only] = where;
  if (only?.kind !== 'in' || only.called || groupBy.length > 0 || limit) return false;
  const isOnIt = (one: Condition) => within([one]).every((part) => part.kind !== 'column' || sameColumn(part, only.of));
  return where.every(isOnIt) && select.every((one) => sameColumn(one, only.of));
}

export function noteShape(sketch: Sketch, plan: Plan, joined: Set<string>): void {
  const { chooser, sentence, linked } = sketch;
  for (const { cue, used, context } of sketch.operations) {
    if (!used) chooser.note('idle operation', BINDING_CUES.has(cue) ? -6 : -3, [cue, context[0] ?? '']);
  }
  for (const { term, context, start, isLoose } of sketch.subjects) {
    if (term.table && !joined.has(term.table))
      chooser.note('stray subject', -2, [
        `${term.type} ${term.role}`,
        context[0] ?? '',
        `after ${sentence.lead(start)}`,
        `loose ${isLoose} in a ${shapeOf(sketch, plan)}`,
      ]);
  }
  if (ranksItsSeries(sketch, plan)) deadEnd();
  if (ranksOtherThings(sketch, plan)) chooser.note('ranks other things than it numbers', -5);
  if (ranksEachOne(sketch, plan)) chooser.note('ranks what it should take one by one', -4);
  if (ranksPastItsNoun(sketch, plan)) chooser.note('ranks past its noun', -2);
  if (dropsAnEnd(sketch)) chooser.note('drops an end', -6);
  if (echoesValues(plan)) chooser.note('echoes its values', -3, [`opening ${sentence.opening}`]);
  noteOwners(sketch);
  const shape = shapeOf(sketch, plan);
  for (const oddity of oddities(sketch, plan, shape)) chooser.note('oddity', -1.5, [oddity]);

  const rows = linked.vocabulary.table(plan.from)?.rows ?? 0;
  const kinds = [
    ...new Set(within(partsOfPlan(plan)).map((part) => (part.kind === 'aggregate' ? part.fn : part.kind))),
  ];
  const keys = sketch.outputs.filter(({ isFigure }) => !isFigure).length;
  const ands =
    sentence.marks.filter((mark) => mark === 'and').length + sentence.words.filter((word) => word === ',').length;
  chooser.note(`shape ${shape}`, -0.25 * (joined.size - 1), [
    `opening ${sentence.opening}`,
    `each ${sentence.has('each')} by ${sentence.has('by')}`,
    `size ${bucket(rows, [50, 300, 3000])} conditions ${Math.min(2, plan.where.length)}`,
    `tables ${Math.min(5, joined.size)}`,
    `keys ${Math.min(4, keys)} figures ${Math.min(3, sketch.outputs.length - keys)}`,
    `outputs ${Math.min(4, sketch.outputs.length)} for ${Math.min(3, ands)} ands`,
    `tables shown ${new Set(sketch.outputs.map(({ term }) => term.table)).size}`,
    ...kinds,
  ]);
}
