// What was in force on some day: it had begun by then, and had not ended.
import { unended } from '../../link/notions/timing.ts';
import { columnTerm, isDate } from '../../link/terms.ts';
import type { Condition } from '../../plan.ts';
import { WORDS } from '../../time/words.ts';
import type { Sketch } from '../sketch.ts';
import { drop, periodsOf } from './said-periods.ts';

/** "How many members did we have on 1 January" is not of those who joined on that day. */
export function readInForce(sketch: Sketch): void {
  const { today, tables, catalog } = sketch.linked;
  const [item, other] = periodsOf(sketch);
  const { from, to: day } = item?.period ?? {};
  if (!item || other || !day || day >= today || (from && from !== day)) return;
  // A date that is named is the one that is meant.
  if (sketch.things.some(({ term }) => term.type === 'date' || term.role === 'unended')) return;
  const table = tables[0];
  const start = table?.columns.find((column) => column.name === table.date && isDate(column));
  if (!table || !start || table.label.length === 0) return;
  const [[open] = []] = unended({ catalog, tables: [table], today, unit: 'day' });
  if (!open?.holds || (open.expression.kind === 'column' && open.expression.column === start.name)) return;
  const { tokens } = sketch.sentence;
  const isAsOf = Boolean(WORDS.starting.at(tokens, item.start) ?? WORDS.asOf.at(tokens, item.start));
  const traits = [`"${sketch.sentence.words[item.start]}" one day ${from !== undefined}`, ...sketch.hints];
  const ways = { 'in force': from || isAsOf ? 0.5 : -1, begun: 0 };
  if (sketch.chooser.choose('on a day', item.start, ways, traits) === 'begun') return;
  const term = columnTerm(table, start);
  const hadBegun: Condition = { kind: 'period', of: term.expression, period: { to: day } };
  const endedLater: Condition = { kind: 'period', of: open.expression, period: { from: day } };
  const condition: Condition = { kind: 'all', of: [hadBegun, { kind: 'any', of: [open.holds, endedLater] }] };
  drop(sketch, item);
  sketch.addFilter({ kind: 'flag', term, condition }, [item]);
}
