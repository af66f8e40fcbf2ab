// Splits delimited text into rows. Unlike a library's parser, it knows each row's line, and can pass over the lines
// that match a pattern without taking them apart, which is what makes large files quick.
import type { Row, Run } from '../source.ts';

const [LF, CR, SPACE, QUOTE, BACKSLASH, EQUALS] = [10, 13, 32, 34, 92, 61];

/** So that a line of any great length is taken apart, and its cells are held to their limit. */
export const LONGEST_RUN = 1_000_000;

export class RecordSplitter {
  readonly #separator: string;
  readonly #separatorCode: number;
  #text = '';
  #at = 0;
  #isLast = false;
  /** The line on which the next row starts. */
  line = 1;

  constructor(separator: string) {
    this.#separator = separator;
    this.#separatorCode = separator.charCodeAt(0);
  }

  /** How much text awaits the end of its row. After the last block, any means that a quote was never closed. */
  get pending(): number {
    return this.#text.length - this.#at;
  }

  /** The rows that `block` completes. `shortcut` is sticky, and matches one whole line. */
  split(block: string, isLast: boolean, shortcut?: RegExp): (Row | Run)[] {
    this.#text = this.#text.slice(this.#at) + block;
    this.#at = 0;
    this.#isLast = isLast;
    const items: (Row | Run)[] = [];
    const pattern = this.#text.length <= LONGEST_RUN ? shortcut : undefined;
    while (this.pending > 0) {
      const item = (pattern && this.#run(pattern)) ?? this.#row();
      if (!item) break;
      items.push(item);
    }
    return items;
  }

  #run(shortcut: RegExp): Run | undefined {
    const [text, from] = [this.#text, this.#at];
    let [to, count] = [from, 0];
    shortcut.lastIndex = from;
    for (; shortcut.test(text); count++) to = shortcut.lastIndex;
    if (count === 0) return undefined;
    const run = { line: this.line, text: text.slice(from, to), count };
    this.#at = to;
    this.line += count;
    return run;
  }

  #row(): Row | undefined {
    const text = this.#text;
    const cells: string[] = [];
    let innerLines = 0;
    let at = this.#at;
    for (; ; at++) {
      const opening = this.#openingQuote(at);
      const closing = opening < 0 ? 'none' : this.#closingQuote(opening);
      if (closing === 'unseen') return undefined;
      if (closing === 'none') {
        const end = this.#endOfField(at);
        cells.push(text.slice(at, end));
        at = end;
      } else {
        const inner = text.slice(opening + 1, closing);
        innerLines += inner.match(/\r\n?|\n/g)?.length ?? 0;
        cells.push(unescapeQuotes(inner));
        at = this.#endOfField(closing + 1);
      }
      if (text.charCodeAt(at) !== this.#separatorCode) break;
    }
    const mayGoOn = at >= text.length || (text.charCodeAt(at) === CR && at + 1 === text.length);
    if (mayGoOn && !this.#isLast) return undefined;
    const end = Math.min(text.length, at + (text.startsWith('\r\n', at) ? 2 : 1));
    const row = { line: this.line, cells, raw: text.slice(this.#at, end) };
    this.#at = end;
    this.line += 1 + innerLines;
    return row;
  }

  #endOfField(from: number): number {
    const [text, separator] = [this.#text, this.#separatorCode];
    let at = from;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === separator || code === LF || code === CR) break;
    }
    return at;
  }

  #afterSpaces(from: number): number {
    let at = from;
    while (this.#separator !== ' ' && this.#text.charCodeAt(at) === SPACE) at++;
    return at;
  }

  /** Padding may come before it, or the `=` by which ="007" keeps its zeros in a spreadsheet. */
  #openingQuote(from: number): number {
    const at = this.#text.charCodeAt(from) === EQUALS ? from + 1 : this.#afterSpaces(from);
    return this.#text.charCodeAt(at) === QUOTE ? at : -1;
  }

  #endsField(quote: number): boolean {
    const next = this.#afterSpaces(quote + 1);
    return this.#endOfField(next) === next;
  }

  /** `none` when the field only begins with a quote, as in `"Big" box`, and is to be taken as it stands. */
  #closingQuote(opening: number): number | 'none' | 'unseen' {
    const text = this.#text;
    let strayQuotes = 0;
    for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
      const isEscaped = text.charCodeAt(at - 1) === BACKSLASH;
      const isDoubled = text.charCodeAt(at + 1) === QUOTE;
      // In `"a \"b\""` the last two quotes are not a doubled one: an earlier \" shows how this field escapes.
      const closesEscaped = isEscaped && isDoubled && strayQuotes % 2 === 1;
      if (isDoubled && !closesEscaped) at++;
      else if (!closesEscaped && this.#endsField(at)) return at;
      else if (isEscaped) strayQuotes++;
      else return 'none';
    }
    return 'unseen';
  }
}

function unescapeQuotes(inner: string): string {
  if (!inner.includes('"')) return inner;
  // A spreadsheet's ="007", itself in quotes.
  if (/^=""\d+""$/.test(inner)) return inner.slice(3, -2);
  const doublesItsQuotes = !inner.replaceAll('""', '').includes('"');
  return inner.replaceAll(doublesItsQuotes ? '""' : '\\"', '"');
}
