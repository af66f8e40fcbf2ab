import type { Command } from 'commander';
import { hasCode } from '../../runtime/contracts/errors.ts';
import { withoutPassword } from '../../runtime/contracts/sources.ts';
import { withProgress } from '../import/with-progress.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { describeSource } from '../sources/format.ts';
import { askForPassword, passwordFromStdin } from '../sources/password.ts';
import { withAbsolutePaths } from '../sources/url.ts';

const EXAMPLES = `
Examples:
  ventana connect erp postgresql://ana@db.example.com/erp
  ventana connect erp 'postgresql://ana@db.example.com/erp?schema=sales&sslrootcert=ca.pem'
  ventana connect warehouse trino://ana@trino.example.com/iceberg/sales`;

interface Options extends JsonOption {
  passwordStdin?: boolean;
}

async function connect(name: string, given: string, { passwordStdin }: Options) {
  const { url, password: inUrl } = withoutPassword(given);
  const attempt = (password?: string) =>
    withProgress((hub, options) =>
      hub.tool('connect_source', { name, url: withAbsolutePaths(url), password }, options),
    );
  try {
    return await attempt(passwordStdin ? await passwordFromStdin() : inUrl);
  } catch (error) {
    if (!hasCode(error, 'password_needed') || !process.stdin.isTTY) throw error;
    return attempt(await askForPassword(`Password for ${name}: `));
  }
}

export function register(program: Command): void {
  program
    .command('connect')
    .description('ask a PostgreSQL or Trino database where it is; its tables are NAME.table')
    .argument('<name>')
    .argument('<url>')
    .option('--password-stdin', 'read the password from stdin (default: ask for it if the server wants one)')
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(async (name: string, url: string, options: Options) => {
      const source = await connect(name, url, options);
      if (options.json) printJson(source);
      else print(`Connected ${describeSource(source)}`);
    });
}
