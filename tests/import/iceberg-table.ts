// Writes small Iceberg tables, whose metadata names a place where they no longer are.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf } from './kit.ts';
import { writeParquet } from './parquet.ts';

export const LOCATION = 's3://warehouse/shop/sales';

function long(value) {
  const bytes = [];
  for (let rest = value * 2; bytes.length === 0 || rest > 0; rest >>= 7)
    bytes.push((rest & 127) | (rest > 127 ? 128 : 0));
  return Buffer.from(bytes);
}

function encode(value) {
  if (typeof value === 'number' || typeof value === 'bigint') return long(Number(value));
  if (typeof value === 'string') return Buffer.concat([long(Buffer.byteLength(value)), Buffer.from(value)]);
  if (!Array.isArray(value)) return Buffer.concat(Object.values(value).map(encode));
  return Buffer.concat([...(value.length > 0 ? [long(value.length), ...value.map(encode)] : []), long(0)]);
}

function schemaOf(value) {
  if (typeof value !== 'object') return { number: 'int', bigint: 'long', string: 'string' }[typeof value];
  if (Array.isArray(value)) return { type: 'array', items: 'int' };
  return { type: 'record', fields: Object.entries(value).map(([name, field]) => ({ name, type: schemaOf(field) })) };
}

function avro(records) {
  const marker = Buffer.alloc(16, 7);
  const header = encode(
    [
      ['avro.schema', JSON.stringify(schemaOf(records[0]))],
      ['avro.codec', 'null'],
    ].map(([key, value]) => ({ key, value })),
  );
  const block = Buffer.concat(records.map(encode));
  return Buffer.concat([
    Buffer.from('Obj\x01'),
    header,
    marker,
    long(records.length),
    long(block.length),
    block,
    marker,
  ]);
}

/**
 * Each commit adds one file: `rows` is its query, `ids` its columns' field ids, and `content` 1 for position
 * deletes or 2 for equality deletes. The table has `fields` now.
 */
export async function icebergTable(version, fields, commits) {
  const folder = folderOf('sales', { 'data/.keep': '', 'metadata/.keep': '' });
  const write = (name, content) => {
    writeFileSync(join(folder, 'metadata', name), content);
    return `${LOCATION}/metadata/${name}`;
  };
  const [manifests, snapshots] = [[], []];
  for (const [index, { rows, ids, content = 0 }] of commits.entries()) {
    await writeParquet(
      join(folder, 'data', `${index}.parquet`),
      rows,
      ids ? `, FIELD_IDS ${JSON.stringify(ids).replaceAll('"', "'")}` : '',
    );
    const file = { file_path: `${LOCATION}/data/${index}.parquet`, file_format: 'PARQUET', partition: {} };
    const data_file =
      version === 1 ? file : { content, ...file, equality_ids: content === 2 ? Object.values(ids) : [] };
    const manifest_path = write(`m${index}.avro`, avro([{ status: 1, data_file }]));
    manifests.push(version === 1 ? { manifest_path } : { manifest_path, sequence_number: BigInt(index + 1) });
    snapshots.push({ 'snapshot-id': 100 + index, 'manifest-list': write(`snap-${index}.avro`, avro(manifests)) });
  }
  const schemas =
    version === 1 ? { schema: { fields } } : { schemas: [{ 'schema-id': 0, fields }], 'current-schema-id': 0 };
  const metadata = { 'format-version': version, location: LOCATION, ...schemas, snapshots };
  write('v9.metadata.json', JSON.stringify({ ...metadata, 'current-snapshot-id': 100 }));
  write('v10.metadata.json', JSON.stringify({ ...metadata, 'current-snapshot-id': 99 + commits.length }));
  return folder;
}

export const FIELDS = [
  { id: 1, name: 'id', type: 'long' },
  { id: 2, name: 'product', type: 'string' },
];
export const FIRST_COMMIT = {
  rows: "FROM (VALUES (1, 'Tea'), (2, 'Jam'), (3, 'Oil')) AS t(id, item)",
  ids: { id: 1, item: 2 },
};
