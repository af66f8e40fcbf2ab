// A few words on what an entry's body holds, whatever its shape.
import type { Language } from '../../runtime/contracts/language.ts';
import { commonStrings } from '../i18n/common.ts';
import { translate } from '../i18n/strings.ts';

const DEEPEST = 7;
const LONGEST = 200;
/** In the order in which they say most. */
const TELLING_FIELDS = ['message', 'text', 'question', 'sql', 'table', 'title', 'name', 'id'];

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

export function gistOf(body: unknown, lang: Language): string {
  const count = rowCount(body);
  const isTask = typeof body === 'object' && body !== null && 'contextId' in body;
  // A task's id, or a column's name, says nothing of it.
  const fields =
    count === undefined && !isTask ? TELLING_FIELDS : TELLING_FIELDS.slice(0, TELLING_FIELDS.indexOf('table'));
  for (const name of fields) {
    const text = textNamed(body, name);
    if (text) return text.slice(0, LONGEST).replace(/\s+/g, ' ');
  }
  return count === undefined ? '' : translate(commonStrings, lang).rows({ count });
}
