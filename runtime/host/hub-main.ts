// The process that hosts a hub on a client's behalf. Its argument is the home.
import { errorInfo } from '../contracts/errors.ts';
import { startHub } from './host.ts';
import { launchUnderNode } from './launcher.ts';

try {
  const hub = await startHub({ home: process.argv[2] ?? '', kind: 'on-demand', launch: launchUnderNode });
  process.once('SIGTERM', () => void hub?.stop());
  await hub?.ended;
  process.exit(0);
} catch (error) {
  if (process.connected) process.send?.(errorInfo(error), () => process.exit(1));
  else throw error;
}
