// Numbers as people write them. All of it works on digits, never on floats, so that none is lost.
import type { Figure } from '../source.ts';

export type Mark = '.' | ',';

export interface WrittenNumber {
  negative: boolean;
  whole: string;
  fraction: string;
  /** With its letter: `e-7`. */
  exponent?: string | undefined;
  /** The decimal mark that this value proves its file to use. */
  proves?: Mark;
  /** In 1.234 or 1,234: the mark between `whole` and `fraction`, which may as well separate thousands. */
  doubtful?: Mark;
  grouped?: boolean;
  unit?: string | undefined;
}

const UNIT = String.raw`US\$|R\$|MX\$|[€$£¥%]|EUR|USD|GBP|MXN|ARS|COP|CLP|PEN|CHF|BRL|JPY|CAD|[Ee]uros?`;
const LEADING_UNIT = new RegExp(`^(${UNIT})\\s*`);
const TRAILING_UNIT = new RegExp(`\\s*(${UNIT})$`);
const SAME_UNIT: Record<string, string> = { eur: '€', euro: '€', euros: '€', usd: '$', us$: '$', gbp: '£' };

const SIMPLE = /^(\d*)(?:([.,])(\d+))?([eE][+-]?\d{1,3})?$/;
const GROUPED = /^([1-9]\d{0,2}([.,'’\s])(?:\d{3}\2)*\d{3}|[1-9]\d?(,)(?:\d\d,)+\d{3})(?:([.,'])(\d+))?$/;
const MINUS = '-−–';
const LONGEST = 80;

export function otherMark(mark: Mark): Mark {
  return mark === '.' ? ',' : '.';
}

export function parseNumber(text: string): WrittenNumber | undefined {
  if (text.length > LONGEST) return undefined;
  return parseDigits(text) ?? (/\d/.test(text) ? parseDressed(text) : undefined);
}

/** Takes off the signs, brackets and unit, in whichever order they come: -€5, €-5, (5 €), 5- €. */
function parseDressed(text: string): WrittenNumber | undefined {
  let rest = text;
  let sign: '+' | '-' | undefined;
  let unit: string | undefined;
  for (let before = ''; rest !== before && rest !== ''; ) {
    before = rest;
    const [first, last] = [rest.charAt(0), rest.charAt(rest.length - 1)];
    if (!sign) {
      if (first === '(' && last === ')') [sign, rest] = ['-', rest.slice(1, -1).trim()];
      else if (MINUS.includes(first)) [sign, rest] = ['-', rest.slice(1).trim()];
      else if (MINUS.includes(last)) [sign, rest] = ['-', rest.slice(0, -1).trim()];
      else if (first === '+') [sign, rest] = ['+', rest.slice(1)];
    }
    const found = unit ? null : (LEADING_UNIT.exec(rest) ?? TRAILING_UNIT.exec(rest));
    if (found?.[1]) [unit, rest] = [SAME_UNIT[found[1].toLowerCase()] ?? found[1], rest.replace(found[0], '')];
  }
  const number = parseDigits(rest);
  const isTelephone = sign === '+' && number?.fraction === '' && number.whole.length >= 9;
  if (!number || isTelephone) return undefined;
  number.negative = sign === '-';
  number.unit = unit;
  return number;
}

function parseDigits(text: string): WrittenNumber | undefined {
  const simple = SIMPLE.exec(text);
  if (!simple) return parseGrouped(text);
  const [, whole = '', mark, fraction = '', exponent] = simple;
  if (whole === '' && fraction === '') return undefined;
  // 12E345 is a code; 1E5 and 1e+05 are numbers.
  if (exponent && !mark && whole.length > 1 && !/[+-]/.test(exponent)) return undefined;
  if (exponent && !Number.isFinite(Number(`${whole}.${fraction}${exponent}`))) return undefined;
  const number: WrittenNumber = { negative: false, whole: whole || '0', fraction, exponent };
  if (mark !== '.' && mark !== ',') return number;
  const mayBeThousands = fraction.length === 3 && !exponent && /^[1-9]\d{0,2}$/.test(whole);
  number[mayBeThousands ? 'doubtful' : 'proves'] = mark;
  return number;
}

function parseGrouped(text: string): WrittenNumber | undefined {
  const match = GROUPED.exec(text);
  if (!match) return undefined;
  const [, whole = '', western, indian, mark, fraction = ''] = match;
  const grouping = western ?? indian;
  if (mark === grouping) return undefined;
  const number: WrittenNumber = { negative: false, whole: whole.replace(/\D/g, ''), fraction, grouped: true };
  if (mark) number.proves = mark === '.' ? '.' : ',';
  else if (grouping === '.' || grouping === ',') number.proves = otherMark(grouping);
  return number;
}

export function fromFigure({ figure, unit }: Figure): WrittenNumber | undefined {
  const match = /^(-?)(\d+)(?:\.(\d+))?([eE][+-]?\d+)?$/.exec(figure);
  if (!match) return undefined;
  return { negative: match[1] === '-', whole: match[2] ?? '0', fraction: match[3] ?? '', exponent: match[4], unit };
}

/** 00123 is a code, which as a number would lose its zeros. */
export function hasLeadingZero({ whole, fraction }: WrittenNumber): boolean {
  return whole.length > 1 && whole.startsWith('0') && fraction === '';
}

/** The bare number in a column whose decimal mark is `mark`, written with that mark. */
export function plainNumber(number: WrittenNumber, mark: Mark): string {
  const { negative, whole, fraction, exponent = '', doubtful } = number;
  const point = fraction === '' || (doubtful && doubtful !== mark) ? '' : mark;
  return `${negative ? '-' : ''}${whole}${point}${fraction}${exponent}`;
}
