// What helps the user to ask, and to read an answer.
import { z } from 'zod';
import { singleAnswer } from '../answer.ts';
import { type CallDefinition, typed } from '../definition.ts';
import { language } from '../language.ts';
import type { NamedPeriod } from './board.ts';

export interface Completion {
  /** Takes the place of the question's last `replaces` characters. */
  text: string;
  replaces: number;
  kind: 'table' | 'column' | 'measure' | 'value';
  detail: string;
}

export const assistCalls = {
  /** Questions about the user's own data, each of which the planner answers. */
  'assist.suggest': {
    service: 'agents',
    access: 'owner',
    params: z.object({ lang: language, table: z.string().optional(), limit: z.int().min(1).max(50).default(6) }),
    result: typed<string[]>(),
  },
  'assist.complete': {
    service: 'agents',
    access: 'owner',
    params: z.object({ text: z.string() }),
    result: typed<Completion[]>(),
  },
  /** The one period that some words name, in either language. Fails with `invalid_period`. */
  'assist.period': {
    service: 'agents',
    access: 'owner',
    params: z.object({ words: z.string().max(200), lang: language.default('en'), today: z.iso.date().optional() }),
    result: typed<NamedPeriod>(),
  },
  /** The model's freer wording, streamed as `text` progress once checked against the rows. Null if none passed. */
  'assist.reword': {
    service: 'agents',
    access: 'owner',
    params: z.object({ question: z.string(), answer: singleAnswer }),
    result: typed<{ text: string | null; model: string }>(),
  },
} as const satisfies Record<string, CallDefinition>;
