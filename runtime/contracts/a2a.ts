// A2A 1.0's messages, tasks and cards in their JSON form, as they travel inside the hub.
import { z } from 'zod';

const metadata = z.record(z.string(), z.unknown());

export const part = z.looseObject({
  text: z.string().optional(),
  data: z.unknown().optional(),
  mediaType: z.string().optional(),
});
export type Part = z.infer<typeof part>;

export const message = z.looseObject({
  messageId: z.string().min(1),
  role: z.enum(['ROLE_USER', 'ROLE_AGENT']),
  parts: z.array(part),
  contextId: z.string().optional(),
  taskId: z.string().optional(),
  /** `skill` picks one of the recipient's skills. */
  metadata: metadata.optional(),
});
export type Message = z.infer<typeof message>;

export type TaskState =
  | 'TASK_STATE_SUBMITTED'
  | 'TASK_STATE_WORKING'
  | 'TASK_STATE_COMPLETED'
  | 'TASK_STATE_FAILED'
  | 'TASK_STATE_CANCELED'
  | 'TASK_STATE_INPUT_REQUIRED'
  | 'TASK_STATE_REJECTED'
  | 'TASK_STATE_AUTH_REQUIRED';

export interface Artifact {
  artifactId: string;
  name?: string;
  parts: Part[];
}

export interface Task {
  id: string;
  contextId: string;
  status: { state: TaskState; message?: Message; timestamp?: string };
  artifacts?: Artifact[];
  history?: Message[];
  metadata?: Record<string, unknown>;
}

export const sendMessageParams = z.object({ tenant: z.string().min(1), message });
export type SendMessageParams = z.infer<typeof sendMessageParams>;

export const agentSkill = z.looseObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  tags: z.array(z.string()).default([]),
  examples: z.array(z.string()).default([]),
});
export type AgentSkill = z.infer<typeof agentSkill>;

export const agentCard = z.looseObject({
  name: z.string().min(1),
  description: z.string(),
  version: z.string(),
  supportedInterfaces: z.array(z.looseObject({ url: z.string(), protocolBinding: z.string() })).default([]),
  capabilities: z.looseObject({ streaming: z.boolean().optional(), pushNotifications: z.boolean().optional() }),
  defaultInputModes: z.array(z.string()),
  defaultOutputModes: z.array(z.string()),
  skills: z.array(agentSkill),
});
export type AgentCard = z.infer<typeof agentCard>;

export { dataOf, partsOf, textOf } from './a2a-parts.ts';
