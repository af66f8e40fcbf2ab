// Worked examples on the user's own table. A small model follows these far better than any instruction.
import type { Catalog, Table } from '../../../contracts/catalog.ts';
import { dialectFor } from '../../../planner/compile/engines.ts';
import { conditionFor } from './periods.ts';
import { sqlName, sqlString, sqlTable } from './sql-text.ts';

export interface Example {
  question: string;
  /** What the question names, as SQL. */
  conditions: string[];
  sql: string;
}

const LONGEST_VALUE = 40;
export const EXAMPLE_LIMIT = 3;

export const hasTimeOfDay = (table: Table) =>
  table.columns.some(({ name, kind }) => name === table.date && kind === 'timestamp');

/** The table's date column, if it holds dates and not just years. */
export function dateColumnOf({ columns, date }: Table) {
  return columns.find(({ name, kind }) => name === date && (kind === 'date' || kind === 'timestamp'));
}

export function examplesOn(table: Table, catalog: Catalog): Example[] {
  const from = `FROM ${sqlTable(table.name)}`;
  const { word, figure } = figureOf(table, catalog);
  const group =
    table.columns.find(({ role }) => role === 'category') ?? table.columns.find(({ role }) => role === 'label');
  const date = dateColumnOf(table);
  const examples: Example[] = [
    { question: `How many ${table.name} are there?`, conditions: [], sql: `SELECT count(*) ${from}` },
  ];
  const add = (question: string, conditions: string[], select: string, rest = '') => {
    const where = conditions.length > 0 ? ` WHERE ${conditions.join(' AND ')}` : '';
    examples.push({ question, conditions, sql: `SELECT ${select} ${from}${where}${rest}` });
  };

  const year = Number.parseInt(String(date?.profile.min), 10);
  const within = (from: string, to: string) =>
    date && year > 1000
      ? [conditionFor(sqlName(date.name, table), { from: `${year}-${from}`, to: `${year}-${to}` })]
      : [];
  const [inYear, inMonth] = [within('01-01', '12-31'), within('05-01', '05-31')];
  const value = String(group?.profile.frequent[0]?.value ?? '');
  const isValue =
    group?.kind === 'text' && value && value.length <= LONGEST_VALUE
      ? [`${sqlName(group.name, table)} = ${sqlString(value)}`]
      : [];

  if (group) {
    const by = sqlName(group.name, table);
    add(
      `Top ${EXAMPLE_LIMIT} ${group.name} by ${word}`,
      [],
      `${by}, ${figure}`,
      ` GROUP BY ${by} ORDER BY 2 DESC LIMIT ${EXAMPLE_LIMIT}`,
    );
    if (inYear.length > 0) add(`${word} por ${group.name} en ${year}`, inYear, `${by}, ${figure}`, ` GROUP BY ${by}`);
  }
  if (date)
    add(
      `${word} by month`,
      [],
      `${dialectFor(catalog, table.name).monthCode(sqlName(date.name, table))}, ${figure}`,
      ' GROUP BY 1 ORDER BY 1',
    );
  const filters = [...isValue, ...inMonth];
  const named = `${isValue.length > 0 ? ` de ${value}` : ''}${inMonth.length > 0 ? ` en mayo de ${year}` : ''}`;
  add(`¿Cuánto ${word}${named}?`, filters, figure);
  return examples;
}

/** The figure that questions about this table most likely ask for. */
function figureOf(table: Table, { measures }: Catalog): { word: string; figure: string } {
  const measure = measures.find(
    (one) => one.table === table.name && tablesIn(one.formula).every((name) => name === table.name),
  );
  if (measure) {
    const isAggregated = JSON.stringify(measure.formula).includes('"kind":"aggregate"');
    return { word: measure.name, figure: isAggregated ? measure.definition : `sum(${measure.definition})` };
  }
  const column = table.columns.find(({ role }) => role === 'measure');
  if (column) return { word: column.name, figure: `${column.aggregate ?? 'sum'}(${sqlName(column.name, table)})` };
  return { word: table.name, figure: 'count(*)' };
}

/** The tables whose columns a formula uses. */
export function tablesIn(formula: unknown): string[] {
  if (typeof formula !== 'object' || formula === null) return [];
  return 'table' in formula ? [String(formula.table)] : Object.values(formula).flatMap(tablesIn);
}
