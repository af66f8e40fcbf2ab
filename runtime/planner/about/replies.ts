// What the catalog can say of the data, with no query.
import type { Column, ColumnRole, Table } from '../../contracts/catalog.ts';
import { cellText, columnFormatOf } from '../explain/formats.ts';
import { formulaText } from '../explain/words/names.ts';
import { fromTo } from '../explain/words/periods.ts';
import { firstOf, numeral, quoted, type Voice } from '../explain/words/voice.ts';
import { extentOf } from '../time/columns.ts';
import type { Subject } from './topic.ts';

export interface Reply {
  text: string;
  columns: string[];
  rows: (string | number | null)[][];
}

const MOST_NAMED = 8;

const ROLES: Record<ColumnRole, [es: string, en: string]> = {
  key: ['clave', 'key'],
  reference: ['referencia a otra tabla', 'reference to another table'],
  code: ['código', 'code'],
  label: ['nombre', 'name'],
  category: ['categoría', 'category'],
  measure: ['cifra', 'figure'],
  time: ['fecha o periodo', 'date or period'],
  flag: ['sí o no', 'yes or no'],
  text: ['texto libre', 'free text'],
};

function count(voice: Voice, size: number, es: string, en: string): string {
  return `${numeral(voice, size)} ${voice.say(es, en)}${size === 1 ? '' : 's'}`;
}

const headings = ({ say }: Voice, es: string, en: string) => say(es, en).split(' ');
const some = (voice: Voice, items: string[]) => firstOf(voice, items, MOST_NAMED);

function datesOf(table: Table) {
  const column = table.columns.find(({ name }) => name === table.date);
  return column && extentOf(table, column);
}

export function tablesReply(voice: Voice, tables: Table[]): Reply {
  const { say } = voice;
  const [only, second] = tables;
  const sized = tables.map(({ name, rows }) => `${name} (${count(voice, rows, 'fila', 'row')})`);
  return {
    text:
      only && !second
        ? tableText(voice, only)
        : `${say('Hay', 'There are')} ${count(voice, tables.length, 'tabla', 'table')}: ${some(voice, sized)}.`,
    columns: headings(voice, 'tabla filas columnas desde hasta', 'table rows columns from to'),
    rows: tables.map((table) => [
      table.name,
      table.rows,
      table.columns.length,
      datesOf(table)?.from ?? null,
      datesOf(table)?.to ?? null,
    ]),
  };
}

function tableText(voice: Voice, table: Table): string {
  const { say } = voice;
  const dates = datesOf(table);
  const rows = count(voice, table.rows, 'fila', 'row') + (dates ? `, ${fromTo(voice, dates.from, dates.to)},` : '');
  const columns = `${count(voice, table.columns.length, 'columna', 'column')}: ${some(
    voice,
    table.columns.map(({ name }) => name),
  )}`;
  return say(
    `La tabla ${table.name} tiene ${rows} y ${columns}.`,
    `The table ${table.name} has ${rows} and ${columns}.`,
  );
}

function contents(voice: Voice, column: Column): string {
  const { min, max, frequent, distinct } = column.profile;
  const format = columnFormatOf(column);
  const isRange = (column.role === 'measure' || column.role === 'time') && column.kind !== 'text' && min !== null;
  if (isRange)
    return `${voice.say('entre', 'between')} ${cellText(voice, min, format)} ${voice.say('y', 'and')} ${cellText(voice, max, format)}`;
  const examples = frequent.slice(0, 4).map(({ value }) => cellText(voice, value, format));
  return examples.length > 0 ? firstOf(voice, examples, 3, Math.max(distinct, examples.length)) : '';
}

export function columnsReply(voice: Voice, tables: Table[]): Reply {
  const { say } = voice;
  const [only, second] = tables;
  const rows = tables.flatMap((table) =>
    table.columns.map((column) => [
      column.name,
      table.name,
      column.type,
      say(...ROLES[column.role]),
      contents(voice, column),
    ]),
  );
  const spread = `${count(voice, rows.length, 'columna', 'column')} ${say('en', 'in')} ${count(voice, tables.length, 'tabla', 'table')}`;
  return {
    text: only && !second ? tableText(voice, only) : `${say('Hay', 'There are')} ${spread}.`,
    columns: headings(voice, 'columna tabla tipo uso valores', 'column table type use values'),
    rows,
  };
}

export function datesReply(voice: Voice, tables: Table[]): Reply {
  const { say } = voice;
  const dated = tables.flatMap((table) => {
    const dates = datesOf(table);
    return dates ? [{ name: table.name, ...dates }] : [];
  });
  const said = dated
    .slice(0, MOST_NAMED)
    .map(({ name, from, to }) => `${say('de', 'in')} ${name} ${say('van', 'runs')} ${fromTo(voice, from, to)}`);
  return {
    text:
      dated.length > 0
        ? `${say('Los datos', 'The data')} ${said.join(say('; los ', '; that '))}.`
        : say('Los datos no tienen fechas.', 'The data has no dates.'),
    columns: headings(voice, 'desde hasta tabla', 'from to table'),
    rows: dated.map(({ from, to, name }) => [from, to, name]),
  };
}

export function gapsReply(voice: Voice, tables: Table[]): Reply {
  const { say } = voice;
  const gaps = tables
    .flatMap((table) => table.columns.map(({ name, profile: { nulls } }) => ({ name, table, nulls })))
    .filter(({ nulls }) => nulls > 0)
    .sort((a, b) => b.nulls - a.nulls);
  const said = gaps.map(({ name, nulls }) => `${name} (${count(voice, nulls, 'fila', 'row')})`);
  return {
    text:
      gaps.length > 0
        ? `${say('Faltan valores en', 'Values are missing in')} ${some(voice, said)}.`
        : say('No falta ningún valor.', 'No value is missing.'),
    columns: headings(voice, 'columna tabla vacíos porcentaje', 'column table missing percentage'),
    rows: gaps.map(({ name, table, nulls }) => [name, table.name, nulls, (100 * nulls) / table.rows]),
  };
}

export function relationsReply(voice: Voice, tables: Table[]): Reply {
  const { say, catalog } = voice;
  const names = new Set(tables.map(({ name }) => name));
  const relations = catalog.relations.filter(({ from, to }) => names.has(from.table) || names.has(to.table));
  const said = relations.map(({ from, to }) => `${from.table} → ${to.table}`);
  return {
    text:
      relations.length > 0
        ? `${say('Relaciones', 'Relations')}: ${some(voice, said)}.`
        : say('No se conoce ninguna relación entre tablas.', 'No relation between tables is known.'),
    columns: headings(voice, 'tabla columna apunta_a clave', 'table column points_to key'),
    rows: relations.map(({ from, to }) => [from.table, from.columns.join(', '), to.table, to.columns.join(', ')]),
  };
}

export function measuresReply(voice: Voice, tables: Table[]): Reply {
  const { say, catalog } = voice;
  const rows = tables.flatMap(({ name: table, columns }) => [
    ...catalog.measures.filter((one) => one.table === table).map((one) => [one.name, table, formulaText(one)]),
    ...columns.filter(({ role }) => role === 'measure').map(({ name }) => [name, table, null]),
  ]);
  const said = rows.map(([name, , formula]) => (formula ? `${name} (${formula})` : String(name)));
  return {
    text:
      rows.length > 0
        ? `${say('Se puede medir', 'You can measure')} ${some(voice, said)}.`
        : say(
            'No hay cifras que medir, solo filas que contar.',
            'There are no figures to measure, only rows to count.',
          ),
    columns: headings(voice, 'medida tabla fórmula', 'measure table formula'),
    rows,
  };
}

export function meaningReply(voice: Voice, subject: Subject): Reply {
  const { say } = voice;
  if ('measure' in subject) {
    const { name, table, origin, description } = subject.measure;
    const formula = formulaText(subject.measure);
    const whose =
      origin === 'user'
        ? say('Es una definición tuya.', 'It is a definition of your own.')
        : say('Ventana lo deduce de las columnas.', 'Ventana infers it from the columns.');
    const how = say(`se calcula como ${formula}, en ${table}`, `is worked out as ${formula}, in ${table}`);
    return {
      text: `${quoted(voice, name)} ${how}. ${description ?? whose}`,
      columns: headings(voice, 'medida tabla fórmula', 'measure table formula'),
      rows: [[name, table, formula]],
    };
  }
  const { table, column } = subject;
  const reply = columnsReply(voice, [column ? { ...table, columns: [column] } : table]);
  if (!column) return reply;
  const what = `${say('es una columna de', 'is a column of')} ${table.name} (${say(...ROLES[column.role])})`;
  const values = contents(voice, column);
  return {
    ...reply,
    text: `${quoted(voice, column.name)} ${what}${values && `: ${values}`}. ${column.description ?? ''}`.trim(),
  };
}
