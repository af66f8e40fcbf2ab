// The language model, and its files.
import { z } from 'zod';
import { type CallDefinition, nothing, typed } from '../definition.ts';

export const chatMessage = z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string() });
export type ChatMessage = z.infer<typeof chatMessage>;

/** With no `model` or `fallback`, those of the settings. */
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
  /** Too small to be of real use: it stands in while no better one is installed. */
  stand_in: boolean;
}

const modelId = z.object({ id: z.string() });

export const modelCalls = {
  /** Streams `text` progress. */
  'model.generate': {
    service: 'model',
    access: 'inside',
    params: prompt.extend({ max_tokens: z.int().min(1).default(256), stop: z.array(z.string()).default([]) }),
    result: typed<{ text: string; model: string }>(),
  },
  'model.choose': {
    service: 'model',
    access: 'inside',
    params: prompt.extend({ options: z.array(z.string()).min(1) }),
    result: typed<{ index: number; probabilities: number[]; model: string }>(),
  },
  /** Fills a JSON Schema under a grammar. */
  'model.fill': {
    service: 'model',
    access: 'inside',
    params: prompt.extend({ schema: z.record(z.string(), z.unknown()) }),
    result: typed<{ value: unknown; model: string }>(),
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
