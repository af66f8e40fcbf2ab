// The version of a home as a whole. It goes up whenever that of any file in it does, so that an older Ventana can
// refuse a newer home before it opens anything. Each file's own migrations are beside the code that reads it.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { VentanaError } from '../contracts/errors.ts';

export const HOME_FORMAT = 1;
export const FORMAT_FILE = 'home.json';

/** Nothing if the file is missing or damaged: each database then still guards its own version. */
export function formatOf(home: string): number | undefined {
  try {
    const { format } = JSON.parse(readFileSync(join(home, FORMAT_FILE), 'utf8'));
    return Number.isInteger(format) ? format : undefined;
  } catch {
    return undefined;
  }
}

/** `name` is what the user calls it: a home's folder, or a backup's file. */
export function refuseNewerFormat(folder: string, name = folder): void {
  const format = formatOf(folder) ?? HOME_FORMAT;
  if (format <= HOME_FORMAT) return;
  throw new VentanaError('newer_format', {
    en: `${name} was written by a newer Ventana (format ${format}), and has been left as it is. Update Ventana to open it.`,
    es: `${name} es de una versión más reciente de Ventana (formato ${format}) y no se ha tocado. Actualiza Ventana para abrirlo.`,
  });
}

/** For the holder of the home's lock, before any service starts. */
export function stampFormat(home: string): void {
  if (formatOf(home) === HOME_FORMAT) return;
  const path = join(home, FORMAT_FILE);
  writeFileSync(`${path}.partial`, `${JSON.stringify({ format: HOME_FORMAT })}\n`);
  renameSync(`${path}.partial`, path);
}
