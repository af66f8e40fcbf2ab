// The steps that a plan takes once it is read, for what the user has said of their accounts.
import type { Asked, Outcome, Read } from '../api.ts';
import { readWithBudgets } from '../budget/read.ts';
import { withFiscalGroupings } from './fiscal.ts';

export function readUnderRules(asked: Asked, read: Read): Outcome {
  const outcome = readWithBudgets(asked, read);
  if (outcome.kind !== 'plan') return outcome;
  const plan = withFiscalGroupings(asked.catalog, outcome.plan, asked.question);
  return { ...outcome, plan, memory: { ...outcome.memory, plan } };
}
