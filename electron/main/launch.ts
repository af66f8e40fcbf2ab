import { utilityProcess } from 'electron';
import type { Launcher } from '../../runtime/host/index.ts';

export const launchUtilityProcess: Launcher = ({ service, entry, env, onMessage, onExit }) => {
  const child = utilityProcess.fork(entry, [service], {
    serviceName: `Ventana ${service}`,
    // Electron refuses an environment with a value that is not a string.
    env: Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined)),
  });
  child.on('message', onMessage);
  child.once('exit', onExit);
  return {
    post: (message) => child.postMessage(message),
    kill() {
      // `child.kill` only asks, and a service that hangs would not listen.
      if (child.pid === undefined) child.kill();
      else process.kill(child.pid, 'SIGKILL');
    },
  };
};
