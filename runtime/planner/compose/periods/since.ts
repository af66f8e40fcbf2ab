// The time that has gone by until today: "how many days since we last sold one", "días sin comprar".
import type { Term } from '../../link/mention.ts';
import type { Expression } from '../../plan.ts';
import { WORDS } from '../../time/words.ts';
import type { Span } from '../../tokens.ts';
import { aggregateOf, figureTerm } from '../parts.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { ANY_DATE } from './dating.ts';

const REACH = 5;

function measuresDays({ term }: Thing): boolean {
  const { expression } = term.inner && term.role.startsWith('count') ? term.inner : term;
  return (
    (expression.kind === 'time' || expression.kind === 'elapsed') && expression.unit === 'day' && term.role !== 'rhythm'
  );
}

const dateIn = ({ term }: Thing) => term.inner ?? term;

/** "The days between the first sale and the last". */
function readSpan(sketch: Sketch, days: Thing): boolean {
  const [first, last] = ['min', 'max'].map((fn) =>
    sketch.openThings.find(
      (thing) => thing.term.role === fn && dateIn(thing).type === 'date' && thing.start > days.start,
    ),
  );
  const isPlural = sketch.sentence.words[days.end - 1]?.endsWith('s') || days.term.type !== 'time';
  if (!first || !last || !isPlural || sketch.sentence.gap(days.end, Math.min(first.start, last.start)) === 'of')
    return false;
  const expression: Expression = {
    kind: 'elapsed',
    unit: 'day',
    from: first.term.expression,
    to: last.term.expression,
  };
  sketch.addThing(
    figureTerm(expression, 'duration', dateIn(first)),
    [days, first, last, ...sketch.open('between')],
    days,
  );
  return true;
}

/** The words that ask, from "days" or "how long" to "since". `isSure` when they can ask nothing else. */
function asking(sketch: Sketch, days: Thing | undefined): (Span & { isSure: boolean }) | undefined {
  const { tokens } = sketch.sentence;
  const start = tokens.findIndex((_, at) => WORDS.howLongSince.at(tokens, at));
  if (start >= 0) return { start, end: WORDS.howLongSince.at(tokens, start)?.end ?? start, isSure: true };
  if (!days) return undefined;
  const at = Array.from({ length: REACH }, (_, i) => days.end + i).find((one) => WORDS.sinceLast.at(tokens, one));
  if (at === undefined || sketch.periods.some((period) => period.start <= at + 1 && at < period.end)) return undefined;
  return { start: days.start, end: at + 1, isSure: false };
}

export function readTimeSince(sketch: Sketch): void {
  const days = sketch.openThings.find(measuresDays);
  const asked = days && readSpan(sketch, days) ? undefined : asking(sketch, days);
  if (!asked) return;
  const { start, end, isSure } = asked;
  const after = sketch.openThings.filter((thing) => thing.start >= end && dateIn(thing).type === 'date');
  const named = after.map(dateIn).find(({ column }) => column);
  const recency = after.find((thing) => dateIn(thing).role === 'recency');
  const isFirst = recency !== undefined && (recency.sign === -1 || recency.term.role === 'min');
  const denial = sketch.open('not').find((one) => one.start >= end - 1 && one.start <= end + (isSure ? 2 : -1));
  // "Days without sales" may be those that had none.
  const ways = {
    'one date': denial && !isSure ? -0.5 : recency || !named || denial ? 1.5 : -0.5,
    'each row': !denial && named && !recency && 1,
    plain: isSure ? -2 : 0,
  };
  const traits = [`"${sketch.sentence.words[end - 1]}"`, `last ${recency !== undefined}`, ...sketch.hints];
  const way = sketch.chooser.choose('time since', start, ways, traits);
  if (way === 'plain') return;
  const date: Term = named ?? ANY_DATE;
  const from = way === 'each row' ? date.expression : aggregateOf(isFirst ? 'min' : 'max', date).expression;
  const expression: Expression = {
    kind: 'elapsed',
    unit: 'day',
    from,
    to: { kind: 'literal', value: sketch.linked.today },
  };
  const term: Term =
    way === 'each row'
      ? { expression, type: 'number', role: 'duration', table: date.table, aggregate: 'avg' }
      : figureTerm(expression, 'duration', date);
  const inside = sketch.openThings.filter((thing) =>
    isSure ? thing.start < end && thing.end > start : thing === days,
  );
  const operations = sketch.operations.filter((one) => one === denial || (one.own && after.includes(one.own)));
  sketch.addThing(term, [...inside, ...after, ...operations], asked);
}
