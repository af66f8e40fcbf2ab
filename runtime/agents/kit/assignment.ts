// What a supervisor sends to a worker, as a data part beside the request's text.
import { z } from 'zod';
import { answer, askRequest } from '../../contracts/answer.ts';
import type { Hop } from '../../contracts/caller.ts';
import { VentanaError } from '../../contracts/errors.ts';
import { teamMessage } from '../../contracts/team.ts';
import { validate } from '../../contracts/validate.ts';

const assignment = askRequest.extend({
  /** The conversation so far, as much of it as the team passes on. */
  messages: z.array(teamMessage).optional(),
  /** The team's system prompt. */
  instructions: z.string().optional(),
  /** The answer to work from: the step before's, or the last turn's. */
  findings: answer.optional(),
  /** What this worker gave as `memory` last time. */
  memory: z.unknown().optional(),
  fallback: z.string().optional(),
  /** The teams that are waiting for this work, outermost first. */
  chain: z.array(z.string()).optional(),
});
export type Assignment = z.infer<typeof assignment>;

/** A model is a path or a URL, so only the user may name one: in a request, or in a team that then passes it on. */
export function readAssignment({ text, data }: { text: string; data: object }, { caller, sender }: Hop): Assignment {
  const given = validate(assignment, { question: text, ...data });
  const isFromOutside = caller.kind !== 'owner' && sender === caller.id;
  if (isFromOutside && (given.model ?? given.fallback) !== undefined) {
    throw new VentanaError('forbidden', 'Only the user may choose the model.');
  }
  return given;
}
