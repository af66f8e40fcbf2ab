// Damaged files of every format: each is read or refused in the reader's own words, and none crashes or hangs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import { previewImport } from '../../runtime/lake/transfers.ts';
import { scratchFile } from '../support/scratch.ts';
import { FIELDS, FIRST_COMMIT, icebergTable } from './iceberg-table.ts';
import { lake } from './kit.ts';
import { SAMPLES, sheetIn } from './samples.ts';

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 4),
  numRuns: Number(process.env.FUZZ_RUNS ?? 40),
  endOnFailure: true,
};
const PIECES = [
  ...'"\n\r;,\t\0{}[]<>\\-%(',
  'Total',
  '1e999',
  '9'.repeat(45),
  '31/02/2024',
  '0000-00-00',
  '24:61',
  'ÿ',
  '\ufeff',
  'Ene',
];
/** What a fault of ours, and not of the file, would say. */
const OUR_FAULT =
  /undefined|null|not a function|not iterable|Invalid (?:array|string|time)|call stack|(?:Parser|Binder|Catalog|INTERNAL) Error|CSV Error|changed while/;

const SHEET = Buffer.from(
  `<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>zona</t></is></c><c r="B1" t="str"><v>importe</v></c></row>
   <row r="2"><c r="A2" t="b"><v>1</v></c><c r="B2" s="0"><f>1+1</f><v>2.5</v></c></row><row r="3"><c r="B3"><v>7</v></c></row>
   </sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells></worksheet>`,
);

const edit = fc.record({
  at: fc.nat(999),
  removed: fc.constantFrom(0, 0, 1, 1, 2, 9, 10_000),
  added: fc.oneof(
    fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece)),
    fc.uint8Array({ maxLength: 2 }),
  ),
});

function damage(bytes, edits) {
  return edits.reduce((whole, { at, removed, added }) => {
    const place = Math.floor((whole.length * at) / 1000);
    return Buffer.concat([whole.subarray(0, place), added, whole.subarray(place + removed)]);
  }, bytes);
}

const expectReadOrRefused = (name, bytes) => expectPathReadOrRefused(scratchFile(name, bytes));

async function expectPathReadOrRefused(path) {
  const request = { paths: [path], mode: 'create', options: {} };
  const outcome = await previewImport(lake, request).catch((error) => error);
  if (outcome instanceof VentanaError) expect(outcome.message).not.toMatch(OUR_FAULT);
  else expect(outcome).toHaveProperty('0.columns');
}

const edits = fc.array(edit, { minLength: 1, maxLength: 4 });

test.each(Object.keys(SAMPLES))('a damaged %s file', async (ending) => {
  await fc.assert(
    fc.asyncProperty(edits, (made) => expectReadOrRefused(`a.${ending}`, damage(SAMPLES[ending], made))),
    RUNS,
  );
});

test('a damaged sheet in a sound zip', async () => {
  await fc.assert(
    fc.asyncProperty(edits, async (made) => expectReadOrRefused('a.xlsx', await sheetIn(damage(SHEET, made)))),
    RUNS,
  );
});

test('text made of nothing but awkward pieces', async () => {
  const text = fc.array(fc.constantFrom(...PIECES.filter((piece) => piece !== '\0'), '\n', ';', '1', '2,5'), {
    size: 'medium',
  });
  await fc.assert(
    fc.asyncProperty(text, (pieces) => expectReadOrRefused('a.csv', pieces.join(''))),
    RUNS,
  );
});

test.each(['v10.metadata.json', 'snap-0.avro', 'm0.avro'])('an Iceberg table with a damaged %s', async (name) => {
  const folder = await icebergTable(2, FIELDS, [FIRST_COMMIT]);
  const path = join(folder, 'metadata', name);
  const sound = readFileSync(path);
  const property = fc.asyncProperty(edits, (made) => {
    writeFileSync(path, damage(sound, made));
    return expectPathReadOrRefused(folder);
  });
  await fc.assert(property, RUNS);
});
