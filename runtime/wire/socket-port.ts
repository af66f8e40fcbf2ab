// A port over a local socket or named pipe: one JSON message a line.
import { connect, type Socket } from 'node:net';
import type { Port } from './port.ts';

const NEWLINE = 0x0a;

function splitLines(onLine: (line: string) => void): (chunk: Buffer) => void {
  let unfinished: Buffer[] = [];
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const line = Buffer.concat([...unfinished, chunk.subarray(start, end)]);
      unfinished = [];
      start = end + 1;
      onLine(line.toString());
    }
    if (start < chunk.length) unfinished.push(chunk.subarray(start));
  };
}

export function socketPort(socket: Socket): Port {
  // Every error is followed by `close`, which is all that a port's user needs to hear.
  socket.on('error', () => {});
  return {
    post(message) {
      if (socket.writable) socket.write(`${JSON.stringify(message)}\n`);
    },
    listen(onMessage, onClose) {
      const deliver = (line: string): void => {
        let message: unknown;
        try {
          message = JSON.parse(line);
        } catch {
          socket.destroy();
          return;
        }
        onMessage(message);
      };
      socket.on('data', splitLines(deliver));
      if (socket.closed) queueMicrotask(onClose);
      else socket.once('close', onClose);
    },
    backlog: () => socket.writableLength,
    close: () => socket.destroySoon(),
  };
}

export function connectSocket(address: string): Promise<Port> {
  return new Promise((resolve, reject) => {
    const socket = connect(address);
    socket.once('error', reject);
    socket.once('connect', () => resolve(socketPort(socket)));
  });
}
