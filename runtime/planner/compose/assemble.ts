// Puts a sketch's outputs, conditions and rankings together as a plan.

import { fieldAt } from '../inspect.ts';
import type { Term } from '../link/mention.ts';
import { entityTerm } from '../link/terms.ts';
import type { Expression, Limit, Plan } from '../plan.ts';
import { contrastKey } from './changes/sides.ts';
import type { Option } from './chooser.ts';
import { deadEnd } from './chooser.ts';
import { headOf } from './conditions/heads.ts';
import { distinctParts, planOf, rewritten } from './parts.ts';
import { withEmptyGroups } from './roles/empty-groups.ts';
import { isDistinct, nameTheListed, withoutGaps, withoutMostGaps } from './roles/lists.ts';
import { countedAtSource } from './roles/references.ts';
import type { Filter, Output, Ranking, Sketch } from './sketch.ts';

/** Two customers may share a name or a city: the groups may be the customers themselves, whatever is shown of them. */
function identityOf(sketch: Sketch, keys: Output[], measured: string[]): Expression[] {
  const { vocabulary } = sketch.linked;
  const [first] = keys;
  if (keys.some(({ term }) => term.type === 'entity')) return [];
  const subjects = sketch.subjects.filter(({ term }) => term.type === 'entity' && term.role !== 'trade');
  const owner = vocabulary.table(first?.term.table ?? '');
  const isName = Boolean(first?.term.column && owner?.label.includes(first.term.column.name));
  const option = (kind: string, term: Term, prior: number, more: string[]): Option<Expression[]> => {
    const isMeasured = measured.includes(term.table);
    const traits = [
      `${kind} measured ${isMeasured}`,
      `${kind} name shown ${isName} keys ${Math.min(2, keys.length)}`,
      ...more,
    ];
    return { label: `${kind} ${term.table}`, value: [term.expression], prior: prior - (isMeasured ? 3 : 0), traits };
  };
  // "The first name of the rep with most sales" must not add up two reps of one name.
  const isOfNamed =
    isName &&
    sketch.rankings[0]?.count !== undefined &&
    !measured.includes(owner?.name ?? '') &&
    subjects.some(({ term }) => term.table === owner?.name) &&
    Boolean(owner?.key.length);
  const options = [
    ...(first && !isOfNamed ? [{ label: 'shown', value: [], prior: 0, traits: ['shown'] }] : []),
    ...subjects.map(({ term, start }) =>
      option('subject', term, term.table === owner?.name ? 0.3 : -1, [
        `subject led by ${sketch.sentence.lead(start)}`,
        `subject owns ${term.table === owner?.name}`,
      ]),
    ),
    ...(owner && owner.key.length > 0 && !subjects.some(({ term }) => term.table === owner.name)
      ? [option('owner', entityTerm(owner), -1.5, [])]
      : []),
  ];
  return first ? (sketch.chooser.pick('identity of groups', 0, options) ?? []) : [];
}

/** An average over groups that never said which is over those of the plan, or of what the comparison is about. */
function overGroups<Some>(value: Some, per: Expression[]): Some {
  return rewritten(value, (node) => {
    if (node.kind === 'nested') return { ...node, plan: overGroups(node.plan, per) };
    if (node.kind !== 'across' || node.per.length > 0) return undefined;
    return per.length > 0 ? { ...node, per } : deadEnd();
  });
}

/** "How many customers have over five orders" bounds a figure of each customer, and shows a figure of them all. */
function nestHavings(sketch: Sketch): void {
  const havings = sketch.filters.filter(({ figure }) => figure);
  const [first] = havings;
  if (!first) return;
  const hasKeys = sketch.outputs.some(({ isFigure }) => !isFigure);
  const traits = [
    `keys ${hasKeys} figures ${sketch.outputs.some(({ isFigure }) => isFigure)}`,
    `subjects ${Math.min(2, sketch.subjects.length)}`,
    `ranked ${sketch.rankings[0]?.ofGroups}`,
  ];
  if (
    sketch.chooser.choose(
      'place of a bound on groups',
      first.start,
      {
        main: hasKeys && 0,
        inner:
          (!hasKeys ||
            sketch.subjects.length > 0 ||
            sketch.rankings.length > 0 ||
            sketch.outputs.some(({ isFigure }) => isFigure)) &&
          -2,
      },
      traits,
    ) === 'main'
  )
    return;
  const head = headOf(sketch, 'whose figure is bounded', first, first.term.table).expression;
  const having = overGroups(sketch.takeFilters(havings), [head]);
  const where = sketch.filters.map(({ condition }) => condition);
  const plan = planOf({ select: [head], where, groupBy: [head], having });
  sketch.addFilter({ kind: 'set', term: first.term, condition: { kind: 'among', of: head, plan } }, [], first);
}

/** The figures that a change is between, the figure that ranks, and the one that is bounded help to read an answer. */
function helpers(sketch: Sketch, select: Expression[], isGrouped: boolean): Expression[] {
  const [ranking] = sketch.rankings;
  const listed = select.flatMap((one) => (one.kind === 'entity' ? [one.table] : []));
  const isOfListed = ({ kind, term }: Filter) =>
    kind === 'number' && term.type === 'number' && listed.includes(term.table);
  const bounded = sketch.filters.flatMap((filter) =>
    isGrouped ? (filter.figure ?? []) : isOfListed(filter) ? [filter.term.expression] : [],
  );
  const asked = [...select, ...(ranking ? [ranking.by] : []), ...bounded];
  const inner = asked.flatMap((one) =>
    one.kind === 'change' ? [one.value, one.base] : one.kind === 'growth' || one.kind === 'running' ? [one.of] : [],
  );
  return distinctParts([...asked, ...inner]);
}

/** Grouping by a date means by its day, not by each instant. */
function asKey(of: Expression, { type, column }: Term): Expression {
  return of.kind === 'column' && type === 'date' && (!column || column.kind === 'timestamp')
    ? { kind: 'time', of, unit: 'day' }
    : of;
}

/** Rows that have no name, such as sales, are listed with all that they hold. */
export function inFull({ linked }: Sketch, shown: Expression): Expression[] {
  const table = shown.kind === 'entity' ? linked.vocabulary.table(shown.table) : undefined;
  if (shown.kind !== 'entity' || !table || table.label.length > 0) return [shown];
  return table.columns.map(({ name }) => fieldAt(shown, name));
}

/** Of one row, "how much" asks for its own value: "the biggest sale: when, and how much". */
function valuesOfRankedRows({ rankings: [ranking], outputs, chooser }: Sketch): void {
  if (!ranking || ranking.ofGroups) return;
  for (const output of outputs) {
    const { term, expression } = output;
    if (term.role !== 'sum' || !term.inner || expression.kind !== 'aggregate' || expression.where) continue;
    if (term.inner.table !== ranking.term.table || ranking.count !== 1) continue;
    chooser.note('total of one row', -1.5);
    Object.assign(output, { term: term.inner, expression: expression.of, isFigure: false });
  }
}

/** How many are kept: of the whole, or of each group. */
function limitOf(
  sketch: Sketch,
  { count = 1, skip }: Ranking,
  groups: Expression[],
  shown: number,
  isGrouped: boolean,
): Limit {
  const traits = [
    `each ${sketch.sentence.has('each')}`,
    `of groups ${isGrouped}`,
    `sides ${sketch.contrasts.length > 0}`,
  ];
  const canBeApart = groups.length > 0 && groups.length < shown + (isGrouped ? 0 : 1);
  const isEach = canBeApart && sketch.chooser.choose('ranking apart', 0, { each: 1, whole: 0 }, traits) === 'each';
  return { count, ...(skip && { skip }), ...(isEach && { per: groups }) };
}

export function assemble(sketch: Sketch, isEdit = false): Plan {
  nestHavings(sketch);
  valuesOfRankedRows(sketch);
  const { outputs, filters, rankings, limit } = sketch;
  const [ranking] = rankings;
  const contrasts = sketch.contrasts.map(contrastKey);
  for (const operation of sketch.open('versus')) operation.used = contrasts.length > 0 || outputs.length > 1;
  const figures = outputs.filter(({ isFigure }) => isFigure);
  const having = filters.filter(({ figure }) => figure);
  const isGrouped = figures.length > 0 || having.length > 0 || Boolean(ranking?.ofGroups);
  if (isGrouped && ranking && !ranking.ofGroups) deadEnd();
  if (!isGrouped) nameTheListed(sketch);
  const keys = outputs.filter(({ isFigure }) => !isFigure);
  for (const figure of figures) figure.expression = countedAtSource(figure.expression, keys);
  if (ranking) ranking.by = countedAtSource(ranking.by, keys);

  const shownKeys = distinctParts([
    ...contrasts.map(({ key }) => key),
    ...keys.map(({ expression, term }) => (isGrouped ? asKey(expression, term) : expression)),
  ]);
  const measured = [...figures, ...having, ...rankings].map(({ term }) => term.table);
  const groupBy = isGrouped ? [...shownKeys, ...identityOf(sketch, keys, measured)] : [];
  const asked = [
    ...(isGrouped ? shownKeys : shownKeys.flatMap((key) => inFull(sketch, key))),
    ...figures.map(({ expression }) => expression),
  ];
  const plan = planOf({
    select: helpers(sketch, asked, isGrouped),
    where: distinctParts([
      ...filters.filter(({ figure }) => !figure).map(({ condition }) => condition),
      ...contrasts.flatMap(({ where }) => where),
    ]),
    groupBy,
    having: having.map(({ condition }) => condition),
    order: ranking ? [{ by: ranking.by, descending: ranking.descending }] : sketch.order,
  });
  if (ranking?.count) {
    const apart = keys
      .filter((key) => key.apart)
      .map(({ expression, term }) => (isGrouped ? asKey(expression, term) : expression));
    const sides = contrasts.map(({ key }) => key);
    plan.limit = limitOf(sketch, ranking, distinctParts([...sides, ...apart]), shownKeys.length, isGrouped);
    // Rows that tie for a group's first place may look just alike.
    if (plan.limit.per && !isGrouped && ranking.count === 1) plan.distinct = true;
  } else if (limit && !isEdit) {
    plan.limit = { count: limit.count, ...(limit.skip && { skip: limit.skip }) };
  }
  if (!isGrouped && !ranking && keys.length > 0 && isDistinct(sketch, keys)) {
    plan.distinct = true;
    plan.where.push(...withoutGaps(sketch, keys));
  }
  if (isGrouped) plan.where.push(...withoutMostGaps(sketch, keys, plan));
  if (isGrouped) for (const operation of sketch.open('distinct')) operation.used = true;
  const hasNoGroups = (one: Expression) => one.kind === 'share' && !one.part && groupBy.length === 0;
  if (!isEdit && plan.select.some(hasNoGroups)) deadEnd();
  if (plan.select.some((one) => one.kind === 'across' && one.per.length === 0)) deadEnd();
  return withEmptyGroups(sketch, overGroups(plan, groupBy));
}
