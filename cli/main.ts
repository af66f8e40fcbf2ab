// The `ventana` command.
import { Command, CommanderError } from 'commander';
import packageJson from '../package.json' with { type: 'json' };
import { errorInfo, hasCode } from '../runtime/contracts/errors.ts';
import { COMMANDS } from './commands/index.ts';
import { printJson, say } from './output.ts';

const EXIT = { failure: 1, usage: 2, interrupted: 130 };

/** A known command loads only its own module; help and a mistyped name need them all. */
async function buildProgram(args: string[]): Promise<Command> {
  const program = new Command('ventana')
    .description('Ask your own data in Spanish or English. Nothing leaves this machine.')
    .version(packageJson.version)
    .configureOutput({
      outputError: (text) =>
        say(
          text
            .replace(/^error: /, 'ventana: ')
            .trim()
            .replaceAll('\n', ' '),
        ),
    })
    .exitOverride();
  const named = COMMANDS.get(args[0] ?? '');
  for (const load of named ? [named] : COMMANDS.values()) (await load()).register(program);
  return program;
}

function exitCodeFor(error: unknown, args: string[]): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  const { code, message } = errorInfo(error);
  say(`ventana: ${message}`);
  if (args.includes('--json')) printJson({ error: { code, message } });
  if (code === 'cancelled') return EXIT.interrupted;
  return code === 'usage' ? EXIT.usage : EXIT.failure;
}

// Whoever reads our output, such as `head`, may have had enough.
process.stdout.on('error', (error) => {
  if (!hasCode(error, 'EPIPE')) throw error;
  process.exit(0);
});

const args = process.argv.slice(2);
try {
  await (await buildProgram(args)).parseAsync(args, { from: 'user' });
} catch (error) {
  process.exitCode = exitCodeFor(error, args);
}
