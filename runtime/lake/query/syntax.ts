// SQL as DuckDB's own parser reads it.
import type { DuckDBConnection } from '@duckdb/node-api';
import { VentanaError } from '../../contracts/errors.ts';
import type { Literal } from '../../contracts/expression.ts';
import { selectRow } from '../sql.ts';

const MAX_SQL_LENGTH = 200_000;

/** The fields of `json_serialize_sql`'s nodes that the lake reads. Empty ones are left out. */
export interface SyntaxNode {
  type?: string;
  /** Only expressions have one. */
  class?: string;
  alias?: string;
  cte_map?: { map?: { key: string; value: SyntaxNode }[] };
  cte_name?: string;
  catalog_name?: string;
  schema_name?: string;
  table_name?: string;
  function_name?: string;
  function?: SyntaxNode;
  column_names?: string[];
  children?: SyntaxNode[];
  left?: SyntaxNode;
  right?: SyntaxNode;
  [field: string]: unknown;
}

interface Serialized {
  error_type?: string;
  error_message?: string;
  statements?: { node: SyntaxNode }[];
}

export function invalidSql(reason: string): VentanaError {
  return new VentanaError('sql_error', { en: `The SQL is not valid: ${reason}`, es: `El SQL no es válido: ${reason}` });
}

export function refusal(en: string, es: string): VentanaError {
  return new VentanaError('sql_refused', { en: `Refused: ${en}.`, es: `Rechazado: ${es}.` });
}

/** The tree of a text that holds one query and nothing else. */
export async function parseQuery(connection: DuckDBConnection, sql: string): Promise<SyntaxNode> {
  if (sql.length > MAX_SQL_LENGTH) {
    throw refusal(`the SQL is over ${MAX_SQL_LENGTH} characters long`, `el SQL pasa de ${MAX_SQL_LENGTH} caracteres`);
  }
  // The parser would stop at it, and so check less than was sent.
  if (sql.includes('\0')) throw refusal('the SQL holds a NUL character', 'el SQL contiene un carácter NUL');

  const serialize = 'SELECT json_serialize_sql($1::VARCHAR, skip_null := true, skip_empty := true) AS tree';
  const { tree } = await selectRow<{ tree: string }>(connection, serialize, [sql]);
  const { error_type, error_message = '', statements = [] }: Serialized = JSON.parse(tree);
  if (error_type === 'parser') throw invalidSql(error_message.replaceAll(/\s+/g, ' ').slice(0, 300));
  if (error_type && /\bpivot\b/i.test(sql)) {
    throw refusal(
      'only a SELECT may run, and a PIVOT must list its values, as in ON year IN (2023, 2024)',
      'solo se admite un SELECT, y un PIVOT debe enumerar sus valores, como en ON año IN (2023, 2024)',
    );
  }
  if (error_type)
    throw refusal('the lake is read-only, so only a SELECT may run', 'el lago solo se lee, con un SELECT');

  const [statement, ...others] = statements;
  if (!statement) throw new VentanaError('sql_error', { en: 'The SQL is empty.', es: 'El SQL está vacío.' });
  if (others.length > 0) throw refusal('send one statement at a time', 'envía una sola sentencia cada vez');
  return statement.node;
}

interface Constant {
  type: { id: string; type_info?: { scale?: number } };
  is_null: boolean;
  value?: Literal;
}

/** The value that the node spells out, if it is a constant. */
export function constantOf(node: SyntaxNode): Literal | null | undefined {
  // The parser gives TRUE and DATE '2024-01-31' as casts of a text.
  if (node.class === 'CAST') {
    const text = constantOf(node.child as SyntaxNode);
    const { id } = node.cast_type as { id: string };
    if (typeof text !== 'string') return undefined;
    if (id === 'BOOLEAN') return text === 't';
    return id === 'DATE' || id === 'TIMESTAMP' ? text : undefined;
  }
  if (node.class !== 'CONSTANT') return undefined;
  const { type, is_null, value = '' } = node.value as Constant;
  if (is_null) return null;
  if (typeof value === 'object') return undefined;
  return type.id === 'DECIMAL' ? Number(`${value}e-${type.type_info?.scale ?? 0}`) : value;
}
