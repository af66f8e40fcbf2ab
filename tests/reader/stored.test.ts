// Which column a value is of, and words that must not be passed over, at a bookshop.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { phrasesToLookUp } from '../../runtime/planner/index.ts';
import { link } from '../../runtime/planner/link/index.ts';
import { lakeOf } from './readings.ts';

const DATA = `
  CREATE TABLE publishers AS SELECT i AS publisher_id, ['Tarn House', 'Quoin', 'Larkspur'][i] AS publisher_name
    FROM range(1, 4) t(i);
  CREATE TABLE books AS SELECT i AS book_id, 1 + i % 3 AS publisher_id, 'Almanac ' || i AS title,
    CASE WHEN i < 4 THEN 'Quoin' ELSE 'Scribe ' || i // 2 END AS author FROM range(1, 500) t(i);
  CREATE TABLE sales AS SELECT DATE '2024-01-01' + (i % 500)::INT AS sale_date,
    ['Web camera', 'Bookmark', 'Tea without caffeine', 'Lamp'][1 + i % 4] AS product,
    ['Not collected', 'Posted', 'Held'][1 + i % 3] AS status, 1 + i % 5 AS quantity, 2.5 + i % 7 AS price
    FROM range(1, 400) t(i);`;

let lake;
beforeAll(async () => {
  lake = await lakeOf(DATA);
});
afterAll(() => lake.close());

async function mentionsIn(question) {
  const catalog = lake.catalog();
  const values = await lake.matchValues(phrasesToLookUp(question, catalog));
  const { links, sentence } = link({ question, catalog, values, today: '2025-06-15' }, { tables: [] });
  return links.map(({ mention }) => ({ ...mention, said: sentence.textOf(mention) }));
}

test.each([
  ['How many Quoin books are there?', 'Quoin', ['publisher_name']],
  ['Books whose author is Quoin', 'Quoin', ['author', 'publisher_name']],
  ['Online revenue in May', 'Online', []],
  ['Units of tea with caffeine', 'caffeine', []],
  ['Sales not yet collected', 'collected', []],
  ['Sales not yet collected', 'not yet collected', ['status']],
])('in "%s", "%s" may be a value of %j', async (question, words, columns) => {
  const values = (await mentionsIn(question)).filter(({ kind, said }) => kind === 'value' && said === words);
  expect([...new Set(values.map(({ term }) => term.column.name))].sort()).toEqual(columns);
});

test.each([
  ['How many lamps are left in the stockroom?', 'left', false],
  ['How many lamps did we receive?', 'receive', false],
  ['Revenue from used lamps', 'used', false],
  ['Revenue from schools', 'schools', false],
  ['Revenue by month, bookmarks left out', 'left', false],
  ['Revenue from trinkets, by which I mean everything except lamps', 'trinkets', true],
])('in "%s", may "%s" be passed over: %s', async (question, word, may) => {
  const mentions = await mentionsIn(question);
  expect(mentions.some(({ kind, binds, said }) => kind === 'passed' && !binds && said === word)).toBe(may);
});
