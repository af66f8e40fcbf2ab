// The XML parts of a zip file, read as streams.
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { SaxesParser } from 'saxes';
import yauzl from 'yauzl';
import { checkLimit } from '../../limits.ts';
import { badFile, damaged } from '../../problems.ts';
import { encrypted } from '../foreign.ts';

/** Names come without their namespace's prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
  /** Called after each stretch of the part; returns true to stop reading. */
  pause?(done: number): boolean;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

export class Archive {
  readonly #file: string;
  readonly #zip: yauzl.ZipFile;
  readonly #entries: Map<string, yauzl.Entry>;

  private constructor(file: string, zip: yauzl.ZipFile, entries: Map<string, yauzl.Entry>) {
    this.#file = file;
    this.#zip = zip;
    this.#entries = entries;
  }

  static async open(file: string, path: string): Promise<Archive> {
    const openZip = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);
    const zip = await openZip(path, { autoClose: false, lazyEntries: true }).catch(() => {
      throw badFile(
        'truncated',
        file,
        'is cut short or damaged: the end of the workbook is missing',
        'está incompleto o dañado: falta el final del libro',
      );
    });
    try {
      checkLimit('files', zip.entryCount, file);
      const entries = await listEntries(zip);
      if (entries.some((entry) => entry.isEncrypted())) throw encrypted(file);
      // yauzl fails an entry that outgrows its stated size, so these sizes can be trusted.
      checkLimit(
        'unzippedBytes',
        entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
        file,
      );
      return new Archive(file, zip, new Map(entries.map((entry) => [entry.fileName.toLowerCase(), entry])));
    } catch (error) {
      zip.close();
      throw error;
    }
  }

  /** Unzipped; undefined if there is no such part. */
  sizeOf(part: string): number | undefined {
    return this.#entries.get(part.toLowerCase())?.uncompressedSize;
  }

  async read(part: string, visitor: XmlVisitor): Promise<void> {
    const entry = this.#entries.get(part.toLowerCase());
    if (!entry) throw damaged(this.#file, `no ${part}`);
    const parser = new SaxesParser({ position: false });
    let sinceTag = 0;
    let depth = 0;
    parser.on('opentag', ({ name, attributes }) => {
      sinceTag = 0;
      checkLimit('nesting', ++depth, this.#file);
      visitor.open?.(localName(name), attributes as Record<string, string>);
    });
    parser.on('closetag', ({ name }) => {
      depth--;
      visitor.close?.(localName(name));
    });
    parser.on('text', (text) => visitor.text?.(text));
    parser.on('cdata', (text) => visitor.text?.(text));

    const openStream = promisify<yauzl.Entry, NodeJS.ReadableStream>(this.#zip.openReadStream.bind(this.#zip));
    const decoder = new TextDecoder();
    let [read, checksum] = [0, 0];
    for await (const chunk of (await openStream(entry)) as AsyncIterable<Buffer>) {
      [read, sinceTag, checksum] = [read + chunk.length, sinceTag + chunk.length, crc32(chunk, checksum)];
      checkLimit('cellCharacters', sinceTag / 2, this.#file);
      parser.write(decoder.decode(chunk, { stream: true }));
      if (visitor.pause?.(read / entry.uncompressedSize)) return;
    }
    if (checksum !== entry.crc32) throw damaged(this.#file, `CRC of ${part}`);
    parser.close();
  }

  close(): void {
    this.#zip.close();
  }
}

function listEntries(zip: yauzl.ZipFile): Promise<yauzl.Entry[]> {
  const entries: yauzl.Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.on('end', () => resolve(entries)).on('error', reject);
    zip.readEntry();
  });
}
