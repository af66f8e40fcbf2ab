// What the log keeps of a message: all of it, but for secrets and what is too large.
import { hash } from 'node:crypto';

const LONGEST_LIST = 20;
const KEPT_OF_A_LONG_LIST = 5;
const LONGEST_TEXT = 8000;
const LONGEST_SQL = 200_000;
const DEEPEST = 16;
export const LONGEST_BODY = 256 * 1024;

const HIDDEN = '[hidden]';
const SECRET_FIELD = /(token|password|passwd|secret|credentials?|authorization|api[_-]?key)$/i;
const PASSWORD_IN_A_URL = /(:\/\/[^\s/:@]{0,200}:)[^\s/]{1,500}@/g;
const SECRET_PARAMETER = /([?&;]\w{0,30}(?:token|password|secret|key)=)[^\s&;'"]+/gi;
const OWN_TOKEN = /vnt_[\w-]{43}/g;

function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value));
}

function withoutSecrets(text: string): string {
  return text
    .replace(PASSWORD_IN_A_URL, `$1${HIDDEN}@`)
    .replace(SECRET_PARAMETER, `$1${HIDDEN}`)
    .replace(OWN_TOKEN, HIDDEN);
}

function summariseText(given: string, longest: number): string {
  const text = withoutSecrets(given);
  if (text.length <= longest) return text;
  return `${text.slice(0, longest)} [cut: ${text.length} characters, sha256 ${digestOf(text)}]`;
}

function summariseField(name: string, value: unknown, depth: number): unknown {
  if (SECRET_FIELD.test(name)) return HIDDEN;
  if (name === 'sql' && typeof value === 'string') return summariseText(value, LONGEST_SQL);
  if (name === 'catalog' && value) return { sha256: digestOf(value) };
  return summarise(value, depth);
}

function summarise(value: unknown, depth: number): unknown {
  if (typeof value === 'string') return summariseText(value, LONGEST_TEXT);
  if (value === null || typeof value !== 'object') return value ?? null;
  if (depth === DEEPEST) return { sha256: digestOf(value) };
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return Object.fromEntries(fields.map(([name, field]) => [name, summariseField(name, field, depth + 1)]));
  }
  const summariseAll = (items: unknown[]) => items.map((item) => summarise(item, depth + 1));
  if (value.length <= LONGEST_LIST) return summariseAll(value);
  return { count: value.length, sha256: digestOf(value), first: summariseAll(value.slice(0, KEPT_OF_A_LONG_LIST)) };
}

function firstSqlIn(value: unknown): string | undefined {
  if (value === null || typeof value !== 'object') return undefined;
  if ('sql' in value && typeof value.sql === 'string') return value.sql;
  return Object.values(value).map(firstSqlIn).find(Boolean);
}

/** The JSON text to store, of at most `LONGEST_BODY` characters. Its SQL is the last thing to be given up. */
export function summaryOf(body: unknown): string {
  const summary = summarise(body, 0);
  const whole = JSON.stringify(summary);
  if (whole.length <= LONGEST_BODY) return whole;
  const cut = { characters: whole.length, sha256: digestOf(summary), start: whole.slice(0, LONGEST_TEXT) };
  const withSql = JSON.stringify({ ...cut, sql: firstSqlIn(summary) });
  return withSql.length <= LONGEST_BODY ? withSql : JSON.stringify(cut);
}
