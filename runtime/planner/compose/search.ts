// The search for a question's readings. It starts from the likeliest cover and choices, and then, from the best
// readings so far, tries another link or another option, one at a time, keeping all else that it had settled.
import { type Evidence, scoreOf, type Weights } from '../judge/evidence.ts';
import type { Linked } from '../link/index.ts';
import type { Link } from '../link/mention.ts';
import type { Plan } from '../plan.ts';
import { asEvidence, objectionsToPlan, objectionToTurn } from '../reader/evidence.ts';
import { Chooser, DEAD_END } from './chooser.ts';
import { Covers } from './covers.ts';
import { type Composed, compose } from './index.ts';

export type Reading = Composed & { score: number; cover: Link[]; evidence: Evidence[] };

/** What is held fixed in one attempt. */
interface Attempt {
  links: Link[];
  settled: Map<string, string>;
}

interface Step {
  from: Attempt;
  /** The score that it is hoped to reach. */
  hope: number;
  link?: Link;
  choice?: [string, string];
}

/** A step's cost at the choice itself says only so much: what it leads to may make up for it. */
const TRUST_IN_LOSS = 0.6;
const DEAD_END_COST = 4;

export interface Effort {
  /** The most times that the question is composed. */
  attempts: number;
  /** A step is not tried if it cannot hope to come this close to the best reading. */
  reach: number;
}

function attemptOf({ from, link, choice }: Step): Attempt {
  const apart = from.links.filter(
    ({ mention }) => !link || mention.end <= link.mention.start || mention.start >= link.mention.end,
  );
  return {
    links: link ? [...apart, link] : apart,
    settled: choice ? new Map([...from.settled, choice]) : from.settled,
  };
}

function takeBest(steps: Step[]): Step | undefined {
  let best = 0;
  for (let i = 1; i < steps.length; i++) if ((steps[i] as Step).hope > (steps[best] as Step).hope) best = i;
  const step = steps[best];
  const last = steps.pop();
  if (last && last !== step) steps[best] = last;
  return step;
}

function tryToCompose(...given: Parameters<typeof compose>): Composed | undefined {
  try {
    return compose(...given);
  } catch (thrown) {
    if (thrown === DEAD_END) return undefined;
    throw thrown;
  }
}

export function scoreOfLink({ evidence, objections = [] }: Link, weights: Weights): number {
  return objections.reduce((sum, one) => sum + scoreOf(one, weights), scoreOf(evidence, weights));
}

function objectionsTo(
  composed: Composed | undefined,
  cover: Link[],
  { second, catalog }: Linked,
  previous?: Plan,
): Evidence[] {
  if (!second || composed?.kind !== 'plan') return [];
  const toPlan = objectionsToPlan(composed.plan, composed.isEdit, cover, second, catalog);
  return asEvidence(previous ? [...toPlan, objectionToTurn(composed.isEdit, second)] : toPlan);
}

/** Each different reading found, best first. */
export function search(linked: Linked, weights: Weights, effort: Effort, previous?: Plan): Reading[] {
  const covers = new Covers(linked, (link) => scoreOfLink(link, weights));
  const readings = new Map<string, Reading>();
  const tried = new Set<string>();
  const steps: Step[] = [{ from: { links: [], settled: new Map() }, hope: 0 }];
  let floor = Number.NEGATIVE_INFINITY;
  for (
    let left = effort.attempts, step = takeBest(steps);
    step && step.hope > floor && left > 0;
    step = takeBest(steps)
  ) {
    const attempt = attemptOf(step);
    const cover = covers.best(attempt.links);
    const id = `${cover.id} ${[...attempt.settled].sort()}`;
    if (tried.has(id)) continue;
    tried.add(id);
    left--;

    const chooser = new Chooser(weights, attempt.settled);
    const composed = tryToCompose(linked, cover.links, chooser, previous);
    for (const { name, prior, traits } of objectionsTo(composed, cover.links, linked, previous))
      chooser.note(name, prior, traits);
    const score = cover.score + chooser.score - (composed ? 0 : DEAD_END_COST);
    if (composed) {
      const key = composed.kind === 'plan' ? JSON.stringify(composed.plan) : composed.refusal;
      if ((readings.get(key)?.score ?? Number.NEGATIVE_INFINITY) >= score) continue;
      const evidence = [
        ...cover.links.map((link) => link.evidence),
        ...cover.links.flatMap(({ objections = [] }) => objections),
        ...chooser.evidence,
      ];
      readings.set(key, { ...composed, score, cover: cover.links, evidence });
      floor = Math.max(floor, score - effort.reach);
    }
    // Single steps from the first attempt are all worth a look; steps on top of steps, less and less.
    const hope = score - 0.3 * (attempt.links.length + attempt.settled.size);
    for (const { choice, label, loss } of chooser.turnings) {
      if (hope - TRUST_IN_LOSS * loss > floor)
        steps.push({ from: attempt, hope: hope - TRUST_IN_LOSS * loss, choice: [choice, label] });
    }
    for (const { link, loss } of covers.rivalsOf(cover.links, attempt.links)) {
      if (hope - TRUST_IN_LOSS * loss > floor) steps.push({ from: attempt, hope: hope - TRUST_IN_LOSS * loss, link });
    }
  }
  return [...readings.values()].sort((a, b) => b.score - a.score);
}
