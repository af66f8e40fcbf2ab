// The grammar will not pass over a word that stands where it could narrow the question. The trained reader may know
// better: that the word is idle, or only another name for something that the plan already has.
import type { Plan } from '../plan.ts';
import type { Span } from '../tokens.ts';
import { namesUsedBy } from './names.ts';
import type { SecondOpinion } from './opinion.ts';

/** The reader's belief that the plan loses nothing by leaving the words out. */
export function harmlessness({ start, end }: Span, plan: Plan, { words }: SecondOpinion): number {
  const harmless = ['nothing', ...namesUsedBy(plan)];
  const each = words
    .slice(start, end)
    .map(({ beliefs }) => harmless.reduce((sum, label) => sum + (beliefs.points?.[label] ?? 0), 0));
  return Math.min(1, ...each);
}
