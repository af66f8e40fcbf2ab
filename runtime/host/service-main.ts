// The process of one service, under plain Node or as a utility process.
import { errorInfo } from '../contracts/errors.ts';
import type { Logger, Service } from '../contracts/hub.ts';
import { serve } from '../wire/serve.ts';
import { connectSocket } from '../wire/socket-port.ts';
import { hubAddress } from './home.ts';
import { onHostGone, onStopRequest, tellHost } from './host-channel.ts';
import { INSTALL_FOLDER } from './installation.ts';
import { ASSIGNMENT_VARIABLE, type Assignment } from './launcher.ts';
import { listenPrivately } from './listen.ts';
import { openLog } from './log.ts';

/** Each is loaded only by its own process. */
const SERVICES: Record<'lake' | 'agents' | 'model', () => Promise<Service>> = {
  lake: async () => (await import('../mcp/service.ts')).lakeService,
  agents: async () => (await import('./agents.ts')).agentsWithReader,
  model: async () => (await import('../model/service.ts')).modelService,
};

async function runBroker(assignment: Assignment, log: Logger, stopRequest: Promise<void>): Promise<void> {
  try {
    const { startBroker } = await import('../broker/index.ts');
    const broker = startBroker({ ...assignment, log });
    const server = await listenPrivately(hubAddress(assignment.home), broker.accept);
    await tellHost({ event: 'listening' });
    await Promise.race([stopRequest.then(broker.close), broker.closed]);
    server.close();
    await tellHost({ event: 'ended' });
  } catch (error) {
    log.error({ err: error }, 'the broker cannot run');
    await tellHost({ event: 'failed', error: errorInfo(error) });
  }
  // The host's word that it knows why this process ends, and will not start it again.
  await stopRequest;
}

async function runService({ service: name, home, secret }: Assignment, log: Logger, stopRequest: Promise<void>) {
  if (name === 'broker') throw new Error('The broker is not run as a client of itself.');
  const load = SERVICES[name];
  const running = serve(async (context) => (await load())(context), {
    home,
    log,
    root: INSTALL_FOLDER,
    service: { name, secret, pid: process.pid },
    dial: () => connectSocket(hubAddress(home)),
  });
  await stopRequest;
  await running.close();
}

const assignment: Assignment = JSON.parse(process.env[ASSIGNMENT_VARIABLE] ?? '');
delete process.env[ASSIGNMENT_VARIABLE];
// The lake, the log and the socket are for this user alone.
process.umask(0o077);
const { log, close: closeLog } = openLog(assignment.home, assignment.service);

function crash(error: unknown): void {
  log.error({ err: error }, 'crashed');
  void closeLog().then(() => process.exit(1));
}
process.on('uncaughtException', crash);
// In a utility process an unhandled rejection would only warn, and leave the service in an unknown state.
process.on('unhandledRejection', crash);
// Ctrl+C reaches every process of a terminal; it is the host that ends them, in order.
process.on('SIGINT', () => {});
// The lock went with the host, so a new hub may already be starting. A plain exit would wait for a running query.
onHostGone(assignment.hostPid, () => process.kill(process.pid, 'SIGKILL'));

log.info({}, 'started');
const stopRequest = new Promise<void>((resolve) => onStopRequest(resolve));
await (assignment.service === 'broker' ? runBroker : runService)(assignment, log, stopRequest);
log.info({}, 'stopped');
await closeLog();
process.exit(0);
