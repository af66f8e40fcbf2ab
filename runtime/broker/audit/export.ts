// Writing the log, or the part of it that a filter picks, to a file.
import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { AuditEntry } from '../../contracts/audit.ts';
import type { ValidCallParams } from '../../contracts/calls/index.ts';
import { cancelled, VentanaError } from '../../contracts/errors.ts';
import { SEALED_COLUMNS } from './chain.ts';
import type { AuditLog } from './log.ts';

const PAGE = 500;
const COLUMNS = [...SEALED_COLUMNS, 'hash'] as const;
/** Without it Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';
const LOOKS_LIKE_A_FORMULA = /^[=+\-@\t\r]/;

function csvCell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = LOOKS_LIKE_A_FORMULA.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

function csvLine(entry: AuditEntry): string {
  const cells = COLUMNS.map((column) => (column === 'body' ? JSON.stringify(entry.body) : entry[column]));
  return `${cells.map(csvCell).join(',')}\r\n`;
}

const FORMATS = {
  csv: { heading: `${BYTE_ORDER_MARK}${COLUMNS.join(',')}\r\n`, line: csvLine },
  jsonl: { heading: '', line: (entry: AuditEntry) => `${JSON.stringify(entry)}\n` },
};

/** The file appears whole or not at all. Gives the number of entries in it. */
export async function exportLog(
  log: AuditLog,
  { path, format, ...filter }: ValidCallParams<'audit.export'>,
  signal: AbortSignal,
): Promise<number> {
  const { heading, line } = FORMATS[format];
  const before = log.lastSeq + 1;
  let written = 0;

  function* chunks(): Generator<string> {
    yield heading;
    for (let after = 0, more = true; more; ) {
      const page = log.search({ ...filter, after, before, limit: PAGE });
      yield page.entries.map(line).join('');
      written += page.entries.length;
      after = page.entries.at(-1)?.seq ?? after;
      more = page.more;
    }
  }

  const unfinished = `${path}.${randomUUID()}.part`;
  try {
    await pipeline(chunks, createWriteStream(unfinished), { signal });
    await rename(unfinished, path);
    return written;
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    if (signal.aborted) throw cancelled();
    if (error instanceof VentanaError) throw error;
    const cause = (error as NodeJS.ErrnoException).code;
    throw new VentanaError('cannot_write', {
      en: `Cannot write ${path} (${cause}).`,
      es: `No se puede escribir ${path} (${cause}).`,
    });
  }
}
