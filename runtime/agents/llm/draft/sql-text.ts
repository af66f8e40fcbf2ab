// Just enough of SQL's spelling to write a prompt and to look through a draft. The guard is the lake's, not this.
import type { Table } from '../../../contracts/catalog.ts';

export interface SqlToken {
  kind: 'text' | 'name' | 'number' | 'sign';
  /** Without its quotes; a name or a keyword in lower case. */
  value: string;
  at: number;
}

const TOKEN = new RegExp(
  [
    String.raw`(?<comment>--.*|/\*[^]*?\*/)`,
    `'(?<text>(?:[^']|'')*)'`,
    `"(?<quoted>(?:[^"]|"")*)"`,
    String.raw`(?<number>\d+(?:\.\d+)?)`,
    String.raw`(?<name>[\p{L}_][\p{L}\p{N}_]*)`,
    String.raw`[<>!]=|<>|::|\S`,
  ].join('|'),
  'gu',
);

/** The reserved words that people also use as names. */
const RESERVED = new Set(
  'all as asc case check column default desc end from group in limit on order select show table to when'.split(' '),
);

export function sqlTokens(sql: string): SqlToken[] {
  return [...sql.matchAll(TOKEN)].flatMap(({ 0: whole, index: at, groups = {} }): SqlToken[] => {
    if (groups.comment) return [];
    if (groups.text !== undefined) return [{ kind: 'text', value: groups.text.replaceAll("''", "'"), at }];
    const name = groups.quoted?.replaceAll('""', '"') ?? groups.name;
    if (name !== undefined) return [{ kind: 'name', value: name.toLowerCase(), at }];
    return [{ kind: groups.number ? 'number' : 'sign', value: whole, at }];
  });
}

/** PostgreSQL takes a bare name for its lower case. */
export function sqlName(name: string, table?: Table): string {
  const plain = table?.live?.engine === 'postgresql' ? /^[a-z_][a-z\d_]*$/ : /^[a-z_]\w*$/i;
  const isPlain = plain.test(name) && !RESERVED.has(name.toLowerCase());
  return isPlain ? name : `"${name.replaceAll('"', '""')}"`;
}

/** A live source's table is `NAME.table`. */
export const sqlTable = (name: string) =>
  name
    .split('.')
    .map((part) => sqlName(part))
    .join('.');

export const sqlString = (value: string) => `'${value.replaceAll("'", "''")}'`;

/** The first statement of a reply, without the fence or the talk around it. */
export function queryIn(reply: string): string | undefined {
  const code = reply.match(/```(?:sql|duckdb)?([\s\S]*?)(?:```|$)/i)?.[1] ?? reply;
  const start = code.search(/(?<=^\s*|:\s*)select\b|\bwith\s+\S+\s+as\s*\(/im);
  if (start < 0) return undefined;
  const query = code.slice(start);
  const end = sqlTokens(query).find(({ kind, value }) => kind === 'sign' && value === ';');
  return query.slice(0, end?.at).trim();
}
