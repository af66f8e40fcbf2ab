import { DuckDBInstance } from '@duckdb/node-api';
import { quoteText } from '../../runtime/lake/sql.ts';

export async function writeParquet(path, query, options = '') {
  const instance = await DuckDBInstance.create();
  const connection = await instance.connect();
  await connection.run(`COPY (${query}) TO ${quoteText(path)} (FORMAT parquet ${options})`);
  connection.closeSync();
  instance.closeSync();
}
