// The time that has gone by until today: "how many days since we last sold one", "días sin comprar".
import type { Term } from '../link/mention.ts';
import { SOME_DATE } from '../link/terms.ts';
import type { Expression } from '../plan.ts';
import { WORDS } from '../time/words.ts';
import { aggregateOf, figureTerm } from './parts.ts';
import type { Sketch, Thing } from './sketch.ts';

const REACH = 5;

function measuresDays({ term }: Thing): boolean {
  const { expression } = term.inner && term.role.startsWith('count') ? term.inner : term;
  return (
    (expression.kind === 'time' || expression.kind === 'elapsed') && expression.unit === 'day' && term.role !== 'rhythm'
  );
}

export function readTimeSince(sketch: Sketch): void {
  const { tokens } = sketch.sentence;
  const days = sketch.openThings.find(measuresDays);
  if (!days) return;
  const at = Array.from({ length: REACH }, (_, i) => days.end + i).find((one) => WORDS.sinceLast.at(tokens, one));
  if (at === undefined || sketch.periods.some(({ start, end }) => start <= at + 1 && at < end)) return;
  const after = sketch.openThings.filter(({ start, term }) => start > at && (term.inner ?? term).type === 'date');
  const named = after.map(({ term }) => term.inner ?? term).find(({ column }) => column);
  const isLast = after.some(({ term }) => (term.inner ?? term).role === 'recency');
  const denial = sketch.open('not').find(({ start }) => start === at);
  const ways = {
    'the last': denial ? -0.5 : isLast || !named ? 1.5 : -0.5,
    'each row': !denial && named && !isLast && 1,
    plain: 0,
  };
  const way = sketch.chooser.choose('time since', days.start, ways, [
    `"${tokens[at]?.word}"`,
    `last ${isLast}`,
    ...sketch.hints,
  ]);
  if (way === 'plain') return;
  const date: Term = named ?? { expression: SOME_DATE, type: 'date', role: 'time', table: '' };
  const from = way === 'each row' ? date.expression : aggregateOf('max', date).expression;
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
  const operations = sketch.operations.filter((one) => one === denial || (one.own && after.includes(one.own)));
  sketch.addThing(term, [days, ...after, ...operations], days);
}
