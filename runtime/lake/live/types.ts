// PostgreSQL's and Trino's types as the lake's, and their values as the cells of a result.
import type { ColumnKind } from '../../contracts/catalog.ts';
import type { Cell } from '../../contracts/rows.ts';
import { kindOf } from '../catalog/profile.ts';

const WIDEST_DECIMAL = 38;
const EXACT_DIGITS = 15;

/** By a type's name without its length or precision. */
const LAKE_TYPES: Record<string, string> = {
  tinyint: 'TINYINT',
  smallint: 'SMALLINT',
  integer: 'INTEGER',
  bigint: 'BIGINT',
  real: 'DOUBLE',
  double: 'DOUBLE',
  'double precision': 'DOUBLE',
  numeric: 'DOUBLE',
  money: 'DECIMAL(19,2)',
  boolean: 'BOOLEAN',
  date: 'DATE',
  timestamp: 'TIMESTAMP',
  'timestamp without time zone': 'TIMESTAMP',
  'timestamp with time zone': 'TIMESTAMP WITH TIME ZONE',
  time: 'TIME',
  'time without time zone': 'TIME',
  text: 'VARCHAR',
  varchar: 'VARCHAR',
  'character varying': 'VARCHAR',
  char: 'VARCHAR',
  character: 'VARCHAR',
  enum: 'VARCHAR',
  uuid: 'VARCHAR',
};

/** Nothing for a type that the lake can hold only as its text: an array, JSON, a shape. */
export function lakeType(type: string): string | undefined {
  const [, width, scale] = type.match(/^(?:numeric|decimal)\((\d+), ?(\d+)\)$/) ?? [];
  if (width && Number(width) <= WIDEST_DECIMAL && Number(scale) <= Number(width)) return `DECIMAL(${width},${scale})`;
  return LAKE_TYPES[type.replace(/\([-\d, ]+\)/, '')];
}

export function liveKind(type: string): ColumnKind {
  return kindOf(lakeType(type) ?? '');
}

function exactCell(text: string): Cell {
  const number = Number(text);
  if (!Number.isFinite(number)) return null;
  if (/^-?\d+(\.0*)?$/.test(text)) return Number.isSafeInteger(number) ? number : text.replace(/\.0*$/, '');
  const digits = text.replace(/[-.]/g, '').replace(/^0+|0+$/g, '');
  return digits.length > EXACT_DIGITS ? text : number;
}

function floatCell(text: string): Cell {
  return Number.isFinite(Number(text)) ? Number(text) : null;
}

const withoutIdleZeros = (time: string) => time.replace(/(\.\d*?)0+$/, '$1').replace(/\.$/, '');

function instantCell(text: string): Cell {
  const [, seconds, fraction = '', offset = ''] = text.match(/^(\S+ [\d:]+)(\.\d+)? ?(UTC|[-+][\d:]+)$/) ?? [];
  const instant = new Date(`${seconds} ${offset === 'UTC' ? offset : `GMT${offset}`}`);
  if (!seconds || Number.isNaN(instant.getTime())) return text;
  return `${withoutIdleZeros(instant.toISOString().slice(0, 19) + fraction)}Z`;
}

/** How to read the values of one column. They come out as the same values in the lake would. */
export function cellReader(type: string): (text: string) => Cell {
  switch (liveKind(type)) {
    case 'integer':
      return exactCell;
    case 'decimal':
      // An amount of money comes with its server's own currency sign and separators.
      if (type === 'money') return String;
      return /^(numeric|decimal)/.test(type) ? exactCell : floatCell;
    case 'boolean':
      return (text) => text.startsWith('t');
    case 'time':
      return withoutIdleZeros;
    case 'timestamp':
      return type.endsWith('with time zone') ? instantCell : (text) => withoutIdleZeros(text.replace(' ', 'T'));
    default:
      return String;
  }
}
