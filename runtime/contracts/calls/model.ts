// The language model, and its files.
import { z } from 'zod';
import { type CallDefinition, nothing, typed } from '../definition.ts';

export const chatMessage = z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string() });
export type ChatMessage = z.infer<typeof chatMessage>;

/** With no `model` or `fallback`, those of the settings. The same id in both means no fallback. */
const prompt = z.object({
  messages: z.array(chatMessage).min(1),
  model: z.string().optional(),
  fallback: z.string().optional(),
});

export interface ModelInfo {
  id: string;
  name: string;
  bytes: number | null;
  installed: boolean;
  chosen: boolean;
  /** It takes over when the chosen one fails. */
  fallback: boolean;
  /** Too small to be of real use: it stands in while no better one is installed. */
  stand_in: boolean;
}

/** Which model did the work. */
export interface ServedBy {
  model: string;
  stand_in: boolean;
  /** The model that was asked first, when it failed and this one took over. */
  replaced?: string;
}

const modelId = z.object({ id: z.string() });

export const modelCalls = {
  /** Streams `text` progress. A `note` means that a fallback took over, and that the text starts again. */
  'model.generate': {
    service: 'model',
    access: 'inside',
    params: prompt.extend({ max_tokens: z.int().min(1).default(256), stop: z.array(z.string()).default([]) }),
    result: typed<ServedBy & { text: string; truncated: boolean }>(),
  },
  /** `probabilities` is empty when a server does not report them. */
  'model.choose': {
    service: 'model',
    access: 'inside',
    params: prompt.extend({ options: z.array(z.string()).min(1) }),
    result: typed<ServedBy & { index: number; probabilities: number[] }>(),
  },
  /** Fills a JSON Schema under a grammar. */
  'model.fill': {
    service: 'model',
    access: 'inside',
    params: prompt.extend({ schema: z.record(z.string(), z.unknown()) }),
    result: typed<ServedBy & { value: unknown }>(),
  },
  'models.list': { service: 'model', access: 'inside', params: nothing, result: typed<ModelInfo[]>() },
  /** Reports `work` progress in bytes. A cancelled fetch resumes. */
  'models.fetch': { service: 'model', access: 'owner', params: modelId, result: typed<ModelInfo>() },
  /** Checks that the model can be used, then makes it the chosen one, or the fallback. */
  'models.use': {
    service: 'model',
    access: 'owner',
    changes: true,
    params: modelId.extend({ as_fallback: z.boolean().optional() }),
    result: typed<ModelInfo>(),
  },
  'models.remove': { service: 'model', access: 'owner', changes: true, params: modelId, result: nothing },
} as const satisfies Record<string, CallDefinition>;
