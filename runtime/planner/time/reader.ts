// A cursor that also knows today's date and the question's numbers.
import type { Language } from '../../contracts/language.ts';
import { Cursor } from '../cursor.ts';
import { findNumbers, type NumberSpan } from '../numbers/index.ts';
import type { Token } from '../tokens.ts';
import { respelled, WORDS } from './words.ts';

export class TimeReader extends Cursor {
  readonly today: string;
  readonly lang: Language;
  /** The month in which the fiscal year starts, unless that is January. */
  readonly fiscalStart: number | undefined;
  readonly #numbers: Map<number, NumberSpan>;

  constructor(tokens: Token[], today: string, lang: Language, fiscalStart?: number) {
    super(tokens.map((token) => ({ ...token, word: respelled(token.word) })));
    this.today = today;
    this.lang = lang;
    this.fiscalStart = fiscalStart;
    this.#numbers = new Map(findNumbers(tokens, lang).map((number) => [number.start, number]));
  }

  /** Takes a little word, if it is there. */
  skip(word: keyof typeof WORDS): boolean {
    return this.take(WORDS[word]) ?? false;
  }

  past(word: keyof typeof WORDS): this {
    this.skip(word);
    return this;
  }

  follows(word: keyof typeof WORDS): boolean {
    return this.sees(WORDS[word], -1);
  }

  /** A whole number within bounds, and no amount of money or percentage. */
  integer(low: number, high: number, form: 'cardinal' | 'ordinal' | 'either' = 'cardinal'): number | undefined {
    const number = this.#numbers.get(this.at);
    if (!number || number.money || number.percent || number.times || number.upTo) return undefined;
    if (form !== 'either' && (form === 'ordinal') !== (number.ordinal ?? false)) return undefined;
    if (!Number.isInteger(number.value) || number.value < low || number.value > high) return undefined;
    this.at = number.end;
    return number.value;
  }

  /** 2024 or "dos mil veinticuatro", but not 2,024 or "dos mil". */
  year(): number | undefined {
    const isDigits = /^\d{4}$/.test(this.word);
    if (!isDigits && /\d/.test(this.word)) return undefined;
    return this.integer(isDigits ? 1900 : 2001, isDigits ? 2100 : 2099);
  }

  /** The year that two digits stand for: the nearest that is not far ahead. */
  fullYear(digits: string): number {
    if (digits.length > 2) return Number(digits);
    const year = 2000 + Number(digits);
    return year > Number(this.today.slice(0, 4)) + 10 ? year - 100 : year;
  }
}
