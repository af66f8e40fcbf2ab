import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { hashOf } from '../../runtime/broker/audit/chain.ts';
import { exportLog } from '../../runtime/broker/audit/export.ts';
import { AuditLog } from '../../runtime/broker/audit/log.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openHub } from './door.ts';

afterEach(() => vi.useRealTimers());

/** One entry on each of the first ten days of March. */
function tenDays() {
  const home = scratchFolder();
  const log = new AuditLog(home, () => {});
  onTestFinished(() => log.close());
  vi.useFakeTimers({ toFake: ['Date'] });
  for (let day = 1; day <= 10; day++) {
    vi.setSystemTime(Date.UTC(2025, 2, day, 12));
    const body = { text: day === 4 ? 'Camión de Logroño' : `day ${day}` };
    const outcome = day === 7 ? 'refused' : 'ok';
    log.note({ action: 'test', body, outcome, sender: day % 2 ? 'odd' : 'even', conversationId: `c${day % 3}` });
  }
  const file = new Sqlite(join(home, 'audit.sqlite'));
  onTestFinished(() => file.close());
  const tamper = (sql) => file.exec(`DROP TRIGGER audit_is_never_changed; DROP TRIGGER audit_is_only_pruned; ${sql}`);
  const found = (filter) => log.search({ after: 0, limit: 100, ...filter }).entries.map(({ seq }) => seq);
  const kept = (body) => {
    log.note({ action: 'test', body });
    return log.search({ limit: 1 }).entries[0].body;
  };
  return { log, file, tamper, found, kept, home };
}

describe('the chain', () => {
  test('is sound as written, and the file itself refuses changes', async () => {
    const { log, file } = tenDays();
    log.note({ action: 'half a pair \ud83d', body: 'nul \0 and \ud83d', sender: 'a\0b' });
    expect(await log.verify()).toMatchObject({ ok: true, entries: 11 });
    expect(() => file.exec("UPDATE audit SET sender = 'x'")).toThrow('append-only');
    expect(() => file.exec('DELETE FROM audit')).toThrow('append-only');
  });

  test.each([
    ["UPDATE audit SET body = 'not json' WHERE seq = 4", 'Entry 4 has been altered.'],
    ["UPDATE audit SET outcome = 'ok' WHERE seq = 7", 'Entry 7 has been altered.'],
    ['UPDATE audit SET ms = 1 WHERE seq = 10', 'Entry 10 has been altered.'],
    ['DELETE FROM audit WHERE seq = 5', 'Entry 5 is missing.'],
    ['DELETE FROM audit WHERE seq <= 2', 'Entries 1 to 2 are missing.'],
    ['DELETE FROM audit WHERE seq = 10', 'Entry 10 is missing.'],
    ['DELETE FROM audit', 'Entries 1 to 10 are missing.'],
  ])('after %s says: %s', async (sql, message) => {
    const { log, tamper } = tenDays();
    tamper(sql);
    expect(await log.verify()).toMatchObject({ ok: false, problem: { message } });
  });

  test('names an entry that was changed and sealed again', async () => {
    const { log, file, tamper } = tenDays();
    const forged = { ...file.prepare('SELECT * FROM audit WHERE seq = 4').get(), sender: 'x' };
    tamper(`UPDATE audit SET sender = 'x', hash = '${hashOf(forged)}' WHERE seq = 4`);
    expect((await log.verify()).problem.seq).toBe(4);
  });

  test('shows a careful cut of its end only against a hash kept elsewhere', async () => {
    const { log, tamper } = tenDays();
    const { head } = await log.verify();
    tamper('DELETE FROM audit WHERE seq > 8; UPDATE sqlite_sequence SET seq = 8');
    expect([(await log.verify()).ok, (await log.verify(head.hash)).ok]).toEqual([true, false]);
  });

  test('stays checkable after pruning, twice, and still shows a deletion at its new start', async () => {
    const { log, found, tamper } = tenDays();
    expect([await log.prune(new Date('2025-03-03')), await log.prune(new Date('2025-03-05'))]).toEqual([2, 2]);
    expect([(await log.verify()).ok, found({})[0], found({ text: 'camion' })]).toEqual([true, 5, []]);
    tamper('DELETE FROM audit WHERE seq = 5');
    expect((await log.verify()).problem.seq).toBe(5);
  });

  test('is not pruned once altered', async () => {
    const { log, tamper } = tenDays();
    tamper("UPDATE audit SET sender = 'x' WHERE seq = 1");
    await expect(log.prune(new Date('2025-03-05'))).rejects.toMatchObject({ code: 'audit_altered' });
  });
});

test.each([
  [{ text: 'LOGRONO camion' }, [4]],
  [{ text: 'logro' }, [4]],
  [{ text: '"camión" OR *' }, []],
  [{ conversation_id: 'c1' }, [1, 4, 7, 10]],
  [{ conversation_id: 'c1', agent: 'odd' }, [1, 7]],
  [{ outcome: 'refused' }, [7]],
  [{ since: '2025-03-04', until: '2025-03-05' }, [4, 5]],
  [{ since: '2025-03-09T13:30+02:00' }, [9, 10]],
  [{ agent: 'even', after: undefined, before: 8, limit: 2 }, [6, 4]],
])('a search for %j finds %j', (filter, seqs) => {
  expect(tenDays().found(filter)).toEqual(seqs);
});

test('a search by time finds entries made after the clock was put back', () => {
  const { log, found } = tenDays();
  vi.setSystemTime(Date.UTC(2025, 2, 2, 13));
  log.note({ action: 'late', body: {} });
  expect(found({ since: '2025-03-02', until: '2025-03-02' })).toEqual([2, 11]);
  expect(() => found({ since: '2025-02-30' })).toThrow('not a day');
});

test('a large result is kept as a count, a digest and its first rows, and secrets not at all', () => {
  const { kept } = tenDays();
  const rows = Array.from({ length: 500 }, (_, n) => [n]);
  expect(kept({ rows }).rows).toEqual({
    count: 500,
    sha256: expect.stringMatching(/^\w{64}$/),
    first: rows.slice(0, 5),
  });
  const secrets = { token: 'hush', url: 'postgres://ana:hush@db/x?password=hush', text: `vnt_hush${'a'.repeat(39)}` };
  expect(JSON.stringify(kept(secrets))).not.toContain('hush');
});

test('an export holds what the filter picks, and no cell that a spreadsheet would run', async () => {
  const { log, home } = tenDays();
  log.note({ action: 'test', body: 'a "quote"', sender: '=1+1', outcome: 'refused' });
  async function exported(format) {
    const path = join(home, `log.${format}`);
    expect(await exportLog(log, { path, format, outcome: 'refused' }, new AbortController().signal)).toBe(2);
    return readFileSync(path, 'utf8').trim().split('\n');
  }
  expect((await exported('jsonl')).map((line) => JSON.parse(line).sender)).toEqual(['odd', '=1+1']);
  expect((await exported('csv'))[2]).toContain(`"'=1+1"`);
});

test('the hub records SQL, refusals and changes of settings, with who asked and how long each took', async () => {
  const { hub, as, entries } = await openHub();
  await hub.tool('query', { sql: 'SELECT 1' });
  await hub.tool('query', { sql: 'DROP TABLE ventas' }).catch(() => {});
  await hub.call('settings.set', { free_wording: true });
  await as('ana')
    .call('audit.search', {})
    .catch(() => {});
  const results = (await entries()).filter(({ ms }) => ms !== null).slice(-4);
  expect(results.map(({ action, caller, outcome }) => `${caller} ${action} ${outcome}`)).toEqual([
    'user query ok',
    'user query refused',
    'user settings.set ok',
    'ana audit.search refused',
  ]);
  expect(await entries({ text: 'drop table ventas', outcome: 'sent' })).toMatchObject([
    { body: { sql: 'DROP TABLE ventas' } },
  ]);
});
