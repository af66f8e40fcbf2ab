// Decides whether a query only reads the tables that its caller may see.
import { sourceOf } from '../../contracts/sources.ts';
import { unknownTable } from '../lookup.ts';
import { DATABASE, nameKey, SCHEMA } from '../sql.ts';
import { refusal, type SyntaxNode } from './syntax.ts';

const QUERIES = new Set(['SELECT_NODE', 'SET_OPERATION_NODE', 'RECURSIVE_CTE_NODE']);
const SOURCES = new Set(['BASE_TABLE', 'SUBQUERY', 'JOIN', 'EXPRESSION_LIST', 'EMPTY', 'PIVOT']);
const TABLE_FUNCTIONS = new Set(['range', 'generate_series', 'unnest', 'json_each', 'json_tree']);

/** The scalar functions that change something, or that tell of the database and not of the rows given to them. */
const FORBIDDEN_FUNCTIONS = new Set([
  'current_query',
  'current_setting',
  'currval',
  'format_type',
  'get_block_size',
  'getvariable',
  'in_search_path',
  'json_serialize_plan',
  'nextval',
  'setseed',
  'sleep_ms',
  'stats',
  'write_log',
]);

function isForbidden(name: string): boolean {
  return FORBIDDEN_FUNCTIONS.has(name) || name.startsWith('pg_');
}

class Inspection {
  readonly read = new Set<string>();
  readonly #visible: Map<string, string>;
  readonly #sources: Set<string | undefined>;

  constructor(tables: string[]) {
    this.#visible = new Map(tables.map((name) => [nameKey(name), name]));
    this.#sources = new Set(tables.map(sourceOf));
  }

  /** `named` holds the common table expressions in scope. */
  visit(value: unknown, named: ReadonlySet<string>): void {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) {
      for (const item of value) this.visit(item, named);
      return;
    }
    const { cte_map, ...node } = value as SyntaxNode;
    // Each one sees only those before it: a name that is out of scope would be looked up as a table or a file.
    for (const { key, value: query } of cte_map?.map ?? []) {
      this.visit(query, named);
      named = new Set(named).add(nameKey(key));
    }
    this.#check(node, named);
    for (const [field, child] of Object.entries(node)) {
      const recurs = node.type === 'RECURSIVE_CTE_NODE' && field === 'right';
      if (isSourceField(node, field)) checkSource(child as SyntaxNode);
      this.visit(child, recurs ? new Set(named).add(nameKey(node.cte_name ?? '')) : named);
    }
  }

  #check(node: SyntaxNode, named: ReadonlySet<string>): void {
    const { type, function_name: name } = node;
    if (typeof type === 'string' && type.endsWith('_NODE') && !QUERIES.has(type)) {
      throw refusal('only a SELECT may run', 'solo se admite un SELECT');
    }
    if (node.class === 'PARAMETER') throw refusal('the SQL has a parameter', 'el SQL tiene un parámetro');
    if (name && isForbidden(nameKey(name))) throw refusal(`${name}() is not allowed`, `${name}() no está permitido`);
    if (type === 'BASE_TABLE') this.#checkTable(node, named);
  }

  #checkTable({ catalog_name, schema_name, table_name = '' }: SyntaxNode, named: ReadonlySet<string>): void {
    if (!catalog_name && !schema_name && named.has(nameKey(table_name))) return;
    const isLive = schema_name !== undefined && this.#sources.has(nameKey(schema_name));
    if (catalog_name || (schema_name && !isLive && nameKey(schema_name) !== SCHEMA)) {
      const path = [catalog_name, schema_name, table_name].filter(Boolean).join('.');
      const hint = nameKey(catalog_name ?? '') === DATABASE ? ', named with no database' : '';
      throw refusal(
        `${path}: only the tables of ${SCHEMA} and of live sources can be read${hint}`,
        `${path}: solo se leen tablas de ${SCHEMA} y de las fuentes`,
      );
    }
    const name = isLive ? `${schema_name}.${table_name}` : table_name;
    const table = this.#visible.get(nameKey(name));
    if (!table) throw unknownTable(name, [...this.#visible.values()]);
    this.read.add(table);
  }
}

function isSourceField({ type }: SyntaxNode, field: string): boolean {
  if (type === 'JOIN') return field === 'left' || field === 'right';
  return field === 'from_table' || (type === 'PIVOT' && field === 'source');
}

function checkSource(source: SyntaxNode): void {
  if (SOURCES.has(source.type ?? '')) return;
  // DESCRIBE and SUMMARIZE of a query; SHOW has none, and lists what the database holds.
  if (source.type === 'SHOW_REF' && source.query) return;
  if (source.type !== 'TABLE_FUNCTION') {
    throw refusal('SHOW is not available; list the tables instead', 'SHOW no está disponible; pide la lista de tablas');
  }
  const name = source.function?.function_name ?? '';
  if (TABLE_FUNCTIONS.has(nameKey(name))) return;
  throw refusal(`${name}() reads outside the imported tables`, `${name}() lee fuera de las tablas importadas`);
}

/** Gives the tables that the query reads, or refuses it. A hidden table is as one that does not exist. */
export function guard(query: SyntaxNode, visibleTables: string[]): string[] {
  const inspection = new Inspection(visibleTables);
  try {
    inspection.visit(query, new Set());
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw refusal('the SQL is nested too deeply', 'el SQL está demasiado anidado');
  }
  return [...inspection.read];
}
