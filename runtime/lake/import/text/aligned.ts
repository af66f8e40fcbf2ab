// Text whose columns are lined up with spaces, as accounting programs and database consoles print it.
import { writeFile } from 'node:fs/promises';
import { checkLimit } from '../limits.ts';
import { stopIfCancelled } from '../problems.ts';
import { HEAD_ROWS, type ReadContext } from '../source.ts';
import { stagingPath } from '../staging.ts';
import { readText } from './encoding.ts';

const WIDEST_LINE = 2000;
const LINE_END = /\r\n|\r(?!$)|\n/;
const hasWideGap = (line: string) => /\S {2,}\S/.test(line);

/** The stretches that are blank in every row, if that is how the columns are told apart. */
export function findGutters(start: string): [from: number, to: number][] | undefined {
  const lines = start.split(LINE_END, HEAD_ROWS).filter((line) => /[\p{L}\d]/u.test(line));
  const rows = lines.filter(hasWideGap);
  const isDelimited = rows.some((line) => /[\t;|"]/.test(line)) || /,/.test(rows[0] ?? '');
  if (isDelimited || rows.length < Math.max(3, lines.length * 0.6)) return undefined;
  const width = Math.max(...rows.map((line) => line.length));
  if (width > WIDEST_LINE) return undefined;
  const ink = Array.from({ length: width }, (_, at) => (rows.some((line) => line.charAt(at).trim()) ? 'x' : ' '));
  const gutters = [...ink.join('').matchAll(/(?<=x) +(?=x)/g)].map(({ index, 0: gap }): [number, number] => [
    index,
    index + gap.length,
  ]);
  // One space in every row may be that of "Calle Mayor" and "Calle Nueva".
  const wide = gutters.filter(([from, to]) => rows.some((line) => line.slice(from - 1, to + 1).includes('  ')));
  return wide.length > 0 ? wide : undefined;
}

/** A line that runs across a gutter, as a title does, stays whole. */
function fieldsOf(line: string, gutters: [number, number][]): string[] {
  const cuts = gutters.map(([from, to]) => {
    const space = line.padEnd(to).indexOf(' ', from);
    return space >= 0 && space < to ? space : -1;
  });
  if (cuts.includes(-1)) return line.trim().split(/ {2,}/);
  return [0, ...cuts].map((from, index) => line.slice(from, cuts[index]));
}

/** Writes the same lines with tabs between their fields, and gives the new file's path. */
export async function withTabs(
  file: string,
  path: string,
  encoding: string,
  gutters: [number, number][],
  { session }: ReadContext,
): Promise<string> {
  const tabbed = (line: string) => `${fieldsOf(line, gutters).join('\t')}\n`;
  async function* converted() {
    let pending = '';
    for await (const { text } of readText(path, encoding)) {
      stopIfCancelled(session.signal);
      const lines = (pending + text).split(LINE_END);
      pending = lines.pop() ?? '';
      checkLimit('rowCharacters', pending.length, file);
      yield lines.map(tabbed).join('');
    }
    yield tabbed(pending.trimEnd());
  }
  const staged = stagingPath(session, 'tsv');
  await writeFile(staged, converted());
  return staged;
}
