// How a host starts a service's process: the one seam between plain Node and Electron's utility processes.
import { fork } from 'node:child_process';
import type { HubKind } from '../contracts/calls/hub.ts';
import type { ErrorInfo } from '../contracts/errors.ts';
import type { ServiceName } from '../contracts/events.ts';

/** Given to the process as JSON, in this environment variable. */
export const ASSIGNMENT_VARIABLE = 'VENTANA_ASSIGNMENT';

export interface Assignment {
  service: ServiceName;
  home: string;
  kind: HubKind;
  hostPid: number;
  secret: string;
}

export type ToService = 'stop';

/** `ended`: the broker has closed in good order, and the hub ends with it. `failed`: it cannot start. */
export type ToHost = { event: 'listening' } | { event: 'ended' } | { event: 'failed'; error: ErrorInfo };

export interface LaunchRequest {
  service: ServiceName;
  /** The file to run. Give it the service's name as its argument, for the eyes of whoever lists processes. */
  entry: string;
  env: Record<string, string | undefined>;
  onMessage(message: ToHost): void;
  /** Called once, however it ends. */
  onExit(): void;
}

export interface LaunchedProcess {
  post(message: ToService): void;
  kill(): void;
}

export type Launcher = (request: LaunchRequest) => LaunchedProcess;

/** The broker holds some 20 MB. Left to itself under load, V8 lets garbage take over ten times that. */
const BROKER_HEAP = ['--max-semi-space-size=8', '--heap-growing-percent=50'];

export const launchUnderNode: Launcher = ({ service, entry, env, onMessage, onExit }) => {
  const execArgv = service === 'broker' ? BROKER_HEAP : [];
  // Its stdout is never the host's, which may be carrying a command's results.
  const child = fork(entry, [service], { env, execArgv, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  child.on('message', onMessage);
  // `close` follows both an exit, after its last message, and a failure to start.
  child.on('error', () => {});
  child.once('close', onExit);
  return { post: (message) => child.send(message), kill: () => child.kill('SIGKILL') };
};
