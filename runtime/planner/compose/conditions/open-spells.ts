// "Open for more than 30 days" says more than when something was opened.
import { isSame } from '../../inspect.ts';
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import { unended } from '../../link/notions/timing.ts';
import { fieldOf } from '../../link/terms.ts';
import type { Condition, Elapsed } from '../../plan.ts';
import { daysBetween } from '../../time/calendar.ts';
import type { Filter, Sketch } from '../sketch.ts';
import { subjectOf } from './subject.ts';

/** Whether a word beside a length of time says "open", and no condition has been made of it. */
function isSaidOpen({ sentence, filters, things }: Sketch, { start, end }: Filter): boolean {
  const at = [start - 2, start - 1, end].find((one) => one >= 0 && qualifiesAt(sentence, one, 'ongoing'));
  const isLength = sentence.phrases.some((one) => one.kind === 'cue' && one.cue === 'more' && one.start >= start - 1);
  if (at === undefined || !isLength) return false;
  return !filters.some((one) => one.start <= at && at < one.end) && !things.some(({ term }) => term.role === 'unended');
}

/** What has been open so long has not ended; what was open so long ended that much later. */
export function readOpenSpells(sketch: Sketch): void {
  const { catalog, today, vocabulary } = sketch.linked;
  const filter = sketch.filters.find(({ kind }) => kind === 'period');
  const period = filter?.condition.kind === 'period' ? filter.condition.period : undefined;
  if (!filter || !period?.to || period.from || !isSaidOpen(sketch, filter)) return;
  const table = vocabulary.table(filter.term.table || (subjectOf(sketch)?.term.table ?? ''));
  const began = filter.term.column ?? table?.columns.find(({ name }) => name === table.date);
  if (!table || !began) return;
  const from = fieldOf(table, began);
  const end = unended({ catalog, tables: [table], today, unit: 'day' })[0]?.[0];
  if (!end?.holds || isSame(end.expression, from)) return;

  if (qualifies(sketch.sentence, 'past')) {
    const left: Elapsed = { kind: 'elapsed', unit: 'day', from, to: end.expression };
    const right = { kind: 'literal' as const, value: daysBetween(period.to, today) };
    const condition: Condition = { kind: 'compare', op: '>=', left, right };
    Object.assign(filter, { kind: 'number', condition });
  } else sketch.addFilter({ kind: 'flag', term: end, condition: end.holds }, [], filter);
}
