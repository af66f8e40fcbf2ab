// A bound on a figure that later steps make: "grew by more than 20%", "with a return rate above 5%".
import type { Condition } from '../../plan.ts';
import { justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { subjectOf } from '../conditions/subject.ts';
import type { Filter, Operation, Sketch, Thing } from '../sketch.ts';
import { type Bound, OPPOSITE, REVERSED } from './bounds.ts';

/** The word for the change or the share that the number may bound. */
export function awaitedBy(sketch: Sketch, { number, op, upTo }: Bound): Operation | undefined {
  if ((op === '=' && upTo === undefined) || number.times) return undefined;
  const changes = sketch.open('growth', 'decline', 'difference');
  // "What share of the sales had over 10% off" asks for its share.
  const subject = number.percent ? subjectOf(sketch) : undefined;
  const rates = subject ? sketch.open('share').filter(({ start }) => start > subject.start) : [];
  return justBefore(changes, number, 8) ?? justBefore(rates, number, 8);
}

function boundLate(
  sketch: Sketch,
  { number, op, upTo, start, end }: Bound,
  awaited: Operation,
  isDenied: boolean,
): void {
  const isMade = ({ term }: Thing | Filter) =>
    ['change', 'growth', 'share', 'arithmetic'].includes(term.expression.kind);
  const made =
    [...sketch.openThings, ...sketch.filters].find((one) => one.start === awaited.start && isMade(one)) ?? deadEnd();
  const { term } = made;
  const of = term.expression;
  if ('as' in of && of.as !== (number.percent ? 'percent' : 'difference')) deadEnd();
  // A fall of more than 20 is a change of less than −20.
  const sign = 'sign' in made ? made.sign : made.condition.kind === 'compare' && made.condition.op === '<' ? -1 : 1;
  const said = isDenied ? OPPOSITE[op] : op;
  const ends = [sign * number.value, sign * (upTo ?? 0)];
  const condition: Condition =
    upTo === undefined
      ? {
          kind: 'compare',
          op: sign < 0 ? REVERSED[said] : said,
          left: of,
          right: { kind: 'literal', value: sign * number.value },
        }
      : { kind: 'between', of, low: Math.min(...ends), high: Math.max(...ends) };
  // What "grew less than 5%" did grow, so that condition stays.
  const parts = 'sign' in made || said.startsWith('>') || isDenied ? [made] : [];
  sketch.addFilter({ kind: 'number', term, condition, figure: of }, parts, { start, end });
}

export function deferBound(sketch: Sketch, bound: Bound, awaited: Operation): void {
  const denial = bound.upTo === undefined ? justBefore(sketch.open('not'), awaited, 2) : undefined;
  for (const part of [...bound.parts, ...(denial ? [denial] : [])]) part.used = true;
  // A percentage is asked for, as if the word had been said.
  if (bound.number.percent && awaited.cue !== 'share' && !sketch.has('share'))
    sketch.operations.push({ ...bound.number, used: false, cue: 'share' });
  sketch.deferred.push(() => boundLate(sketch, bound, awaited, denial !== undefined));
}
