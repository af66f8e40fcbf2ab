import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { NamedPeriod, Pin } from '../../runtime/contracts/calls/board.ts';
import type { Hub } from '../../runtime/contracts/hub.ts';
import type { Language } from '../../runtime/contracts/language.ts';
import { pinOf } from '../../runtime/contracts/pins.ts';
import { formatComparison, formatFrozen, formatPeriod, formatSnapshot } from '../board/format.ts';
import { isoDate, type JsonOption, subcommandsOf, usageError } from '../options.ts';
import { print, printJson } from '../output.ts';
import { formatTable } from '../table.ts';
import { withHub } from '../with-hub.ts';

interface Flags extends JsonOption {
  title?: string;
  ownPeriod?: boolean;
  clear?: boolean;
  today?: string;
  frozen?: string;
  period?: string;
  overwrite?: boolean;
  lang?: Language;
  check?: boolean;
}

const todayOption = () => new Option('--today <date>', 'the day from which "last month" is counted').argParser(isoDate);

/** Prints what the work gives, as JSON or in words. */
async function report<Result>(
  { json }: JsonOption,
  work: (hub: Hub) => Promise<Result>,
  inWords: (result: Result) => string,
): Promise<Result> {
  const result = await withHub(work);
  if (json) printJson(result);
  else print(inWords(result));
  return result;
}

async function pin(hub: Hub, question: string, { title, ownPeriod, today }: Flags): Promise<Pin> {
  const answer = await hub.ask({ question, today, engine: 'planner', remember: false });
  if (answer.status !== 'answered') throw usageError(answer.text);
  if (answer.sql === null) throw usageError('Only an answer that comes from one query can be pinned.');
  const pinned = { ...pinOf(question, answer), ...(title && { title }), own_period: ownPeriod };
  await hub.call('board.put', pinned);
  return pinned;
}

async function unpin(hub: Hub, which: string): Promise<Pin> {
  const pins = await hub.call('board.list', {});
  const found = pins.find(({ id, title }) => which === id || which === title) ?? pins[Number(which) - 1];
  if (!found) throw usageError(`The board has no answer "${which}". Give its number or its title.`);
  await hub.call('board.remove', { id: found.id });
  return found;
}

async function period(hub: Hub, words: string, { clear, today }: Flags): Promise<NamedPeriod | null> {
  if (clear && words) throw usageError('Give a period or --clear, not both.');
  if (!clear && !words) return (await hub.call('board.settings', {})).period;
  const chosen = clear ? null : await hub.call('assist.period', { words, today });
  await hub.call('board.setPeriod', { period: chosen });
  return chosen;
}

async function exportTo(hub: Hub, file: string | undefined, { frozen, period: words, today, overwrite, lang }: Flags) {
  const period = words === undefined ? undefined : await hub.call('assist.period', { words, today });
  return hub.call('board.export', { path: file && resolve(file), frozen, period, overwrite, lang });
}

function registerPins(verb: ReturnType<typeof subcommandsOf>): void {
  verb('show', "print the board's answers", true)
    .option('--frozen <name>', 'as they were frozen')
    .action(async (flags: Flags) => {
      await report(flags, (hub) => hub.call('board.snapshot', { frozen: flags.frozen }), formatSnapshot);
    });
  verb('pin <question>', 'add an answer to the board')
    .option('--title <title>', 'also the name of its sheet')
    .option('--own-period', "keep the question's period, whatever the board's")
    .addOption(todayOption())
    .action(async (question: string, flags: Flags) => {
      await report(
        flags,
        (hub) => pin(hub, question, flags),
        ({ title }) => `Pinned "${title}".`,
      );
    });
  verb('unpin <number-or-title>', 'take an answer off the board').action(async (which: string, flags: Flags) => {
    await report(
      flags,
      (hub) => unpin(hub, which),
      ({ title }) => `Unpinned "${title}".`,
    );
  });
  verb('period [words...]', 'show or set one period for all the answers, such as "March 2025"')
    .option('--clear', 'leave each answer with its own')
    .addOption(todayOption())
    .action(async (words: string[], flags: Flags) => {
      await report(flags, (hub) => period(hub, words.join(' '), flags), formatPeriod);
    });
}

function registerClosing(verb: ReturnType<typeof subcommandsOf>): void {
  verb('freeze <name>', 'keep every figure as it is now').action(async (name: string, flags: Flags) => {
    await report(
      flags,
      (hub) => hub.call('board.freeze', { name }),
      (frozen) => formatFrozen([frozen]),
    );
  });
  verb('frozen', 'list the frozen boards').action(async (flags: Flags) => {
    await report(flags, (hub) => hub.call('board.frozen', {}), formatFrozen);
  });
  verb('compare <name>', 'compare a frozen board with the present, figure by figure')
    .option('--check', 'exit with 1 if any figure differs')
    .action(async (name: string, flags: Flags) => {
      const { same } = await report(flags, (hub) => hub.call('board.compare', { name }), formatComparison);
      if (flags.check && !same) process.exitCode = 1;
    });
  verb('discard <name>', 'delete a frozen board').action(async (name: string, flags: Flags) => {
    const discard = (hub: Hub) => hub.call('board.discard', { name }).then(() => ({ discarded: name }));
    await report(flags, discard, () => `Discarded "${name}".`);
  });
  verb('export [file]', 'write the board as an Excel workbook; with no file, where it was last written')
    .addOption(new Option('--frozen <name>', 'as it was frozen').conflicts('period'))
    .option('--period <words>', 'for this export only, such as "last month"')
    .option('--overwrite', "replace a file that is not the board's own")
    .addOption(new Option('--lang <lang>', "of a new workbook's list of answers and sources").choices(['es', 'en']))
    .addOption(todayOption())
    .action(async (file: string | undefined, flags: Flags) => {
      await report(
        flags,
        (hub) => exportTo(hub, file, flags),
        ({ path, sheets }) => {
          const rows = sheets.map(({ name, table, rows }) => [name, table, rows]);
          return `Wrote ${path}.\n\n${formatTable(['sheet', 'table', 'rows'], rows)}`;
        },
      );
    });
}

export function register(program: Command): void {
  const verb = subcommandsOf(program.command('board').description('pin answers, freeze them, compare and export them'));
  registerPins(verb);
  registerClosing(verb);
}
