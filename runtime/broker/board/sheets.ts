// A board as the sheets of a workbook: one for each answer, one that says what each is, and one of sources.
import type { FrozenBoard, Snapshot } from '../../contracts/calls/board.ts';
import type { Language } from '../../contracts/language.ts';
import type { Cell } from '../../contracts/rows.ts';
import type { DataSheet } from '../../contracts/tools/exporting.ts';
import { INDEX_SHEET, lastingColumns, SOURCES_SHEET, tableNameOf } from './sheet-names.ts';

type Heading = [en: string, es: string, type?: string];

const INDEX_HEADINGS: Heading[] = [
  ['Sheet', 'Hoja'],
  ['Title', 'Título'],
  ['Reading', 'Lectura'],
  ['From', 'Desde', 'DATE'],
  ['To', 'Hasta', 'DATE'],
  ['Warnings', 'Avisos'],
  ['Computed (UTC)', 'Calculado (UTC)', 'TIMESTAMP'],
  ['Frozen as', 'Congelado como'],
  ['Data version', 'Versión de los datos'],
  ['Definitions version', 'Versión de las definiciones'],
  ['Audit id', 'Id de auditoría'],
  ['SQL', 'SQL'],
];

const SOURCE_HEADINGS: Heading[] = [
  ['Kind', 'Tipo'],
  ['Table', 'Tabla'],
  ['Name', 'Nombre'],
  ['Detail', 'Detalle'],
  ['Rows', 'Filas', 'BIGINT'],
  ['Loaded (UTC)', 'Cargado (UTC)', 'TIMESTAMP'],
];

const KINDS = {
  en: { version: 'Version', file: 'File', definition: 'Definition' },
  es: { version: 'Versión', file: 'Archivo', definition: 'Definición' },
};

function indexRows(board: Snapshot | FrozenBoard, names: Record<string, string>): Cell[][] {
  return board.pins.map(({ id, title, own_period, answer: { reading, warnings, versions, audit_id, sql } }) => {
    const period = own_period || warnings.some(({ code }) => code === 'period_not_applied') ? null : board.period;
    const cells = [
      names[id],
      title,
      reading,
      period?.from,
      period?.to,
      warnings.map(({ message }) => message).join(' '),
      board.taken_at,
      'name' in board ? board.name : null,
      versions?.data.map(({ table, version }) => `${table} ${version}`).join(', '),
      versions?.definitions,
      audit_id,
      sql,
    ];
    return cells.map((cell) => cell || null);
  });
}

function sourceRows({ pins, loads, definitions }: Snapshot, lang: Language): Cell[][] {
  const kinds = KINDS[lang];
  const tables = new Map(pins.flatMap(({ answer }) => answer.versions?.data ?? []).map((one) => [one.table, one]));
  return [
    ...[...tables.values()].map(({ table, version, rows, loaded_at }) => [
      kinds.version,
      table,
      version,
      null,
      rows,
      loaded_at,
    ]),
    ...loads.map(({ table, inputs, rows, at }) => {
      const files = inputs.map(({ path, part }) => [path.split(/[\\/]/).at(-1), part].filter(Boolean).join(' · '));
      return [kinds.file, table, files.join(', '), inputs.map(({ path }) => path).join(', '), rows, at];
    }),
    ...definitions.map(({ table, name, definition }) => [kinds.definition, table, name, definition, null, null]),
  ];
}

export function sheetsOf(board: Snapshot | FrozenBoard, names: Record<string, string>, lang: Language): DataSheet[] {
  const columnsOf = (headings: Heading[]) =>
    headings.map(([en, es, type = 'VARCHAR']) => ({ name: lang === 'es' ? es : en, type }));
  const answers = board.pins.map(({ id, answer }) => ({
    name: String(names[id]),
    columns: lastingColumns(answer),
    rows: answer.rows,
    formats: answer.formats,
  }));
  return [
    ...answers,
    { name: INDEX_SHEET[lang], columns: columnsOf(INDEX_HEADINGS), rows: indexRows(board, names) },
    { name: SOURCES_SHEET[lang], columns: columnsOf(SOURCE_HEADINGS), rows: sourceRows(board, lang) },
  ].map((sheet) => ({ ...sheet, table: tableNameOf(sheet.name) }));
}
