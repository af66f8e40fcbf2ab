// An Iceberg table's metadata: its snapshots and schemas, and the files of one snapshot.
import { readFile } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { avroMetadata, avroRead } from 'icebird';
import { z } from 'zod';
import { checkLimit, LIMITS } from '../../limits.ts';
import { badFile, damaged } from '../../problems.ts';
import { parseExactly } from '../json/records.ts';

/** Snapshot ids are 64 bits long, and so kept as their digits. */
const id = z
  .union([z.number(), z.object({ rawJSON: z.string() })])
  .transform((it) => (typeof it === 'number' ? String(it) : it.rawJSON));

export type FieldType = string | { type: string; fields?: Field[] | undefined };
export interface Field {
  id: number;
  name: string;
  type: FieldType;
}
const field: z.ZodType<Field> = z.lazy(() =>
  z.object({
    id: z.number(),
    name: z.string(),
    type: z.union([z.string(), z.object({ type: z.string(), fields: z.array(field).optional() })]),
  }),
);
const schema = z.object({ 'schema-id': z.number().optional(), fields: z.array(field) });
const partitionFields = z.array(z.object({ name: z.string(), transform: z.string(), 'source-id': z.number() }));

const tableMetadata = z.object({
  'format-version': z.number(),
  location: z.string(),
  schema: schema.optional(),
  schemas: z.array(schema).default([]),
  'current-schema-id': z.number().optional(),
  'partition-spec': partitionFields.default([]),
  'partition-specs': z.array(z.object({ 'spec-id': z.number(), fields: partitionFields })).default([]),
  'current-snapshot-id': id.nullish(),
  properties: z.record(z.string(), z.string()).default({}),
  snapshots: z
    .array(
      z.object({
        'snapshot-id': id,
        'schema-id': z.number().optional(),
        'manifest-list': z.string().optional(),
        manifests: z.array(z.string()).default([]),
      }),
    )
    .default([]),
});
export type Metadata = z.infer<typeof tableMetadata>;
export type Snapshot = Metadata['snapshots'][number];

export interface TableFile {
  content: 'data' | 'position deletes' | 'equality deletes';
  /** As the table names it, which position deletes go by. */
  path: string;
  format: string;
  sequence: bigint;
  specId: number;
  partition: Record<string, unknown>;
  equalityIds: number[];
}

const manifestListEntry = z.object({
  manifest_path: z.string(),
  partition_spec_id: z.number().optional(),
  sequence_number: z.bigint().optional(),
});

const manifestEntry = z.object({
  status: z.number(),
  sequence_number: z.bigint().optional(),
  data_file: z.object({
    content: z.number().optional(),
    file_path: z.string(),
    file_format: z.string(),
    partition: z.record(z.string(), z.unknown()).default({}),
    equality_ids: z.array(z.coerce.number()).default([]),
  }),
});

const CONTENTS = ['data', 'position deletes', 'equality deletes'] as const;
const DELETED = 2;

export async function readMetadata(file: string): Promise<Metadata> {
  const bytes = await readFile(file);
  const text = (bytes[0] === 0x1f ? gunzipSync(bytes, { maxOutputLength: LIMITS.wholeBytes }) : bytes).toString();
  const { data, error } = tableMetadata.safeParse(parseExactly(text));
  if (!data) throw damaged(file, `Iceberg: ${error.issues[0]?.path.join('.')}`);
  if (data['format-version'] <= 2) return data;
  const version = data['format-version'];
  throw badFile(
    'unsupported',
    file,
    `is Iceberg version ${version}; versions 1 and 2 are read`,
    `es de la versión ${version} de Iceberg; se leen la 1 y la 2`,
  );
}

/** Where a file that the metadata names is now. Only the table's own folder is ever read. */
export function locate(folder: string, { location }: Metadata, path: string): string {
  const withoutScheme = (url: string) => url.replace(/^[a-z][a-z0-9]+:\/*/, '/').replace(/\/+$/, '');
  const [root, full] = [`${withoutScheme(location)}/`, withoutScheme(path)];
  const inside = full.startsWith(root) ? full.slice(root.length) : /^.*\/((?:data|metadata)\/.*)$/.exec(full)?.[1];
  const local = join(folder, inside ?? '..');
  if (relative(folder, local).split(sep)[0] !== '..') return local;
  throw badFile(
    'unsupported',
    folder,
    `names a file outside its folder (${basename(path)})`,
    `nombra un archivo de fuera de su carpeta (${basename(path)})`,
  );
}

async function readAvro<T>(file: string, entry: z.ZodType<T>): Promise<T[]> {
  const bytes = await readFile(file);
  const reader = { view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 };
  try {
    return z.array(entry).parse(avroRead({ reader, ...avroMetadata(reader) }));
  } catch {
    throw damaged(file, 'Iceberg: no readable manifest');
  }
}

export async function filesOf(folder: string, metadata: Metadata, snapshot: Snapshot): Promise<TableFile[]> {
  const list = snapshot['manifest-list'];
  const manifests: z.infer<typeof manifestListEntry>[] = list
    ? await readAvro(locate(folder, metadata, list), manifestListEntry)
    : snapshot.manifests.map((path) => ({ manifest_path: path }));
  const files: TableFile[] = [];
  for (const manifest of manifests) {
    const entries = await readAvro(locate(folder, metadata, manifest.manifest_path), manifestEntry);
    for (const { sequence_number, data_file } of entries.filter(({ status }) => status !== DELETED)) {
      files.push({
        content: CONTENTS[data_file.content ?? 0] ?? 'data',
        path: data_file.file_path,
        format: data_file.file_format.toLowerCase(),
        sequence: sequence_number ?? manifest.sequence_number ?? 0n,
        specId: manifest.partition_spec_id ?? 0,
        partition: data_file.partition,
        equalityIds: data_file.equality_ids,
      });
    }
    checkLimit('files', files.length, folder);
  }
  return files;
}
