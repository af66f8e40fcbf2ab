// Bad input is refused by its cause, and the lake is as before.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeEach, expect, test } from 'vitest';
import { LIMITS } from '../../runtime/lake/import/limits.ts';
import { scratchFile } from '../support/scratch.ts';
import { folderOf, home, importPaths, lake, lines, read, rowsOf, tableNames } from './kit.ts';
import { SAMPLES, sheetIn, zipOf } from './samples.ts';

const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const noise = Buffer.from(Array.from({ length: 4000 }, (_, i) => (i * i * 31 + 7) % 256));
const office = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

/** Says in the zip's directory that a part is as large as a zip can say. */
async function bomb() {
  const zip = await zipOf({ a: 'x', b: 'x' });
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
    zip.writeUInt32LE(0xf000_0000, at + 24);
  return zip;
}

beforeEach(() => read('a,b\nx,1\n'));

async function expectUntouched() {
  expect([tableNames(), await rowsOf('FROM data')]).toEqual([['data'], [['x', 1]]]);
  expect(readdirSync(join(home, 'staging'))).toEqual([]);
}

test.each([
  ['empty.csv', /is empty/, ''],
  ['cut.csv', /cut short: it ends in the middle of line 3/, 'a,b,c\n1,2,3\n4,5'],
  ['quote.csv', /the quote opened on line 3 is never closed/, 'a,b\nx,1\n"y,2\n'],
  ['letter.txt', /holds text, but no table/, 'Hola, Ana.\nEsto no es una tabla\nAdiós\n'],
  ['cut.json', /cut short/, half(SAMPLES.json)],
  ['wrong.jsonl', /not valid JSON records: see what starts on line 2/, '{"a":1}\n{"a":}\n{"a":3}\n'],
  ['cut.xlsx', /cut short/, half(SAMPLES.xlsx)],
  ['cut.parquet', /cut short/, half(SAMPLES.parquet)],
  ['cut.sqlite', /damaged or cut short/, half(SAMPLES.sqlite)],
  ['cut.csv.gz', /cut short/, half(gzipSync(SAMPLES.csv))],
  ['noise.csv', /binary/, noise],
  ['locked.db', /encrypted/, noise],
  ['locked.xlsx', /encrypted: save a copy without its password/, office('EncryptedPackage')],
  ['old.xlsx', /old format \(.xls\)/, office('Workbook')],
  ['report.csv', /a PDF document/, '%PDF-1.7\n'],
  ['page.xlsx', /a web page/, '<html><table></table></html>'],
  ['text.xlsx', /not the xlsx file that its name says/, 'a,b\n1,2\n'],
  ['archive.xlsx', /a zip archive/, await zipOf({ 'a.csv': 'a\n1\n' })],
  ['wide.csv', /more than 4096 columns/, lines(Array(2).fill('1,'.repeat(LIMITS.columns + 1)))],
  ['cell.csv', /a cell of more than 4 MB \(line 2\)/, `a,b\n${'x'.repeat(LIMITS.cellCharacters + 1)},1\n`],
  ['deep.json', /levels of nesting/, `${'{"a":'.repeat(9000)}1${'}'.repeat(9000)}`],
  ['deep.xlsx', /levels of nesting/, await sheetIn('<a>'.repeat(9000))],
  ['bomb.xlsx', /more than 4 GB once unzipped/, await bomb()],
])('%s: %s', async (name, message, content) => {
  await expect(read(content, {}, name)).rejects.toThrow(message);
  await expectUntouched();
});

test('a file under the wrong ending is read as what it is, and the report says so', async () => {
  expect((await read(SAMPLES.xlsx, {}, 'a.csv')).said).toContain('named as csv but holds xlsx');
});

test('a name that is taken needs --replace or --append', async () => {
  await expect(importPaths(scratchFile('DATA.csv', 'a\n1\n'))).rejects.toThrow(/already a table named data.*--replace/);
  await expectUntouched();
});

test('one bad file among several keeps them all out, and is the one that is named', async () => {
  const files = { 'data.csv': 'a,b\ny,2\n', 'z.csv': lines('a,b', Array(40_000).fill('y,2'), '"z,3') };
  const folder = folderOf('all', files);
  const paths = Object.keys(files).map((name) => join(folder, name));
  await expect(importPaths(paths, { mode: 'replace' })).rejects.toThrow(/^z.csv/);
  await expect(importPaths(folder)).rejects.toThrow(/^z.csv/);
  await expectUntouched();
});

test('an import reports its progress, and changes nothing if it is cancelled', async () => {
  const stop = new AbortController();
  const path = scratchFile('data.csv', lines('a,b', Array(50_000).fill('y,2')));
  const { version } = lake.catalog();
  const options = { signal: stop.signal, progress: () => stop.abort() };
  await expect(importPaths(path, { mode: 'replace' }, options)).rejects.toMatchObject({ code: 'cancelled' });
  expect(lake.catalog().version).toBe(version);
  await expectUntouched();
});
