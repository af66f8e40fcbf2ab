// What PostgreSQL's own catalog and statistics tell of its tables.
import { quoteName, quoteText } from '../../sql.ts';
import type { RemoteTable, Select, Surveyor } from '../driver.ts';

/** Rows are mostly added in order of time, so a table's first and last blocks hold its first and last dates. */
const EDGE_BLOCKS = 50;
/** Earlier servers scan a whole table to find a range of its blocks. */
const READS_BLOCK_RANGES = 140_000;

const namesOf = (table: string, numbers: string) => `(
  SELECT json_agg(attname ORDER BY place) FROM unnest(${numbers}) WITH ORDINALITY AS listed(number, place)
  JOIN pg_attribute ON attrelid = ${table} AND attnum = number)`;

/** Only what this user may read. A domain is its base type; an extension's kind of text is text. */
const tablesIn = (schemas: string[]) => `
  SELECT json_strip_nulls(json_build_object(
    'schema', nspname, 'name', relname, 'stored', relkind IN ('r', 'p', 'm'),
    'description', obj_description(class.oid, 'pg_class'),
    'columns', (
      SELECT json_agg(json_build_object('name', attname, 'type', CASE
        WHEN typcategory = 'E' THEN 'enum'
        WHEN typcategory = 'S' AND typnamespace <> 'pg_catalog'::regnamespace THEN 'text'
        WHEN typbasetype <> 0 THEN format_type(typbasetype, typtypmod)
        ELSE format_type(atttypid, atttypmod) END) ORDER BY attnum)
      FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
      WHERE attrelid = class.oid AND attnum > 0 AND NOT attisdropped AND has_column_privilege(class.oid, attnum, 'SELECT')),
    'key', (SELECT ${namesOf('conrelid', 'conkey')} FROM pg_constraint WHERE conrelid = class.oid AND contype = 'p'),
    'unique', (
      SELECT json_agg(attname) FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
      WHERE indrelid = class.oid AND indisunique AND indisvalid AND indnkeyatts = 1 AND indpred IS NULL),
    'references', (
      SELECT json_agg(json_build_object(
        'columns', ${namesOf('conrelid', 'conkey')}, 'to', ${namesOf('confrelid', 'confkey')},
        'schema', space.nspname, 'table', target.relname) ORDER BY conname)
      FROM pg_constraint JOIN pg_class target ON target.oid = confrelid JOIN pg_namespace space ON space.oid = target.relnamespace
      WHERE conrelid = class.oid AND contype = 'f')))
  FROM pg_class class JOIN pg_namespace ON pg_namespace.oid = relnamespace
  WHERE nspname IN (${schemas.map(quoteText)}) AND relkind IN ('r', 'p', 'm', 'v', 'f') AND NOT relispartition
    AND has_schema_privilege(relnamespace, 'USAGE') AND has_any_column_privilege(class.oid, 'SELECT')
  ORDER BY relname`;

/** The columns whose ends an index gives at once. */
async function indexedIn(select: Select, { path }: RemoteTable): Promise<string[]> {
  const rows = await select(`
    SELECT attname FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
    JOIN pg_class ON pg_class.oid = indexrelid JOIN pg_am ON pg_am.oid = relam
    WHERE indrelid = ${quoteText(path)}::regclass AND amname = 'btree' AND indisvalid AND indpred IS NULL`);
  return rows.map(([name]) => String(name));
}

/** What follows FROM, to read the first blocks of a table, and its last. */
async function edgesOf(select: Select, { path }: RemoteTable): Promise<string[]> {
  const [[blocks] = []] = await select(`
    SELECT pg_relation_size(${quoteText(path)}) / current_setting('block_size')::int
    WHERE current_setting('server_version_num')::int >= ${READS_BLOCK_RANGES}`);
  if (!Number(blocks)) return [];
  const last = Math.max(0, Number(blocks) - EDGE_BLOCKS);
  return [`${path} WHERE ctid < '(${EDGE_BLOCKS},0)'`, `${path} WHERE ctid >= '(${last},0)'`];
}

export const surveyor: Surveyor = {
  async tables(select, { schemas }) {
    return (await select(tablesIn(schemas))).map(([json]) => {
      const table = { columns: [], key: [], unique: [], references: [], ...JSON.parse(String(json)) };
      return { ...table, path: `${quoteName(table.schema)}.${quoteName(table.name)}` };
    });
  },

  async statistics(select, { schema, name, path }) {
    // The planner's estimate is there even for a view, a partitioned table or one that was never analysed.
    const [[plan] = []] = await select(`EXPLAIN (FORMAT JSON) SELECT FROM ${path}`);
    const rows: number = JSON.parse(String(plan))[0].Plan['Plan Rows'];
    const columns = await select(`
      SELECT attname, n_distinct, null_frac FROM pg_stats
      WHERE schemaname = ${quoteText(schema)} AND tablename = ${quoteText(name)} ORDER BY inherited`);
    // A negative number of values is a share of the rows.
    const counted = (distinct: number) => (distinct < 0 ? Math.round(-distinct * rows) : distinct);
    const entries = columns.map(
      ([column, distinct, nulls]) =>
        [String(column), { distinct: counted(Number(distinct)), nullShare: Number(nulls) }] as const,
    );
    return { rows, columns: new Map(entries) };
  },

  async extremes(select, table, columns) {
    const found = new Map(columns.map((name) => [name, [] as string[]]));
    const readEnds = async (names: string[], from: string) => {
      if (names.length === 0) return;
      const ends = names.flatMap((name) => [`min(${quoteName(name)})`, `max(${quoteName(name)})`]);
      const [row = []] = await select(`SELECT ${ends} FROM ${from}`);
      for (const [i, value] of row.entries()) if (value !== null) found.get(String(names[i >> 1]))?.push(value);
    };
    const indexed = await indexedIn(select, table);
    const withIndex = columns.filter((name) => indexed.includes(name));
    await readEnds(withIndex, table.path);
    for (const edge of await edgesOf(select, table)) await readEnds(columns, edge);
    return found;
  },

  sampleOf: ({ path, stored }, share) =>
    stored ? `${path} TABLESAMPLE SYSTEM (${Math.min(100, 100 * share)}) REPEATABLE (1)` : path,
};
