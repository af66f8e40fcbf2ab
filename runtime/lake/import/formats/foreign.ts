// Files that are not read, each refused by its name.
import { extname } from 'node:path';
import { badFile } from '../problems.ts';
import { readStart } from '../text/encoding.ts';

type Kind = [en: string, es: string];

const SAVE_AS: Kind = ['save it as .xlsx or .csv', 'guárdalo como .xlsx o .csv'];
const ARCHIVE: Kind = ['a compressed archive: unpack it first', 'un archivo comprimido: descomprímelo antes'];
const IMAGE: Kind = ['an image, not a table', 'una imagen, no una tabla'];
const BY_FIRST_BYTES: [hex: string, kind: Kind][] = [
  ['255044462d', ['a PDF document, not a table', 'un documento PDF, no una tabla']],
  ['89504e47', IMAGE],
  ['ffd8ff', IMAGE],
  ['47494638', IMAGE],
  ['377abcaf', ARCHIVE],
  ['526172211a', ARCHIVE],
  ['fd377a58', ARCHIVE],
  ['28b52ffd', ARCHIVE],
  ['1f8b', ARCHIVE],
  ['4f626a01', ['an Avro file, which is not read', 'un archivo Avro, que no se lee']],
];
const OFFICE_CONTAINER = 'd0cf11e0';
const ENCRYPTED_PARQUET = 'PARE';
/** An Office container lists its streams at its start, or for a large one after their table. */
const OFFICE_DIRECTORY_BYTES = 32 * 1024 * 1024;

export function unsupported(file: string, [en, es]: Kind) {
  return badFile('unsupported', file, `is ${en}`, `es ${es}`);
}

export function encrypted(file: string) {
  return badFile(
    'encrypted',
    file,
    'is encrypted: save a copy without its password',
    'está cifrado: guarda una copia sin contraseña',
  );
}

/** Throws unless the file is text that may hold a table. `text` is `start`, decoded. */
export async function refuseForeign(file: string, path: string, start: Buffer, text: string): Promise<void> {
  const hex = start.toString('hex', 0, 8);
  if (hex.startsWith(OFFICE_CONTAINER)) {
    if ((await readStart(path, OFFICE_DIRECTORY_BYTES)).includes('EncryptedPackage', 0, 'utf16le'))
      throw encrypted(file);
    throw unsupported(file, [
      `in Office's old format (.xls): ${SAVE_AS[0]}`,
      `del formato antiguo de Office (.xls): ${SAVE_AS[1]}`,
    ]);
  }
  const known = BY_FIRST_BYTES.find(([first]) => hex.startsWith(first));
  if (known) throw unsupported(file, known[1]);
  if (isBinary(text)) {
    if (text.startsWith(ENCRYPTED_PARQUET)) throw encrypted(file);
    throw /^\.(db|sqlite)/.test(extname(file))
      ? badFile(
          'encrypted',
          file,
          'is encrypted, or is not a SQLite database',
          'está cifrado, o no es una base de datos SQLite',
        )
      : unsupported(file, ['binary or encrypted data, not a table', 'un archivo binario o cifrado, no una tabla']);
  }
  if (/^\s*<(?:\?xml|!doctype|html|table)/i.test(text)) {
    throw unsupported(file, [
      `a web page or XML: open it in a spreadsheet and ${SAVE_AS[0]}`,
      `una página web o XML: ábrelo en una hoja de cálculo y ${SAVE_AS[1]}`,
    ]);
  }
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  // Some separators, the form feed and the end of an MS-DOS file are control characters too.
  const controls = [...sample].filter((character) => character < ' ' && !'\t\n\r\f\x01\x1a\x1f'.includes(character));
  return sample.includes('\0') || controls.length > Math.max(2, sample.length / 50);
}
