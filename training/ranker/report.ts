// The figures of a round, for questions whose schema was held out.
import { SURE } from '../../runtime/planner/judge/index.ts';
import type { HeldOut } from './round.ts';

export function outcomeOf({ question, isRight, confidence }: HeldOut, sure = SURE): 'right' | 'wrong' | 'unanswered' {
  if (confidence < sure) return question.asked.expect === 'decline' ? 'right' : 'unanswered';
  return isRight ? 'right' : 'wrong';
}

function groupOf({ question: { dataset, asked } }: HeldOut): string {
  if (dataset.source !== 'corpus') return `${dataset.source} ${asked.lang}`;
  return `corpus, ${dataset.catalog.tables.length === 1 && (dataset.catalog.tables[0]?.columns.length ?? 0) <= 4 ? 'four columns' : 'other schemas'}`;
}

export function report(heldOut: HeldOut[]): string {
  const lines = [...Map.groupBy(heldOut, groupOf)].sort().map(([name, all]) => {
    const answerable = all.filter(({ question }) => !question.asked.expect);
    const percent = (some: HeldOut[], test: (one: HeldOut) => boolean) =>
      ((100 * some.filter(test).length) / some.length).toFixed(1);
    const found = percent(answerable, ({ question }) => question.right.includes(true));
    const at = (sure: number) =>
      ['right', 'wrong'].map((outcome) => percent(all, (one) => outcomeOf(one, sure) === outcome)).join('/');
    const gated = [0.6, 0.65, 0.7, 0.75, 0.8, 0.85].map((sure) => `${at(sure)} at ${sure}`).join(', ');
    return `${name} (${all.length}): found ${found}, first ${percent(answerable, ({ isRight }) => isRight)}; right/wrong ${gated}`;
  });
  return lines.join('\n');
}
