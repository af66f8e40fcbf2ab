// Turns one schema of the corpus (data.sql and questions.jsonl) into CSV files and cases with their reference rows.
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type DuckDBConnection, DuckDBInstance, type DuckDBResultReader } from '@duckdb/node-api';
import { z } from 'zod';

const writtenQuestion = z
  .strictObject({
    lang: z.enum(['es', 'en']),
    kind: z.string(),
    question: z.string().min(1),
    before: z.array(z.string()).optional(),
    sql: z.string().optional(),
    also: z.array(z.string()).optional(),
    ordered: z.boolean().optional(),
    expect: z.literal('decline').optional(),
  })
  .refine((one) => (one.sql === undefined) !== (one.expect === undefined), 'give either sql or expect');

export type Case = z.infer<typeof writtenQuestion> & {
  id: string;
  data: string[];
  answers?: unknown[][][];
  /** The same question in other words. */
  paraphrase?: string;
};

export interface BuiltSchema {
  cases: Case[];
  /** One line for each question that cannot serve as a case. */
  faults: string[];
}

const NUMBERS_GIVEN_AS_TEXT = /^(U?BIGINT|U?HUGEINT|DECIMAL)/;

export function rowsOf(result: DuckDBResultReader): unknown[][] {
  const isNumber = result.columnTypes().map((type) => NUMBERS_GIVEN_AS_TEXT.test(type.toString()));
  return result.getRowsJson().map((row) => row.map((cell, i) => (isNumber[i] && cell !== null ? Number(cell) : cell)));
}

async function writeTables(connection: DuckDBConnection, dataFolder: string, name: string): Promise<string[]> {
  mkdirSync(join(dataFolder, name), { recursive: true });
  const tables = await connection.runAndReadAll(
    'SELECT table_name FROM duckdb_tables() WHERE NOT temporary ORDER BY 1',
  );
  const files: string[] = [];
  for (const [table] of tables.getRows()) {
    const file = `${name}/${table}.csv`;
    await connection.run(`COPY "${table}" TO '${join(dataFolder, file).replaceAll("'", "''")}'`);
    files.push(file);
  }
  return files;
}

async function referenceRows(connection: DuckDBConnection, queries: string[]): Promise<unknown[][][]> {
  const answers: unknown[][][] = [];
  for (const sql of queries) answers.push(rowsOf(await connection.runAndReadAll(sql)));
  const [rows = []] = answers;
  if (rows.flat().every((cell) => cell === null)) throw new Error('the reference query finds nothing');
  return answers;
}

/** Runs the SQL in a new database, and writes each table to `dataFolder/name`. The caller closes the instance. */
export async function buildTables(sql: string, dataFolder: string, name: string) {
  // One thread keeps the order of rows, and so the generated data, the same on every run.
  const instance = await DuckDBInstance.create(':memory:', { threads: '1' });
  const connection = await instance.connect();
  await connection.run(`SELECT setseed(0.42); ${sql}`);
  return { instance, connection, files: await writeTables(connection, dataFolder, name) };
}

export async function buildSchema(schemaFolder: string, dataFolder: string): Promise<BuiltSchema> {
  const name = basename(schemaFolder);
  const {
    instance,
    connection,
    files: data,
  } = await buildTables(readFileSync(join(schemaFolder, 'data.sql'), 'utf8'), dataFolder, name);

  const built: BuiltSchema = { cases: [], faults: [] };
  const lines = readFileSync(join(schemaFolder, 'questions.jsonl'), 'utf8').split('\n').filter(Boolean);
  for (const [index, line] of lines.entries()) {
    const id = `${name}-${String(index + 1).padStart(3, '0')}`;
    try {
      const written = writtenQuestion.parse(JSON.parse(line));
      const answers = written.sql ? await referenceRows(connection, [written.sql, ...(written.also ?? [])]) : undefined;
      built.cases.push({ id, data, ...written, answers });
    } catch (error) {
      built.faults.push(`${id}: ${(error as Error).message.replaceAll(/\s+/g, ' ').slice(0, 200)}`);
    }
  }
  instance.closeSync();
  return built;
}
