// A lake for each test file, and short ways to put files into it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ExcelJS from 'exceljs';
import { afterAll, afterEach } from 'vitest';
import { importRequest } from '../../runtime/contracts/import.ts';
import { openLake } from '../../runtime/lake/lake.ts';
import { dropTable, importData } from '../../runtime/lake/transfers.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

export const home = scratchFolder();
export const lake = await openLake(home);
afterEach(emptyLake);
afterAll(() => lake.close());

export const tableNames = () => lake.catalog().tables.map(({ name }) => name);

export async function emptyLake() {
  for (const name of tableNames()) await dropTable(lake, name);
}

export const rowsOf = async (sql) => (await lake.query(sql, { maxRows: 100_000 })).rows;

/** Gives a report for each table. */
export async function importPaths(paths, request = {}, options = {}) {
  return (await importData(lake, importRequest.parse({ paths: [paths].flat(), ...request }), options)).tables;
}

/** Imports one file, in place of any earlier, and gives what became of it. */
export async function readPath(path, options = {}) {
  const [report] = await importPaths(path, { as: 'data', mode: 'replace', options });
  return {
    report,
    names: report.columns.map(({ name }) => name),
    types: report.columns.map(({ type }) => type.replace(/\(.*/, '')),
    rows: await rowsOf('FROM data'),
    notes: report.notes.map(({ code }) => code),
    said: report.notes.map(({ message }) => message).join('\n'),
    setAside: report.set_aside.map(({ line, code }) => [line, code]),
  };
}

export const read = (content, options = {}, name = 'data.csv') => readPath(scratchFile(name, content), options);

export const lines = (...texts) => `${texts.flat().join('\n')}\n`;

export function folderOf(name, files) {
  const folder = join(scratchFolder(), name);
  mkdirSync(folder);
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

/** `sheets` has each sheet's rows by its name; `finish` may merge or format cells. */
export async function workbook(name, sheets, finish = (_sheet, _book) => {}) {
  const book = new ExcelJS.Workbook();
  for (const [title, rows] of Object.entries(sheets)) book.addWorksheet(title).addRows(rows);
  finish(book.worksheets[0], book);
  return scratchFile(name, Buffer.from(await book.xlsx.writeBuffer()));
}
