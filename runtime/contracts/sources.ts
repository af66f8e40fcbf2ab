// Live sources: databases that are asked where they are. Their tables go by `NAME.table`.
export type Engine = 'postgresql' | 'trino';

export const ENGINE_NAMES: Record<Engine, string> = { postgresql: 'PostgreSQL', trino: 'Trino' };

/** What the catalog tells of a table that is not in the lake. */
export interface Live {
  engine: Engine;
  /** When its profile was taken. Its rows may have changed since. */
  surveyed_at: string;
  /** Its number of rows and its profile are estimates, from statistics and a sample. */
  estimated: boolean;
}

export interface SourceSummary {
  name: string;
  engine: Engine;
  /** Never with its password. */
  url: string;
  password_kept_in: 'key_store' | 'file' | null;
  surveyed_at: string;
  tables: string[];
  left_out: { table: string; reason: string }[];
}

/** The source of a table, or nothing for one of the lake's, which never has a full stop in its name. */
export function sourceOf(table: string): string | undefined {
  const stop = table.indexOf('.');
  return stop < 0 ? undefined : table.slice(0, stop);
}

/** A table's name without its source's. */
export function ownName(table: string): string {
  return table.slice(table.indexOf('.') + 1);
}

const PASSWORD = /^([^:]+:\/\/[^:/]*):(.*)@(?=[^@]*$)/s;
const PASSWORD_PARAMETER = /(?<=[?&])password=([^&]*)&?/s;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Takes the password out of a URL, even one that has unescaped signs in it, before the URL goes anywhere. */
export function withoutPassword(given: string): { url: string; password?: string } {
  const inQuery = given.match(PASSWORD_PARAMETER)?.[1];
  const rest = given.trim().replace(PASSWORD_PARAMETER, '');
  const password = inQuery ?? rest.match(PASSWORD)?.[2];
  const url = rest.replace(PASSWORD, '$1@').replace(/[?&]$/, '');
  return password ? { url, password: decoded(password) } : { url };
}
