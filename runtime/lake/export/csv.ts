// A spreadsheet runs a CSV cell that begins like a formula, so such text is written after an apostrophe.
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type DuckDBConnection, DuckDBTypeId } from '@duckdb/node-api';
import { quoteName, quoteText } from '../sql.ts';

const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠][\s\S])/;

export async function csvQuery(connection: DuckDBConnection, sql: string): Promise<string> {
  const empty = await connection.run(`FROM (${sql}) LIMIT 0`);
  const columns = empty.columnNames().map((name, index) => {
    const { typeId } = empty.columnType(index);
    const text = `CAST(#${index + 1} AS VARCHAR)`;
    const guarded = `CASE WHEN regexp_matches(${text}, ${quoteText(FORMULA.source)}) THEN '''' || ${text} ELSE ${text} END`;
    const isText = [DuckDBTypeId.VARCHAR, DuckDBTypeId.ENUM, DuckDBTypeId.BLOB, DuckDBTypeId.UNION].includes(typeId);
    return `${isText ? guarded : `#${index + 1}`} AS ${quoteName(FORMULA.test(name) ? `'${name}` : name)}`;
  });
  return `SELECT ${columns.join(', ')} FROM (${sql})`;
}

/** Without a byte-order mark, Excel takes UTF-8 for Windows-1252 and garbles every accent. */
export async function markAsUtf8(from: string, to: string): Promise<void> {
  const marked = createWriteStream(to);
  marked.write('\uFEFF');
  await pipeline(createReadStream(from), marked);
}
