// What the relay, the broker, the guard and the audit log add for an MCP client. It runs the built command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { connectToHub, ROOT } from '../runtime/host/index.ts';
import { compareMs, elapsedMs, median, report, scaled, scratchFolder } from './kit.ts';

const home = scratchFolder();
const env = { ...(process.env as Record<string, string>), VENTANA_HOME: home };
const RELAY = [join(ROOT, 'bin', 'ventana.mjs'), 'mcp'];
const clientInfo = { name: 'bench', version: '1.0.0' };

const QUERIES = {
  'one value': 'SELECT 1',
  'a ranking': 'SELECT product, sum(quantity * price) AS amount FROM sales GROUP BY 1 ORDER BY 2 DESC LIMIT 10',
  '1,000 rows': 'SELECT * FROM sales LIMIT 1000',
};

function writeSales(rows: number): string {
  const lines = Array.from(
    { length: rows },
    (_, n) => `2024-0${1 + (n % 9)}-15,Item ${n % 200},${1 + (n % 5)},${n % 90}.25`,
  );
  const path = join(home, 'sales.csv');
  writeFileSync(path, ['day,product,quantity,price', ...lines].join('\n'));
  return path;
}

async function connect(args: string[]): Promise<Client> {
  const client = new Client(clientInfo);
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  return client;
}

/** From the start of a process to its first output. */
async function firstOutputMs(args: string[], input = ''): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  if (input) child.stdin.write(`${input}\n`);
  const [output] = await once(child.stdout, 'data');
  const ms = performance.now() - started;
  if (!String(output).includes('serverInfo')) throw new Error(`Unexpected output: ${output}`);
  child.stdin.end();
  await closed;
  return ms;
}

async function measureStart(): Promise<void> {
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo };
  const initialize = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  const [bare, relay]: [number[], number[]] = [[], []];
  for (let run = 0; run < scaled(30, 5); run++) {
    bare.push(await firstOutputMs(['-e', 'process.stdout.write("serverInfo")']));
    relay.push(await firstOutputMs(RELAY, initialize));
  }
  report('A bare Node start', median(bare), 'ms');
  report('The relay answers initialize, with the hub running', median(relay), 'ms');
  report('  against a bare Node start', median(relay) / median(bare), 'times', { atMost: 3 });
}

async function measureQueries(clients: Record<'minimal' | 'ventana' | 'restricted', Client>): Promise<void> {
  for (const [name, sql] of Object.entries(QUERIES)) {
    const on = (client: Client) => async () => {
      const { isError, content } = await client.callTool({ name: 'query', arguments: { sql } });
      if (isError) throw new Error(JSON.stringify(content));
    };
    const peers = { minimal: on(clients.minimal), ventana: on(clients.ventana), restricted: on(clients.restricted) };
    const ms = await compareMs(peers, { runs: scaled(200, 10), warmUps: 30 });
    report(`query, ${name}: a minimal server`, ms.minimal, 'ms');
    report(`query, ${name}: Ventana`, ms.ventana, 'ms', { atMost: 2 * ms.minimal + 5 });
    report(`query, ${name}: Ventana, with a column hidden`, ms.restricted, 'ms');
  }
}

const sales = writeSales(scaled(100_000, 1000));
// The first client starts the hub, so that it too is the built one.
const first = Promise.withResolvers<Client>();
report('The relay answers initialize, starting a hub', await elapsedMs(() => connect(RELAY).then(first.resolve)), 'ms');
const hub = connectToHub(home);
await hub.tool('import_data', { paths: [sales] });
const rights = { others: false, tables: { sales: ['product', 'quantity', 'price'] } };
await hub.call('rights.set', { client: 'mcp:restricted', rights });

const clients = {
  ventana: await first.promise,
  restricted: await connect([...RELAY, '--client', 'restricted']),
  minimal: await connect([join(import.meta.dirname, 'mcp', 'minimal-server.ts'), sales]),
};
try {
  await measureStart();
  await measureQueries(clients);
} finally {
  for (const client of Object.values(clients)) await client.close();
  await hub.close();
}
