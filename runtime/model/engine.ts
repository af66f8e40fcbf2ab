// What a model can be asked to do, whether it runs in llama.cpp or on a server.
import type { ChatMessage } from '../contracts/calls/model.ts';

export interface Jobs {
  /** Only makes sure that the model can be used. */
  load: { input: object; output: object };
  generate: {
    input: { messages: ChatMessage[]; maxTokens: number; stop: string[]; schema?: Record<string, unknown> };
    output: { text: string; truncated: boolean };
  };
  choose: {
    input: { messages: ChatMessage[]; options: string[] };
    output: { index: number; probabilities: number[] };
  };
}

export type JobKind = keyof Jobs;
export type Input<Kind extends JobKind> = Jobs[Kind]['input'];
export type Output<Kind extends JobKind> = Jobs[Kind]['output'];

export interface Watch {
  signal: AbortSignal;
  onText?: (text: string) => void;
}

export type Abilities = { [Kind in JobKind]: (input: Input<Kind>, watch: Watch) => Promise<Output<Kind>> };

export interface Engine extends Abilities {
  close(): Promise<void>;
}

export function perform<Kind extends JobKind>(model: Abilities, kind: Kind, input: Input<Kind>, watch: Watch) {
  return model[kind](input, watch);
}

/** The messages, with one more instruction at the end of the user's turn. */
export function instructed(messages: ChatMessage[], instruction: string): ChatMessage[] {
  const last = messages.at(-1);
  if (last?.role !== 'user') return [...messages, { role: 'user', content: instruction }];
  return messages.with(-1, { role: 'user', content: `${last.content}\n\n${instruction}` });
}

export function likeliest(probabilities: number[]): Output<'choose'> {
  return { index: probabilities.indexOf(Math.max(...probabilities)), probabilities };
}

/** Shares of 1 in proportion to the weights; equal ones if all are 0. */
export function normalized(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}
