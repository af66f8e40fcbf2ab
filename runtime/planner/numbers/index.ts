// The numbers of a question, in digits, in words or in both.
import type { Language } from '../../contracts/language.ts';
import { Cursor, Phrases } from '../cursor.ts';
import type { Span, Token } from '../tokens.ts';
import { parseDigits } from './digits.ts';
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import { measureIn } from './measures.ts';

export interface NumberSpan extends Span {
  value: number;
  /** The other end of "10-20", which is one token. */
  upTo?: number;
  ordinal?: boolean;
  percent?: boolean;
  money?: boolean;
  /** "Twice", "tres veces". */
  times?: boolean;
  /** The unit that its own words hold, as those of "half an hour" do. */
  unit?: 'hour';
}

type Read = Omit<NumberSpan, keyof Span>;

function byNumber(table: Record<string, string>): Phrases<number> {
  return new Phrases(Object.entries(table).map(([value, phrases]) => [phrases, Number(value)]));
}

function wordsOf(words: typeof es | typeof en) {
  return {
    cardinals: byNumber(words.cardinals),
    scales: byNumber(words.scales),
    wholes: byNumber(words.wholes),
    repeats: byNumber(words.repeats),
    factors: byNumber(words.factors),
    hours: byNumber(words.hours),
    closing: Phrases.of(words.closing),
    half: Phrases.of(words.half),
    comparing: Phrases.of(words.comparing),
    spokenMinus: Phrases.of(words.spokenMinus),
    ordinals: Phrases.byPlace(words.ordinals),
    ordinalDigits: new RegExp(`^(\\d{1,3})(?:${words.ordinalEndings})$`),
    and: Phrases.of(words.and),
    andAHalf: Phrases.of(words.andAHalf),
    of: Phrases.of(words.of),
    minus: Phrases.of(words.minus),
    percent: Phrases.of(words.percent),
    money: Phrases.of(words.money),
    times: Phrases.of(words.times),
  };
}

const WORDS = { es: wordsOf(es), en: wordsOf(en) };
const CURRENCY_SIGN = Phrases.of('€|$|£|us$');
const ORDINAL_SIGN = Phrases.of('°|.º|.ª|.°');
const SUFFIXES: Record<string, number> = { k: 1e3, mil: 1e3, m: 1e6, mm: 1e6, bn: 1e9 };

class NumberReader extends Cursor {
  readonly #lang: Language;
  readonly #words: (typeof WORDS)[Language];

  constructor(tokens: Token[], lang: Language) {
    super(tokens);
    this.#lang = lang;
    this.#words = WORDS[lang];
  }

  read(): Read | undefined {
    return this.attempt<Read>(
      () => this.#yardstick(),
      () => this.#ordinal(),
      () => this.#repeats(),
      () => this.#range(),
      () => this.#quantity(),
    );
  }

  #isCompared(): boolean {
    const { comparing } = this.#words;
    return [1, 2, 3].some((back) => comparing.at(this.tokens, this.at - back)?.end === this.at);
  }

  /** "Half" and "an hour" are numbers only where something is compared with them. */
  #yardstick(): Read | undefined {
    if (!this.#isCompared()) return this.#hoursOrMore();
    const hours = this.take(this.#words.hours);
    if (hours) return { value: hours, unit: 'hour' };
    if (this.attempt(() => this.take(this.#words.half) && measureIn(this.word))) return { value: 0.5 };
    const factor = this.take(this.#words.factors) ?? Number(this.match(/^(\d+(?:\.\d+)?)x$/)?.[0]);
    return factor ? { value: factor, times: true } : undefined;
  }

  /** In "an hour or more" the comparison comes after. */
  #hoursOrMore(): Read | undefined {
    // The "hour" of "1 hour" has a number already.
    const isCounted = this.word === 'hour' && this.tokens[this.at - 1]?.word !== 'an';
    const value = isCounted ? undefined : this.take(this.#words.hours);
    const isCompared = value && this.#words.closing.at(this.tokens, this.at);
    return isCompared ? { value, unit: 'hour' } : undefined;
  }

  #ordinal(): Read | undefined {
    const digits = this.attempt(
      () => this.match(this.#words.ordinalDigits)?.[0],
      () => {
        const number = this.match(/^(\d{1,2})$/)?.[0];
        return this.take(ORDINAL_SIGN) && number;
      },
    );
    const value = digits ? Number(digits) : this.take(this.#words.ordinals);
    return value ? { value, ordinal: true } : undefined;
  }

  #repeats(): Read | undefined {
    const value = this.take(this.#words.repeats);
    return value ? { value, times: true } : undefined;
  }

  #range(): Read | undefined {
    const [value, upTo] = (this.match(/^([\d.,]+)-([\d.,]+)$/) ?? []).map((end) =>
      parseDigits(String(end), this.#lang),
    );
    return value !== undefined && upTo !== undefined && value < upTo ? { value, upTo } : undefined;
  }

  #quantity(): Read | undefined {
    const words = this.#words;
    const isNegative = this.#minus();
    const hasSign = this.take(CURRENCY_SIGN);
    const size = this.attempt(
      () => this.#digits(),
      () => this.#spelled(),
    );
    if (size === undefined) return undefined;
    // Rounding undoes the error of scaling, as in 1.1 × 1000.
    const value = (Number.isInteger(size) ? size : Number(size.toPrecision(15))) * (isNegative ? -1 : 1);
    if (this.take(words.percent)) return { value, percent: true };
    if (this.take(words.times)) return { value, times: true };
    const hasCurrency = this.attempt(() => {
      if (size >= 1e6) this.take(words.of);
      return this.take(words.money);
    });
    return hasSign || hasCurrency ? { value, money: true } : { value };
  }

  /** A dash is a minus only when it touches what follows and not what precedes. */
  #minus(): boolean {
    const [before, sign, after] = [-1, 0, 1].map((offset) => this.tokens[this.at + offset]);
    const joinsWords = before?.kind !== 'sign' && before?.to === sign?.from;
    if (sign?.kind === 'sign' && (joinsWords || sign.to !== after?.from)) return false;
    return this.take(this.#words.minus) ?? (this.#isCompared() && this.take(this.#words.spokenMinus)) ?? false;
  }

  #digits(): number | undefined {
    const [digits = '', suffix] = this.match(/^(\d[\d.,]*)(k|mil|mm?|bn)?$/) ?? [];
    let value = parseDigits(digits, this.#lang);
    if (value === undefined) return undefined;
    if (suffix) return value * (SUFFIXES[suffix] ?? 1);
    // Thousands set apart by spaces: 10 000, 1 500 000.
    while (/^\d{1,3}$/.test(digits) && /^(0\d\d|\d00)$/.test(this.word))
      value = value * 1000 + Number(this.tokens[this.at++]?.word);
    const scale = this.tokens[this.at]?.text === 'M' && this.match(/m/) ? 1e6 : this.take(this.#words.scales);
    return scale ? (value + (this.take(this.#words.andAHalf) ? 0.5 : 0)) * scale : value;
  }

  /** Groups that each end in a smaller scale than the last: "dos millones | trescientos mil | quinientos". */
  #spelled(): number | undefined {
    const { scales, wholes, andAHalf } = this.#words;
    let total: number | undefined;
    let ceiling = Number.POSITIVE_INFINITY;
    for (;;) {
      const group = this.attempt(() => {
        if (total !== undefined && this.#lang === 'en') this.take(this.#words.and);
        const count = this.take(wholes) ?? this.#belowThousand();
        if (count === undefined) return undefined;
        const half = this.take(andAHalf) ? 0.5 : 0;
        const scale = this.take(scales) ?? 1;
        const value = (count + half + (scale > 1 && this.take(andAHalf) ? 0.5 : 0)) * scale;
        return value < ceiling ? { value, scale: scale > 1 ? scale : count % 1000 === 0 ? count : 0 } : undefined;
      });
      if (!group) return total;
      total = (total ?? 0) + group.value;
      ceiling = group.scale;
    }
  }

  #belowThousand(): number | undefined {
    const first = this.#belowHundred() ?? this.take(this.#words.cardinals);
    if (first === undefined) return undefined;
    const hundreds =
      first < 100 && this.attempt(() => this.take(this.#words.scales) === 100 || undefined) ? first * 100 : first;
    if (hundreds < 100) return first;
    const rest = this.attempt(() => {
      if (this.#lang === 'en') this.take(this.#words.and);
      const value = this.#belowHundred();
      return this.word === 'hundred' ? undefined : value;
    });
    return hundreds + (rest ?? 0);
  }

  #belowHundred(): number | undefined {
    const { cardinals, and } = this.#words;
    const below = (limit: number) => {
      const value = this.take(cardinals);
      return value !== undefined && value < limit ? value : undefined;
    };
    const tens = this.attempt(() => below(100));
    if (!tens || tens < 20 || tens % 10 > 0) return tens;
    const units = this.attempt(() => {
      if (this.word !== 'and') this.take(and);
      return below(10);
    });
    return tens + (units ?? 0);
  }
}

/** The thousands or millions that a number is said in, as "20k" and "dos millones" are. */
export function scaleOf(tokens: Token[], lang: Language, { start, end }: Span): number | undefined {
  for (let at = end - 1; at >= start; at--) {
    const suffix = /\d(\p{L}+)$/u.exec(tokens[at]?.word ?? '')?.[1] ?? '';
    const scale = WORDS[lang].scales.at(tokens, at)?.meaning ?? SUFFIXES[suffix];
    if (scale !== undefined && scale >= 1000) return scale;
  }
  return undefined;
}

/** Each number once, at its longest. "Un" and "one" give 1, although they may be articles. */
export function findNumbers(tokens: Token[], lang: Language): NumberSpan[] {
  const reader = new NumberReader(tokens, lang);
  const found: NumberSpan[] = [];
  while (reader.at < tokens.length) {
    const start = reader.at;
    const number = reader.read();
    if (number) found.push({ start, end: reader.at, ...number });
    else reader.at++;
  }
  return found;
}
