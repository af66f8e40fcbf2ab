// Each caller has their own conversations, and sees no one else's.
import { z } from 'zod';
import type { Answer } from '../answer.ts';
import { type CallDefinition, nothing, typed } from '../definition.ts';

export interface Turn {
  id: string;
  asked_at: string;
  question: string;
  /** With at most its first 1,000 rows. */
  answer: Answer;
  /** What the supervisor needs in order to go on from this turn. */
  memory?: unknown;
}

export interface ConversationSummary {
  id: string;
  title: string;
  updated_at: string;
  turns: number;
}

const conversationId = z.object({ id: z.string() });

export const conversationCalls = {
  /** Most recent first. */
  'conversations.list': {
    service: 'broker',
    access: 'owner',
    params: z.object({ search: z.string().optional(), limit: z.int().min(1).default(200) }),
    result: typed<ConversationSummary[]>(),
  },
  /** Oldest first; with `last`, only that many from the end. */
  'conversations.turns': {
    service: 'broker',
    access: 'inside',
    params: conversationId.extend({ last: z.int().min(0).optional() }),
    result: typed<Turn[]>(),
  },
  'conversations.append': {
    service: 'broker',
    access: 'inside',
    params: conversationId.extend({ turn: typed<Turn>() }),
    result: nothing,
  },
  'conversations.rename': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: conversationId.extend({ title: z.string().trim().min(1).max(200) }),
    result: nothing,
  },
  'conversations.delete': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: conversationId,
    result: nothing,
  },
} as const satisfies Record<string, CallDefinition>;
