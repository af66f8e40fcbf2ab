import { expect, test } from 'vitest';
import { add, csv, lakeWith, oneOf, SHOP, serial } from './lakes.ts';

async function found(lake, phrase) {
  return (await lake.matchValues([phrase])).map(({ how, value }) => `${how}: ${value}`).sort();
}

test('a value is found whatever its case, accents or number, and despite a slip', async () => {
  const lake = await lakeWith(SHOP);
  expect(await found(lake, 'MALAGA')).toEqual(['exact: Málaga']);
  expect(await found(lake, 'nunez')).toEqual(['words: Ana Núñez']);
  expect(await found(lake, 'mugs')).toEqual(['words: Blue mug', 'words: Red mug']);
  expect(await found(lake, 'san sebastain')).toEqual(['fuzzy: San Sebastián']);
});

test('a piece of a word, a short word with a slip and an empty phrase find nothing', async () => {
  const lake = await lakeWith(SHOP);
  expect(await lake.matchValues(['pot', 'land', 'green mug', '', '%'])).toEqual([]);
});

test('signs tell values apart', async () => {
  const lake = await lakeWith({ marks: csv(9, { id: serial, grade: oneOf('B', 'B+', 'B-') }) });
  expect(await found(lake, 'b+')).toEqual(['exact: B+']);
  expect(await found(lake, 'b-')).toEqual(['exact: B-']);
});

test('a rare value is found among many, and a list that is cut says how long it is', async () => {
  const lake = await lakeWith({ parts: csv(5000, { id: serial, name: (row) => `Bolt M${row}` }) });
  expect(await found(lake, 'm4321')).toEqual(['words: Bolt M4321']);
  const bolts = await lake.matchValues(['bolts']);
  expect(bolts.length).toBeLessThan(100);
  expect(bolts[0].matches).toBe(5000);
});

test('the index follows the data', async () => {
  const lake = await lakeWith(SHOP);
  expect(await found(lake, 'lund')).toEqual(['exact: Lund']);
  await add(lake, { customers: SHOP.customers.replaceAll('Lund', 'Oslo') }, 'replace');
  expect([await found(lake, 'lund'), await found(lake, 'oslo')]).toEqual([[], ['exact: Oslo']]);
});
