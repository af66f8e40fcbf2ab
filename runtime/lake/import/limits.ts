import { basename } from 'node:path';
import { VentanaError } from '../../contracts/errors.ts';

const MB = 1024 * 1024;

export const LIMITS = {
  columns: 4096,
  cellCharacters: 4 * MB,
  rowCharacters: 16 * MB,
  nesting: 32,
  unzippedBytes: 4096 * MB,
  /** Whatever must be held in memory whole: a workbook's shared texts, a JSON document that is not a list. */
  wholeBytes: 400 * MB,
  files: 20_000,
} as const;

const EXCESS: Record<keyof typeof LIMITS, [en: string, es: string]> = {
  columns: [`more than ${LIMITS.columns} columns`, `más de ${LIMITS.columns} columnas`],
  cellCharacters: ['a cell of more than 4 MB', 'una celda de más de 4 MB'],
  rowCharacters: [
    'a row of more than 16 MB, or a quote that is never closed',
    'una fila de más de 16 MB, o unas comillas sin cerrar',
  ],
  nesting: [`more than ${LIMITS.nesting} levels of nesting`, `más de ${LIMITS.nesting} niveles de anidamiento`],
  unzippedBytes: ['more than 4 GB once unzipped', 'más de 4 GB una vez descomprimido'],
  wholeBytes: ['a single part of more than 400 MB', 'una sola parte de más de 400 MB'],
  files: [`more than ${LIMITS.files} files`, `más de ${LIMITS.files} archivos`],
};

export function checkLimit(limit: keyof typeof LIMITS, size: number, file: string, line?: number): void {
  if (size <= LIMITS[limit]) return;
  const [en, es] = EXCESS[limit];
  throw new VentanaError('import_limit', {
    en: `${basename(file)} is over the limit: it has ${en}${line ? ` (line ${line})` : ''}.`,
    es: `${basename(file)} supera el límite: tiene ${es}${line ? ` (línea ${line})` : ''}.`,
  });
}
