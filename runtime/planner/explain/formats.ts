// How each of a result's columns is shown, and its cells in words.
import type { Catalog, Meaning } from '../../contracts/catalog.ts';
import type { ColumnFormat } from '../../contracts/presentation.ts';
import type { Cell } from '../../contracts/rows.ts';
import { columnOf, measureOf } from '../inspect.ts';
import type { ChangeAs, Expression } from '../plan.ts';
import { fold } from '../tokens.ts';
import { dateName, unitThing } from './words/periods.ts';
import { numeral, percentage, type Voice } from './words/voice.ts';

const MONEY = new Set<Meaning | undefined>(['price', 'amount', 'cost', 'profit']);
const SIGNS: Record<string, string> = { eur: '€', euro: '€', euros: '€', gbp: '£', '€': '€', '£': '£', $: '$' };
const NUMBER: ColumnFormat = { style: 'number' };
const LONGEST_TEXT = 80;

export function figureFormat({ meaning, unit }: { meaning?: Meaning; unit?: string }): ColumnFormat {
  if (unit === '%') return { style: 'percent' };
  const sign = unit && SIGNS[fold(unit)];
  return { style: sign || MONEY.has(meaning) ? 'money' : 'number', ...(unit && { unit: sign ?? unit }) };
}

export function columnFormatOf(column: Catalog['tables'][number]['columns'][number]): ColumnFormat {
  if (column.role === 'time') return { style: 'period' };
  if (column.role === 'measure') return figureFormat(column);
  return { style: column.kind === 'integer' || column.kind === 'decimal' ? 'plain' : 'text' };
}

function changeFormat(voice: Voice, as: ChangeAs, of: Expression): ColumnFormat {
  return as === 'percent' ? { style: 'percent' } : as === 'ratio' ? NUMBER : asFigure(formatOf(voice, of));
}

function asFigure(format: ColumnFormat): ColumnFormat {
  return ['money', 'number', 'percent'].includes(format.style) ? format : NUMBER;
}

export function formatOf(voice: Voice, expression: Expression): ColumnFormat {
  switch (expression.kind) {
    case 'column':
      return columnFormatOf(columnOf(voice.catalog, expression));
    case 'measure':
      return figureFormat(measureOf(voice.catalog, expression));
    case 'entity':
    case 'sides':
      return { style: 'text' };
    case 'time':
      if (expression.unit === 'weekday' || expression.unit === 'monthOfYear') return { style: 'text' };
      return { style: expression.unit === 'hour' || expression.unit === 'dayOfMonth' ? 'plain' : 'period' };
    case 'literal':
      return NUMBER;
    case 'elapsed':
      return { style: 'number', unit: unitThing(voice, expression.unit).many.text };
    case 'arithmetic': {
      const [left, right] = [asFigure(formatOf(voice, expression.left)), asFigure(formatOf(voice, expression.right))];
      if (expression.op === '+' || expression.op === '-') return left.unit === right.unit ? left : NUMBER;
      if (right.style === 'money') return expression.op === '*' && left.style !== 'money' ? right : NUMBER;
      return left.style === 'money' ? left : NUMBER;
    }
    case 'aggregate':
    case 'across': {
      if (!expression.of || expression.fn.startsWith('count')) return NUMBER;
      const format = formatOf(voice, expression.of);
      return expression.fn === 'min' || expression.fn === 'max' ? format : asFigure(format);
    }
    case 'share':
      return { style: 'percent' };
    case 'change':
      return changeFormat(voice, expression.as, expression.value);
    case 'growth':
      return changeFormat(voice, expression.as, expression.of);
    case 'running':
    case 'peers':
      return formatOf(voice, expression.of);
    case 'nested':
      return expression.plan.select[0] ? formatOf(voice, expression.plan.select[0]) : NUMBER;
  }
}

export function withUnit({ lang }: Voice, digits: string, unit: string | undefined): string {
  if (!unit) return digits;
  if (lang === 'en' && /^[€£$]$/.test(unit)) return digits.replace(/^-?/, (minus) => minus + unit);
  return `${digits} ${unit}`;
}

/** Money shows its cents when it has any, or when `cents` says that the figures beside it do. */
export function cellText(voice: Voice, cell: Cell | undefined, { style, unit }: ColumnFormat, cents = false): string {
  if (cell === null || cell === undefined || cell === '') return voice.say('sin valor', 'no value');
  if (typeof cell === 'boolean') return cell ? voice.say('sí', 'yes') : 'no';
  if (typeof cell === 'number') {
    if (style === 'percent') return percentage(voice, cell);
    if (style !== 'money' && style !== 'number') return String(cell);
    return withUnit(voice, numeral(voice, cell, style === 'money' && (cents || !Number.isInteger(cell)) ? 2 : 0), unit);
  }
  const text = typeof cell === 'string' ? cell : JSON.stringify(cell);
  const [, day, clock = '00:00'] = (style === 'period' && /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/.exec(text)) || [];
  if (day) return dateName(voice, day) + (clock === '00:00' ? '' : ` ${voice.say('a las', 'at')} ${clock}`);
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT)}…` : line;
}
