import type { LlamaModel, Token } from 'node-llama-cpp';

const INCOMPLETE_CHARACTER = '\uFFFD';
const LONGEST_CHARACTER_IN_TOKENS = 4;

/** Turns tokens into text, holding back half a character and whatever may be the start of a stop string. */
export class TextStream {
  text = '';
  stopped = false;
  readonly #model: LlamaModel;
  readonly #stops: string[];
  readonly #onText: ((text: string) => void) | undefined;
  #decoded: Token[] = [];
  #pending: Token[] = [];
  #sent = 0;

  constructor(model: LlamaModel, stops: string[], onText?: (text: string) => void) {
    this.#model = model;
    this.#stops = stops.filter(Boolean);
    this.#onText = onText;
  }

  push(token: Token): void {
    this.#pending.push(token);
    const piece = this.#model.detokenize(this.#pending, false, this.#decoded);
    if (piece.endsWith(INCOMPLETE_CHARACTER) && this.#pending.length < LONGEST_CHARACTER_IN_TOKENS) return;
    this.#decoded = [...this.#decoded.slice(-3), ...this.#pending];
    this.#pending = [];
    this.text += piece;

    const stopAt = Math.min(...this.#stops.map((stop) => this.text.indexOf(stop, this.#sent)).filter((at) => at >= 0));
    this.stopped = Number.isFinite(stopAt);
    if (this.stopped) this.text = this.text.slice(0, stopAt);
    this.#sendUpTo(this.#startOfPossibleStop());
  }

  end(): string {
    this.#sendUpTo(this.text.length);
    return this.text;
  }

  #startOfPossibleStop(): number {
    let at = this.#sent;
    while (at < this.text.length && !this.#stops.some((stop) => stop.startsWith(this.text.slice(at)))) at++;
    return at;
  }

  #sendUpTo(end: number): void {
    if (end > this.#sent) this.#onText?.(this.text.slice(this.#sent, end));
    this.#sent = end;
  }
}
