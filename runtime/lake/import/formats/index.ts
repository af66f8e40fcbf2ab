// Tells a file's format from its contents, and hands it to that format's reader.
import { createReadStream, createWriteStream } from 'node:fs';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import iconv from 'iconv-lite';
import { checkLimit } from '../limits.ts';
import { badFile, explain, noData } from '../problems.ts';
import { note } from '../remarks.ts';
import type { ReadContext, Source } from '../source.ts';
import { stagingPath } from '../staging.ts';
import { findGutters, withTabs } from '../text/aligned.ts';
import { readDelimited } from '../text/delimited.ts';
import { chooseEncoding, readStart } from '../text/encoding.ts';
import { refuseForeign } from './foreign.ts';

const ENDINGS: Record<string, string[]> = {
  csv: ['.csv', '.tsv', '.tab', '.psv', '.txt'],
  xlsx: ['.xlsx', '.xlsm'],
  json: ['.json', '.jsonl', '.ndjson'],
  parquet: ['.parquet', '.pq'],
  sqlite: ['.sqlite', '.sqlite3', '.db', '.db3'],
};

const ALIGNED = note(
  'aligned_columns',
  'Its columns were told apart by how they line up. --separator names a character instead.',
  'Sus columnas se han distinguido por cómo se alinean. --separator indica un carácter en su lugar.',
);

function formatByName(file: string): string | undefined {
  const ending = extname(file.replace(/\.gz$/i, '')).toLowerCase();
  return Object.keys(ENDINGS).find((format) => ENDINGS[format]?.includes(ending));
}

export function hasDataEnding(file: string): boolean {
  return formatByName(file) !== undefined;
}

/** One source for each table in the file. */
export async function readFile(file: string, context: ReadContext): Promise<Source[]> {
  try {
    const sources = await readContents(file, file, context);
    if (sources.length === 0) throw noData(file);
    const named = formatByName(file);
    for (const { format, notes } of sources.filter(
      ({ format }) => named && format !== named && extname(file) !== '.txt',
    )) {
      notes.push(
        note(
          'wrong_ending',
          `The file is named as ${named} but holds ${format}, and was read as such.`,
          `El archivo se llama como un ${named} pero contiene ${format}, y así se ha leído.`,
        ),
      );
    }
    return sources;
  } catch (error) {
    throw explain(error, file);
  }
}

/** `path` holds the bytes of `file`: it is the file itself, or what it unpacks to. */
async function readContents(file: string, path: string, context: ReadContext): Promise<Source[]> {
  const start = await readStart(path);
  const magic = start.toString('latin1', 0, 16);
  if (start.length === 0) throw noData(file);
  if (magic === 'SQLite format 3\0') return (await import('./sqlite.ts')).readSqlite(file, path, context);
  if (magic.startsWith('PAR1\x15')) return [await (await import('./parquet.ts')).readParquet(file, path, context)];
  if (magic.startsWith('PK\x03\x04')) return (await import('./xlsx/workbook.ts')).readWorkbook(file, path, context);
  if (magic.startsWith('\x1f\x8b') && path === file) return readContents(file, await gunzip(file, context), context);

  const encoding = chooseEncoding(file, start, context.options.encoding);
  const text = iconv.decode(start, encoding);
  await refuseForeign(file, path, start, text);
  const named = formatByName(file);
  const startsAsJson = /^\s*(?:\{\s*["}]|\[\s*(?:[[{]|\]\s*$))/.test(text);
  if (startsAsJson || (named === 'json' && /^\s*[[{]/.test(text))) {
    return (await import('./json/documents.ts')).readJson(file, path, encoding, context);
  }
  if (text.trim() === '') throw noData(file);
  if (named !== undefined && named !== 'csv') {
    const actual = 'it holds plain text; if that is a table, rename it to end in .csv';
    const real = 'contiene texto sin formato; si es una tabla, cámbiale la terminación a .csv';
    throw badFile(
      'unsupported',
      file,
      `is not the ${named} file that its name says: ${actual}`,
      `no es el archivo ${named} que dice su nombre: ${real}`,
    );
  }
  const gutters = context.options.separator === undefined ? findGutters(text) : undefined;
  if (!gutters) return [await readDelimited(file, path, { encoding, start: text }, context)];
  const tabbed = await withTabs(file, path, encoding, gutters, context);
  const byTabs = { ...context, options: { ...context.options, separator: '\t' } };
  const grid = await readDelimited(file, tabbed, { encoding: 'utf-8', start: '' }, byTabs);
  return [{ ...grid, readAs: { encoding }, notes: [ALIGNED] }];
}

async function gunzip(file: string, { session }: ReadContext): Promise<string> {
  const path = stagingPath(session, 'unzipped');
  let size = 0;
  async function* limited(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      size += chunk.length;
      checkLimit('unzippedBytes', size, file);
      yield chunk;
    }
  }
  const unzip = createGunzip({ chunkSize: 1 << 20 });
  await pipeline(createReadStream(file), unzip, limited, createWriteStream(path), { signal: session.signal });
  return path;
}
