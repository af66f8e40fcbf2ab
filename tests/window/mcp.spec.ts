import { connect, relayFor, resultOf } from '../mcp/clients.ts';
import { expect, test } from './support/test.ts';

test('an MCP client works before, while and after the window is open, which shows its calls', async ({
  open,
  home,
}) => {
  const client = await connect('notebook', relayFor(home));
  const rowsOf = async (sql: string) => (await resultOf(client, 'query', { sql })).rows;
  try {
    expect(await rowsOf('SELECT count(*) FROM ventas')).toEqual([[3000]]);

    const { app, page, menu } = await open();
    await menu('go:audit');
    const calls = page.getByRole('row').filter({ hasText: 'mcp:notebook → mcp' });
    await expect(calls.filter({ hasText: 'query' })).toHaveCount(1);
    await expect(calls.filter({ hasText: 'describe_table' })).toHaveCount(0);
    await resultOf(client, 'describe_table', { table: 'ventas' });
    await expect(calls.filter({ hasText: 'describe_table' })).toHaveCount(1);

    await app.close();
    expect(await rowsOf('SELECT count(DISTINCT producto) FROM ventas')).toEqual([[10]]);
  } finally {
    await client.close();
  }
});
