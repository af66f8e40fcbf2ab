// A real PostgreSQL server on loopback, with TLS and passwords, in a folder that goes when it does.
import { type ChildProcess, spawn } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { end, freePort, programsOf, run, untilReady } from './servers.ts';

/** PostgreSQL will not run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** With signs that a URL would have to escape. */
export const PASSWORD = 'p@ss/w0rd#Quokka';

/** Its one user, `ana`, may do anything: whatever is refused, Ventana refuses. Its certificate is for `localhost`. */
export async function startPostgres(settings: string[] = []) {
  const [programs, port] = await Promise.all([programsOf('postgresql'), freePort()]);
  const folder = mkdtempSync(join(tmpdir(), 'ventana-postgres-'));
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const options = { ...NOBODY, cwd: folder };
  const [certificate, key] = [join(folder, 'server.crt'), join(folder, 'server.key')];
  writeFileSync(join(folder, 'password'), PASSWORD);
  const subject = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${subject} -keyout server.key -out server.crt`;
  await run(join(programs, 'openssl'), certify.split(' '), options);
  const create = '-D data -U ana -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync';
  await run(join(programs, 'initdb'), create.split(' '), options);

  const all = [
    ...[`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off', 'autovacuum=off'],
    ...['ssl=on', `ssl_cert_file=${certificate}`, `ssl_key_file=${key}`, ...settings],
  ];
  const connect = async () => {
    const client = new pg.Client({ host: '127.0.0.1', port, user: 'ana', password: PASSWORD, database: 'postgres' });
    await client.on('error', () => {}).connect();
    return client;
  };
  let server: ChildProcess;
  let admin: pg.Client;
  let log = '';
  async function start() {
    const args = ['-D', 'data', ...all.flatMap((setting) => ['-c', setting])];
    server = spawn(join(programs, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    server.stderr?.on('data', (text) => (log += text));
    await untilReady(
      server,
      () => log,
      async () => (admin = await connect()),
    );
  }
  const stop = () => end(server, 'SIGINT');
  const stopAtExit = () => server.kill('SIGQUIT');
  process.once('exit', stopAtExit);
  await start();

  return {
    programs,
    port,
    certificate,
    url: (query = '', host = '127.0.0.1') => `postgresql://ana@${host}:${port}/postgres${query && `?${query}`}`,
    /** Runs SQL behind Ventana's back, and gives the rows of a single statement. */
    sql: async (text: string, values?: unknown[]) => (await admin.query({ text, values, rowMode: 'array' })).rows,
    log: () => log,
    start,
    stop,
    async close() {
      await stop();
      process.off('exit', stopAtExit);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
