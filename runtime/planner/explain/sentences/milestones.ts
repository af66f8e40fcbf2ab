// Groups that are picked for what they reached: a running total's mark, or all of something.
import { isSame } from '../../inspect.ts';
import type { Sheet, Slot } from '../sheet.ts';
import { the } from '../words/grammar.ts';
import { briefTerm, thingsOf } from '../words/terms.ts';
import { firstOf, phrase } from '../words/voice.ts';
import { prepositionFor } from './breakdown.ts';
import { counted, entry, FEW, filters, namingSlots, sentence, thereAre } from './frame.ts';

/** "El acumulado de importe llegó a 100.000 el 20 de marzo (100.146)". */
export function markSentence(sheet: Sheet, figure: Slot): string | undefined {
  const { voice, plan, rows } = sheet;
  const [bound, another] = plan.having;
  const [[row], [order]] = [rows, plan.order];
  const isFirst = plan.limit?.count === 1 && !plan.limit.skip && order?.by.kind === 'time' && !order.descending;
  if (figure.of.kind !== 'running' || !row || !isFirst || plan.groupBy.length > 1 || another) return undefined;
  if (bound?.kind !== 'compare' || bound.op[0] !== '>' || !isSame(bound.left, figure.of)) return undefined;
  if (bound.right.kind !== 'literal') return undefined;
  const scope = voice.qualify(plan.where.filter(({ kind }) => kind !== 'period'));
  const verb = bound.op === '>' ? voice.say('superó', 'passed') : voice.say('llegó a', 'reached');
  const mark = sheet.amount(Number(bound.right.value), figure);
  const when = phrase(prepositionFor(sheet), entry(sheet, row, namingSlots(sheet), figure));
  return sentence(sheet, phrase(the(voice, briefTerm(voice, figure.of)), scope, verb, mark, when));
}

/** Where every group has the same count, that of all there are, the count is not worth telling. */
export function universalSentence(sheet: Sheet, figure: Slot): string | undefined {
  const { voice, plan, rows, truncated } = sheet;
  const [key, second] = plan.groupBy;
  const isEqualled = plan.having.some(
    (one) => one.kind === 'compare' && one.op === '=' && one.right.kind === 'nested' && isSame(one.left, figure.of),
  );
  const isCount = figure.of.kind === 'aggregate' && figure.of.fn.startsWith('count');
  if (!key || second || !isEqualled || !isCount || truncated || sheet.figures.length > 1) return undefined;
  const names = rows.slice(0, FEW + 1).map((row) => entry(sheet, row, namingSlots(sheet), undefined));
  const opening = phrase(
    thereAre(sheet, rows.length),
    counted(voice, rows.length, thingsOf(voice, key)),
    filters(sheet),
  );
  return sentence(sheet, `${opening}: ${firstOf(voice, names, FEW, rows.length)}`);
}
