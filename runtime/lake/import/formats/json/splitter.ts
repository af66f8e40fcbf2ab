// Cuts JSON text into its records without holding it whole: the values of a JSON Lines file, or the items of a list.
import { checkLimit } from '../../limits.ts';
import { badFile } from '../../problems.ts';

export interface Piece {
  line: number;
  text: string;
}

const [LF, SPACE, QUOTE, COMMA, BACKSLASH] = [10, 32, 34, 44, 92];
const isOpening = (code: number) => code === 91 || code === 123;
const isClosing = (code: number) => code === 93 || code === 125;

export class JsonSplitter {
  readonly #file: string;
  /** The depth at which records begin: 1 inside a list, else 0. */
  readonly #level: number;
  #depth = 0;
  #line = 1;
  #inString = false;
  #isEscaped = false;
  #open: Piece | undefined;
  #between = '';

  constructor(file: string, inList: boolean) {
    this.#file = file;
    this.#level = inList ? 1 : 0;
  }

  split(block: string): Piece[] {
    const pieces: Piece[] = [];
    let from = 0;
    for (let at = 0; at < block.length; at++) {
      const code = block.charCodeAt(at);
      if (code === LF) this.#line++;
      if (this.#inString) {
        if (code === LF) throw invalidJson(this.#file, this.#line - 1);
        this.#inString = this.#isEscaped || code !== QUOTE;
        this.#isEscaped = !this.#isEscaped && code === BACKSLASH;
      } else if (isOpening(code)) {
        if (this.#depth++ === this.#level) [this.#open, from] = [{ line: this.#line, text: '' }, at];
        checkLimit('nesting', this.#depth, this.#file, this.#line);
      } else if (isClosing(code)) {
        if (--this.#depth < 0) throw invalidJson(this.#file, this.#line);
        if (this.#depth !== this.#level || !this.#open) continue;
        pieces.push({ line: this.#open.line, text: this.#open.text + block.slice(from, at + 1) });
        this.#open = undefined;
      } else if (this.#open) this.#inString = code === QUOTE;
      else if (code > SPACE && code !== COMMA) this.#passNull(block.charAt(at));
    }
    if (this.#open) this.#open.text += block.slice(from);
    checkLimit('wholeBytes', this.#open?.text.length ?? 0, this.#file, this.#open?.line);
    return pieces;
  }

  end(): void {
    if (this.#between !== '') throw invalidJson(this.#file, this.#line);
    if (this.#depth === 0) return;
    const line = this.#open?.line ?? 1;
    throw badFile(
      'truncated',
      this.#file,
      `is cut short: the JSON that starts on line ${line} never ends`,
      `está incompleto: el JSON que empieza en la línea ${line} no termina`,
    );
  }

  /** Between records there may be nulls, and nothing else. */
  #passNull(character: string): void {
    this.#between += character;
    if (!'null'.startsWith(this.#between)) throw invalidJson(this.#file, this.#line);
    if (this.#between === 'null') this.#between = '';
  }
}

export function invalidJson(file: string, line: number) {
  return badFile(
    'damaged',
    file,
    `is not valid JSON records: see what starts on line ${line}`,
    `no contiene registros JSON válidos: revisa lo que empieza en la línea ${line}`,
  );
}
