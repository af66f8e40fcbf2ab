import type { Term } from '../link/mention.ts';
import { unitAt, unitOf, unitsIn } from '../link/units.ts';
import type { Arithmetic } from '../plan.ts';
import { justAfter, justBefore } from './attach.ts';
import { figureFrom } from './implied.ts';
import type { Sketch, Thing } from './sketch.ts';

const SHORT_UNITS = ['second', 'minute', 'hour'];
const OPERATORS = { times: '*', divided: '/', plus: '+', minus: '-' } as const;
export const isQuantity = ({ term }: Thing) => term.type === 'number' || term.type === 'figure';

export function combined(op: Arithmetic['op'], left: Term, right: Term): Term {
  const expression: Arithmetic = { kind: 'arithmetic', op, left: left.expression, right: right.expression };
  return { expression, type: left.type, role: 'arithmetic', table: left.table, aggregate: 'sum' };
}

/** "In minutes", of a column of seconds. */
export function convertUnits({ sentence, things, linked, operations }: Sketch): void {
  const isAskedIn = (at: number) =>
    sentence.marks[at - 1] === 'in' ||
    at === 0 ||
    operations.some(({ cue, end }) => end === at && (cue === 'count' || cue === 'sum'));
  const at = sentence.words.findIndex(
    (word, i) => isAskedIn(i) && word.endsWith('s') && SHORT_UNITS.includes(unitAt(sentence, i) ?? ''),
  );
  for (const thing of at < 0 ? [] : things) {
    const factor = unitsIn(unitAt(sentence, at), unitOf(thing.term.column, linked.vocabulary));
    if (factor === 1) continue;
    const [op, value] = factor > 1 ? (['/', factor] as const) : (['*', 1 / factor] as const);
    const { term } = thing;
    thing.term = {
      ...combined(op, term, { ...term, expression: { kind: 'literal', value } }),
      aggregate: term.aggregate,
    };
  }
}

export function readArithmetic(sketch: Sketch): void {
  for (const operation of sketch.open('times', 'divided', 'plus', 'minus')) {
    const quantities = sketch.openThings.filter(isQuantity);
    const [left, right] = [justBefore(quantities, operation, 3), justAfter(quantities, operation, 3)];
    if (!left || !right) continue;
    const op = OPERATORS[operation.cue as keyof typeof OPERATORS];
    const ofRows = left.term.type === 'number' && right.term.type === 'number' && left.term.table === right.term.table;
    const level = sketch.chooser.choose(
      'arithmetic',
      operation.start,
      { rows: ofRows && 0, totals: op === '/' ? 0.5 : -1 },
      [op],
    );
    const termOf = (thing: Thing) => (level === 'rows' ? thing.term : figureFrom(sketch, thing, 'show'));
    sketch.addThing(combined(op, termOf(left), termOf(right)), [left, operation, right]);
  }
}
