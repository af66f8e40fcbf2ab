// The sizes that goods come in, however they are written: "100ml", "de 5 galones", "medio litro", "two-litre".
import { singulars } from '../../lexicon/forms.ts';
import sizes from '../../lexicon/sizes.json' with { type: 'json' };
import { findNumbers } from '../../numbers/index.ts';
import { fold, type Span, type Token } from '../../tokens.ts';

export type SizeUnit = (typeof sizes)[number];

export interface Size {
  amount: number;
  /** None in "el de 100". */
  unit?: SizeUnit;
}

const UNITS = new Map(
  sizes.flatMap((unit) => `${unit.symbols}, ${unit.words}`.split(', ').map((word) => [word, unit])),
);
const HALVES = new Set(['medio', 'media', 'half']);
const ONES = new Set(['un', 'una', 'one']);
const STORED_SIZE = /(?<![\p{L}\d]{2})(\d+(?:[.,/]\d+)?) ?(\p{L}*)/gu;
const GLUED_SIZE = /^x?(\d+(?:[.,/]\d+)?)(\p{L}*)$/u;

function amountOf(digits: string): number {
  const [whole = '', parts = '1'] = digits.split('/');
  return Number(whole.replace(/(?<=[1-9]\d*)[.,](?=\d{3}$)/, '').replace(',', '.')) / Number(parts);
}

export function sizeUnit(word: string): SizeUnit | undefined {
  return (word.length > 3 ? singulars(word) : [word]).map((form) => UNITS.get(form)).find(Boolean);
}

export function sizesIn(value: string): Size[] {
  return [...fold(value).matchAll(STORED_SIZE)].map(([, digits = '', word = '']) => ({
    amount: amountOf(digits),
    unit: sizeUnit(word),
  }));
}

/** A number with no unit fits any: "Monitor 27" is the 27-inch one. */
export function isSameSize(one: Size, other: Size): boolean {
  if (!one.unit || !other.unit) return one.amount === other.amount;
  const [a, b] = [one.amount * one.unit.size, other.amount * other.unit.size];
  return one.unit.of === other.unit.of && Math.abs(a - b) < 1e-6;
}

function spokenAmount(tokens: Token[], at: number): number | undefined {
  const word = tokens[at]?.word ?? '';
  if (HALVES.has(word)) return 0.5;
  if (ONES.has(word)) return 1;
  const alone = tokens.slice(at, at + 1);
  return [...findNumbers(alone, 'es'), ...findNumbers(alone, 'en')].find(({ ordinal }) => !ordinal)?.value;
}

/** Every size that a question says. A number in words is one only with its unit. */
export function sizesSaid(tokens: Token[]): (Size & Span)[] {
  return tokens.flatMap(({ word }, start): (Size & Span)[] => {
    const [, digits, glued] = GLUED_SIZE.exec(word) ?? [];
    if (digits && glued) {
      const unit = sizeUnit(glued);
      return unit ? [{ start, end: start + 1, amount: amountOf(digits), unit }] : [];
    }
    const bare = digits ? [{ start, end: start + 1, amount: amountOf(digits) }] : [];
    const at = ['-', 'a'].includes(tokens[start + 1]?.word ?? '') ? start + 2 : start + 1;
    const unit = sizeUnit(tokens[at]?.word ?? '');
    if (!unit) return bare;
    // "La de litro" is that of one litre.
    const isOne = word === 'de' && at === start + 1 && /^\p{L}{3,}[^s]$/u.test(tokens[at]?.word ?? '');
    const amount = isOne ? 1 : (bare[0]?.amount ?? spokenAmount(tokens, start));
    if (amount === undefined) return [];
    const half = tokens[at + 1]?.word === 'y' && HALVES.has(tokens[at + 2]?.word ?? '') ? 0.5 : 0;
    return [...bare, { start: isOne ? at : start, end: at + (half ? 3 : 1), amount: amount + half, unit }];
  });
}

/** How a stored value may write a size. */
export function spellingsOf({ amount, unit }: Size): string[] {
  return unit?.symbols.split(', ').flatMap((symbol) => [`${amount} ${symbol}`, `${amount}${symbol}`]) ?? [];
}
