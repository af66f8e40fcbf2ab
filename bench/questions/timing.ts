// A question's time through the hub, beside its SQL's and the planner's.
import { type HubClient, ROOT } from '../../runtime/host/index.ts';
import { openReader } from '../../runtime/model/reader/index.ts';
import { readerFolder } from '../../runtime/model/reader/installed.ts';
import { prepare } from '../../runtime/planner/explain/index.ts';
import { phrasesToLookUp, readQuestion } from '../../runtime/planner/index.ts';
import { compareMs, report } from '../kit.ts';

const TODAY = '2025-06-15';
const reader = openReader(readerFolder(ROOT));
export const QUESTIONS = [
  'Top 5 products by revenue in 2024',
  'Revenue by month',
  '¿Cuántas unidades vendimos en marzo de 2025?',
];

export async function ask(hub: HubClient, question: string): Promise<string> {
  const { status, sql, text } = await hub.ask({ question, today: TODAY, engine: 'planner' });
  if (status !== 'answered' || !sql) throw new Error(`"${question}" was not answered: ${text}`);
  return sql;
}

interface Peer {
  /** Sends SQL straight to the engine. */
  direct(sql: string): Promise<unknown>;
  /** How many times its SQL's time a question may take, besides the planner's and 15 ms. */
  times: number;
  runs: number;
  warmUps: number;
}

export async function againstItsSql(
  hub: HubClient,
  question: string,
  { direct, times, ...repeats }: Peer,
): Promise<void> {
  const sql = await ask(hub, question);
  const { catalog } = await hub.tool('get_catalog', {});
  if (!catalog) throw new Error('The lake gave no catalog.');
  const { matches: values } = await hub.tool('match_values', { phrases: phrasesToLookUp(question, catalog) });
  const plan = () => {
    const outcome = readQuestion({ question, catalog, values, today: TODAY, reader });
    return outcome.kind === 'plan' && prepare(outcome.plan, { catalog, lang: outcome.lang, today: TODAY });
  };
  const peers = { whole: () => ask(hub, question), direct: () => direct(sql), plan };
  const ms = await compareMs(peers, repeats);
  report(question, ms.whole, 'ms', { atMost: times * ms.direct + ms.plan + 15 });
  report('  its SQL, sent directly', ms.direct, 'ms');
  report('  the planner', ms.plan, 'ms');
}
