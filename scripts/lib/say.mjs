/** Progress goes to stderr, so that stdout holds only the command's results. */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/** Runs a script, whose result is its exit code and whose failure is one message, not a stack. */
export async function main(script) {
  try {
    process.exitCode = (await script(process.argv.slice(2))) ?? 0;
  } catch (error) {
    say(error.message);
    process.exitCode = 1;
  }
}
