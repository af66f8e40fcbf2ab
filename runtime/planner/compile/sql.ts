// SQL as text: literals, brackets where they are needed, and layout.
import { VentanaError } from '../../contracts/errors.ts';
import type { Literal } from '../../contracts/expression.ts';
import type { Wording } from '../../contracts/language.ts';

export interface Output {
  sql: string;
  /** Already quoted. */
  name: string;
}

export interface Select {
  distinct?: boolean;
  columns: Output[];
  from?: string;
  where?: string[];
  groupBy?: string[];
  having?: string[];
  qualify?: string;
  orderBy?: string[];
  offset?: number;
  limit?: number;
}

const LINE_WIDTH = 80;
const QUOTED = /'[^']*'|"[^"]*"/g;
const QUOTED_OR_BREAK = /'[^']*'|"[^"]*"|\n/g;

export function unsupported(reason: Wording): never {
  throw new VentanaError('plan_unsupported', reason);
}

/** A plan that breaks the rules of plan.ts. */
export function malformed(what: string): never {
  return unsupported({ en: `That cannot be computed (${what}).`, es: `Eso no se puede calcular (${what}).` });
}

export function literal(value: Literal): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : malformed(String(value));
  return `'${value.replaceAll('\0', '').replaceAll("'", "''")}'`;
}

/** Plans come back from the window as JSON, so whatever is written bare is checked first. */
export function oneOf<Word extends string>(word: Word, allowed: readonly Word[]): Word {
  return allowed.includes(word) ? word : malformed(String(word));
}

export function whole(number: number): number {
  return Number.isSafeInteger(number) && number >= 0 ? number : malformed(String(number));
}

/** What stands outside all quotes and brackets. */
function outermost(sql: string): string {
  let depth = 0;
  let outside = '';
  for (const character of sql.replace(QUOTED, 'x')) {
    if (character === '(') depth++;
    else if (character === ')') depth--;
    else if (depth === 0) outside += character;
  }
  return outside;
}

/** Brackets an operand that has any of these operators loose in it. */
export function bracketed(sql: string, loose: RegExp): string {
  return loose.test(sql) && loose.test(outermost(sql)) ? `(${sql})` : sql;
}

const conjunct = (condition: string) => bracketed(condition, /\sOR\s/);

export function allOf(conditions: string[]): string {
  return conditions.length === 1 ? String(conditions[0]) : conditions.map(conjunct).join(' AND ') || 'TRUE';
}

export function anyOf(conditions: string[]): string {
  if (conditions.length === 1) return String(conditions[0]);
  return conditions.map((condition) => bracketed(condition, /\sAND\s/)).join(' OR ') || 'FALSE';
}

export function isIn(sql: string, values: string[], negated = false): string {
  if (values.length === 0) return literal(negated);
  if (values.length === 1) return `${sql} ${negated ? '<>' : '='} ${values[0]}`;
  return `${sql} ${negated ? 'NOT IN' : 'IN'} (${values.join(', ')})`;
}

/** Gives the second of each pair for its first. */
export function lookUp(sql: string, pairs: [string, string][]): string {
  const branches = pairs.map(([when, then]) => `WHEN ${when} THEN ${then}`);
  const line = `CASE ${sql} ${branches.join(' ')} END`;
  return line.length <= LINE_WIDTH ? line : `CASE ${sql}\n  ${branches.join('\n  ')}\nEND`;
}

/** A line break inside a value or a name is part of it, and gains no spaces. */
function indented(sql: string): string {
  return sql.replace(QUOTED_OR_BREAK, (found) => (found === '\n' ? '\n  ' : found));
}

export function subquery(sql: string): string {
  return `(\n  ${indented(sql)}\n)`;
}

function listed(keyword: string, items: string[] = []): string[] {
  if (items.length === 0) return [];
  const line = `${keyword} ${items.join(', ')}`;
  const fits = line.length <= LINE_WIDTH && !line.includes('\n');
  return [fits || items.length === 1 ? line : `${keyword}\n  ${indented(items.join(',\n'))}`];
}

function required(keyword: string, conditions: string[] = []): string[] {
  if (conditions.length <= 1) return conditions.map((condition) => `${keyword} ${condition}`);
  return [`${keyword} ${indented(conditions.map(conjunct).join('\nAND '))}`];
}

function outputSql({ sql, name }: Output): string {
  const isThatColumn = sql === name || (sql.endsWith(`.${name}`) && !/[\s(]/.test(sql.replace(QUOTED, '')));
  return isThatColumn ? sql : `${sql} AS ${name}`;
}

export function selectSql(select: Select): string {
  return [
    ...listed(select.distinct ? 'SELECT DISTINCT' : 'SELECT', select.columns.map(outputSql)),
    ...(select.from ? [`FROM ${select.from}`] : []),
    ...required('WHERE', select.where),
    ...listed('GROUP BY', select.groupBy),
    ...required('HAVING', select.having),
    ...(select.qualify ? [`QUALIFY ${select.qualify}`] : []),
    ...listed('ORDER BY', select.orderBy),
    ...(select.offset ? [`OFFSET ${whole(select.offset)}`] : []),
    ...(select.limit === undefined ? [] : [`LIMIT ${whole(select.limit)}`]),
  ].join('\n');
}
