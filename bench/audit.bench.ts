// Pages and searches of an audit log of a million entries, against the same in one of ten thousand.
import { randomUUID } from 'node:crypto';
import { AuditLog } from '../runtime/broker/audit/log.ts';
import type { AuditQuery } from '../runtime/broker/audit/search.ts';
import { compareMs, elapsedMs, report, scaled, scratchFolder } from './kit.ts';

const SMALL = 10_000;
const LARGE = scaled(1_000_000, SMALL);
const PAGE = 100;
const ENTRIES_A_QUESTION = 10;
const QUESTIONS_A_CONVERSATION = 5;
const AGENTS = ['supervisor', 'llm', 'ventas', 'mcp', 'llm'];
const SUBJECTS = ['ventas', 'margen', 'pedidos', 'clientes', 'devoluciones', 'existencias', 'facturación'];

/** Each log holds the same number of rare things, so that a search for them has as much to give in both. */
function fill(size: number) {
  const log = new AuditLog(scratchFolder(), () => {});
  const questions = size / ENTRIES_A_QUESTION;

  function recordQuestion(n: number): void {
    const isRare = n % Math.floor(questions / 5) === 7;
    const subject = isRare ? 'azafrán' : SUBJECTS[n % SUBJECTS.length];
    const body = {
      text: `¿Cuánto suman ${subject} de la tienda ${n % 997}?`,
      sql: `SELECT sum(x) FROM t WHERE id = ${n}`,
    };
    const ids = { conversation_id: `talk-${Math.floor(n / QUESTIONS_A_CONVERSATION)}`, correlation_id: randomUUID() };
    for (let step = 0; step < ENTRIES_A_QUESTION; step++) {
      const hop = { hop_id: randomUUID(), parent_id: null, caller: 'user', sender: 'user', action: 'message' };
      const recipient = AGENTS[step % AGENTS.length] as string;
      const outcome = step % 2 === 0 ? 'sent' : isRare ? 'refused' : 'ok';
      log.append({ ...ids, ...hop, recipient, type: step % 2 ? 'response' : 'query', outcome, ms: step, body });
    }
  }

  for (let first = 0; first < questions; first += 1000) {
    log.inBulk(() => {
      for (let n = first; n < Math.min(questions, first + 1000); n++) recordQuestion(n);
    });
  }
  const middle = log.search({ before: size / 2, limit: 1 }).entries[0];
  if (!middle) throw new Error('The log is empty.');
  const queries: Record<string, Partial<AuditQuery>> = {
    'newest page': {},
    'page from the middle': { before: middle.seq },
    'a conversation': { conversation_id: middle.conversation_id },
    "an answer's trail": { correlation_id: middle.correlation_id },
    'an agent': { agent: 'ventas' },
    'a rare outcome': { outcome: 'refused' },
    'a span of time': { until: middle.timestamp },
    'a common word': { text: 'margen' },
    'a rare word': { text: 'azafran' },
    'a word that is nowhere': { text: 'zzz' },
    'a rare word and an agent': { text: 'azafran', agent: 'llm' },
    'a common word and a span of time': { text: 'margen', until: middle.timestamp },
    "a rare word's beginning": { text: 'azaf' },
    "a common word's beginning": { text: 'factur' },
    'two common words that never meet': { text: 'margen pedidos' },
  };
  return { log, queries };
}

const [small, large] = [fill(SMALL), fill(LARGE)];
for (const name of Object.keys(small.queries)) {
  const search =
    ({ log, queries }: typeof small) =>
    () =>
      log.search({ ...queries[name], limit: PAGE });
  const ms = await compareMs({ small: search(small), large: search(large) }, { runs: 201, warmUps: 20 });
  report(`Audit, ${name} (${ms.small.toFixed(2)} to ${ms.large.toFixed(2)} ms)`, ms.large / ms.small, 'times', {
    atMost: 3,
  });
}
const verifyMs = await elapsedMs(async () => {
  if (!(await large.log.verify()).ok) throw new Error('The log does not verify.');
});
report(`Verifying ${LARGE} entries`, verifyMs / 1000, 's');
for (const { log } of [small, large]) log.close();
