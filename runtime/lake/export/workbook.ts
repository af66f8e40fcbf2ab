// Writes queries as the sheets of an Excel workbook, a chunk of rows at a time.
import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import { VentanaError } from '../../contracts/errors.ts';
import { stagingPath } from '../import/staging.ts';
import type { WriteSession } from '../loading.ts';
import { cellXml, columnLetters, escapeXml, STYLE, STYLES, textCell } from './cells.ts';

export interface SheetQuery {
  name: string;
  sql: string;
}

const MAX_ROWS = 1_048_575;
const MAX_NAME = 31;
const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Gives the number of rows written. */
export async function writeWorkbook(session: WriteSession, sheets: SheetQuery[], path: string): Promise<number> {
  const zip = new yazl.ZipFile();
  const written = { rows: 0 };
  for (const [name, xml] of Object.entries(fixedParts(sheetNames(sheets)))) zip.addBuffer(Buffer.from(XML + xml), name);
  for (const [index, { sql }] of sheets.entries()) {
    const part = stagingPath(session, 'xml');
    await writeFile(part, sheetXml(session, sql, written));
    zip.addFile(part, `xl/worksheets/sheet${index + 1}.xml`);
  }
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path), { signal: session.signal });
  return written.rows;
}

/** Excel wants them short, distinct, and without some signs. */
function sheetNames(sheets: SheetQuery[]): string[] {
  const taken = new Set<string>();
  return sheets.map(({ name }) => {
    const base = name.replace(/[\\/?*[\]:'\p{Cc}]/gu, ' ').trim() || 'Ventana';
    let chosen = base.slice(0, MAX_NAME);
    for (let copy = 2; taken.has(chosen.toLowerCase()); copy++) chosen = `${base.slice(0, MAX_NAME - 4)} ${copy}`;
    taken.add(chosen.toLowerCase());
    return chosen;
  });
}

function fixedParts(names: string[]): Record<string, string> {
  const each = (write: (number: number, name: string) => string) =>
    names.map((name, index) => write(index + 1, name)).join('');
  const type = (part: string, kind: string) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="${LINKS}/${kind}" Target="${target}.xml"/>`;
  const links = (inner: string) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${inner}</Relationships>`;
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    type('workbook', 'sheet.main'),
    type('styles', 'styles'),
    each((number) => type(`worksheets/sheet${number}`, 'worksheet')),
  ];
  const sheets = each((number, name) => `<sheet name="${escapeXml(name)}" sheetId="${number}" r:id="rId${number}"/>`);
  const sheetLinks = each((number) => link(`rId${number}`, 'worksheet', `worksheets/sheet${number}`));
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">${types.join('')}</Types>`,
    '_rels/.rels': links(link('rId1', 'officeDocument', 'xl/workbook')),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${sheets}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(sheetLinks + link('styles', 'styles', 'styles')),
    'xl/styles.xml': STYLES,
  };
}

async function* sheetXml(session: WriteSession, sql: string, written: { rows: number }): AsyncGenerator<string> {
  // Counted before any is written, so that too many are refused at once.
  const result = await session.connection.run(`FROM (${sql}) LIMIT ${MAX_ROWS + 1}`);
  if (result.rowCount > MAX_ROWS) throw tooManyRows();
  const names = result.columnNames();
  const letters = names.map((_, index) => columnLetters(index));
  const widthOf = (name: string) => Math.min(50, Math.max(18, name.length + 3));
  const widths = names.map(
    (name, index) => `<col min="${index + 1}" max="${index + 1}" width="${widthOf(name)}" customWidth="1"/>`,
  );
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>`;
  yield `<cols>${widths.join('')}</cols><sheetData>`;
  yield `<row r="1">${names.map((name, index) => textCell(`${letters[index]}1`, name, STYLE.header)).join('')}</row>`;
  let line = 1;
  for await (const rows of result.yieldRows()) {
    session.signal.throwIfAborted();
    const xml = rows.map((row) => {
      line++;
      return `<row r="${line}">${row.map((value, index) => cellXml(`${letters[index]}${line}`, value)).join('')}</row>`;
    });
    yield xml.join('');
  }
  written.rows += line - 1;
  yield '</sheetData></worksheet>';
}

function tooManyRows(): VentanaError {
  return new VentanaError('export_limit', {
    en: 'There are more rows than the 1,048,575 that a sheet holds. Export as CSV or Parquet.',
    es: 'Hay más filas que las 1.048.575 que caben en una hoja. Exporta a CSV o Parquet.',
  });
}
