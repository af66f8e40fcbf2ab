// What the log keeps of a message: all of it, but for long lists and secrets.
import { createHash } from 'node:crypto';

const LONGEST_LIST = 20;
const KEPT_OF_A_LONG_LIST = 5;
const SECRET_FIELDS = new Set(['token', 'password', 'secret', 'credentials', 'authorization']);

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

function summariseField(name: string, value: unknown): unknown {
  if (SECRET_FIELDS.has(name.toLowerCase())) return '[hidden]';
  if (name === 'catalog' && value) return { sha256: digestOf(value) };
  return summarise(value);
}

export function summarise(value: unknown): unknown {
  if (value === null || typeof value !== 'object') return value ?? null;
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return Object.fromEntries(fields.map(([name, field]) => [name, summariseField(name, field)]));
  }
  if (value.length <= LONGEST_LIST) return value.map(summarise);
  return { count: value.length, sha256: digestOf(value), first: value.slice(0, KEPT_OF_A_LONG_LIST).map(summarise) };
}
