// A GGUF that is loaded in this process. It does one job at a time.
import {
  type ChatHistoryItem,
  type ChatWrapper,
  type GbnfJsonSchema,
  InputLookupTokenPredictor,
  JinjaTemplateChatWrapper,
  type LlamaContext,
  type LlamaContextSequence,
  LlamaGrammarEvaluationState,
  type LlamaModel,
  resolveChatWrapper,
  type Token,
} from 'node-llama-cpp';
import type { ChatMessage } from '../../contracts/calls/model.ts';
import { cancelled, errorInfo } from '../../contracts/errors.ts';
import { type Abilities, type Input, instructed, likeliest, type Output, type Watch } from '../engine.ts';
import { promptTooLong, unusableSchema } from '../problems.ts';
import { probabilitiesOf } from './choose.ts';
import { forGrammar } from './grammar.ts';
import { loadContext, SEQUENCES } from './load.ts';
import { TextStream } from './stream.ts';

/** A prompt is refused unless this many tokens of its reply fit too. */
const LEAST_ROOM = 256;

export class LoadedModel implements Abilities {
  readonly #context: LlamaContext;
  readonly #model: LlamaModel;
  readonly #template: ChatWrapper;
  /** By the first message of what each has evaluated, the least recently used first. */
  readonly #sequences = new Map<string, LlamaContextSequence>();
  readonly #promptLookup: boolean;

  static async open(path: string, { promptLookup = false } = {}): Promise<LoadedModel> {
    return new LoadedModel(await loadContext(path), promptLookup);
  }

  private constructor(context: LlamaContext, promptLookup: boolean) {
    this.#context = context;
    this.#model = context.model;
    this.#template = templateOf(context.model);
    this.#promptLookup = promptLookup;
  }

  async load(): Promise<Output<'load'>> {
    return {};
  }

  async generate({ messages, maxTokens, stop, schema }: Input<'generate'>, { signal, onText }: Watch) {
    const prompt = this.tokensOf(messages);
    const room = this.#roomAfter(prompt, Math.min(maxTokens, LEAST_ROOM));
    const grammarEvaluationState = schema && (await this.#grammarFor(schema));
    const sequence = this.#sequenceFor(messages);
    const stream = new TextStream(this.#model, stop, onText);
    let left = Math.min(maxTokens, room);
    for await (const token of sequence.evaluate(await catchUp(sequence, prompt, signal), { grammarEvaluationState })) {
      if (signal.aborted) throw cancelled();
      stream.push(token);
      if (stream.stopped || --left === 0) break;
    }
    return { text: stream.end(), truncated: left === 0 };
  }

  async choose({ messages, options }: Input<'choose'>, { signal }: Watch) {
    const prompt = this.tokensOf(instructed(messages, `Reply with exactly one of: ${options.join(' | ')}`));
    const replies = options.map((option) => this.#model.tokenize(option, false, 'trimLeadingSpace'));
    this.#roomAfter(prompt, Math.max(...replies.map((reply) => reply.length)));
    const sequence = this.#sequenceFor(messages);
    const nextTokens = async (written: Token[]) => {
      const rest = await catchUp(sequence, [...prompt, ...written], signal);
      const results = await sequence.controlledEvaluate([
        ...rest.slice(0, -1),
        [rest.at(-1) as Token, WHOLE_DISTRIBUTION],
      ]);
      return results.at(-1)?.next.probabilities ?? new Map();
    };
    return likeliest(await probabilitiesOf(replies, nextTokens));
  }

  /** The prompt in the model's own chat template. A message's text is never read as the template's special tokens. */
  tokensOf(messages: ChatMessage[]): Token[] {
    const chatHistory = messages.map(
      ({ role, content }): ChatHistoryItem =>
        role === 'assistant' ? { type: 'model', response: [content] } : { type: role, text: content },
    );
    chatHistory.push({ type: 'model', response: [] });
    const tokens = this.#template.generateContextState({ chatHistory }).contextText.tokenize(this.#model.tokenizer);
    const { bos, shouldPrependBosToken } = this.#model.tokens;
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  }

  async close(): Promise<void> {
    await this.#model.llama.dispose();
  }

  #roomAfter(prompt: Token[], least: number): number {
    const room = this.#context.contextSize - prompt.length - 1;
    if (room < least) throw promptTooLong();
    return room;
  }

  #sequenceFor(messages: ChatMessage[]): LlamaContextSequence {
    const opening = messages[0]?.content ?? '';
    const isFull = this.#sequences.size === SEQUENCES && !this.#sequences.has(opening);
    const [oldest = ''] = this.#sequences.keys();
    const reused = isFull ? oldest : opening;
    const tokenPredictor = this.#promptLookup ? new InputLookupTokenPredictor(LOOKUP) : undefined;
    const sequence = this.#sequences.get(reused) ?? this.#context.getSequence({ tokenPredictor });
    this.#sequences.delete(reused);
    this.#sequences.set(opening, sequence);
    return sequence;
  }

  async #grammarFor(schema: Record<string, unknown>): Promise<LlamaGrammarEvaluationState> {
    try {
      const grammar = await this.#model.llama.createGrammarForJsonSchema<GbnfJsonSchema>(forGrammar(schema));
      return new LlamaGrammarEvaluationState({ model: this.#model, grammar });
    } catch (error) {
      throw unusableSchema(errorInfo(error).message);
    }
  }
}

const LOOKUP = { patternLength: { min: 2 }, predictionLength: { max: 3 } };
const WHOLE_DISTRIBUTION = { generateNext: { probabilities: true, options: { temperature: 1, topK: 0, topP: 1 } } };

function templateOf(model: LlamaModel): ChatWrapper {
  const template = model.fileInfo.metadata.tokenizer?.chat_template;
  try {
    if (template) return new JinjaTemplateChatWrapper({ template, tokenizer: model.tokenizer, reasoning: false });
  } catch {
    // The library then picks the nearest template that it knows.
  }
  return resolveChatWrapper(model);
}

/**
 * Keeps what the sequence has already evaluated of the prompt, and evaluates all but the last batch of the rest,
 * stopping between batches if cancelled. Gives that last batch, which is never empty.
 */
async function catchUp(sequence: LlamaContextSequence, prompt: Token[], signal: AbortSignal): Promise<Token[]> {
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  const rest = prompt.slice(sequence.nextTokenIndex);
  const { batchSize } = sequence.context;
  while (rest.length > batchSize && !signal.aborted) {
    await sequence.evaluateWithoutGeneratingNewTokens(rest.splice(0, batchSize));
  }
  if (signal.aborted) throw cancelled();
  return rest;
}
