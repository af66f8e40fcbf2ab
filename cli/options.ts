// Options and argument checks that several commands share.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { VentanaError } from '../runtime/contracts/errors.ts';

export interface JsonOption {
  json?: boolean;
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON');
}

/** Gives the function that adds a subcommand which takes `--json`. */
export function subcommandsOf(parent: Command) {
  return (usage: string, description: string, isDefault = false): Command =>
    parent.command(usage, { isDefault }).description(description).addOption(jsonOption());
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (text.trim() !== '' && Number.isInteger(number) && number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function isoDate(text: string): string {
  const date = new Date(`${text}T00:00:00Z`);
  if (!Number.isNaN(date.getTime()) && date.toISOString().slice(0, 10) === text) return text;
  throw new InvalidArgumentError('Give a date as YYYY-MM-DD.');
}

export function maxRowsOption(): Option {
  return new Option('--max-rows <n>', 'the most rows to give (default: 10000)').argParser(wholeNumber(1, 1_000_000));
}

/** Ends the command with exit code 2. */
export function usageError(message: string): VentanaError {
  return new VentanaError('usage', message);
}
