// Telling SQL from an English sentence that begins with "select".
const STATEMENT =
  /(?:^|[:`\n]|\b(?:sql|run|execute|ejecuta|ejecutar|lanza|corre|query|consulta)\s)\s*((?:select|with)\s[^`]+)/i;
const SIGNS_OF_SQL =
  /\bSELECT\b|\w\(|\*|\w\s*(?:=|<>)\s*['\w]|^select\s+[\w.]+(?:\s*,\s*[\w.]+)*\s+from\s+[\w.]+\s*(?:;|$|group by|order by|limit \d)/;

/** The statement that a request holds, if it is one or asks to run one. */
export function sqlIn(request: string): string | undefined {
  const statement = STATEMENT.exec(request)?.[1]?.trim();
  if (!statement || !/^select\b|\bas\s*\(\s*select\b/i.test(statement)) return undefined;
  return SIGNS_OF_SQL.test(statement) ? statement : undefined;
}
