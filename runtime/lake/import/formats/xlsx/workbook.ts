// Excel workbooks: a grid for each sheet that has cells.
import { posix } from 'node:path';
import { filledCount } from '../../layout/header.ts';
import { checkLimit } from '../../limits.ts';
import { stemOf } from '../../names.ts';
import { badFile } from '../../problems.ts';
import { listed, note } from '../../remarks.ts';
import type { Grid, ReadContext } from '../../source.ts';
import { unsupported } from '../foreign.ts';
import { Archive } from './archive.ts';
import { type Book, readSheet, unescapeText } from './sheet.ts';
import { readFormats } from './styles.ts';

interface Link {
  id: string;
  /** The last word of its type: `worksheet`, `styles`. */
  kind: string;
  part: string;
}

const HIDDEN = note('hidden_sheet', 'This sheet is hidden in the workbook.', 'Esta hoja está oculta en el libro.');
const UNNAMED_SHEET = /^(?:sheet|hoja|tabelle|feuil|planilha)\s*\d*$/i;

export async function readWorkbook(file: string, path: string, context: ReadContext): Promise<Grid[]> {
  const archive = await Archive.open(file, path);
  try {
    const main = await findWorkbook(file, archive);
    const links = await linksOf(archive, main);
    const { sheets, from1904 } = await listSheets(archive, main, links);
    const [texts, styles] = ['sharedStrings', 'styles'].map((kind) => links.find((link) => link.kind === kind)?.part);
    const book: Book = {
      file,
      archive,
      from1904,
      texts: texts && archive.sizeOf(texts) ? await readTexts(file, archive, texts) : [],
      formats: styles && archive.sizeOf(styles) ? await readFormats(archive, styles) : [],
    };
    const filled: Grid[] = [];
    for (const { name, part, hidden } of chosenSheets(file, sheets, context)) {
      const sheet = await readSheet(book, part, context);
      if (hidden) sheet?.notes.push(HIDDEN);
      if (sheet) filled.push({ kind: 'grid', file, part: name, format: 'xlsx', readAs: { sheet: name }, ...sheet });
    }
    const grids = withoutCovers(filled);
    if (grids.length === 1 && (sheets.length === 1 || context.options.sheet === undefined)) return grids;
    return grids.map((grid) => ({
      ...grid,
      name: UNNAMED_SHEET.test(grid.part ?? '') ? `${stemOf(file)} ${grid.part}` : (grid.part ?? ''),
    }));
  } finally {
    archive.close();
  }
}

/** A sheet with one lone cell is a cover or a reminder. */
function withoutCovers(grids: Grid[]): Grid[] {
  const covers = grids.filter(({ head }) => head.length === 1 && head.every((row) => filledCount(row) === 1));
  const tables = grids.filter((grid) => !covers.includes(grid));
  if (covers.length === 0 || !tables[0]) return grids;
  const names = listed(covers.map(({ part = '' }) => part));
  tables[0].notes.push(
    note(
      'sheets_skipped',
      `Sheets left out, as they hold no table: ${names}`,
      `Hojas que se dejan fuera, por no contener una tabla: ${names}`,
    ),
  );
  return tables;
}

async function findWorkbook(file: string, archive: Archive): Promise<string> {
  const main = (await linksOf(archive, '')).find(({ kind }) => kind === 'officeDocument')?.part ?? '';
  if (/workbook[^/]*\.xml$/i.test(main)) return main;
  if (main.endsWith('.bin') || archive.sizeOf('content.xml')) {
    throw unsupported(file, [
      'an .xlsb or OpenDocument file: save it as .xlsx or .csv',
      'un archivo .xlsb u OpenDocument: guárdalo como .xlsx o .csv',
    ]);
  }
  throw unsupported(
    file,
    main
      ? ['an Office document, not a workbook', 'un documento de Office, no un libro']
      : ['a zip archive, not a workbook: unpack it first', 'un archivo zip, no un libro: descomprímelo antes'],
  );
}

async function linksOf(archive: Archive, part: string): Promise<Link[]> {
  const folder = posix.dirname(part);
  const listing = posix.join(folder, '_rels', `${posix.basename(part)}.rels`);
  const links: Link[] = [];
  if (archive.sizeOf(listing) === undefined) return links;
  await archive.read(listing, {
    open(name, { Id: id = '', Type: type = '', Target: target = '' }) {
      const linked = target.startsWith('/') ? target.slice(1) : posix.join(folder, target);
      if (name === 'Relationship') links.push({ id, kind: posix.basename(type), part: linked });
    },
  });
  return links;
}

async function listSheets(archive: Archive, main: string, links: Link[]) {
  const sheets: { name: string; part: string; hidden: boolean }[] = [];
  let from1904 = false;
  await archive.read(main, {
    open(name, attributes) {
      if (name === 'workbookPr') from1904 ||= attributes.date1904 === '1' || attributes.date1904 === 'true';
      if (name !== 'sheet') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const link = links.find((it) => it.id === id && it.kind === 'worksheet');
      if (link)
        sheets.push({ name: attributes.name ?? '', part: link.part, hidden: /hidden/i.test(attributes.state ?? '') });
    },
  });
  return { sheets, from1904 };
}

function chosenSheets<Sheet extends { name: string }>(
  file: string,
  sheets: Sheet[],
  { part, options }: ReadContext,
): Sheet[] {
  const wanted = options.sheet ?? part;
  // Next month's export often names its only sheet after the day.
  if (wanted === undefined || (options.sheet === undefined && sheets.length === 1)) return sheets;
  const chosen = sheets.filter(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (chosen.length > 0) return chosen;
  const names = sheets.map(({ name }) => name).join(', ');
  throw badFile(
    'option',
    file,
    `has no sheet "${wanted}". It has: ${names}`,
    `no tiene la hoja «${wanted}». Tiene: ${names}`,
  );
}

async function readTexts(file: string, archive: Archive, part: string): Promise<string[]> {
  checkLimit('wholeBytes', archive.sizeOf(part) ?? 0, file);
  const texts: string[] = [];
  let [text, inText, inPhonetics] = ['', false, false];
  await archive.read(part, {
    open(name) {
      if (name === 'rPh') inPhonetics = true;
      inText = name === 't' && !inPhonetics;
    },
    text(piece) {
      if (inText) text += piece;
    },
    close(name) {
      inText = false;
      if (name === 'rPh') inPhonetics = false;
      if (name !== 'si') return;
      texts.push(unescapeText(text));
      text = '';
    },
  });
  return texts;
}
