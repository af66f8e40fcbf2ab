// Writes the sheets of an Excel workbook, a chunk of rows at a time.
import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import { stagingPath } from '../import/staging.ts';
import type { WriteSession } from '../loading.ts';
import { cellXml, columnLetters, escapeXml, STYLE, STYLES, textCell } from './cells.ts';
import type { Sheet } from './sheets.ts';

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;

const link = (id: string, kind: string, target: string) =>
  `<Relationship Id="${id}" Type="${LINKS}/${kind}" Target="${target}.xml"/>`;
const links = (inner: string) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${inner}</Relationships>`;

/** The names of the sheets and their tables must be ones that Excel takes. */
export async function writeWorkbook(session: WriteSession, sheets: Sheet[], path: string): Promise<void> {
  const zip = new yazl.ZipFile();
  const parts = [fixedParts(sheets), ...sheets.map((sheet, index) => tableParts(sheet, index + 1))];
  for (const [name, xml] of parts.flatMap(Object.entries)) zip.addBuffer(Buffer.from(XML + xml), name);
  for (const [index, sheet] of sheets.entries()) {
    const part = stagingPath(session, 'xml');
    await writeFile(part, sheetXml(sheet, session.signal));
    zip.addFile(part, `xl/worksheets/sheet${index + 1}.xml`);
  }
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path), { signal: session.signal });
}

function fixedParts(sheets: Sheet[]): Record<string, string> {
  const each = (write: (number: number, sheet: Sheet) => string) =>
    sheets.map((sheet, index) => write(index + 1, sheet)).join('');
  const type = (part: string, kind: string) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    type('workbook', 'sheet.main'),
    type('styles', 'styles'),
    each((number) => type(`worksheets/sheet${number}`, 'worksheet')),
    each((number, { table }) => (table ? type(`tables/table${number}`, 'table') : '')),
  ];
  const list = each((number, { name }) => `<sheet name="${escapeXml(name)}" sheetId="${number}" r:id="rId${number}"/>`);
  const sheetLinks = each((number) => link(`rId${number}`, 'worksheet', `worksheets/sheet${number}`));
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">${types.join('')}</Types>`,
    '_rels/.rels': links(link('rId1', 'officeDocument', 'xl/workbook')),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${list}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(sheetLinks + link('styles', 'styles', 'styles')),
    'xl/styles.xml': STYLES,
  };
}

function tableParts({ table, headers, rowCount }: Sheet, number: number): Record<string, string> {
  if (!table) return {};
  // A table has at least one row under its headers, if only an empty one.
  const range = `A1:${columnLetters(headers.length - 1)}${Math.max(1, rowCount) + 1}`;
  const name = escapeXml(table);
  const columns = headers.map((header, index) => `<tableColumn id="${index + 1}" name="${escapeXml(header)}"/>`);
  const xml = [
    `<table xmlns="${MAIN}" id="${number}" name="${name}" displayName="${name}" ref="${range}" totalsRowShown="0">`,
    `<autoFilter ref="${range}"/><tableColumns count="${headers.length}">${columns.join('')}</tableColumns>`,
    '<tableStyleInfo name="TableStyleLight1" showRowStripes="1"/></table>',
  ];
  return {
    [`xl/tables/table${number}.xml`]: xml.join(''),
    [`xl/worksheets/_rels/sheet${number}.xml.rels`]: links(link('rId1', 'table', `../tables/table${number}`)),
  };
}

async function* sheetXml({ table, headers, numberStyles, chunks }: Sheet, signal: AbortSignal): AsyncGenerator<string> {
  const letters = headers.map((_, index) => columnLetters(index));
  const widthOf = (name: string) => Math.min(50, Math.max(18, name.length + 3));
  const widths = headers.map(
    (name, index) => `<col min="${index + 1}" max="${index + 1}" width="${widthOf(name)}" customWidth="1"/>`,
  );
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `${XML}<worksheet xmlns="${MAIN}" xmlns:r="${LINKS}">`;
  yield `<sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>`;
  yield `<cols>${widths.join('')}</cols><sheetData>`;
  yield `<row r="1">${headers.map((name, index) => textCell(`${letters[index]}1`, name, STYLE.header)).join('')}</row>`;
  let line = 1;
  for await (const rows of chunks) {
    signal.throwIfAborted();
    const xml = rows.map((row) => {
      line++;
      const cells = row.map((value, index) => cellXml(`${letters[index]}${line}`, value, numberStyles?.[index]));
      return `<row r="${line}">${cells.join('')}</row>`;
    });
    yield xml.join('');
  }
  yield `</sheetData>${table ? '<tableParts count="1"><tablePart r:id="rId1"/></tableParts>' : ''}</worksheet>`;
}
