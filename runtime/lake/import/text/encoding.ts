// Bytes to text, a block at a time.
import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import iconv from 'iconv-lite';
import { checkLimit } from '../limits.ts';
import { badFile } from '../problems.ts';

const START_BYTES = 256 * 1024;
const READ_BYTES = 1024 * 1024;
/** Texts of this size are still made in V8's young generation, at half the cost of larger ones. */
const BLOCK_BYTES = 48 * 1024;
const [LF, CR] = [0x0a, 0x0d];

/** Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)", the likeliest first. */
const LEGACY = ['windows-1252', 'macintosh', 'cp850'];

export interface TextBlock {
  text: string;
  done: number;
  /** Some of its lines were not the UTF-8 that the file began as, and were read as Windows-1252. */
  mixed: boolean;
}

export async function readStart(file: string, length = START_BYTES): Promise<Buffer> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

export function chooseEncoding(file: string, start: Buffer, asked: string | undefined): string {
  if (asked === undefined) return wideEncoding(start) ?? narrowEncoding(start);
  if (/^utf-?8(-sig)?$/i.test(asked)) return 'utf-8';
  if (iconv.encodingExists(asked)) return asked;
  throw badFile(
    'option',
    file,
    `cannot be read as "${asked}": no such encoding is known (try utf-8, utf-16 or windows-1252)`,
    `no se puede leer como «${asked}»: no se conoce esa codificación (prueba utf-8, utf-16 o windows-1252)`,
  );
}

function wideEncoding(start: Buffer): string | undefined {
  const mark = start.toString('hex', 0, 4);
  if (mark === 'fffe0000') return 'utf-32le';
  if (mark === '0000feff') return 'utf-32be';
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  // With no mark, Latin text in UTF-16 shows by a zero in every other byte.
  const sample = start.subarray(0, 2000);
  const zeros = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 3 && zeros(0) < sample.length / 50) return 'utf-16le';
  if (zeros(0) > sample.length / 3 && zeros(1) < sample.length / 50) return 'utf-16be';
  return undefined;
}

function narrowEncoding(start: Buffer): string {
  const whole = start.length < START_BYTES ? start : start.subarray(0, afterLastLine(start));
  if (isUtf8(whole) || linesOf(whole).some(isAccentedUtf8)) return 'utf-8';
  const likeness = (encoding: string) => {
    const text = iconv.decode(whole, encoding);
    const letters = text.match(/[a-z][áéíóúñüçèàäöãõêôß]|[áéíóúñ][a-z]|[A-Z][ÁÉÍÓÚÑ]|[€£º¿¡]|\s[–—]|[’“”]/g);
    return (letters?.length ?? 0) - 2 * (text.match(/\p{L}[€£¢¤¡‡‚—–†]\p{L}|\uFFFD/gu)?.length ?? 0);
  };
  const [usual = 0, ...others] = LEGACY.map(likeness);
  const best = Math.max(...others);
  const isClearlyOther = usual < 0 ? best > 0 : best > 2 * usual + 4;
  return LEGACY[isClearlyOther ? others.indexOf(best) + 1 : 0] ?? 'windows-1252';
}

function isAccentedUtf8(line: Buffer): boolean {
  return isUtf8(line) && (line.includes(0xc3) || line.includes(0xe2) || line.includes(0xef));
}

function linesOf(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let from = 0; from < bytes.length; ) {
    const to = bytes.indexOf(LF, from) + 1 || bytes.length;
    lines.push(bytes.subarray(from, to));
    from = to;
  }
  return lines;
}

function afterLastLine(bytes: Buffer): number {
  return bytes.lastIndexOf(LF) + 1 || bytes.lastIndexOf(CR) + 1;
}

/** Where a block can be cut without splitting a character: after a line if it has one, else after any ASCII byte. */
function safeEnd(bytes: Buffer): number {
  return afterLastLine(bytes) || bytes.findLastIndex((byte) => byte < 0x80) + 1;
}

function decodeUtf8(bytes: Buffer): Omit<TextBlock, 'done'> {
  if (isUtf8(bytes)) return { text: bytes.toString(), mixed: false };
  const lines = linesOf(bytes).map((line) => (isUtf8(line) ? line.toString() : iconv.decode(line, 'windows-1252')));
  return { text: lines.join(''), mixed: true };
}

/** Windows-1252 is Latin-1, which Node decodes many times quicker, but for these characters. */
const WINDOWS_EXTRAS = /[\x80-\x9f]/g;
const WINDOWS_CHARACTERS = iconv.decode(Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), 'windows-1252');

function decodeWindows(bytes: Buffer): Omit<TextBlock, 'done'> {
  const text = bytes.toString('latin1').replace(WINDOWS_EXTRAS, (it) => WINDOWS_CHARACTERS.charAt(it.charCodeAt(0)));
  return { text, mixed: false };
}

/** The file's bytes after any UTF-8 byte-order mark, in blocks that end where a line does, if they can. */
async function* readBlocks(file: string): AsyncGenerator<Buffer> {
  let rest: Buffer | undefined;
  for await (const chunk of createReadStream(file, { highWaterMark: READ_BYTES }) as AsyncIterable<Buffer>) {
    const hasMark = !rest && chunk.toString('hex', 0, 3) === 'efbbbf';
    rest = rest ? Buffer.concat([rest, chunk]) : chunk.subarray(hasMark ? 3 : 0);
    while (rest.length > BLOCK_BYTES) {
      const end = afterLastLine(rest.subarray(0, BLOCK_BYTES)) || safeEnd(rest);
      if (end === 0) break;
      yield rest.subarray(0, end);
      rest = rest.subarray(end);
    }
    checkLimit('rowCharacters', rest.length, file);
  }
  if (rest) yield rest;
}

/** The file's text, without its byte-order mark. */
export async function* readText(file: string, encoding: string): AsyncGenerator<TextBlock> {
  const { size } = await stat(file);
  const quick = encoding === 'utf-8' ? decodeUtf8 : encoding === 'windows-1252' ? decodeWindows : undefined;
  const decoder = iconv.getDecoder(encoding);
  let read = 0;
  for await (const bytes of readBlocks(file)) {
    read += bytes.length;
    yield { ...(quick?.(bytes) ?? { text: decoder.write(bytes), mixed: false }), done: read / size };
  }
  yield { text: decoder.end() ?? '', mixed: false, done: 1 };
}
