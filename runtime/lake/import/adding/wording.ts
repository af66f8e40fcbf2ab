// What is said when new rows meet those that a table has.
import { basename } from 'node:path';
import { VentanaError } from '../../../contracts/errors.ts';
import type { ImportNote } from '../../../contracts/import.ts';
import { listed, note } from '../remarks.ts';
import type { Overlap, Repeats } from './overlap.ts';

function describe({ periods, files }: Overlap) {
  const [from, to, sources] = [periods[0]?.from, periods.at(-1)?.to, listed(files.map((file) => basename(file)))];
  return from
    ? { en: `from ${from} to ${to}, loaded from ${sources}`, es: `del ${from} al ${to}, cargadas de ${sources}` }
    : { en: `loaded from ${sources}`, es: `cargadas de ${sources}` };
}

export function alreadyLoaded(table: string, file: string, earlier: string | undefined): VentanaError {
  const name = basename(file);
  const other = earlier && basename(earlier) !== name ? basename(earlier) : undefined;
  return new VentanaError('import_duplicate', {
    en: `${name} is already loaded: ${table} has every one of its rows${other ? `, from ${other}` : ''}. Nothing was added. --allow-overlap adds them again.`,
    es: `${name} ya está cargado: ${table} tiene todas sus filas${other ? `, de ${other}` : ''}. No se ha añadido nada. --allow-overlap las añade otra vez.`,
  });
}

export function periodOverlaps(table: string, overlap: Overlap): VentanaError {
  const { en, es } = describe(overlap);
  return new VentanaError('import_overlap', {
    en: `The period overlaps: ${table} already has rows ${en} (${overlap.rows}). Nothing was added. --replace-period replaces just those; --allow-overlap keeps both.`,
    es: `El periodo se solapa: ${table} ya tiene filas ${es} (${overlap.rows}). No se ha añadido nada. --replace-period sustituye solo esas; --allow-overlap conserva ambas.`,
  });
}

export function noPeriods(table: string): VentanaError {
  return new VentanaError('import_option', {
    en: `${table} has no date or month by which to replace a period. --replace replaces the whole table.`,
    es: `${table} no tiene una fecha o un mes con que sustituir un periodo. --replace sustituye toda la tabla.`,
  });
}

export function periodReplaced(overlap: Overlap): ImportNote {
  if (overlap.rows === 0) {
    return note(
      'nothing_replaced',
      "The table had no rows on the file's days, so none was replaced. --period names the period to replace.",
      'La tabla no tenía filas en los días del archivo, así que no se ha sustituido ninguna. --period indica el periodo que sustituir.',
    );
  }
  const { en, es } = describe(overlap);
  return note(
    'period_replaced',
    `Rows replaced: ${overlap.rows}, ${en}. --period names another period.`,
    `Filas sustituidas: ${overlap.rows}, ${es}. --period indica otro periodo.`,
  );
}

export function outsidePeriod({ outside }: Overlap): ImportNote {
  return note(
    'outside_period',
    `Rows with no date, or one outside the file's period, replaced only rows just like them: ${outside}.`,
    `Las filas sin fecha, o con una fuera del periodo del archivo, solo han sustituido a filas idénticas: ${outside}.`,
  );
}

export function mostlyRepeated({ file, rows, repeated }: Repeats): ImportNote {
  return note(
    'repeated_rows',
    `${repeated} of the ${rows} rows of ${basename(file)} were already in the table, which now has them twice.`,
    `${repeated} de las ${rows} filas de ${basename(file)} ya estaban en la tabla, que ahora las tiene dos veces.`,
  );
}
