// Ventana as programs that share no code with it see it: the Python client, and the protocol's conformance suite.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { packageCommand } from '../../scripts/lib/run.mjs';
import { pythonWith, runPython } from '../support/python.ts';
import { scratchFolder } from '../support/scratch.ts';
import { relayFor, serve } from './clients.ts';

const home = scratchFolder();
const server = await serve(home);
const door = await server.door('peer');

/** The suite cannot send a token, so this adds one. Any other host's name that it sends arrives as it is. */
const withToken = createServer((incoming, response) => {
  const readdressed = JSON.stringify(incoming.headers).replaceAll(proxyHost, new URL(door.url).host);
  const headers = { ...JSON.parse(readdressed), authorization: `Bearer ${door.token}` };
  const forwarded = request(door.url + incoming.url, { method: incoming.method, headers }, (reply) =>
    reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
  );
  incoming.pipe(forwarded).on('error', () => response.destroy());
  response.on('close', () => forwarded.destroy());
}).listen(0, '127.0.0.1');
await once(withToken, 'listening');
const proxyHost = `127.0.0.1:${withToken.address().port}`;

afterAll(async () => {
  withToken.close();
  await server.stop();
});

test('the Python client works over stdio and HTTP, in the current revision and the last', {
  timeout: 600_000,
}, async () => {
  const args = [relayFor(home), door].map((one) => JSON.stringify(one));
  const visits = await runPython(await pythonWith('mcp==2.4.1'), join(import.meta.dirname, 'client.py'), args);
  expect(visits).toEqual(
    ['2026-07-28', '2026-07-28', '2025-11-25', '2025-11-25'].map((revision) => ({
      revision,
      tools: expect.arrayContaining(['ask', 'query']),
      rows: [[3000]],
      date: 'fecha',
      answer_failed: false,
      error: expect.stringContaining('nope'),
    })),
  );
});

// The others call tools, prompts and resources that only the suite's own fixture has.
test.each([
  'server-initialize',
  'logging-set-level',
  'ping',
  'completion-complete',
  'tools-list',
  'resources-list',
  'prompts-list',
  'server-sse-multiple-streams',
  'dns-rebinding-protection',
])('conformance: %s', async (scenario) => {
  const suite = packageCommand('@modelcontextprotocol/conformance', 'conformance');
  const args = [suite, 'server', '--url', `http://${proxyHost}/mcp`, '--scenario', scenario];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: scratchFolder() });
  expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
});
