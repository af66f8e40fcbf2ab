// Where the data has two ways to one figure, every reading takes the same way, so that they are not rivals.
import type { Table } from '../../../contracts/catalog.ts';
import { isSame, partsOfPlan, within } from '../../inspect.ts';
import { fieldOf } from '../../link/terms.ts';
import type { Expression, Plan } from '../../plan.ts';
import { routesBetween } from '../../routes.ts';
import { ROWS } from '../../rules/subsets.ts';
import { distinctParts, rewritten } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { headOfLines, isAlwaysOne, type TotalOfLines, totalsOfLines } from './totals-of-lines.ts';

type Figure = { fn: 'sum' | 'count'; of: Expression };

function replaced(plan: Plan, old: Figure, by: Figure): Plan {
  const isOld = (node: Parameters<typeof within>[0][number]) =>
    node.kind === 'aggregate' && node.fn === old.fn && isSame(node.of, old.of);
  if (!within(partsOfPlan(plan)).some(isOld)) return plan;
  const result = rewritten(plan, (node) => (node.kind === 'aggregate' && isOld(node) ? { ...node, ...by } : undefined));
  return { ...result, select: distinctParts(result.select) };
}

/** The lines are added when the plan tells them apart, as by product; otherwise the totals that are stated. */
function atItsLevel(sketch: Sketch, plan: Plan, { total, lines, areEqual }: TotalOfLines): Plan {
  const [ofTotals, ofLines] = [total, lines].map(({ expression }): Figure => ({ fn: 'sum', of: expression })) as [
    Figure,
    Figure,
  ];
  const isFiner = (table: string) =>
    routesBetween(sketch.linked.catalog, total.table, table)[0]?.some(({ to }) => to.table === lines.table);
  const reachesLines = (parts: Parameters<typeof within>[0]) =>
    within(parts).some((part) => 'table' in part && part.table !== '' && isFiner(part.table));
  const withTotals = replaced(plan, ofLines, ofTotals);
  const moved = (to: Plan, from: string) => (to !== plan && plan.from === from ? { ...to, from: '' } : to);
  if (!reachesLines(partsOfPlan(withTotals))) {
    const saysLines = sketch.sentence.words.some((word) => ROWS.test(word));
    return areEqual && !saysLines ? moved(withTotals, lines.table) : plan;
  }
  // "The invoices that have a lamp on them" are taken whole.
  const namesDocuments = sketch.things.some(({ term }) => term.role === 'facts' && term.table === total.table);
  if (namesDocuments && !reachesLines(plan.groupBy)) return plan;
  return moved(replaced(plan, ofTotals, ofLines), total.table);
}

/** Where each row is of one unit, the rows and the units are one number, which goes by the name that was used. */
function inUnitsOrRows({ linked, sentence }: Sketch, plan: Plan, table: Table): Plan {
  const column = table.columns.find((one) => one.meaning === 'quantity' && isAlwaysOne(one));
  if (!column) return plan;
  const units: Figure = { fn: 'sum', of: fieldOf(table, column) };
  const rows: Figure = { fn: 'count', of: { kind: 'entity', table: table.name } };
  const saysUnits =
    linked.echoes.has(column) || sentence.phrases.some((one) => one.kind === 'notion' && one.notion === 'units');
  const saysRows = sentence.words.some((word) => ROWS.test(word));
  if (saysUnits && saysRows) return plan;
  const isOfUnits = saysUnits || (!saysRows && headOfLines(linked.catalog, table) !== undefined);
  return isOfUnits ? replaced(plan, rows, units) : replaced(plan, units, rows);
}

/** For a plan that is not yet routed. */
export function inOneWay(sketch: Sketch, plan: Plan): Plan {
  const { catalog, tables, remembered } = sketch.linked;
  const totals = totalsOfLines(catalog);
  const ofSingles = remembered('tables of single units', () =>
    tables.filter(({ columns }) => columns.some((one) => one.meaning === 'quantity' && isAlwaysOne(one))),
  );
  if (totals.length + ofSingles.length === 0) return plan;
  let result = rewritten(plan, (node) =>
    node.kind === 'nested' || node.kind === 'among' ? { ...node, plan: inOneWay(sketch, node.plan) } : undefined,
  );
  for (const total of totals) result = atItsLevel(sketch, result, total);
  for (const table of ofSingles) result = inUnitsOrRows(sketch, result, table);
  return result;
}
