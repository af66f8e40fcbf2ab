// Which end of a scale is the good one: the best is the most of sales, but the least of delay.
import { conceptsOf } from '../../lexicon/concepts.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import type { Span } from '../../tokens.ts';
import type { Sketch } from '../sketch.ts';

const UNWELCOME = [
  ...['downtime', 'outage', 'wait', 'delay', 'latency', 'overdue', 'debt', 'loss', 'fine', 'churn', 'absence'],
  ...['scrap', 'waste', 'defect', 'error', 'fail', 'failed', 'damaged', 'rejected', 'cancel', 'return', 'complaint'],
  ...['accident', 'incident', 'injury', 'injured', 'death', 'crime', 'pollution', 'unemployment', 'unemployed', 'rank'],
];
/** Whose best is the lowest for who pays, and the highest for who is paid. */
const TWO_SIDED = ['price', 'cost'];

function standingOfFigure({ linked: { vocabulary }, sentence }: Sketch, term: Term) {
  const { column, role, type, table, meaning } = term.inner ?? term;
  if (role === 'delay' || role === 'duration') return 'bad';
  const named = column ?? (type === 'entity' ? vocabulary.table(table) : undefined);
  if (named && vocabulary.isAbout(named, ...UNWELCOME)) return 'bad';
  // The verb of "rank the best" says nothing of the scale.
  const isUnwelcome = (word: string) =>
    conceptsOf([word], sentence.lang).some((one) => one !== 'rank' && UNWELCOME.includes(one));
  if (sentence.words.some(isUnwelcome)) return 'bad word';
  return TWO_SIDED.includes(meaning ?? '') ? 'two-sided' : 'good';
}

const REVERSED = { bad: 2, 'bad word': 0.5, 'two-sided': -0.5, place: -0.3, good: -3.5 };

/** −1 when the words judge ("best", "peor") and less of the term is better. */
export function polarityOf(sketch: Sketch, { start, end }: Span, term: Term): number {
  const { words } = sketch.sentence;
  const { column, meaning, role } = term.inner ?? term;
  const judges = words.slice(start, end).some((_, i) => signalsAt(words, start + i, 'judging'));
  // The highest rank may be the first, or the one with the highest number.
  const isPlace = end - start === 1 && column !== undefined && sketch.linked.vocabulary.isAbout(column, 'rank');
  if (!judges && !isPlace) return 1;
  const standing = judges ? standingOfFigure(sketch, term) : 'place';
  const isGain = meaning === 'amount' || meaning === 'profit' || meaning === 'quantity';
  if (standing === 'good' && isGain) return 1;
  const traits = [standing, `${standing} ${meaning ?? role}`, `${standing} "${words[start]}"`];
  const ways = { reversed: REVERSED[standing], plain: 0 };
  return sketch.chooser.choose('good end of a scale', start, ways, traits) === 'reversed' ? -1 : 1;
}
