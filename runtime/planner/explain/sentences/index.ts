// The sentence that answers, chosen by the shape of the plan. Every figure in it comes from the rows.
import type { Sheet } from '../sheet.ts';
import { breakdownSentence, mainFigure } from './breakdown.ts';
import { comparisonSentence } from './comparison.ts';
import { contrastSentence } from './contrast.ts';
import { listSentence } from './list.ts';
import { markSentence, universalSentence } from './milestones.ts';
import { rankingSentence } from './ranking.ts';
import { nothingFound, totalsSentence } from './totals.ts';

export function sentenceOf(sheet: Sheet): string {
  const { plan, rows, labels } = sheet;
  const [row] = rows;
  if (!row) return nothingFound(sheet);
  const figure = mainFigure(sheet);
  if (figure && plan.groupBy.length === 0 && labels.length === 0) {
    return comparisonSentence(sheet) ?? totalsSentence(sheet, row);
  }
  const order =
    plan.order[0] ??
    (figure && labels.every(({ of }) => of.kind !== 'time') ? { by: figure.of, descending: true } : undefined);
  const isOfLatest = figure && order?.by.kind === 'time';
  if (plan.limit && order && !isOfLatest && !sheet.truncated) return rankingSentence(sheet, order, plan.limit);
  if (!figure) return listSentence(sheet);
  return (
    (plan.groupBy.length > 0 && comparisonSentence(sheet)) ||
    contrastSentence(sheet, figure) ||
    markSentence(sheet, figure) ||
    universalSentence(sheet, figure) ||
    breakdownSentence(sheet, figure)
  );
}
