// CSV, TSV and TXT.
import { checkLimit } from '../limits.ts';
import { badFile } from '../problems.ts';
import { note } from '../remarks.ts';
import { type Batch, type Grid, HEAD_ROWS, isRun, type ReadContext, type Row } from '../source.ts';
import { readText } from './encoding.ts';
import { RecordSplitter } from './records.ts';
import { chooseSeparator, SEPARATOR_LINE } from './separator.ts';

const MIXED_ENCODING = note(
  'mixed_encoding',
  'Some lines are not UTF-8, and were read as Windows-1252. --encoding reads the whole file in one way.',
  'Algunas líneas no son UTF-8 y se han leído como Windows-1252. --encoding lee todo el archivo de una sola forma.',
);

/** `path` holds the bytes of `file`, and `start` is the beginning of its text. */
export async function readDelimited(
  file: string,
  path: string,
  { encoding, start }: { encoding: string; start: string },
  context: ReadContext,
): Promise<Grid> {
  const separator = chooseSeparator(file, start, context.options.separator);
  const grid: Grid = {
    kind: 'grid',
    file,
    format: 'csv',
    readAs: { encoding, separator },
    notes: [],
    path,
    dialect: { separator, lineEnd: start.includes('\r\n') ? '\r\n' : '\n' },
    head: [],
    scan,
  };

  async function* scan(shortcut?: () => RegExp | undefined): AsyncGenerator<Batch> {
    const splitter = new RecordSplitter(separator);
    for await (const { text, done, mixed } of readText(path, encoding)) {
      if (mixed && grid.notes.length === 0) grid.notes.push(MIXED_ENCODING);
      if (text.includes('\0')) throw holdsBinary(file, splitter.line);
      yield { items: splitter.split(text, false, shortcut?.()), done };
      checkLimit('rowCharacters', splitter.pending, file, splitter.line);
    }
    const last = splitter.split('', true);
    if (splitter.pending > 0) throw unclosedQuote(file, splitter.line);
    // MS-DOS ended its files with this character.
    yield { items: last.filter((item) => isRun(item) || item.raw !== '\x1a'), done: 1 };
  }

  const wanted = HEAD_ROWS + (context.options.header ?? 0);
  for await (const { items } of scan()) {
    grid.head.push(...(items.slice(0, wanted - grid.head.length) as Row[]));
    if (grid.head.length >= wanted) break;
  }
  if (SEPARATOR_LINE.test(start)) grid.head.shift();
  return grid;
}

function holdsBinary(file: string, line: number) {
  return badFile(
    'damaged',
    file,
    `is damaged: it holds binary data, not text, after line ${line}`,
    `está dañado: contiene datos binarios, no texto, tras la línea ${line}`,
  );
}

function unclosedQuote(file: string, line: number) {
  return badFile(
    'truncated',
    file,
    `is cut short, or the quote opened on line ${line} is never closed`,
    `está incompleto, o las comillas abiertas en la línea ${line} no se cierran`,
  );
}
