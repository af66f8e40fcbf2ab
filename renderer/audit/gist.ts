// A few words on what an entry's body holds, whatever its shape.
import type { Language } from '../../runtime/contracts/language.ts';
import { commonStrings } from '../i18n/common.ts';
import { translate } from '../i18n/strings.ts';

const DEEPEST = 7;
const LONGEST = 200;
/** In the order in which they say most. */
const TELLING_FIELDS = ['text', 'question', 'sql'];
/** For the bodies that have none of those, nor rows. */
const NAMING_FIELDS = ['table', 'title', 'client', 'name'];

/** The values of every field of that name, the shallowest first. */
function fieldsNamed(body: unknown, name: string): unknown[] {
  const found: unknown[] = [];
  let level = [body];
  for (let depth = 0; depth < DEEPEST && level.length > 0; depth++) {
    const objects = level.filter((value) => typeof value === 'object' && value !== null) as Record<string, unknown>[];
    found.push(...objects.filter((object) => name in object).map((object) => object[name]));
    level = objects.flatMap(Object.values);
  }
  return found;
}

export function textNamed(body: unknown, name: string): string | undefined {
  return fieldsNamed(body, name).find((value): value is string => typeof value === 'string' && value !== '');
}

/** The log keeps a long list as its count. */
function rowCount(body: unknown): number | undefined {
  const [rows] = fieldsNamed(body, 'rows');
  return Array.isArray(rows) ? rows.length : (rows as { count?: number } | null | undefined)?.count;
}

/** A tool's failure is its whole body; a call's or a task's is under `error`. */
function failureIn(body: unknown): string | undefined {
  const failures = [body, ...fieldsNamed(body, 'error')] as ({ message?: unknown } | null)[];
  return failures.map((failure) => failure?.message).find((message) => typeof message === 'string');
}

export function gistOf(body: unknown, lang: Language): string {
  const firstOf = (names: string[]) => names.map((name) => textNamed(body, name)).find(Boolean);
  const count = rowCount(body);
  const gist =
    failureIn(body) ??
    firstOf(TELLING_FIELDS) ??
    (count === undefined ? undefined : translate(commonStrings, lang).rows({ count })) ??
    firstOf(NAMING_FIELDS) ??
    fieldsNamed(body, 'paths').flat().join(', ');
  return gist.slice(0, LONGEST).replace(/\s+/g, ' ');
}
