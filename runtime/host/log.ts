// Structured logs: one JSON object a line, in a file for each process, rotated by size.
import type { Writable } from 'node:stream';
import { pino } from 'pino';
import { createStream } from 'rotating-file-stream';
import type { Logger } from '../contracts/hub.ts';
import { logsFolder } from './home.ts';

export interface LogFile {
  log: Logger;
  close(): Promise<void>;
}

export function openLog(home: string, name: string): LogFile {
  const stream = createStream(`${name}.log`, { path: logsFolder(home), size: '5M', rotate: 4, mode: 0o600 });
  // A full disk must not take a service down over its log.
  (stream as Writable).on('error', () => {});
  const options = {
    level: process.env.VENTANA_LOG_LEVEL ?? 'info',
    base: { service: name, pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level: string) => ({ level }) },
  };
  return { log: pino(options, stream), close: () => new Promise((resolve) => stream.end(resolve)) };
}
