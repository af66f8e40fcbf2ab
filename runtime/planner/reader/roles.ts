// What a reading does with some words: the labels that the trained reader learns to give each word.
import type { Catalog } from '../../contracts/catalog.ts';
import { type Part, partsOf, tableOf } from '../inspect.ts';
import type { Mention, Term } from '../link/mention.ts';
import type { Plan } from '../plan.ts';
import { nameKey } from './names.ts';
import type { Labels } from './outline.ts';

/** One place in a plan where something is used. */
interface Use {
  part: Part;
  /** The clause, or what within it sets the part aside, such as `denied`. */
  role: string;
  /** The aggregate that it is in. */
  operation: string;
}

/** Of the roles that one thing has, the most telling comes first. */
const ROLES = [
  'each',
  'denied',
  'side',
  'part',
  'base',
  'per',
  'grouped',
  'bounded',
  'ordered',
  'shown',
  'either',
  'tested',
  'inner',
];
const TRADE_MEANINGS = ['amount', 'quantity', 'price'];

function kindOfThing({ type, role, meaning, expression }: Term): string {
  if (expression.kind === 'time') return `time ${expression.unit}`;
  if (type === 'entity') return role === 'trade' ? 'trade' : 'thing';
  if (type === 'number' || type === 'figure')
    return meaning && TRADE_MEANINGS.includes(meaning) ? meaning : 'quantity of something';
  return type === 'date' || type === 'flag' ? type : 'thing';
}

export function kindOf(mention: Mention): string {
  if (mention.kind === 'passed') return 'idle';
  if (mention.kind === 'cue') return `cue ${mention.cue}`;
  return mention.kind === 'thing' ? kindOfThing(mention.term) : mention.kind;
}

function roleInside(outer: Part, inner: Part): string | undefined {
  if (outer.kind === 'not') return 'denied';
  if (outer.kind === 'any') return 'either';
  if (outer.kind === 'sides') return 'side';
  if (outer.kind === 'change') return inner === outer.base ? 'base' : undefined;
  if (outer.kind === 'across') return outer.per.includes(inner as never) ? 'per' : undefined;
  return (outer.kind === 'share' || outer.kind === 'aggregate') && inner !== outer.of ? 'part' : undefined;
}

function usesOf(part: Part, role: string, operation = 'none'): Use[] {
  const inner = partsOf(part).flatMap((one) => {
    const applied =
      part.kind === 'aggregate' ? (one === part.of ? part.fn.replace('_distinct', '') : 'none') : operation;
    const isSetAside = ['denied', 'base', 'side'].includes(role);
    return usesOf(one, (isSetAside ? undefined : roleInside(part, one)) ?? role, applied);
  });
  const nested =
    'plan' in part ? usesIn(part.plan).map((use) => ({ ...use, role: role === 'denied' ? role : 'inner' })) : [];
  return [{ part, role, operation }, ...inner, ...nested];
}

export function usesIn(plan: Plan): Use[] {
  const clauses = {
    shown: plan.select,
    grouped: plan.groupBy,
    tested: plan.where,
    bounded: plan.having,
    ordered: plan.order.map(({ by }) => by),
    each: plan.limit?.per ?? [],
  };
  return Object.entries(clauses).flatMap(([role, parts]) => (parts as Part[]).flatMap((part) => usesOf(part, role)));
}

function standsFor(part: Part, { expression }: Term, catalog: Catalog): boolean {
  if (expression.kind === 'time') return part.kind === 'time' && part.unit === expression.unit;
  if (expression.kind === 'entity' && part.kind === 'column' && part.table === expression.table)
    return tableOf(catalog, part.table).label.includes(part.column);
  if (part.kind === 'column' && expression.kind === 'column' && expression.table === '')
    return tableOf(catalog, part.table).date === part.column;
  return part.kind === expression.kind && nameKey(part) === nameKey(expression);
}

function isUseOf(mention: Mention, part: Part, catalog: Catalog): boolean {
  if (mention.kind === 'thing') return standsFor(part, mention.term, catalog);
  if (mention.kind === 'text') return part.kind === 'text';
  if (mention.kind === 'period')
    return part.kind === 'period' && part.period.from === mention.period.from && part.period.to === mention.period.to;
  if (mention.kind !== 'value') return false;
  const { condition } = mention;
  return condition.kind === 'in'
    ? part.kind === 'in' && part.values.includes(condition.values[0] as never)
    : part.kind === 'text';
}

function roleOfNumber(value: number, plan: Plan, uses: Use[]): Labels {
  for (const { part, role } of uses) {
    if (part.kind === 'between' && (part.low === value || part.high === value)) return { role, operation: 'between' };
    if (part.kind === 'compare' && part.right.kind === 'literal' && part.right.value === value)
      return { role, operation: part.op };
    if (part.kind === 'in' && part.values.includes(value)) return { role, operation: '=' };
  }
  const isPlace = plan.limit?.skip === value - 1;
  return { role: isPlace ? 'place' : plan.limit?.count === value ? 'limit' : 'none', operation: 'none' };
}

/** Nothing for operations and for words that are passed over, whose kind says it all. */
export function roleOf(mention: Mention, plan: Plan, uses: Use[], catalog: Catalog): Labels | undefined {
  if (mention.kind === 'passed' || mention.kind === 'cue') return undefined;
  if (mention.kind === 'number') return roleOfNumber(mention.value, plan, uses);
  const own = uses.filter(({ part }) => isUseOf(mention, part, catalog));
  return {
    role: ROLES.find((role) => own.some((use) => use.role === role)) ?? 'none',
    operation: own.find(({ operation }) => operation !== 'none')?.operation ?? 'none',
  };
}
