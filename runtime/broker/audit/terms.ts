// What an entry can be found by. Words and filters share one inverted index, so that any mix of them is quick.
import type { AuditEntry, AuditFilter } from '../../contracts/audit.ts';
import { withoutCaseOrAccents } from '../../store/text.ts';

const UUID_OR_WORD = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\p{L}\p{N}]+/gu;

/** Ids that are made for each message, and that nobody looks for. */
const UNSEARCHED_FIELDS = new Set(['artifactId', 'sha256']);

export function wordsOf(text: string): string[] {
  return (withoutCaseOrAccents(text).match(UUID_OR_WORD) ?? []).map((word) => word.replaceAll('-', ''));
}

/** No word has an underscore. Two values may share a term, so a search also compares the value itself. */
function term(filter: 'conversation' | 'correlation' | 'agent' | 'outcome', value: string): string {
  return `${filter}_${wordsOf(value).join('')}`;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  if (value === null || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([name, field]) => (UNSEARCHED_FIELDS.has(name) ? [] : textsIn(field)));
}

export function termsOfEntry(entry: AuditEntry): string {
  const { sender, recipient, caller, action, conversation_id, correlation_id, outcome, body } = entry;
  const text = [sender, recipient, caller, action, conversation_id, correlation_id, ...textsIn(body)].join(' ');
  return [
    term('conversation', conversation_id),
    term('correlation', correlation_id),
    term('agent', sender),
    term('agent', recipient),
    term('outcome', outcome),
    ...wordsOf(text),
  ].join(' ');
}

export function termsOfFilter({ conversation_id, correlation_id, agent, outcome }: AuditFilter): string[] {
  return [
    conversation_id === undefined ? [] : term('conversation', conversation_id),
    correlation_id === undefined ? [] : term('correlation', correlation_id),
    agent === undefined ? [] : term('agent', agent),
    outcome === undefined ? [] : term('outcome', outcome),
  ].flat();
}
