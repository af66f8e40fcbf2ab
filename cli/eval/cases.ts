// The user's questions, each with the SQL that answers it.
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { errorInfo, VentanaError } from '../../runtime/contracts/errors.ts';
import { validate } from '../../runtime/contracts/validate.ts';
import { openInput } from '../files.ts';

const line = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  question: z.string().trim().min(1),
  sql: z.string().min(1).optional(),
  /** For a question that the data cannot answer. */
  expect: z.literal('decline').optional(),
  /** Whether the rows must come in the reference's order. */
  ordered: z.boolean().default(false),
  /** Questions asked first, in the same conversation. */
  before: z.array(z.string()).default([]),
});

export type Case = z.infer<typeof line> & { id: string | number; line: number };

export async function readCases(path: string): Promise<Case[]> {
  const lines = (await text(await openInput(path))).split('\n').map((one) => one.trim());
  const cases = lines.flatMap((json, i) => (json === '' ? [] : [parseCase(json, i + 1, path)]));
  if (cases.length === 0) throw new VentanaError('bad_cases', `${path} holds no questions.`);
  return cases;
}

function parseCase(json: string, number: number, path: string): Case {
  try {
    const one = validate(line, JSON.parse(json));
    if (!one.sql && !one.expect) throw new Error('it needs "sql", or "expect": "decline"');
    return { ...one, id: one.id ?? number, line: number };
  } catch (error) {
    const why = error instanceof SyntaxError ? 'it is not JSON' : errorInfo(error).message;
    throw new VentanaError('bad_cases', `${path}, line ${number}: ${why}.`);
  }
}
