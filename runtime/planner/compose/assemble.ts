// Puts a sketch's outputs, conditions and rankings together as a plan.

import { fieldAt } from '../inspect.ts';
import { bucket } from '../judge/evidence.ts';
import type { Term } from '../link/mention.ts';
import { entityTerm } from '../link/terms.ts';
import type { Condition, Expression, Plan } from '../plan.ts';
import type { Option } from './chooser.ts';
import { deadEnd } from './chooser.ts';
import { headOf } from './heads.ts';
import { tablesNamed } from './implied.ts';
import { distinctParts, planOf, rewritten } from './parts.ts';
import { contrastKey } from './sides.ts';
import type { Filter, Output, Sketch } from './sketch.ts';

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
  const options = [
    ...(first ? [{ label: 'shown', value: [], prior: 0, traits: ['shown'] }] : []),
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

function isDistinct(sketch: Sketch, keys: Output[]): boolean {
  const cues = sketch.open('distinct');
  for (const cue of cues) cue.used = true;
  const rowsOf = ({ term }: Output) => sketch.linked.vocabulary.table(term.table)?.rows ?? 0;
  const repeats = keys.every(
    (key) => key.term.type === 'time' || (key.term.column && key.term.column.profile.distinct < 0.7 * rowsOf(key)),
  );
  const size = bucket(Math.max(...keys.map(rowsOf)), [50, 300]);
  const isJoined = tablesNamed(sketch).some((table) => keys.every(({ term }) => term.table !== table));
  const traits = [
    `said ${cues.length > 0}`,
    `repeats ${repeats} size ${size} of ${Math.min(3, keys.length)}`,
    `joined ${isJoined} size ${size}`,
    `${keys[0]?.term.role} size ${size}`,
    `opening ${sketch.sentence.opening}`,
  ];
  const owner = sketch.subjects.find(({ term }) => term.type === 'entity' && term.table === keys[0]?.term.table);
  traits.push(
    `of each ${owner && sketch.sentence.lead(owner.start)} repeats ${repeats}`,
    `sets ${sketch.filters.some(({ kind }) => kind === 'set')}`,
    `either ${sketch.sentence.has('or')}`,
    `sorted ${sketch.order.length > 0}`,
  );
  return (
    sketch.chooser.choose(
      'equal rows',
      0,
      { once: cues.length > 0 ? 4 : repeats && keys.length === 1 ? 0.3 : -1, each: 0 },
      traits,
    ) === 'once'
  );
}

/** "No agent" is not one of the agents. */
function withoutGaps({ chooser }: Sketch, [key, ...others]: Output[]): Condition[] {
  if (!key?.term.column?.profile.nulls || others.length > 0) return [];
  const way = chooser.choose('gaps in a list', 0, { dropped: 1, kept: 0 }, []);
  return way === 'kept' ? [] : [{ kind: 'not', of: { kind: 'empty', of: key.expression } }];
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

/** "Catamarans with their owner" lists the boats too, although only a value stands for them. */
function namesOfListed({ filters: [filter], sentence, linked, things }: Sketch, [key]: Output[]): Expression[] {
  const table = filter?.kind === 'value' ? linked.vocabulary.table(filter.term.table) : undefined;
  if (!filter || !key || !table?.label.length || things.some(({ start }) => start < filter.start)) return [];
  return key.term.column && sentence.gap(filter.end, key.start).endsWith('with') ? [entityTerm(table).expression] : [];
}

/** Rows that have no name, such as sales, are listed with all that they hold. */
export function inFull({ linked }: Sketch, shown: Expression): Expression[] {
  const table = shown.kind === 'entity' ? linked.vocabulary.table(shown.table) : undefined;
  if (shown.kind !== 'entity' || !table || table.label.length > 0) return [shown];
  return table.columns.map(({ name }) => fieldAt(shown, name));
}

export function assemble(sketch: Sketch, isEdit = false): Plan {
  nestHavings(sketch);
  const { outputs, filters, rankings, limit } = sketch;
  const [ranking] = rankings;
  const contrasts = sketch.contrasts.map(contrastKey);
  for (const operation of sketch.open('versus')) operation.used = contrasts.length > 0 || outputs.length > 1;
  const keys = outputs.filter(({ isFigure }) => !isFigure);
  const figures = outputs.filter(({ isFigure }) => isFigure);
  const having = filters.filter(({ figure }) => figure);
  const isGrouped = figures.length > 0 || having.length > 0 || Boolean(ranking?.ofGroups);
  if (isGrouped && ranking && !ranking.ofGroups) deadEnd();

  const shownKeys = distinctParts([
    ...contrasts.map(({ key }) => key),
    ...keys.map(({ expression, term }) => (isGrouped ? asKey(expression, term) : expression)),
  ]);
  const measured = [...figures, ...having, ...rankings].map(({ term }) => term.table);
  const groupBy = isGrouped ? [...shownKeys, ...identityOf(sketch, keys, measured)] : [];
  const asked = [
    ...(isGrouped ? [] : namesOfListed(sketch, keys)),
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
    const canBeApart = apart.length > 0 && apart.length < shownKeys.length + (isGrouped ? 0 : 1);
    const isEach =
      canBeApart &&
      sketch.chooser.choose('ranking apart', 0, { each: 1, whole: 0 }, [
        `each ${sketch.sentence.has('each')}`,
        `of groups ${isGrouped}`,
      ]) === 'each';
    plan.limit = { count: ranking.count, ...(ranking.skip && { skip: ranking.skip }), ...(isEach && { per: apart }) };
  } else if (limit && !isEdit) {
    plan.limit = { count: limit.count, ...(limit.skip && { skip: limit.skip }) };
  }
  if (!isGrouped && !ranking && keys.length > 0 && isDistinct(sketch, keys)) {
    plan.distinct = true;
    plan.where.push(...withoutGaps(sketch, keys));
  }
  if (isGrouped) for (const operation of sketch.open('distinct')) operation.used = true;
  const hasNoGroups = (one: Expression) => one.kind === 'share' && !one.part && groupBy.length === 0;
  if (!isEdit && plan.select.some(hasNoGroups)) deadEnd();
  if (plan.select.some((one) => one.kind === 'across' && one.per.length === 0)) deadEnd();
  return overGroups(plan, groupBy);
}
