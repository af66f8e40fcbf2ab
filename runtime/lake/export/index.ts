// Writes a query's rows to a file, which appears whole or not at all.
import { randomUUID } from 'node:crypto';
import { copyFile, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { isDiskFull, VentanaError } from '../../contracts/errors.ts';
import type { ExportRequest, SheetsRequest } from '../../contracts/tools/exporting.ts';
import type { WriteSession } from '../loading.ts';
import { quoteText, selectRow } from '../sql.ts';
import { csvQuery, markAsUtf8 } from './csv.ts';
import { dataSheet, querySheet } from './sheets.ts';

type Format = NonNullable<ExportRequest['format']>;
type Writer = (session: WriteSession, sql: string, path: string) => Promise<number>;

const WRITERS: Record<Format, Writer> = {
  async csv(session, sql, path) {
    const plain = `${path}.plain`;
    const rows = await copyTo(session, await csvQuery(session.connection, sql), plain, 'FORMAT csv, HEADER');
    await markAsUtf8(plain, path);
    return rows;
  },
  parquet: (session, sql, path) => copyTo(session, sql, path, 'FORMAT parquet, COMPRESSION zstd'),
  async xlsx(session, sql, path) {
    const sheet = await querySheet(session, 'Ventana', sql);
    await (await import('./workbook.ts')).writeWorkbook(session, [sheet], path);
    return sheet.rowCount;
  },
};

export async function exportRows(
  session: WriteSession,
  sql: string,
  request: ExportRequest,
): Promise<{ path: string; rows: number }> {
  const { path } = request;
  const format = formatOf(request);
  await checkTarget(request);
  const staged = join(session.staging, `export.${format}`);
  const rows = await WRITERS[format](session, sql, staged);
  session.signal.throwIfAborted();
  await publish(staged, path);
  return { path, rows };
}

export async function exportWorkbook(session: WriteSession, request: SheetsRequest): Promise<void> {
  const { path, sheets } = request;
  if (extname(path).toLowerCase() !== '.xlsx') {
    throw new VentanaError('export_format', {
      en: `End the name ${basename(path)} in .xlsx.`,
      es: `Termina el nombre ${basename(path)} en .xlsx.`,
    });
  }
  await checkTarget(request);
  const staged = join(session.staging, 'export.xlsx');
  await (await import('./workbook.ts')).writeWorkbook(session, sheets.map(dataSheet), staged);
  await publish(staged, path);
}

function formatOf({ path, format }: ExportRequest): Format {
  const chosen = format ?? extname(path).slice(1).toLowerCase();
  if (Object.hasOwn(WRITERS, chosen)) return chosen as Format;
  throw new VentanaError('export_format', {
    en: `End the name ${basename(path)} in .csv, .xlsx or .parquet, or give --format.`,
    es: `Termina el nombre ${basename(path)} en .csv, .xlsx o .parquet, o indica --format.`,
  });
}

async function checkTarget({ path, overwrite }: ExportRequest): Promise<void> {
  const [folder, existing] = await Promise.all([dirname(path), path].map((it) => stat(it).catch(() => undefined)));
  if (!folder?.isDirectory()) {
    throw new VentanaError('export_path', {
      en: `There is no folder ${dirname(path)}.`,
      es: `No existe la carpeta ${dirname(path)}.`,
    });
  }
  if (existing && !existing.isFile()) {
    throw new VentanaError('export_path', { en: `${path} is not a file.`, es: `${path} no es un archivo.` });
  }
  if (existing && !overwrite) {
    throw new VentanaError('file_exists', {
      en: `${path} already exists. --overwrite replaces it.`,
      es: `${path} ya existe. --overwrite lo sustituye.`,
    });
  }
}

async function copyTo({ connection }: WriteSession, sql: string, path: string, options: string): Promise<number> {
  const copy = `COPY (${sql}) TO ${quoteText(path)} (${options})`;
  return Number((await selectRow<{ Count: bigint }>(connection, copy)).Count);
}

/** Renaming is atomic only within one disk, so the file is first put beside its place. */
async function publish(staged: string, path: string): Promise<void> {
  const beside = join(dirname(path), `.${randomUUID()}.partial`);
  try {
    await copyFile(staged, beside);
    await rename(beside, path);
  } catch (cause) {
    await rm(beside, { force: true });
    const [en, es] = isDiskFull(cause)
      ? ['the disk is full', 'el disco está lleno']
      : ['permission is lacking, or another program has it open', 'faltan permisos, u otro programa lo tiene abierto'];
    const wording = { en: `${path} cannot be written: ${en}.`, es: `No se puede escribir ${path}: ${es}.` };
    throw new VentanaError('export_path', wording, { cause });
  }
}
