// A real Trino on loopback: a coordinator that does no work, and one worker, over Iceberg tables in a folder.

import { spawn } from 'node:child_process';
import { pbkdf2Sync } from 'node:crypto';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Trino } from 'trino-client';
import { PASSWORD } from '../support/postgres.ts';
import { end, freePort, programsOf, run, untilReady } from '../support/servers.ts';

const PLUGINS = ['iceberg', 'postgresql', 'password-authenticators'];
const JAVA = [
  '-Xmx1g',
  '-XX:+UseG1GC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Djdk.attach.allowAttachSelf=true',
];

function writeProperties(path, properties) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    Object.entries(properties)
      .map(([name, value]) => `${name}=${value}\n`)
      .join(''),
  );
}

/** Trino's own format for a hashed password. */
function passwordLine() {
  return `ana:1000:${'00'.repeat(16)}:${pbkdf2Sync(PASSWORD, Buffer.alloc(16), 1000, 64, 'sha1').toString('hex')}\n`;
}

/** Its catalog `staging` is the PostgreSQL server, from which tests fill the Iceberg tables. */
export async function startTrino(folder: string, postgres) {
  const programs = await programsOf('trino');
  const installed = join(programs, '..', 'opt', 'trino-server');
  const [port, tlsPort, workerPort] = [await freePort(), await freePort(), await freePort()];
  for (const name of ['plugin', 'warehouse']) mkdirSync(join(folder, name));
  for (const name of PLUGINS) symlinkSync(join(installed, 'plugin', name), join(folder, 'plugin', name));
  const [certificate, keyStore] = [join(folder, 'trino.crt'), join(folder, 'trino.p12')];
  const openssl = (line) => run(join(postgres.programs, 'openssl'), line.split(' '), { cwd: folder });
  await openssl(
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout trino.key -out trino.crt',
  );
  await openssl('pkcs12 -export -in trino.crt -inkey trino.key -passout pass:keystore -out trino.p12');
  writeFileSync(join(folder, 'passwords'), passwordLine());

  let log = '';
  function startNode(name, config) {
    const etc = join(folder, name, 'etc');
    writeProperties(join(etc, 'config.properties'), {
      'node.environment': 'test',
      'node.id': name,
      'node.bind-ip': '127.0.0.1',
      'node.internal-address': '127.0.0.1',
      'discovery.uri': `http://127.0.0.1:${port}`,
      'plugin.dir': join(folder, 'plugin'),
      'internal-communication.shared-secret': 'only-for-this-test',
      'http-server.log.enabled': false,
      'task.concurrency': 2,
      ...config,
    });
    writeProperties(join(etc, 'catalog', 'iceberg.properties'), {
      'connector.name': 'iceberg',
      'iceberg.catalog.type': 'TESTING_FILE_METASTORE',
      'hive.metastore.catalog.dir': `file://${join(folder, 'warehouse')}`,
    });
    writeProperties(join(etc, 'catalog', 'staging.properties'), {
      'connector.name': 'postgresql',
      'connection-url': `jdbc:postgresql://127.0.0.1:${postgres.port}/postgres`,
      'connection-user': 'ana',
      'connection-password': PASSWORD,
      'case-insensitive-name-matching': true,
    });
    writeProperties(join(etc, 'password-authenticator.properties'), {
      'password-authenticator.name': 'file',
      'file.password-file': join(folder, 'passwords'),
    });
    const args = [
      ...JAVA,
      `-Dconfig=${join(etc, 'config.properties')}`,
      '-cp',
      join(installed, 'lib', '*'),
      'io.trino.server.TrinoServer',
    ];
    const node = spawn(join(programs, 'java'), args, { cwd: dirname(etc), env: { ...process.env, LC_ALL: 'C.UTF-8' } });
    for (const stream of [node.stdout, node.stderr]) stream.on('data', (text) => (log += text));
    return node;
  }

  const nodes = [
    startNode('coordinator', {
      coordinator: true,
      'node-scheduler.include-coordinator': false,
      'http-server.http.port': port,
      'http-server.https.enabled': true,
      'http-server.https.port': tlsPort,
      'http-server.https.keystore.path': keyStore,
      'http-server.https.keystore.key': 'keystore',
      'http-server.authentication.type': 'PASSWORD',
      'http-server.authentication.allow-insecure-over-http': true,
    }),
    startNode('worker', { coordinator: false, 'http-server.http.port': workerPort }),
  ];
  const close = () => Promise.all(nodes.map((node) => end(node, 'SIGKILL')));
  process.once('exit', close);

  const admin = Trino.create({ server: `http://127.0.0.1:${port}`, extraHeaders: { 'X-Trino-User': 'admin' } });
  async function sql(text) {
    const rows = [];
    for await (const { data = [], error } of await admin.query(text)) {
      if (error) throw new Error(error.message);
      rows.push(...data);
    }
    return rows;
  }
  const hasStarted = async () => log.split('SERVER STARTED').length > nodes.length;
  await Promise.all(nodes.map((node) => untilReady(node, () => log, hasStarted)));
  await untilReady(
    nodes[0],
    () => log,
    async () => (await sql('SELECT * FROM system.runtime.nodes')).length === nodes.length,
  );

  return {
    sql,
    close,
    url: (schema) => `trino://ana@localhost:${tlsPort}/iceberg/${schema}?sslrootcert=${certificate}`,
    plainUrl: (schema) => `trino://ana@127.0.0.1:${port}/iceberg/${schema}`,
  };
}
