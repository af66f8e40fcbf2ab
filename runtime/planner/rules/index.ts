// The steps around the reading of a question, for what the user has said of their accounts.
import type { Asked, Outcome, Read } from '../api.ts';
import { readWithBudgets } from '../budget/read.ts';
import { distinctParts } from '../inspect.ts';
import type { Plan } from '../plan.ts';
import { byDocument } from './documents.ts';
import { withFiscalGroupings } from './fiscal.ts';
import { includedIn } from './including.ts';
import { asToMargin } from './margin.ts';
import { withoutSharesOfRatios } from './ratios.ts';
import { countingDocuments, countingSubsetRows } from './subsets.ts';

export function readUnderRules(asked: Asked, read: Read): Outcome {
  const { catalog, question, memory } = asked;
  const { including, rest = question } = includedIn(question, catalog) ?? {};
  const outcome = readWithBudgets(asToMargin({ ...asked, question: rest }), read);
  function ruled(given: Plan): Plan {
    // A follow-up may say again what the last question said.
    const dated = withFiscalGroupings(catalog, { ...given, where: distinctParts(given.where) }, question);
    const ofRows = countingSubsetRows(catalog, withoutSharesOfRatios(catalog, dated));
    const plan = byDocument(countingDocuments(catalog, ofRows, question), asked);
    return including ? { ...plan, including } : plan;
  }

  // "¿E incluyendo los abonos?" asks the last question again.
  const again = including && !/[\p{L}\d]{4}/u.test(rest) ? memory?.plan : undefined;
  const { lang } = outcome;
  const remembered = (plan: Plan) => ({ plan, memory: { lang, plan } });
  if (again) return { kind: 'plan', confidence: 1, warnings: [], lang, ...remembered(ruled(again)) };
  if (outcome.kind === 'plan') return { ...outcome, ...remembered(ruled(outcome.plan)) };
  const { offered } = outcome.memory;
  return offered ? { ...outcome, memory: { ...outcome.memory, offered: offered.map(ruled) } } : outcome;
}
