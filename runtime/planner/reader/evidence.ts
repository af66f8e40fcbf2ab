// The trained reader's objections to a link or to a plan, as evidence for the ranker. Agreement leaves none.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Belief } from '../../contracts/reader.ts';
import type { Evidence } from '../judge/evidence.ts';
import type { Link, Mention } from '../link/mention.ts';
import { namesMeasure } from '../link/names/definitions.ts';
import type { Plan } from '../plan.ts';
import type { Span } from '../tokens.ts';
import { nameKey } from './names.ts';
import type { SecondOpinion } from './opinion.ts';
import { outlineOf } from './outline.ts';
import { kindOf, roleOf, usesIn } from './roles.ts';

/** How far the reader is from giving one label. */
export interface Objection {
  aspect: string;
  label: string;
  /** The logarithm of the odds of the label against the likeliest: zero or less. */
  regret: number;
  /** Its belief in the label. */
  belief: number;
}

const FLOOR = 0.001;
const SLIGHT_REGRET = -0.05;
const TRUST = 0.15;
/** The reader sees a measure's name, but not how the catalog defines it. */
const SETTLED_BY_A_FORMULA = ['operation', 'operation of thing', 'measured', 'derived', 'distinct'];

function objection(aspect: string, label: string, beliefs: Record<string, Belief>): Objection {
  const most = Math.max(FLOOR, ...Object.values(beliefs[aspect] ?? {}));
  const belief = beliefs[aspect]?.[label] ?? FLOOR;
  return { aspect, label, belief, regret: Math.log(belief / most) };
}

/** The words' regrets add up, and the word that objects most speaks for them. */
function objectionAt({ start, end }: Span, aspect: string, label: string, { words }: SecondOpinion): Objection {
  const own = words.slice(start, end);
  const each = own.map(({ beliefs }) => objection(aspect, label, beliefs));
  const worst = each.reduce((a, b) => (b.regret < a.regret ? b : a));
  return { ...worst, regret: each.reduce((sum, { regret }, at) => sum + regret * (own[at]?.weight ?? 1), 0) };
}

/** A stored value is none of the names, and so it looks just like something that the data lacks. */
export function pointedBy(mention: Mention): string {
  if (mention.kind === 'value' || mention.kind === 'text') return 'missing';
  return (mention.kind === 'thing' && nameKey(mention.term.expression)) || 'nothing';
}

export function objectionsToLink(mention: Mention, second: SecondOpinion): Objection[] {
  const kind = objectionAt(mention, 'kind', kindOf(mention), second);
  const pointed = pointedBy(mention);
  if (mention.kind === 'thing' && pointed !== 'nothing' && !second.terms.has(pointed)) return [kind];
  // No data set's names may become traits.
  const points = objectionAt(mention, 'points', pointed, second);
  return [kind, { ...points, label: second.terms.get(pointed)?.type ?? pointed }];
}

/** A follow-up says only a piece of its plan, so the outline of that is not held against it. */
export function objectionsToPlan(
  plan: Plan,
  isEdit: boolean,
  cover: Link[],
  second: SecondOpinion,
  catalog: Catalog,
): Objection[] {
  const uses = usesIn(plan);
  const ofWords = cover.flatMap(({ mention }) =>
    Object.entries(roleOf(mention, plan, uses, catalog) ?? {}).map(([aspect, label]) => {
      const one = objectionAt(mention, aspect, label, second);
      return { ...one, aspect: `${aspect} of ${mention.kind}`, regret: one.regret / (mention.end - mention.start) };
    }),
  );
  const outline = Object.entries(isEdit ? {} : outlineOf(plan, catalog));
  const all = [...ofWords, ...outline.map(([aspect, label]) => objection(aspect, label, second.whole))];
  const hasFormula = cover.some(
    (link) => namesMeasure(link) && link.mention.kind === 'thing' && link.mention.term.type === 'figure',
  );
  return hasFormula ? all.filter(({ aspect }) => !SETTLED_BY_A_FORMULA.includes(aspect)) : all;
}

export function objectionToTurn(isEdit: boolean, { whole }: SecondOpinion): Objection {
  return objection('turn', isEdit ? 'edit' : 'fresh', whole);
}

export const isReaders = ({ name }: Evidence) => name.startsWith('reader on ');

export function asEvidence(objections: Objection[], about = ''): Evidence[] {
  return objections
    .filter(({ regret }) => regret < SLIGHT_REGRET)
    .map(({ aspect, label, regret }) => ({
      name: `reader on ${aspect}${about && ` of ${about}`}`,
      prior: TRUST * regret,
      traits: [label],
    }));
}
