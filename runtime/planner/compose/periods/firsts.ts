// When something happened for the first or the last time: "customers whose first order was in 2025".
import { qualifiesAt } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { columnTerm } from '../../link/terms.ts';
import { justAfter } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import { subjectOf } from '../conditions/subject.ts';
import { aggregateOf } from '../parts.ts';
import type { Sketch, Thing } from '../sketch.ts';

const isEvent = ({ term }: Thing) =>
  term.type === 'entity' || term.type === 'date' || (term.type === 'number' && term.meaning === 'amount');

function dateOf({ linked }: Sketch, event: Term | undefined): Term | undefined {
  if (event?.type === 'date' && event.column) return event;
  const table = event && linked.vocabulary.table(event.table);
  const column = table?.columns.find(({ name }) => name === table.date);
  return table && column && columnTerm(table, column);
}

/** The period holds of each group's first or last date, and no longer of each row. */
function boundEdge(sketch: Sketch, edge: 'min' | 'max', event: Term | undefined): void {
  const filter = sketch.filters.findLast(({ kind }) => kind === 'period') ?? deadEnd();
  if (filter.condition.kind !== 'period') deadEnd();
  const term = aggregateOf(edge, filter.term.column ? filter.term : (dateOf(sketch, event) ?? filter.term));
  const condition = { ...filter.condition, of: term.expression };
  Object.assign(filter, { kind: 'comparison', term, condition, figure: term.expression });
}

export function readFirsts(sketch: Sketch): void {
  const { sentence, periods } = sketch;
  const subject = periods.length === 1 ? subjectOf(sketch) : undefined;
  const [period] = periods;
  if (!subject || !period || subject.term.type === 'date' || subject.term.type === 'time') return;
  const isEdge = (at: number) => qualifiesAt(sentence, at, 'first') || qualifiesAt(sentence, at, 'last');
  const at = sentence.words.findIndex((_, i) => i >= subject.end && (i < period.start || i >= period.end) && isEdge(i));
  if (at < 0 || ['by', 'each'].includes(sentence.lead(subject.start))) return;
  const word = { start: at, end: at + 1 };
  const isOfTimes = qualifiesAt(sentence, word.end, 'once');
  const event = justAfter(sketch.openThings.filter(isEvent), word, 2);
  if (event ? event.end > period.start : !isOfTimes && at > period.start) return;
  // "The date of their last order in 2024" asks for it.
  const isAsked = sketch.things.some(({ term, start }) => term.type === 'date' && term.column && start < at);
  const link = sentence.gap(event?.end ?? word.end, period.start);
  const isSaid = isOfTimes || link.includes('be');
  const traits = [
    `times ${isOfTimes}`,
    `link ${link.slice(0, 8)}`,
    `opening ${sentence.opening}`,
    `led by ${sentence.lead(at)}`,
  ];
  const ways = { bounded: isAsked ? -2 : isSaid ? 3 : 0.5, other: 0 };
  if (sketch.chooser.choose('first or last time', at, ways, traits) === 'other') return;

  const covers = ({ start, end }: { start: number; end: number }) => start <= at && at < end;
  const own = sketch.things.find(covers);
  for (const item of [...sketch.things, ...sketch.operations, ...sketch.numbers].filter(covers)) item.used = true;
  // A column that is itself "last order" needs no more than the period.
  if (own?.term.column && own.end - own.start > 1) deadEnd();
  if (event) event.used = true;
  const edge = qualifiesAt(sentence, at, 'first') ? 'min' : 'max';
  sketch.deferred.push(() => boundEdge(sketch, edge, event?.term));
}
