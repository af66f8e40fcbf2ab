// The MCP tools that a supervisor may call itself, with no worker in between.
import type { Language } from '../../contracts/language.ts';
import type { Cell, QueryResult } from '../../contracts/rows.ts';
import type { TeamTool } from '../../contracts/team.ts';
import { fold } from '../../planner/tokens.ts';
import type { AnswerFields } from '../kit/answers.ts';
import type { Job } from './job.ts';
import { sqlIn } from './routing/sql.ts';
import { WORDS } from './words.ts';

const SEARCH =
  /^\W*(?:search(?: for)?|look (?:up|for)|busca(?:r|me)?)\s+(?:(?:the |el )?(?:values?|valor(?:es)?)\s+)?["“«']?(.+?)["”»']?[.?]?$/i;

/** In the order in which they are tried. */
const ASKS_FOR: Record<TeamTool, (request: string) => boolean> = {
  query: (request) => sqlIn(request) !== undefined,
  search_values: (request) => SEARCH.test(request),
  describe_table: (request) =>
    /\b(?:describe\w*|columns|columnas|schema|esquema|structure|estructura)\b/.test(fold(request)),
  list_tables: (request) =>
    /\b(?:tables|tablas)\b/.test(fold(request)) && !/\b(?:sold|sell|vend\w+)\b/.test(fold(request)),
};

export function toolFor(request: string, tools: TeamTool[]): TeamTool | undefined {
  return (Object.keys(ASKS_FOR) as TeamTool[]).find((tool) => tools.includes(tool) && ASKS_FOR[tool](request));
}

export function rowsAnswer(result: QueryResult, sql: string | null, lang: Language): AnswerFields {
  const text = WORDS[lang].rows(result.rows.length, result.truncated);
  return { status: 'answered', text, engine: sql === null ? 'tool' : 'sql', lang, sql, ...result };
}

export async function callTool(tool: TeamTool, request: string, job: Job): Promise<AnswerFields> {
  const {
    lang,
    incoming: { hub },
  } = job;
  const listing = (types: Record<string, string>, rows: Cell[][]) => {
    const columns = Object.entries(types).map(([name, type]) => ({ name, type }));
    return rowsAnswer({ columns, rows, truncated: false }, null, lang);
  };

  if (tool === 'query') {
    const sql = sqlIn(request) ?? request;
    return rowsAnswer(await hub.tool('query', { sql, max_rows: job.request.max_rows }), sql, lang);
  }
  if (tool === 'search_values') {
    const { matches } = await hub.tool('search_values', { text: SEARCH.exec(request)?.[1] ?? request });
    const rows = matches.map(({ table, column, value }) => [table, column, value]);
    return listing({ table: 'VARCHAR', column: 'VARCHAR', value: 'VARCHAR' }, rows);
  }
  const { tables } = await hub.tool('list_tables', {});
  if (tool === 'list_tables')
    return listing(
      { table: 'VARCHAR', rows: 'BIGINT' },
      tables.map(({ name, rows }) => [name, rows]),
    );

  const names = tables.map(({ name }) => name);
  const [table] = names.filter((name) => fold(request).includes(fold(name))).sort((a, b) => b.length - a.length);
  if (table === undefined) {
    const reason = { code: 'unknown_table', words: [] };
    return { status: 'declined', text: WORDS[lang].whichTable(names), reason, engine: 'tool', lang };
  }
  const { columns } = await hub.tool('describe_table', { table });
  const rows = columns.map(({ name, type, role }) => [name, type, role]);
  return listing({ column: 'VARCHAR', type: 'VARCHAR', role: 'VARCHAR' }, rows);
}
