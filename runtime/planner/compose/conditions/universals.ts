// Conditions that hold of all of something: "sold in every month", "clients of all the branches".
import { qualifies } from '../../lexicon/qualifiers.ts';
import type { Condition } from '../../plan.ts';
import { countOf, planOf } from '../parts.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { subjectOf } from './subject.ts';

/** The first thing from some word on that "every" or "all" leads, other than what the question is about. */
export function everyOneOf(sketch: Sketch, from: number): Thing | undefined {
  const { sentence } = sketch;
  const head = subjectOf(sketch);
  return sketch.openThings.find(({ term, start }) => {
    if (start < from || !head || start <= head.start || !['time', 'text', 'entity', 'code', 'date'].includes(term.type))
      return false;
    let lead = start;
    while (lead > 0 && (sentence.marks[lead - 1] || sentence.words[lead - 1] === 'single') && start - lead < 4) lead--;
    return qualifies(sentence, 'every', lead, start);
  });
}

/** A group has all of something when it has as many different ones as there are. */
export function readUniversals(sketch: Sketch): void {
  const { sentence } = sketch;
  const thing = everyOneOf(sketch, 0);
  const head = subjectOf(sketch);
  if (!thing || !head || thing.term.role === 'trade' || sketch.has('not', 'except')) return;
  const isOwn = head.term.table === thing.term.table && (thing.term.type === 'entity' || head.term.type === 'entity');
  const isRanked = sketch.operations.some(({ part }) => part === 'rank');
  if (isOwn || isRanked || ['by', 'each'].includes(sentence.lead(head.start))) return;
  const isClause = /\b(that|with|do|be|w)\b/.test(sentence.gap(head.end, thing.start)) || sentence.opening === 'which';
  const hasFigure = sketch.openThings.some(({ term, start }) => term.type === 'figure' && start > head.start);
  // Nobody has all the invoices that there are.
  if (!isClause || hasFigure || thing.term.role === 'facts' || sentence.lead(thing.start) === 'of') return;

  const isPlace = sentence.marks.slice(Math.max(0, thing.start - 5), thing.start).includes('in');
  const traits = [`${thing.term.type} in ${isPlace}`, `opening ${sentence.opening}`, thing.context[3] ?? ''];
  const isRelative = /w (?:to|with|by)(?: all| each)?$/.test(sentence.gap(head.end, thing.start));
  traits.push(`relative ${isRelative}`);
  const ways = { all: isPlace || isRelative || thing.term.type === 'time' ? 0.5 : -1, any: 0 };
  if (sketch.chooser.choose('every', thing.start, ways, traits) === 'any') return;
  const term = countOf(thing.term);
  const bearsOnIt = ({ kind, term: { table } }: Sketch['filters'][number]) =>
    thing.term.type === 'time' ? kind === 'period' : table === thing.term.table && thing.term.type === 'entity';
  const where = sketch.filters.filter((one) => !one.figure && bearsOnIt(one)).map(({ condition }) => condition);
  const plan = planOf({ select: [term.expression], where });
  const condition: Condition = { kind: 'compare', op: '=', left: term.expression, right: { kind: 'nested', plan } };
  // In "had sales in every month" the sales only have to exist.
  const had = sketch.openThings.filter(
    (one) => one.term.type === 'number' && !one.term.column && one.start > head.start,
  );
  sketch.addFilter({ kind: 'comparison', term, condition, figure: term.expression }, [thing, ...had], thing);
}
