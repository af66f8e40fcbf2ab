// Rankings that answer another question than the one that was asked.
import type { Cue } from '../../lexicon/phrases.ts';
import { signalsAt } from '../../lexicon/signals.ts';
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
  if (noun.term.type === 'text')
    return groupBy.every(({ kind }) => kind === 'time') && !filters.some(({ kind }) => kind === 'set');
  const { label = [], key = [] } = linked.vocabulary.table(table) ?? {};
  const isIt = (one: Expression) =>
    (one.kind === 'entity' && one.table === table) ||
    (one.kind === 'column' && [...label, ...key].includes(one.column));
  const isSingledOut = filters.some(({ kind, term }) => kind === 'set' && term.table === table);
  return (role === 'named' || role === 'pointed') && !isSingledOut && !groupBy.some(isIt);
}

/** "Monthly sales of the top three products" are not those of the top three months. */
export function ranksItsSeries(
  { outputs, rankings: [ranking], sentence, previous }: Sketch,
  { limit, groupBy }: Plan,
): boolean {
  const [key, ...others] = outputs.filter(({ isFigure }) => !isFigure);
  if (!ranking || !limit || limit.count < 2 || previous || groupBy.length !== 1 || others.length > 0) return false;
  if (key?.term.type !== 'time' || !key.apart || key.end > ranking.start) return false;
  return /^(?:w )?of(?: w)?$/.test(sentence.gap(key.end, ranking.start));
}

/** "The heaviest waste in each town" does not ask for the heaviest town. */
export function ranksEachOne({ outputs, sentence, previous }: Sketch, { limit, groupBy }: Plan): boolean {
  const [key, ...others] = outputs.filter(({ isFigure }) => !isFigure);
  if (!key || others.length > 0 || previous || limit?.count !== 1 || limit.per || groupBy.length === 0) return false;
  return sentence.lead(key.start) === 'each' && !signalsAt(sentence.words, key.start - 1, 'per');
}

/** "The products of the customer who complained most" ranks customers, whatever it then lists. */
export function ranksPastItsNoun(
  { rankings: [ranking], subjects, sentence }: Sketch,
  { limit, groupBy }: Plan,
): boolean {
  if (!ranking?.ofGroups || !limit) return false;
  const noun = subjects.findLast(
    ({ term, end }) =>
      term.type === 'entity' &&
      term.role !== 'trade' &&
      end <= ranking.start &&
      ranking.start - end <= 5 &&
      !sentence.words[end - 1]?.endsWith('s') &&
      /^(?:that|with)\b/.test(sentence.gap(end, ranking.start)),
  );
  const isOfIt = (key: Expression) => !('table' in key) || key.table === noun?.term.table;
  return noun !== undefined && !groupBy.some(isOfIt);
}

/** "The amount of the last sale" is not that of all sales. */
export function dropsTheLatest(sketch: Sketch): boolean {
  const { sentence, things, operations, periods, numbers, filters, taken } = sketch;
  return sentence.phrases.some((phrase) => {
    if (phrase.kind !== 'quality' || phrase.degree !== 'most' || phrase.scales[0]?.concept !== 'date') return false;
    const noun = justAfter(things, phrase, 0);
    if (!noun || !(['trade', 'facts'].includes(noun.term.role) || noun.term.meaning === 'amount')) return false;
    if (
      sentence.words[noun.end - 1]?.endsWith('s') ||
      !['article', 'owner'].includes(sentence.marks[phrase.start - 1] ?? '')
    )
      return false;
    const items = [...things, ...operations, ...periods, ...numbers, ...filters, ...taken];
    return !items.some(({ start, end }) => start <= phrase.start && phrase.start < end);
  });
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
