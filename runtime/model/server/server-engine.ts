// A model that an OpenAI-compatible server runs, named as `URL#model`.
import { type Engine, type Input, instructed, likeliest, normalized, type Watch } from '../engine.ts';
import { serverFailed } from '../problems.ts';
import { readerOf } from '../structure.ts';
import { ServerApi } from './api.ts';

/** Servers report at most twenty alternatives to a token. */
const LETTERS = [...'ABCDEFGHIJKLMNOPQRST'];

export class ServerEngine implements Engine {
  readonly #api: ServerApi;
  #model: string;

  constructor(address: URL) {
    this.#api = new ServerApi(address);
    this.#model = decodeURIComponent(address.hash.slice(1));
  }

  /** With no name after `#`, takes the first model that the server offers. */
  async load(_: object, { signal }: Watch) {
    const offered = await this.#api.models(signal);
    this.#model ||= offered[0] ?? '';
    if (offered.some((id) => id === this.#model || id === `${this.#model}:latest`)) return {};
    throw serverFailed(this.#api.base, `it has no model "${this.#model}" (it offers ${offered.join(', ') || 'none'})`);
  }

  async generate({ messages, maxTokens, stop, schema }: Input<'generate'>, watch: Watch) {
    const format = schema && { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } };
    const body = { ...(await this.#common(watch)), messages, max_tokens: maxTokens, stop, response_format: format };
    let text = '';
    let finish: string | undefined;
    await this.#api.stream(body, watch.signal, ({ delta, finish_reason }) => {
      finish = finish_reason ?? finish;
      if (!delta?.content) return;
      text += delta.content;
      watch.onText?.(delta.content);
    });
    if (!finish) throw serverFailed(this.#api.base, 'its reply ended early');
    return { text, truncated: finish === 'length' };
  }

  async choose(input: Input<'choose'>, watch: Watch) {
    const weights = input.options.length <= LETTERS.length ? await this.#weighLetters(input, watch) : [];
    if (weights.some((weight) => weight > 0)) return likeliest(normalized(weights));
    return { index: await this.#chooseUnderGrammar(input, watch), probabilities: [] };
  }

  async close(): Promise<void> {}

  async #common(watch: Watch) {
    if (!this.#model) await this.load({}, watch);
    return { model: this.#model, temperature: 0 };
  }

  /** A server gives the probabilities of one token, so each option gets a letter. */
  async #weighLetters({ messages, options }: Input<'choose'>, watch: Watch): Promise<number[]> {
    const menu = options.map((option, i) => `${LETTERS[i]}. ${option}`).join('\n');
    const request = { messages: instructed(messages, `${menu}\nReply with one letter.`), max_tokens: 1 };
    const body = { ...(await this.#common(watch)), ...request, logprobs: true, top_logprobs: LETTERS.length };
    const alternatives = (await this.#api.complete(body, watch.signal))?.logprobs?.content?.[0]?.top_logprobs ?? [];
    return options.map((_, i) =>
      alternatives.reduce((sum, { token, logprob }) => sum + (token.trim() === LETTERS[i] ? Math.exp(logprob) : 0), 0),
    );
  }

  async #chooseUnderGrammar({ messages, options }: Input<'choose'>, { signal }: Watch): Promise<number> {
    const schema = { type: 'object', properties: { choice: { enum: options } }, required: ['choice'] };
    const asked = instructed(messages, `Choose one of: ${options.join(' | ')}`);
    const { text } = await this.generate({ messages: asked, maxTokens: 256, stop: [], schema }, { signal });
    const { choice } = (await readerOf(schema))(text) as { choice: string };
    return options.indexOf(choice);
  }
}
