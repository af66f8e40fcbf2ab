// The ventas agent: SQL to rows, over MCP.
import { validate } from '../../contracts/validate.ts';
import type { Agent } from '../kit/agent.ts';
import { RUN_SQL, runSqlRequest } from '../kit/exchanges.ts';

export function ventasAgent(id: string): Agent {
  return {
    id,
    name: 'Ventas',
    description: "Runs read-only SQL on the user's tables and gives the rows.",
    skills: [
      {
        id: RUN_SQL,
        name: 'Run SQL',
        description:
          "Takes one SELECT statement in DuckDB's dialect, as text or as {sql, max_rows}, and gives {columns, rows, truncated}.",
        tags: ['sql', 'query', 'consulta'],
        examples: ['SELECT producto, sum(cantidad) FROM ventas GROUP BY producto'],
        async run({ text, data }, { hub }) {
          return { data: await hub.tool('query', validate(runSqlRequest, { sql: text, ...data })) };
        },
      },
    ],
  };
}
