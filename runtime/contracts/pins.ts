// From an answer to its pin, and from a pin to the request that computes it again.
import type { AskRequest, SingleAnswer } from './answer.ts';
import type { Pin } from './calls/board.ts';
import type { Period } from './import.ts';

const YEAR = /\b(19|20)\d\d\b/;

export function pinOf(question: string, { audit_id: id, plan, sql, lang, chips = [] }: SingleAnswer): Pin {
  // A question may be a follow-up, so its chips say what the figures are. The board may give it other periods.
  const lasting = chips.filter(({ kind, label }) => kind === 'filter' || (kind !== 'period' && !YEAR.test(label)));
  const title = lasting.map(({ label }) => label).join(' · ') || question;
  return { id, title, request: { question, lang, ...(plan === undefined ? { sql: sql ?? '' } : { plan }) } };
}

export function requestOf({ request, own_period }: Pin, period: Period | null): AskRequest {
  return period && !own_period ? { ...request, period: { from: period.from, to: period.to } } : request;
}
