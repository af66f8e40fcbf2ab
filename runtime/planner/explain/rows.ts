// A result with no plan behind it: the user's own SQL, a saved question's, or a draft. Only its shape is known.
import type { Catalog } from '../../contracts/catalog.ts';
import type { ColumnFormat } from '../../contracts/presentation.ts';
import type { Cell, QueryResult, ResultColumn } from '../../contracts/rows.ts';
import type { Explained, Setting } from '../api.ts';
import { fromCode } from '../time/calendar.ts';
import { fold } from '../tokens.ts';
import { chartFor, isNumeric } from './chart.ts';
import { cellText, columnFormatOf, figureFormat } from './formats.ts';
import { voiceOf } from './words/index.ts';
import { spaced } from './words/names.ts';
import { capitalised, firstOf, numeral, type Voice } from './words/voice.ts';

const MOST_NAMED = 5;
const NUMERIC = /INT|DOUBLE|FLOAT|DECIMAL|NUMERIC|REAL/i;

/** A column that is named as one of the data's is shown as that one is. */
function guessFormat(catalog: Catalog, { name, type }: ResultColumn, sample: Cell | undefined): ColumnFormat {
  if (/^(DATE|TIMESTAMP)/i.test(type)) return { style: 'period' };
  const isNamesake = (one: { name: string }) => fold(one.name) === fold(name);
  if (!NUMERIC.test(type))
    return { style: /^\d{4}-/.test(String(sample)) && fromCode(String(sample)) ? 'period' : 'text' };
  const column = catalog.tables.flatMap(({ columns }) => columns).find(isNamesake);
  if (column && column.kind !== 'text') return columnFormatOf(column);
  const measure = catalog.measures.find(isNamesake);
  if (measure) return figureFormat(measure);
  const words = fold(spaced(name));
  if (/^(ano|anio|year|ejercicio)\b/.test(words)) return { style: 'period' };
  return { style: /\bid$|^(mes|month|hora|hour)$/.test(words) ? 'plain' : 'number' };
}

function rowsSentence(voice: Voice, { columns, rows, truncated }: QueryResult, formats: ColumnFormat[]): string {
  const { say } = voice;
  const text = (row: Cell[], at: number) => cellText(voice, row[at], formats[at] ?? { style: 'text' });
  const [row] = rows;
  if (!row) return say('La consulta no devuelve ninguna fila.', 'The query returns no rows.');
  if (rows.length === 1 && !truncated && columns.length === 1) {
    if (row[0] === null) return say('La consulta no devuelve ningún valor.', 'The query returns no value.');
    // An expression with no alias is no name to show.
    if (!/^[\p{L}_ ]{3,}$/u.test(String(columns[0]?.name)))
      return `${say('El resultado es', 'The result is')} ${text(row, 0)}.`;
  }
  if (rows.length === 1 && !truncated && columns.length <= MOST_NAMED) {
    return `${capitalised(columns.map(({ name }, at) => `${name.replaceAll('_', ' ')}: ${text(row, at)}`).join('; '))}.`;
  }
  const size = `${numeral(voice, rows.length)} ${rows.length === 1 ? say('fila', 'row') : say('filas', 'rows')}`;
  if (truncated) return say(`La consulta devuelve más de ${size}.`, `The query returns more than ${size}.`);
  const opening = `${say('La consulta devuelve', 'The query returns')} ${size}`;
  if (columns.length > 2) return `${opening}.`;
  const entries = rows
    .slice(0, MOST_NAMED + 1)
    .map((one) => text(one, 0) + (columns.length > 1 ? ` (${text(one, 1)})` : ''));
  return `${opening}: ${firstOf(voice, entries, MOST_NAMED, rows.length)}.`;
}

export function describeRows(result: QueryResult, setting: Pick<Setting, 'catalog' | 'lang'>): Explained {
  const { columns, rows } = result;
  const plotted = columns.map((column, at) => {
    const format = guessFormat(setting.catalog, column, rows[0]?.[at]);
    return { name: column.name, format, isFigure: isNumeric(format) };
  });
  const formats = plotted.map(({ format }) => format);
  return {
    text: rowsSentence(voiceOf(setting), result, formats),
    chart: chartFor(plotted, rows.length),
    formats,
    warnings: [],
  };
}
