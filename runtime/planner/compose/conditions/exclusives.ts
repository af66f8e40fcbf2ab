// Things all of whose rows meet a condition: "customers who only bought tea", "with all their bills paid".

import { qualifiesAt } from '../../lexicon/qualifiers.ts';
import { deadEnd } from '../chooser.ts';
import { negated } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { among, headOf } from './heads.ts';
import { canHaveBoth, subjectOf } from './subject.ts';

export function readExclusives(sketch: Sketch): void {
  const { sentence, chooser } = sketch;
  const subject = subjectOf(sketch);
  const at = sentence.marks.findLastIndex((mark, i) => mark === 'only' || qualifiesAt(sentence, i, 'wholly'));
  if (!subject || at < subject.end || sentence.clauses[at] !== sentence.clauses[subject.start]) return;
  const filter = sketch.filters.find(({ start }) => start > at && start - at <= 5);
  if (!filter || filter.figure || filter.kind === 'set' || sketch.has('not', 'except')) return;
  // "Sales by shop, only in May" just narrows the rows.
  const isApart = ['by', 'each'].includes(sentence.lead(subject.start));
  if (isApart || sketch.previous || sketch.operations.some(({ part }) => part === 'rank')) return;
  if (subject.term.role === 'trade' || !canHaveBoth(sketch, subject.term, filter)) return;
  const isClause =
    /\b(that|do|with|be)\b/.test(sentence.gap(subject.end, filter.start)) || sentence.opening === 'which';
  const traits = [
    `clause ${isClause}`,
    filter.kind,
    `opening ${sentence.opening}`,
    `by only ${sentence.marks[at] === 'only'}`,
  ];
  if (chooser.choose('only', at, { wholly: isClause ? 1 : -1.5, narrowing: 0 }, traits) === 'narrowing') return;
  const head = headOf(sketch, 'what has only', filter, filter.term.table);
  if (!canHaveBoth(sketch, head, filter)) deadEnd();
  // "Only bought tea in 2024" speaks of that year.
  const when = sketch.filters
    .filter((one) => one !== filter && one.kind === 'period')
    .map(({ condition }) => condition);
  const condition = negated(among(head, [negated(filter.condition), ...when]));
  sketch.addFilter({ kind: 'set', term: head, condition }, [], filter);
}
