// Before asking which of some readings is meant, sees whether it makes any difference.
import type { Incoming } from '../../contracts/hub.ts';
import type { Asked, Outcome } from '../../planner/api.ts';
import { compile } from '../../planner/compile/index.ts';
import { readQuestion } from '../../planner/index.ts';
import { fingerprintOf, MOST_ROWS_COMPARED } from '../../planner/judge/results.ts';
import type { Plan } from '../../planner/plan.ts';

/** No more plans are run once they have taken this long. */
const PATIENCE_MS = 2000;

/** A plan that fails, or that the caller may not run, agrees with none. */
async function resultOf(plan: Plan, { catalog }: Asked, { hub, signal }: Incoming): Promise<string | undefined> {
  try {
    const { rows, truncated } = await hub.tool('query', { sql: compile(plan, catalog), max_rows: MOST_ROWS_COMPARED });
    return truncated ? undefined : fingerprintOf(rows);
  } catch {
    signal.throwIfAborted();
    return undefined;
  }
}

export async function afterComparing(outcome: Outcome, asked: Asked, incoming: Incoming): Promise<Outcome> {
  const [best, ...rivals] = outcome.toCompare ?? [];
  if (!best) return outcome;
  const giveUpAt = performance.now() + PATIENCE_MS;
  const result = await resultOf(best, asked, incoming);
  const agreeing = [best];
  for (const rival of rivals) {
    if (result === undefined || performance.now() > giveUpAt) break;
    if ((await resultOf(rival, asked, incoming)) === result) agreeing.push(rival);
  }
  if (agreeing.length === 1) return outcome;
  const known = new Set(agreeing.map((plan) => JSON.stringify(plan)));
  return readQuestion({ ...asked, results: (plan) => (known.has(JSON.stringify(plan)) ? result : undefined) });
}
