// One small, valid file of each format, as bytes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import Database from 'better-sqlite3';
import yazl from 'yazl';
import { scratchFolder } from '../support/scratch.ts';
import { workbook } from './kit.ts';
import { writeParquet } from './parquet.ts';

const RECORDS = [
  { fecha: '15/01/2024', producto: 'Café, "molido"', importe: 1234.5, cliente: { ciudad: 'León' } },
  { fecha: '03/02/2024', producto: 'Té', importe: -7, cliente: null },
];

export function zipOf(parts) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** A workbook around the XML of one sheet. */
export function sheetIn(xml) {
  const link = (kind, target) =>
    `<Relationships><Relationship Id="a" Type="x/${kind}" Target="${target}"/></Relationships>`;
  return zipOf({
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': '<workbook><sheets><sheet name="Hoja1" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': link('worksheet', 'sheet.xml'),
    'xl/sheet.xml': xml,
  });
}

const parquet = join(scratchFolder(), 'a.parquet');
await writeParquet(parquet, "SELECT i, 'Té ' || i AS producto FROM range(50) AS numbers(i)");
const sqlite = new Database().exec(
  "CREATE TABLE t (n INTEGER PRIMARY KEY, day TEXT); INSERT INTO t VALUES (1, '2024-03-01')",
);

export const SAMPLES = {
  csv: Buffer.from(
    'Ventas\nfecha;producto;importe\n15/01/2024;"Café; ""molido""";1.234,50\n03/02/2024;Té;(7)\nTotal;;1.227,50\n',
  ),
  tsv: Buffer.from(
    '\ufeffPlan 2024\r\nproducto\tEne\tFeb\tMar\tTotal\r\nTé\t1\t5\t3\t9\r\nCafé\t2\t\t4\t6\r\n',
    'utf16le',
  ),
  json: Buffer.from(JSON.stringify({ data: RECORDS }, null, 1)),
  jsonl: Buffer.from(RECORDS.map((record) => JSON.stringify(record)).join('\n')),
  xlsx: readFileSync(
    await workbook('a.xlsx', {
      Hoja1: [
        ['fecha', 'importe'],
        [new Date('2024-01-15'), 5.5],
      ],
    }),
  ),
  parquet: readFileSync(parquet),
  sqlite: sqlite.serialize(),
};
sqlite.close();
