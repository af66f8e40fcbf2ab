// Readings that give the same rows are no rivals: whichever was meant, the answer is the same. The planner runs
// nothing, so it says which plans are worth comparing, and is asked again with their results.
import type { Reading } from '../compose/search.ts';
import type { Plan } from '../plan.ts';
import { sharesOf } from './confidence.ts';

/** The fingerprint of a plan's rows, if it was run and has one. */
export type Results = (plan: Plan) => string | undefined;

export const MOST_ROWS_COMPARED = 200;
const MOST_COMPARED = 6;
const LEAST_SHARE = 0.02;
const DIGITS = 9;

/** The same whatever the order of the columns. Finding nothing is no sign of agreement, so it has none. */
export function fingerprintOf(rows: unknown[][]): string | undefined {
  if (rows.length > MOST_ROWS_COMPARED || rows.flat().every((cell) => cell === null || cell === 0)) return undefined;
  const written = (cell: unknown) => (typeof cell === 'number' ? cell.toPrecision(DIGITS) : cell);
  const columns = (rows[0] ?? []).map((_, at) => JSON.stringify(rows.map((row) => written(row[at]))));
  return [...new Set(columns)].sort().join();
}

export function worthComparing(readings: Reading[]): Plan[] {
  const shares = sharesOf(readings);
  return readings
    .slice(0, MOST_COMPARED)
    .flatMap((reading, at) => (reading.kind === 'plan' && (shares[at] ?? 0) >= LEAST_SHARE ? [reading.plan] : []));
}

/** The best reading takes the belief of those that agree with it. */
export function pooled<One extends Reading>(readings: One[], results: Results): One[] {
  const compared = worthComparing(readings);
  const resultOf = (reading?: Reading) =>
    reading?.kind === 'plan' && compared.includes(reading.plan) ? results(reading.plan) : undefined;
  const [best, ...others] = readings;
  const result = resultOf(best);
  if (!best || result === undefined) return readings;
  const agreeing = others.filter((other) => resultOf(other) === result);
  const odds = agreeing.reduce((sum, { score }) => sum + Math.exp(score - best.score), 1);
  return [{ ...best, score: best.score + Math.log(odds) }, ...others.filter((other) => !agreeing.includes(other))];
}
