// What was found out about a grid besides its rows: its title, its layout, its conventions and its units.
import type { ReadOptions } from '../../../contracts/import.ts';
import { statedUnit, type Unit } from '../layout/units.ts';
import { namesCode, namesPeriod } from '../names.ts';
import { note } from '../remarks.ts';
import { textOf } from '../source.ts';
import type { Survey } from '../survey.ts';
import type { GridTable, Member } from '../table.ts';

export function titleOf({ members }: GridTable): string | undefined {
  const lines = members[0]?.layout.titles.map((row) => row.cells.map(textOf).filter(Boolean).join(' '));
  return lines?.filter((line) => line.length <= 300).join('\n') || undefined;
}

export function layoutNotes({ members, columns }: GridTable) {
  const notes = [];
  const { grid, layout } = members[0] as Member;
  if (layout.titles.length > 0) {
    const line = layout.headerLine || layout.firstLine;
    notes.push(
      note(
        'titles',
        `The table starts on line ${line}; what is above it was taken as its title. --header LINE corrects that.`,
        `La tabla empieza en la línea ${line}; lo anterior se ha tomado como título. --header LÍNEA lo corrige.`,
      ),
    );
  }
  if (layout.headerLine === 0 && !grid.columns) {
    notes.push(
      note(
        'no_header',
        'There is no header, so the columns are numbered. --header LINE names them from a line.',
        'No hay cabecera, así que las columnas van numeradas. --header LÍNEA toma sus nombres de una línea.',
      ),
    );
  }
  const named = grid.head.find(({ line }) => line === layout.headerLine)?.cells.length ?? layout.headers.length;
  if (grid.dialect && named < layout.headers.length) {
    notes.push(
      note(
        'short_header',
        `The header has ${named} names and the rows have ${layout.headers.length} fields: check that each name is over its column.`,
        `La cabecera tiene ${named} nombres y las filas ${layout.headers.length} campos: comprueba que cada nombre está sobre su columna.`,
      ),
    );
  }
  const partly = columns.filter((_, index) => members.some(({ places }) => places?.[index] === -1)).join(', ');
  if (partly) {
    notes.push(
      note(
        'missing_columns',
        `Some files lack these columns, which are empty in their rows: ${partly}`,
        `A algunos archivos les faltan estas columnas, que quedan vacías en sus filas: ${partly}`,
      ),
    );
  }
  return notes;
}

export function readAs({ table, plans }: Survey): ReadOptions {
  const { grid, layout } = table.members[0] as Member;
  const marked = plans.find(
    ({ kind, tally: { numbers } }) => kind === 'number' && (numbers.scale > 0 || numbers.doubtfulExample),
  );
  const ordered = plans.find(({ kind, tally }) => kind !== 'text' && tally.dates.yearLast);
  return {
    ...grid.readAs,
    ...(grid.columns ? {} : { header: layout.headerLine }),
    ...(marked && grid.dialect ? { decimal: marked.mark.chosen } : {}),
    ...(ordered ? { date_order: ordered.order.chosen } : {}),
  };
}

/** A column's own header wins, then its values' sign, then the title, which speaks for every measure. */
export function unitsOf({ plans, table }: Survey, title: string | undefined): Record<string, Unit> {
  const ofTitle = statedUnit(title ?? '');
  const units = plans.flatMap(({ name, kind, unit }, column) => {
    if (kind !== 'number') return [];
    const inherited = namesCode(name) || namesPeriod(name) || name.includes('%') ? undefined : ofTitle;
    const found =
      statedUnit(name) ??
      table.members[0]?.layout.units[column] ??
      (unit && (unit === '%' || !inherited?.scale) ? { unit } : inherited);
    return found ? [[name, found] as const] : [];
  });
  return Object.fromEntries(units);
}
