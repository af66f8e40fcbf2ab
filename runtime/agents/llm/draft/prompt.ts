// The prompt for a draft. What depends only on the tables comes first, so that the model keeps it evaluated.
import type { ChatMessage } from '../../../contracts/calls/model.ts';
import type { Catalog, Column, Table } from '../../../contracts/catalog.ts';
import type { Language } from '../../../contracts/language.ts';
import { ENGINE_NAMES, ownName } from '../../../contracts/sources.ts';
import type { Named } from '../../../planner/api.ts';
import { dateColumnOf, type Example, examplesOn, tablesIn } from './examples.ts';
import { conditionFor } from './periods.ts';
import { nearestSaved, relevantColumns } from './relevant.ts';
import { sqlName, sqlString, sqlTable } from './sql-text.ts';

export interface Brief {
  question: string;
  lang: Language;
  today: string;
  catalog: Catalog;
  named: Named;
  /** Most relevant first. */
  tables: Table[];
}

export interface Detail {
  columns: number;
  examples: boolean;
  saved: number;
}

/** From the fullest prompt to the barest: the first that fits the model's context is used. */
export const DETAILS = {
  full: { columns: 40, examples: true, saved: 3 },
  short: { columns: 12, examples: true, saved: 1 },
  bare: { columns: 0, examples: false, saved: 0 },
} satisfies Record<string, Detail>;

const LONGEST_REMARK = 80;

export function promptFor(brief: Brief, detail: Detail): ChatMessage[] {
  const { question, today, catalog, tables } = brief;
  const engine = tables[0]?.live ? ENGINE_NAMES[tables[0].live.engine] : 'DuckDB';
  const instruction = `Write one ${engine} SQL query that answers the question. Reply with the SQL only.`;
  const system = [instruction, `Today is ${today}.`, '', ...schemaOf(brief, detail)].join('\n');
  const examples = detail.examples && tables[0] ? examplesOn(tables[0], catalog) : [];
  const saved = nearestSaved(question, catalog.saved, detail.saved).map((one) => ({ ...one, conditions: [] }));
  return [
    { role: 'system', content: system },
    ...[...examples, ...saved].flatMap(exchangeOf),
    turnOf(question, conditionsOf(brief)),
  ];
}

function exchangeOf({ question, conditions, sql }: Example): ChatMessage[] {
  return [turnOf(question, conditions), { role: 'assistant', content: `${sql.replace(/;?\s*$/, '')};` }];
}

function turnOf(question: string, conditions: string[]): ChatMessage {
  const filter = conditions.length > 0 ? `Filter: ${conditions.join(' AND ')}\n` : '';
  return { role: 'user', content: `${filter}Question: ${question}\nSQL:` };
}

function schemaOf({ catalog, named, tables }: Brief, detail: Detail): string[] {
  const isShown = (name: string) => tables.some((table) => table.name === name);
  const definitions = tables.map((table) => {
    const columns = relevantColumns(table, named, detail.columns).map((column) => definitionOf(column, table));
    return `CREATE TABLE ${sqlTable(table.name)} (${columns.join(', ')});`;
  });
  const joins = catalog.relations
    .filter(({ from, to }) => isShown(from.table) && isShown(to.table))
    .map(({ from, to }) => {
      const pairs = from.columns.map(
        (column, i) => `${qualified(tables, from.table, column)} = ${qualified(tables, to.table, to.columns[i] ?? '')}`,
      );
      return `-- Join on ${pairs.join(' AND ')}`;
    });
  const measures = catalog.measures
    .filter(({ table, formula }) => [table, ...tablesIn(formula)].every(isShown))
    .map(({ name, table, definition }) => `-- In ${sqlTable(table)}, ${name} means ${definition}`);
  return [...definitions, ...joins, ...measures];
}

function definitionOf({ name, type, description }: Column, table: Table): string {
  const remark = description?.replaceAll(/\s+/g, ' ').slice(0, LONGEST_REMARK);
  return `${sqlName(name, table)} ${type}${remark ? ` /* ${remark} */` : ''}`;
}

function columnIn(tables: Table[], table: string, column: string): string {
  return sqlName(
    column,
    tables.find(({ name }) => name === table),
  );
}

function qualified(tables: Table[], table: string, column: string): string {
  return `${sqlName(ownName(table))}.${columnIn(tables, table, column)}`;
}

/** The values and dates that the question names, spelt as the query must have them. */
export function conditionsOf({ named, tables }: Brief): string[] {
  const refer = (table: string, column: string) => (tables.length > 1 ? qualified : columnIn)(tables, table, column);
  const firstOfEach = named.values.filter((one, i) => named.values.findIndex(({ value }) => value === one.value) === i);
  const values = [...Map.groupBy(firstOfEach, ({ table, column }) => refer(table, column))].map(([column, group]) => {
    const list = group.map(({ value }) => sqlString(value)).join(', ');
    return group.length === 1 ? `${column} = ${list}` : `${column} IN (${list})`;
  });

  const dated = tables.find(dateColumnOf);
  const date = dated?.date ? refer(dated.name, dated.date) : undefined;
  const periods = date ? named.periods.map((period) => conditionFor(date, period)).filter(Boolean) : [];
  return [...values, ...(periods.length > 1 ? [`(${periods.join(' OR ')})`] : periods)];
}
