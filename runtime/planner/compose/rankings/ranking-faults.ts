// Rankings that answer another question than the one that was asked.
import type { Cue } from '../../lexicon/phrases.ts';
import type { Expression, Plan } from '../../plan.ts';
import type { Span } from '../../tokens.ts';
import { justAfter } from '../attach.ts';
import type { Sketch } from '../sketch.ts';

/** "The five biggest sales" are five sales, not five products; "the top three products" are not three months. */
export function ranksOtherThings(sketch: Sketch, { limit, groupBy }: Plan): boolean {
  const { numbers, things, outputs, sentence, filters, linked } = sketch;
  const number = numbers.find(({ value }) => value === limit?.count);
  const noun = number && justAfter(things, number, 1);
  if (!number || !noun || groupBy.length === 0 || sketch.previous) return false;
  if (!['', 'w'].includes(sentence.gap(number.end, noun.start)) || !sentence.words[noun.end - 1]?.endsWith('s'))
    return false;
  const { role, meaning, table } = noun.term;
  if (role === 'trade' || role === 'facts' || meaning === 'amount')
    return outputs.every(({ isFigure, end }) => isFigure || end === 0);
  const { label = [], key = [] } = linked.vocabulary.table(table) ?? {};
  const isIt = (one: Expression) =>
    (one.kind === 'entity' && one.table === table) ||
    (one.kind === 'column' && [...label, ...key].includes(one.column));
  const isSingledOut = filters.some(({ kind, term }) => kind === 'set' && term.table === table);
  return role === 'named' && !isSingledOut && !groupBy.some(isIt);
}

/** "The best and the worst" is not answered by one of them. */
export function dropsAnEnd({ sentence, rankings: [ranking], filters, things }: Sketch): boolean {
  if (!ranking?.count || filters.some(({ kind }) => kind === 'set')) return false;
  const saying = (...cues: Cue[]) => sentence.phrases.filter((one) => one.kind === 'cue' && cues.includes(one.cue));
  // "El más barato" points downwards by its adjective.
  const isTurned = (span: Span) => justAfter(things, span, 0)?.sign === -1;
  const upwards = saying('most', 'more');
  const tops = upwards.filter((span) => !isTurned(span));
  const bottoms = [...saying('least', 'less'), ...upwards.filter(isTurned)];
  const isBeside = (a: Span, b: Span) =>
    /^(?:w )?and$/.test(sentence.gap(Math.min(a.end, b.end), Math.max(a.start, b.start))) &&
    (a.start === ranking.start || b.start === ranking.start);
  return tops.some((top) => bottoms.some((bottom) => isBeside(top, bottom)));
}
