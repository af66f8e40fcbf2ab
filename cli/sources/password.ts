// Ways to take a password that leave it out of the shell's history and off the screen.
import { createInterface } from 'node:readline/promises';
import { text } from 'node:stream/consumers';
import { cancelled } from '../../runtime/contracts/errors.ts';

export async function passwordFromStdin(): Promise<string> {
  return (await text(process.stdin)).replace(/\r?\n$/, '');
}

export function askForPassword(prompt: string): Promise<string> {
  // As a terminal with no output, it turns the echo off and shows nothing itself.
  const lines = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(prompt);
  return new Promise<string>((resolve, reject) => {
    lines.once('line', resolve).once('close', () => reject(cancelled()));
  }).finally(() => {
    lines.close();
    process.stderr.write('\n');
  });
}
