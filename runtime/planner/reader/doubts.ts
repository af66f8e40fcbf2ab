// What the trained reader tells the gate about the best reading. It and the grammar seldom err alike, so where they
// differ there is cause to ask.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Reading } from '../compose/search.ts';
import { excusedWords } from '../judge/dropped.ts';
import { bucket, type Evidence } from '../judge/evidence.ts';
import type { Link } from '../link/mention.ts';
import { namesMeasure } from '../link/names/definitions.ts';
import { type Objection, objectionsToLink, objectionsToPlan } from './evidence.ts';
import { harmlessness } from './excuses.ts';
import type { SecondOpinion } from './opinion.ts';

const SHARES = [0.02, 0.1, 0.3, 0.6, 0.85, 0.97];
const logOf = (share = 0) => Math.log(share + 0.003);

function believing(name: string, share: number, trust: number, traits: string[] = []): Evidence {
  return { name: `reader ${name}`, prior: trust * logOf(share), traits: [`share ${bucket(share, SHARES)}`, ...traits] };
}

/** The least belief, over some links' words, in a label or in any other. */
function leastBelief(
  links: Link[],
  { words }: SecondOpinion,
  belief: (beliefs: SecondOpinion['whole']) => number,
): number {
  return Math.min(
    1,
    ...links.flatMap(({ mention }) => words.slice(mention.start, mention.end).map(({ beliefs }) => belief(beliefs))),
  );
}

function byAspect(objections: Objection[]): Evidence[] {
  return [...Map.groupBy(objections, ({ aspect }) => aspect)].map(([aspect, some]) =>
    believing(`believes ${aspect}`, Math.min(...some.map(({ belief }) => belief)), 0.02),
  );
}

export function readersDoubts(best: Reading, second: SecondOpinion, catalog: Catalog): Evidence[] {
  if (best.kind !== 'plan') return [];
  const { cover, plan, isEdit } = best;
  const ofLinks = cover
    .filter((link) => !namesMeasure(link))
    .flatMap(({ mention }) =>
      objectionsToLink(mention, second).map((one) => ({ ...one, aspect: `${one.aspect} of ${mention.kind}` })),
    );
  const ofPlan = objectionsToPlan(plan, isEdit, cover, second, catalog);
  const meanLog = (some: Objection[]) => some.reduce((sum, { belief }) => sum + logOf(belief), 0) / (some.length || 1);
  const passed = cover.flatMap(({ mention }) =>
    mention.kind === 'passed' ? [harmlessness(mention, plan, second)] : [],
  );
  const linked = cover.filter(({ mention }) => mention.kind === 'thing');
  const isInData = ({ points }: SecondOpinion['whole']) => 1 - (points?.missing ?? 0);
  return [
    ...byAspect([...ofLinks, ...ofPlan]),
    {
      name: 'reader on the plan',
      prior: 0.3 * meanLog(ofPlan),
      traits: [`objections ${Math.min(4, ofPlan.filter(({ regret }) => regret < -1).length)}`],
    },
    { name: 'reader on the links', prior: 0.2 * meanLog(ofLinks), traits: [] },
    believing('finds passed words harmless', Math.min(1, ...passed), 0.2),
    ...excusedWords(best, second).map((words) =>
      believing('excuses a word', harmlessness(words, plan, second), 1, [words.as]),
    ),
    believing('finds linked words in the data', leastBelief(linked, second, isInData), 0.05),
    believing('finds it within reach', second.whole.reach?.within ?? 0, 0.15),
    believing('finds it answerable', 1 - (second.whole.reach?.unanswerable ?? 0), 0.2),
  ];
}
