// The least that an MCP server can do to run SQL: no hub, guard, rights or audit log.
import { DuckDBInstance } from '@duckdb/node-api';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

// Its table is stored and typed as Ventana's is, so that DuckDB has the same work in both.
const [, , csv = ''] = process.argv;
const connection = await (await DuckDBInstance.create(`${csv}.duckdb`)).connect();
await connection.run("CREATE TABLE sales AS FROM read_csv($1, types = {price: 'DECIMAL(18, 2)'})", [csv]);

serveStdio(() => {
  const server = new McpServer({ name: 'minimal', version: '1.0.0' });
  server.registerTool('query', { inputSchema: z.object({ sql: z.string() }) }, async ({ sql }) => {
    const result = await connection.runAndReadAll(sql);
    const structuredContent = { columns: result.columnNames(), rows: result.getRowsJson() };
    return { structuredContent, content: [{ type: 'text', text: JSON.stringify(structuredContent) }] };
  });
  return server;
});
