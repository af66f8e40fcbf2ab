import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import type { Port } from '../wire/port.ts';
import { socketPort } from '../wire/socket-port.ts';

/** Listens where only this user can connect. The host holds the lock, so a socket already there is a dead hub's. */
export async function listenPrivately(address: string, accept: (port: Port) => void): Promise<Server> {
  const server = createServer((socket) => accept(socketPort(socket)));
  if (process.platform !== 'win32') rmSync(address, { force: true });
  await once(server.listen(address), 'listening');
  return server;
}
