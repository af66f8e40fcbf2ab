// Telling SQL from an English sentence that begins with "select".
const OPENING = /\bwith\s+(?:recursive\s+)?\w+\s+as\s*\(\s*select\b|\bselect\s/i;

const NAME = String.raw`[\w."]+`;
const SIGNS_OF_SQL = [
  /^(?:SELECT|WITH|with)\s/,
  /\w\(|\*|\w\s*(?:=|<>|<|>)\s*['\d]/,
  new RegExp(
    String.raw`^select\s+(?:distinct\s+)?${NAME}(?:\s*,\s*${NAME})*\s+from\s+${NAME}\s*(?:;|$|group by|order by|limit \d)`,
  ),
];

/** What comes before a query may only ask for it to be run: in "delete … where id in (select …)" it does not. */
const PART_OF_STATEMENT = /[(;]|\b(?:insert|update|delete|create|drop|alter|copy)\b/i;

/** The query that a request holds, if it is one or asks to run one. */
export function sqlIn(request: string): string | undefined {
  const start = request.search(OPENING);
  if (start < 0 || PART_OF_STATEMENT.test(request.slice(0, start))) return undefined;
  const query = request
    .slice(start)
    .replace(/`.*$|\?\s*$/s, '')
    .trim();
  return SIGNS_OF_SQL.some((sign) => sign.test(query)) ? query : undefined;
}
