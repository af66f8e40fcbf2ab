// An Apache Iceberg table's folder, wherever it has been moved to.
import { basename, dirname } from 'node:path';
import { hasCode } from '../../../../contracts/errors.ts';
import { badFile, damaged, explain, stopIfCancelled } from '../../problems.ts';
import type { ReadContext, Typed } from '../../source.ts';
import { bringIn } from '../../staging.ts';
import { flatten } from '../parquet.ts';
import { filesOf, locate, type Metadata, readMetadata, type Snapshot } from './metadata.ts';
import { SnapshotScan, type StagedFile } from './scan.ts';

export async function readIceberg(metadataFile: string, { session, options }: ReadContext): Promise<Typed> {
  const folder = dirname(dirname(metadataFile));
  try {
    const metadata = await readMetadata(metadataFile);
    const snapshot = chooseSnapshot(folder, metadata, options.snapshot);
    const schemaId =
      (options.snapshot === undefined ? undefined : snapshot?.['schema-id']) ?? metadata['current-schema-id'];
    const schema = metadata.schemas.find((it) => it['schema-id'] === schemaId) ?? metadata.schema;
    if (!schema) throw damaged(metadataFile, 'Iceberg: no current schema');

    const files: StagedFile[] = [];
    for (const file of snapshot ? await filesOf(folder, metadata, snapshot) : []) {
      stopIfCancelled(session.signal);
      if (file.format !== 'parquet') {
        throw badFile(
          'unsupported',
          folder,
          `has ${file.format} files; only Parquet is read`,
          `tiene archivos ${file.format}; solo se lee Parquet`,
        );
      }
      files.push({ ...file, staged: await bringIn(session, locate(folder, metadata, file.path), 'parquet') });
    }
    const query = await new SnapshotScan(session.connection, metadata, schema.fields).query(files);
    const readAs = snapshot ? { snapshot: snapshot['snapshot-id'] } : {};
    const flat = await flatten(session, folder, `(${query})`);
    return { kind: 'typed', file: folder, name: basename(folder), format: 'iceberg', readAs, notes: [], ...flat };
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw explain(error, folder);
    const name = basename((error as NodeJS.ErrnoException).path ?? '');
    throw badFile(
      'truncated',
      folder,
      `is incomplete: its file ${name} is missing`,
      `está incompleta: falta su archivo ${name}`,
    );
  }
}

/** Undefined for a table that has never had rows. */
function chooseSnapshot(folder: string, metadata: Metadata, asked: string | undefined): Snapshot | undefined {
  const id = asked ?? metadata['current-snapshot-id'] ?? '-1';
  const snapshot = metadata.snapshots.find((it) => it['snapshot-id'] === id);
  if (snapshot || (asked === undefined && id === '-1')) return snapshot;
  const newest = metadata.snapshots
    .slice(-10)
    .map((it) => it['snapshot-id'])
    .join(', ');
  throw badFile(
    'option',
    folder,
    `has no snapshot ${id}. Its latest, oldest first: ${newest}`,
    `no tiene la instantánea ${id}. Las últimas, de antigua a nueva: ${newest}`,
  );
}
