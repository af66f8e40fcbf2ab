// How likely the best reading is to be right. The ranker only says which reading is best; a second small model, trained
// on the ranker's answers about schemas that it had not seen, weighs its lead, its weak links and the words it ignores.

import type { Reading } from '../compose/search.ts';
import type { Linked } from '../link/index.ts';
import type { Link, PassedWords } from '../link/mention.ts';
import { readersDoubts } from '../reader/doubts.ts';
import { isReaders } from '../reader/evidence.ts';
import { agreementOf } from './agreement.ts';
import { bucket, type Evidence, scoreOf, type Weights } from './evidence.ts';

const READINGS_COMPARED = 12;

/** Each reading's share of belief, by its score. */
export function sharesOf(readings: Pick<Reading, 'score'>[]): number[] {
  const best = readings[0]?.score ?? 0;
  const odds = readings.map(({ score }) => Math.exp(score - best));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
}

const logOdds = (share: number) => Math.log((share + 0.005) / (1.005 - share));

/** How much each kind of word that is passed over speaks against a reading, before any training. */
const WARINESS: Partial<Record<PassedWords['as'], number>> = {
  name: 2.5,
  known: 1.8,
  unknown: 1.5,
  grouping: 1.5,
  linked: 1,
  cue: 1,
  verb: 0.5,
  aside: 0.3,
  light: 0.2,
};

function weaknessOf({ mention, strength, traits }: Link): Evidence[] {
  if (mention.kind === 'passed') {
    const wariness = WARINESS[mention.as] ?? 0;
    return wariness > 0
      ? [{ name: wariness >= 1 ? 'weighty word passed' : 'slight word passed', prior: -wariness, traits }]
      : [];
  }
  const isWeak = (mention.kind === 'thing' || mention.kind === 'value') && strength < 0.75;
  return isWeak ? [{ name: `weak ${mention.kind}`, prior: 3 * (strength - 0.75), traits }] : [];
}

/** `readings` are best first. */
export function doubtsAbout(
  readings: Reading[],
  ranker: Weights,
  { catalog, second }: Pick<Linked, 'catalog' | 'second'>,
): Evidence[] {
  const [best] = readings;
  if (!best) return [];
  const shares = sharesOf(readings);
  const share = shares[0] ?? 0;
  const scores = best.evidence.map((evidence) => scoreOf(evidence, ranker));
  const losses = scores.reduce((sum, score) => sum + Math.min(0, score), 0);
  const passed = best.cover.filter(
    ({ mention }) => mention.kind === 'passed' && !['grammar', 'filler'].includes(mention.as),
  );
  const named = best.cover.filter(({ mention }) => mention.kind === 'thing' || mention.kind === 'value').length;
  const columns = catalog.tables.reduce((sum, table) => sum + table.columns.length, 0);
  const width = `columns ${bucket(columns, [5, 12, 25, 50])}`;
  const summary = [
    width,
    `readings ${bucket(readings.length, [2, 5, 12, 30])}`,
    `names ${Math.min(3, named)}`,
    `steps ${bucket(scores.length, [12, 18, 25, 35, 50])}`,
    `passes ${Math.min(4, passed.length)}`,
    `worst ${bucket(Math.min(...scores), [-5, -3, -2, -1])}`,
  ];
  return [
    {
      name: 'lead',
      prior: 1 + 0.1 * logOdds(share),
      traits: [`share ${bucket(share, [0.2, 0.35, 0.5, 0.7, 0.9])}`],
    },
    { name: 'losses', prior: 0.1 * losses, traits: summary },
    { name: `lead with ${width}`, prior: 0.1 * logOdds(share), traits: [] },
    ...Object.entries(agreementOf(readings.slice(0, READINGS_COMPARED), shares, catalog)).map(([aspect, agreed]) => ({
      name: `agreement on ${aspect}`,
      prior: aspect === 'all' ? 0.25 * logOdds(agreed) : 0.7 * Math.log(agreed),
      traits: [`share ${bucket(agreed, [0.4, 0.6, 0.8, 0.95])}`],
    })),
    ...(second ? readersDoubts(best, second, catalog) : []),
    ...best.cover.flatMap(weaknessOf),
    // With its traits, a step would tell the gate more about the corpus than about doubt.
    ...best.evidence.flatMap((step, i) =>
      isReaders(step) ? [] : { name: step.name, prior: 0.05 * Math.min(2, scores[i] ?? 0), traits: [] },
    ),
  ];
}

export function confidenceOf(doubts: Evidence[], gate: Weights): number {
  const logit = doubts.reduce((sum, evidence) => sum + scoreOf(evidence, gate), 0);
  return 1 / (1 + Math.exp(-logit));
}
