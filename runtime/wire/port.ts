import { MessageChannel } from 'node:worker_threads';

/** One end of a two-way channel of JSON messages, which arrive whole and in order. */
export interface Port {
  post(message: unknown): void;
  /** Starts delivery. `onClose` is called once, whichever end closes. */
  listen(onMessage: (message: unknown) => void, onClose: () => void): void;
  /** Bytes posted that the other end has not taken yet. */
  backlog(): number;
  close(): void;
}

/** Two connected ports in one process. Messages pass through JSON, as they do on a socket. */
export function portPair(): [Port, Port] {
  const { port1, port2 } = new MessageChannel();
  const wrap = (end: typeof port1): Port => ({
    post: (message) => end.postMessage(JSON.stringify(message)),
    listen(onMessage, onClose) {
      end.on('message', (text: string) => onMessage(JSON.parse(text)));
      end.once('close', onClose);
    },
    backlog: () => 0,
    close: () => end.close(),
  });
  return [wrap(port1), wrap(port2)];
}
