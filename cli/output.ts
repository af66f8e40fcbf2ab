// Results go to stdout; progress and remarks, to stderr.
import type { Progress } from '../runtime/contracts/events.ts';

const CLEAR_LINE = '\r\u001b[2K';
const PIPED_PROGRESS_EVERY_MS = 2000;

/** A cell or a name must not be able to move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function say(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${printable(text)}\n`);
}

/** Shows `work` progress: on one line of a terminal, and now and then in a pipe. */
export function progressLine(): { onProgress(progress: Progress): void; clear(): void } {
  const { isTTY, columns = 80 } = process.stderr;
  let shownAt = Date.now();
  return {
    onProgress(progress) {
      if (progress.kind !== 'work') return;
      const { message, done, total } = progress;
      const line = printable(done !== undefined && total ? `${message} ${Math.floor((100 * done) / total)}%` : message);
      if (isTTY) process.stderr.write(CLEAR_LINE + line.slice(0, columns - 1));
      else if (Date.now() - shownAt >= PIPED_PROGRESS_EVERY_MS) {
        shownAt = Date.now();
        say(line);
      }
    },
    clear() {
      if (isTTY) process.stderr.write(CLEAR_LINE);
    },
  };
}
