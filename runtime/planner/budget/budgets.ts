// Which tables and columns are budgets, and the catalog as it is without them.
import type { Catalog, Table } from '../../contracts/catalog.ts';
import { dateFieldOf } from '../edit/offers.ts';
import { columnOf, tableOf, termsOf } from '../inspect.ts';
import type { Field, Grain } from '../plan.ts';
import { addDays, around, dayOf, monthOf, type Stretch, yearOf } from '../time/calendar.ts';
import { extentOf, precisionOf, timeShape } from '../time/columns.ts';
import { type BudgetKind, budgetKindIn } from './wording.ts';

export interface Budget {
  table: string;
  column?: string;
  kind: BudgetKind;
}

/** The date of a budget's rows, the periods that they are for, and all that they cover. */
export interface Schedule {
  date: Field;
  grain: Grain;
  extent?: Stretch;
}

const GRAIN_BY_MONTHS: Record<number, Grain> = { 3: 'quarter', 6: 'half', 12: 'year' };

/** Dates that all open or close a month stand for whole months, or for quarters if that is how far apart they are. */
function grainOfDates({ from, to }: Stretch, distinct: number): Grain {
  const opens = (date: string) => dayOf(date) === 1;
  const months = 12 * (yearOf(to) - yearOf(from)) + monthOf(to) - monthOf(from);
  const isMonthly = [from, to].every(opens) || [from, to].every((date) => opens(addDays(date, 1)));
  if (!isMonthly || distinct > months + 1) return 'day';
  return GRAIN_BY_MONTHS[months / (distinct - 1)] ?? 'month';
}

export function scheduleOf(catalog: Catalog, name: string): Schedule | undefined {
  // The day on which a department was founded is not that of its budget.
  const date = tableOf(catalog, name).label.length === 0 ? dateFieldOf(catalog, name) : undefined;
  if (!date) return undefined;
  const [table, column] = [tableOf(catalog, date.table), columnOf(catalog, date)];
  const [shape, dates] = [timeShape(table, column), extentOf(table, column)];
  if (!shape) return undefined;
  const stored = precisionOf(shape);
  const grain = stored === 'day' && dates ? grainOfDates(dates, column.profile.distinct) : stored;
  return { date, grain, extent: dates && { from: around(grain, dates.from).from, to: around(grain, dates.to).to } };
}

function budgetsIn({ name, synonyms, description = '', columns }: Table): Budget[] {
  const figures = columns.filter(({ aggregate }) => aggregate === 'sum');
  const own = figures.flatMap((column) => {
    const kind = [column.name, ...column.synonyms].map(budgetKindIn).find(Boolean);
    return kind ? { table: name, column: column.name, kind } : [];
  });
  const kind = [name, ...synonyms, description].map(budgetKindIn).find(Boolean);
  if (own.length > 0 && own.length < figures.length) return own;
  return kind && figures.length > 0 ? [{ table: name, kind }] : own;
}

const known = new WeakMap<Catalog, Budget[]>();

export function budgetsOf(catalog: Catalog): Budget[] {
  if (!known.has(catalog)) known.set(catalog, catalog.tables.flatMap(budgetsIn));
  return known.get(catalog) ?? [];
}

/** A table that is nothing but planned figures for periods, unlike one of quotations or of projects with a budget. */
export function isOnlyPlanned(catalog: Catalog, { table, column }: Hidden): boolean {
  const figures = tableOf(catalog, table).columns.filter(({ role }) => role === 'measure');
  return (!column || figures.length === 1) && (scheduleOf(catalog, table)?.grain ?? 'day') !== 'day';
}

/** A table, or one of its columns. */
export type Hidden = Pick<Budget, 'table' | 'column'>;

const hidden = new WeakMap<Catalog, Map<string, Catalog>>();

/** The same object each time, so that the planner can keep what it derives from it. */
export function catalogWithout(catalog: Catalog, budgets: Hidden[]): Catalog {
  const byBudgets = hidden.get(catalog) ?? new Map<string, Catalog>();
  hidden.set(catalog, byBudgets);
  const id = JSON.stringify(budgets);
  const isWhole = (budget: Hidden) => !budget.column || isOnlyPlanned(catalog, budget);
  const stays = (table: string, column?: string) =>
    !budgets.some((budget) => budget.table === table && (isWhole(budget) || budget.column === column));
  const rest = byBudgets.get(id) ?? {
    ...catalog,
    tables: catalog.tables
      .filter(({ name }) => stays(name))
      .map((table) => ({ ...table, columns: table.columns.filter(({ name }) => stays(table.name, name)) })),
    relations: catalog.relations.filter(({ from, to }) => stays(from.table) && stays(to.table)),
    measures: catalog.measures.filter(
      ({ table, formula }) =>
        stays(table) && termsOf(formula).every((term) => term.kind !== 'column' || stays(term.table, term.column)),
    ),
    valueSynonyms: catalog.valueSynonyms.filter(({ table }) => stays(table)),
  };
  byBudgets.set(id, rest);
  return rest;
}
