// Kills the hub's processes at seeded moments while a user imports, asks and edits. KILLS=200 gives the long run.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import { connectToHub } from '../../runtime/host/index.ts';
import { startCommand } from '../support/command.ts';
import { scratchFolder } from '../support/scratch.ts';
import { kill, processesOf } from './processes.ts';

const KILLS = Number(process.env.KILLS ?? 14);
const SEED = Number(process.env.SEED ?? 1);
const ROWS = 3000;
/** The first five are in the order of `hub.status`'s pids. */
const VICTIMS = ['host', 'broker', 'one service', 'another', 'a third', 'all', 'command'];

const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 25 });

/** Each row's amount is 1, so the total of a table with no half-loaded batch is a multiple of ROWS. */
function batchFile(folder: string, batch: number) {
  const path = join(folder, `batch ${batch}.csv`);
  const rows = Array.from({ length: ROWS }, (_, line) => `B${batch},L${line},1\n`);
  writeFileSync(path, `batch,line,amount\n${rows.join('')}`);
  return path;
}

/** Repeats some work until it is stopped, and remembers each result that was acknowledged. */
function keepDoing(work) {
  const acknowledged = new Map();
  let isStopped = false;
  const ended = (async () => {
    for (let turn = 1; !isStopped; turn++) {
      try {
        acknowledged.set(turn, await work(turn));
      } catch (error) {
        // A request that loses several hubs in a row may fail, but only by saying so.
        if (!(error instanceof VentanaError) || !['connection_lost', 'service_crashed'].includes(error.code))
          throw error;
      }
      await sleep(20);
    }
  })();
  return {
    acknowledged,
    stop() {
      isStopped = true;
      return ended;
    },
  };
}

test.runIf(process.platform === 'linux')(
  `${KILLS} kills lose nothing`,
  { timeout: 120_000 + KILLS * 30_000 },
  async () => {
    const [files, home] = [scratchFolder(), join(scratchFolder(), 'Análisis del año')];
    mkdirSync(home);
    const hub = connectToHub(home);
    await hub.tool('import_data', { paths: [batchFile(files, 0)], as: 'entries' });

    const imports = keepDoing((batch) =>
      hub.tool('import_data', { paths: [batchFile(files, batch)], as: 'entries', mode: 'append' }),
    );
    const questions = keepDoing((turn) => hub.ask({ question: 'total amount', conversation_id: `talk ${turn}` }));
    const edits = keepDoing(async (turn) => {
      await hub.tool('save_question', { question: `saved ${turn}`, sql: `SELECT ${turn}` });
      await hub.call('board.put', { id: `pin ${turn}`, title: 'Total', request: { question: 'total amount' } });
    });
    const users = [imports, questions, edits];

    const round = fc.shuffledSubarray(VICTIMS, { minLength: VICTIMS.length });
    const victims = (await fc.sample(round, { seed: SEED, numRuns: KILLS })).flat().slice(0, KILLS);
    const pauses = await fc.sample(fc.noBias(fc.nat(600)), { seed: SEED, numRuns: KILLS });
    for (const [i, victim] of victims.entries()) {
      const before = imports.acknowledged.size;
      const { pids } = await eventually(async () => {
        const status = await hub.call('hub.status', {});
        expect(status.pids).toHaveLength(5);
        expect(imports.acknowledged.size).toBeGreaterThan(before);
        return status;
      });
      const appending = ['import', batchFile(files, -1 - i), '--as', 'entries', '--append'];
      const command = victim === 'command' ? startCommand(home, appending) : undefined;
      const commandEnded = command && once(command, 'close');
      await sleep(pauses[i]);
      if (command) command.kill('SIGKILL');
      else (victim === 'all' ? pids : [pids[VICTIMS.indexOf(victim)]]).forEach(kill);
      await commandEnded;
    }
    await Promise.all(users.map((user) => user.stop()));
    await hub.close();
    await eventually(() => expect(processesOf(home)).toEqual([]));

    const reopened = connectToHub(home);
    const { rows } = await reopened.tool('query', { sql: 'SELECT batch, count(*) FROM entries GROUP BY ALL' });
    expect(rows.filter(([, count]) => count !== ROWS)).toEqual([]);
    expect(rows.map(([batch]) => batch)).toEqual(
      expect.arrayContaining([...imports.acknowledged.keys()].map((n) => `B${n}`)),
    );
    const { catalog } = await reopened.tool('get_catalog', {});
    expect(catalog.tables.map((table) => [table.name, table.rows])).toEqual([['entries', rows.length * ROWS]]);

    const saved = catalog.saved.map(({ question }) => question);
    expect(new Set(saved).size).toBe(saved.length);
    const pins = (await reopened.call('board.list', {})).map(({ id }) => id);
    for (const turn of edits.acknowledged.keys()) {
      expect(saved).toContain(`saved ${turn}`);
      expect(pins).toContain(`pin ${turn}`);
    }

    const answered = [...questions.acknowledged.values()].filter(({ status }) => status === 'answered');
    expect(answered.length).toBeGreaterThan(KILLS / 2);
    for (const answer of answered) {
      expect(answer.rows[0][0] % ROWS).toBe(0);
      const turns = await reopened.call('conversations.turns', { id: answer.conversation_id });
      expect(turns.map((turn) => turn.answer.rows)).toEqual([answer.rows]);
      const { entries } = await reopened.call('audit.search', { correlation_id: answer.audit_id });
      expect(entries[0]).toMatchObject({ type: 'response', sender: 'supervisor', outcome: 'ok' });
    }
    expect(await reopened.call('audit.verify', {})).toMatchObject({ ok: true });
    await reopened.close();
    expect(processesOf(home)).toEqual([]);
    console.info(
      `Acknowledged: ${imports.acknowledged.size} imports, ${answered.length} answers, ${edits.acknowledged.size} edits.`,
    );
  },
);
