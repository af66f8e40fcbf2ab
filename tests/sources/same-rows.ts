// Asks the same questions of some data in the lake and on a server, and expects the same answers.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { givesRows } from '../../cli/eval/compare.ts';
import { ROOT } from '../../runtime/host/installation.ts';
import { quoteName } from '../../runtime/lake/sql.ts';
import { buildTables } from '../../training/corpus/cases.ts';
import { startTestHub } from '../support/hub.ts';
import { scratchFolder } from '../support/scratch.ts';

const SHARED = join(ROOT, '..', 'shared');
const TODAY = '2025-06-15';
const MINUTES = 60_000;

const linesOf = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const wholeCorpus = () =>
  readdirSync(join(ROOT, 'corpus')).filter((name) => existsSync(join(ROOT, 'corpus', name, 'data.sql')));

async function fromCorpus(name) {
  const [folder, corpus] = [scratchFolder(), join(ROOT, 'corpus', name)];
  const { instance, files } = await buildTables(readFileSync(join(corpus, 'data.sql'), 'utf8'), folder, name);
  instance.closeSync();
  return { paths: files.map((file) => join(folder, file)), questions: linesOf(join(corpus, 'questions.jsonl')) };
}

async function fromShared(name) {
  const questions = linesOf(join(SHARED, 'questions', `${name}.jsonl`));
  return { paths: questions[0].data.map((file) => join(SHARED, 'data', file)), questions };
}

async function answerTo(hub, { question, before = [], today = TODAY }) {
  const asked = { today, engine: 'planner', conversation_id: crypto.randomUUID() };
  for (const earlier of before) await hub.ask({ question: earlier, ...asked });
  return hub.ask({ question, ...asked });
}

/** SQL leaves open which of some equal rows a limit keeps, and each engine may choose its own. */
function agree(here, there) {
  if (here.status !== there.status) return false;
  if (!here.sql) return true;
  if (givesRows(there.rows, here.rows, false)) return true;
  const figuresOf = ({ rows }) => rows.map((row) => row.slice(-1));
  const isCutList = !/GROUP BY/.test(here.sql) && /LIMIT \d+$/.test(here.sql);
  return isCutList && givesRows(figuresOf(there), figuresOf(here), true);
}

/** Names and declared keys are part of what the planner reads, so the lake must hold the tables as the server does. */
async function inLowerCaseWithNoKeys(hub) {
  const folder = scratchFolder();
  const paths = [];
  for (const { name, columns } of (await hub.tool('list_tables', {})).tables) {
    const renamed = columns.map((one) => `${quoteName(one.name)} AS ${quoteName(one.name.toLowerCase())}`);
    const path = join(folder, `${name.toLowerCase()}.parquet`);
    await hub.tool('export_data', { sql: `SELECT ${renamed} FROM ${quoteName(name)}`, path });
    await hub.tool('drop_table', { table: name });
    paths.push(path);
  }
  await hub.tool('import_data', { paths });
}

async function differences({ paths, questions }, schema, serve, { lowerCase = false }) {
  const [local, live] = await Promise.all([1, 2].map(() => startTestHub({ services: { model: null } })));
  try {
    await local.hub.tool('import_data', { paths });
    if (lowerCase) await inLowerCaseWithNoKeys(local.hub);
    const { catalog } = await local.hub.tool('get_catalog', {});
    const rowsOf = async (table) =>
      (await local.hub.tool('query', { sql: `FROM ${quoteName(table)}`, max_rows: 1e6 })).rows;
    await live.hub.tool('connect_source', { name: 'remote', ...(await serve(schema, catalog, rowsOf)) });

    const [found, answered] = [[], []];
    for (const asked of questions) {
      const [here, there] = [await answerTo(local.hub, asked), await answerTo(live.hub, asked)];
      if (here.sql) answered.push(asked);
      const gist = ({ status, text, sql, rows }) => `${status}: ${text}\n${sql}\n${JSON.stringify(rows?.slice(0, 4))}`;
      if (!agree(here, there)) found.push(`${asked.question}\n${gist(here)}\n${gist(there)}`);
    }
    console.info(
      `${schema}: ${questions.length} questions, ${answered.length} answered with SQL, ${found.length} differ`,
    );
    expect(answered.length).toBeGreaterThan(questions.length / 4);
    return found;
  } finally {
    await Promise.all([local.close(), live.close()]);
  }
}

/** `serve` puts a catalog's tables in a schema of the server, and gives the URL and password to reach them by. */
export function testSameRows(corpora: string[], serve, options = {}) {
  const check = (load) => async (name) => {
    const found = await differences(await load(name), name.replaceAll('-', '_'), serve, options);
    expect(found.join('\n\n')).toBe('');
  };
  test.each(corpora)('the questions about %s give the same rows as in the lake', check(fromCorpus), 20 * MINUTES);
  // These are not part of the project, and are read where they are.
  test.skipIf(!existsSync(SHARED)).each(['ventas', 'chinook'])(
    'the %s questions give the same rows as in the lake',
    check(fromShared),
    20 * MINUTES,
  );
}
