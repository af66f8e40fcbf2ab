// What a query must pass, besides the lake's own guard, before it is sent to a source.
// The parser's tree says which tables, types and names it has; its tokens, every word that could call a function.
import type { Engine } from '../../contracts/sources.ts';
import { refusal, type SyntaxNode } from '../query/syntax.ts';
import allowed from './allowed.json' with { type: 'json' };
import { type Token, textOf } from './tokens.ts';

/** The words that may stand before a bracket. The functions among them work only on the values given to them. */
const BEFORE_A_BRACKET = new Set(Object.values(allowed).flatMap((words) => words.split(' ')));
/** Besides those that the parser knows. Others may be tables, or tell whether one exists. */
const TYPES = new Set(['json', 'jsonb']);

const notAllowed = (what: string) =>
  refusal(`${what} is not allowed on a live source`, `${what} no se admite en una fuente`);

function nodesOf(query: SyntaxNode): SyntaxNode[] {
  const nodes = new Set<unknown>([query]);
  for (const node of nodes) {
    for (const child of Object.values(node as object)) if (typeof child === 'object' && child) nodes.add(child);
  }
  return [...nodes] as SyntaxNode[];
}

function checkNode(node: SyntaxNode, engine: Engine): void {
  if (node.type === 'UNBOUND_TYPE_INFO' && (node.schema || !TYPES.has(String(node.name).toLowerCase()))) {
    throw notAllowed(`::${node.name}`);
  }
  for (const { key } of node.cte_map?.map ?? []) {
    // DuckDB would take "PG_CLASS" for the step where PostgreSQL takes pg_class for its own table.
    if (/^pg_|\./i.test(key)) throw notAllowed(`WITH ${key}`);
  }
  // To PostgreSQL, (x).f is f(x), and so is x.f where x is a function's result.
  if (engine === 'postgresql' && node.type === 'STRUCT_EXTRACT') throw notAllowed('(…).name');
  if (engine === 'postgresql' && node.type === 'TABLE_FUNCTION') throw notAllowed('FROM function(…)');
}

/** The names that are given a list of columns, as in `t(a, b)`, and that no call has too. */
function namesWithColumns(nodes: SyntaxNode[]): Set<string> {
  const lower = (names: (string | undefined)[]) => new Set(names.flatMap((name) => name?.toLowerCase() ?? []));
  const aliases = nodes.filter((node) => node.column_name_alias).map((node) => node.alias);
  const steps = nodes.flatMap((node) => node.cte_map?.map ?? []).filter(({ value }) => value.aliases);
  const called = lower(nodes.map((node) => node.function_name));
  return new Set([...lower([...aliases, ...steps.map(({ key }) => key)])].filter((name) => !called.has(name)));
}

function checkCalls(tokens: Token[], withColumns: Set<string>): void {
  const said = tokens.filter(({ kind }) => kind !== 'space');
  for (const [i, { kind, text }] of said.entries()) {
    const word = text.toLowerCase();
    // The parser drops a named window that nothing uses, and PostgreSQL still computes it.
    if (kind === 'word' && word === 'window') throw notAllowed('WINDOW');
    if ((kind !== 'word' && kind !== 'quoted') || said[i + 1]?.text !== '(') continue;
    if (said[i - 1]?.text === '.') throw notAllowed(`${textOf(said.slice(Math.max(0, i - 2), i + 1))}()`);
    if (!BEFORE_A_BRACKET.has(word) && !withColumns.has(word)) throw notAllowed(`${text}()`);
  }
}

/** `query` is the tree of just these tokens. */
export function checkLive(query: SyntaxNode, tokens: Token[], engine: Engine): void {
  const nodes = nodesOf(query);
  for (const node of nodes) checkNode(node, engine);
  checkCalls(tokens, namesWithColumns(nodes));
}

/** The query with what `inPlaceOf` gives wherever it names a table as `source.table` or `"source.table"`. */
export function withTablesReplaced(query: SyntaxNode, tokens: Token[], inPlaceOf: (table: string) => string): string {
  const written = tokens.map(({ text }) => text);
  for (const { type, schema_name, table_name = '', alias, query_location } of nodesOf(query)) {
    if (type !== 'BASE_TABLE' || (!schema_name && !table_name.includes('.'))) continue;
    const first = tokens.findIndex(({ at }) => at === query_location);
    const isName = ({ kind }: Token) => kind === 'word' || kind === 'quoted';
    const start = tokens[first];
    const last = schema_name ? tokens.findIndex((token, i) => i > first && isName(token)) : first;
    if (!start || !isName(start) || last < 0) throw notAllowed(table_name);
    const named = alias ? '' : ` AS ${written[last]}`;
    written.fill('', first, last + 1);
    written[first] = inPlaceOf(schema_name ? `${schema_name}.${table_name}` : table_name) + named;
  }
  return written.join('');
}
