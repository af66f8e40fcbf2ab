import { expect, test } from 'vitest';
import { createFeed } from '../../renderer/audit/feed.ts';

function feedOn(length) {
  const log = { length };
  async function call(_, { before = log.length + 1, limit }) {
    const entries = Array.from({ length: Math.min(limit, before - 1) }, (_, back) => ({ seq: before - 1 - back }));
    return { entries, more: before - 1 > limit };
  }
  const feed = createFeed({ call }, {});
  /** The newest and the oldest entry on show, having checked that none between them is missing or twice there. */
  function span() {
    const seqs = feed.state.get().entries.map(({ seq }) => seq);
    expect(seqs).toEqual(seqs.map((_, place) => seqs[0] - place));
    return [seqs[0], seqs.at(-1)];
  }
  return { log, feed, span };
}

test('the list follows the log while its top is in sight', async () => {
  const { log, feed, span } = feedOn(10);
  await feed.catchUp();
  log.length = 15;
  await Promise.all([feed.catchUp(), feed.catchUp()]);
  expect(span()).toEqual([15, 1]);

  log.length = 1_000_000;
  await feed.catchUp();
  expect(span()).toEqual([1_000_000, 999_801]);
});

test('it reaches back a page at a time, and stands still until the reader returns to the top', async () => {
  const { log, feed, span } = feedOn(1000);
  await feed.catchUp();
  await Promise.all([feed.look(150, 180), feed.look(151, 181)]);
  expect(span()).toEqual([1000, 601]);

  log.length = 1003;
  await feed.catchUp();
  expect(span()).toEqual([1000, 601]);
  expect(feed.state.get().isBehind).toBe(true);
  await feed.look(0, 30);
  expect(span()).toEqual([1003, 601]);
});
