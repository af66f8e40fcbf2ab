// The SQL that reads one snapshot's live rows. Columns are matched by field id, so that renaming loses nothing.
import type { DuckDBConnection } from '@duckdb/node-api';
import { quoteName, quoteText, selectRows } from '../../../sql.ts';
import { unionOf } from '../../union.ts';
import type { Field, Metadata, TableFile } from './metadata.ts';

export interface StagedFile extends TableFile {
  staged: string;
}

const SQL_TYPES: Record<string, string> = {
  boolean: 'BOOLEAN',
  int: 'INTEGER',
  long: 'BIGINT',
  float: 'FLOAT',
  double: 'DOUBLE',
  date: 'DATE',
  time: 'TIME',
  timestamp: 'TIMESTAMP',
  timestamptz: 'TIMESTAMPTZ',
  string: 'VARCHAR',
  uuid: 'UUID',
};

function sqlType({ type }: Field): string | undefined {
  if (typeof type !== 'string') return undefined;
  return /^decimal\(\d+, ?\d+\)$/.test(type) ? type : Object.hasOwn(SQL_TYPES, type) ? SQL_TYPES[type] : undefined;
}

function specOf(metadata: Metadata, file: TableFile) {
  return (
    metadata['partition-specs'].find((spec) => spec['spec-id'] === file.specId)?.fields ?? metadata['partition-spec']
  );
}

const partitionKey = ({ specId, partition }: TableFile) =>
  JSON.stringify([specId, Object.values(partition).map((value) => (value instanceof Date ? value : String(value)))]);

const parquetOf = (files: StagedFile[], options = '') =>
  `read_parquet([${files.map(({ staged }) => quoteText(staged)).join(', ')}], hive_partitioning = false${options})`;

export class SnapshotScan {
  readonly #connection: DuckDBConnection;
  readonly #metadata: Metadata;
  readonly #fields: Field[];

  constructor(connection: DuckDBConnection, metadata: Metadata, fields: Field[]) {
    this.#connection = connection;
    this.#metadata = metadata;
    this.#fields = fields;
  }

  async query(files: StagedFile[]): Promise<string> {
    const selects: string[] = [];
    for (const file of files.filter(({ content }) => content === 'data'))
      selects.push(await this.#liveRows(file, files));
    const nothing = this.#fields.map(
      (field) => `CAST(NULL AS ${sqlType(field) ?? 'VARCHAR'}) AS ${quoteName(field.name)}`,
    );
    return selects.length > 0 ? unionOf(selects) : `SELECT ${nothing.join(', ')} LIMIT 0`;
  }

  async #liveRows(file: StagedFile, files: StagedFile[]): Promise<string> {
    const fieldSql = await this.#reader(file, 'data');
    const conditions = ['true'];
    const isGlobal = (deletes: TableFile) =>
      specOf(this.#metadata, deletes).every(({ transform }) => transform === 'void');
    const applying = files.filter(
      (it) => it.content !== 'data' && (isGlobal(it) || partitionKey(it) === partitionKey(file)),
    );

    const positions = applying.filter((it) => it.content === 'position deletes' && it.sequence >= file.sequence);
    if (positions.length > 0) {
      const deleted = `SELECT pos FROM ${parquetOf(positions, ', union_by_name = true')} WHERE file_path = ${quoteText(file.path)}`;
      conditions.push(`data.file_row_number NOT IN (${deleted})`);
    }
    for (const deletes of applying.filter((it) => it.content === 'equality deletes' && it.sequence > file.sequence)) {
      const deletedValueOf = await this.#reader(deletes, 'deleted');
      const same = deletes.equalityIds
        .map((id) => this.#fieldById(id))
        .map((field) => `${deletedValueOf(field)} IS NOT DISTINCT FROM ${fieldSql(field)}`);
      conditions.push(`NOT EXISTS (FROM ${parquetOf([deletes])} AS deleted WHERE ${same.join(' AND ')})`);
    }
    const columns = this.#fields.map((field) => `${fieldSql(field)} AS ${quoteName(field.name)}`);
    return `SELECT ${columns.join(', ')} FROM ${parquetOf([file], ', file_row_number = true')} AS data WHERE ${conditions.join(' AND ')}`;
  }

  /** A delete may go by a column that has since been dropped. */
  #fieldById(id: number): Field {
    const field = [...this.#fields, ...this.#metadata.schemas.flatMap(({ fields }) => fields)].find(
      (it) => it.id === id,
    );
    if (!field) throw new Error(`its deletes go by the nested or unknown field ${id}`);
    return field;
  }

  /** Gives the SQL for each field's value in one file. */
  async #reader(file: StagedFile, alias: string): Promise<(field: Field) => string> {
    const sql = `SELECT name, field_id::INTEGER AS id FROM parquet_schema(${quoteText(file.staged)}) OFFSET 1`;
    const stored = await selectRows<{ name: string; id: number | null }>(this.#connection, sql);
    const hasIds = stored.some(({ id }) => id !== null);
    const storedName = (field: Field) =>
      stored.find(({ id, name }) => (hasIds ? id === field.id : this.#namesOf(field).includes(name)))?.name;

    const read = (field: Field, parent: string): string => {
      const name = storedName(field);
      const value = name === undefined ? this.#partitionValue(file, field) : `${parent}.${quoteName(name)}`;
      const inner = typeof field.type === 'object' && field.type.fields;
      if (inner) {
        const entries = inner.map((it) => `${quoteText(it.name)}: ${read(it, value)}`);
        return `{${entries.join(', ')}}`;
      }
      const type = sqlType(field);
      return type ? `CAST(${value} AS ${type})` : value;
    };
    return (field) => read(field, alias);
  }

  /** For files that were added to the table as they were, without field ids. */
  #namesOf(field: Field): string[] {
    const mapping: { 'field-id'?: number; names: string[] }[] = JSON.parse(
      this.#metadata.properties['schema.name-mapping.default'] ?? '[]',
    );
    return mapping.find((it) => it['field-id'] === field.id)?.names ?? [field.name];
  }

  /** A column that a file lacks is empty, unless the table is partitioned by it. */
  #partitionValue(file: TableFile, field: Field): string {
    const place = specOf(this.#metadata, file).findIndex(
      (it) => it['source-id'] === field.id && it.transform === 'identity',
    );
    const value = Object.values(file.partition)[place];
    if (value === undefined || value === null) return 'NULL';
    return quoteText(value instanceof Date ? value.toISOString() : String(value));
  }
}
