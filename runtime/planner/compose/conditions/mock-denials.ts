// Words that look like a denial, and leave nothing out.
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import { tokenize } from '../../tokens.ts';
import { justBefore } from '../attach.ts';
import type { Filter, Operation, Sketch, Thing } from '../sketch.ts';
import { areAlike, overlap } from './logic.ts';
import { canHaveBoth } from './subject.ts';

/** Whether the word has another of its senses here. */
export function deniesNothing({ sentence, previous }: Sketch, { cue, start, end }: Operation): boolean {
  // "Nº" is spelt like "no" once it is folded.
  if (cue === 'not') return /[º°]/.test(sentence.tokens[start]?.text ?? '');
  const lead = sentence.lead(start);
  // With nothing yet to take them out of, "saca las ventas" asks for them.
  if (qualifiesAt(sentence, start, 'fetching')) return lead === 'start' && !previous;
  if (qualifiesAt(sentence, start, 'lessThan')) return true;
  // "Cargó menos cajas" compares; "todo menos cajas" and "menos las cajas" leave out.
  const isOfBareNoun = end === start + 1 && !sentence.marks[end] && !sentence.isProper(end);
  const isOfWhole = sentence.marks.slice(0, start).includes('all') || previous !== undefined;
  return qualifiesAt(sentence, start, 'minus') && isOfBareNoun && lead === 'word' && !isOfWhole;
}

/** The "not" of "not yet started" is that of the value "Not Started". */
export function holdsItsDenial({ sentence }: Sketch, { cue }: Operation, { condition, start }: Filter): boolean {
  const [value, other] = condition.kind === 'in' ? condition.values : [];
  if (cue !== 'not' || typeof value !== 'string' || other !== undefined) return false;
  const isDenied = (said: Parameters<typeof qualifiesAt>[0], at: number) =>
    qualifiesAt(said, at, 'plainNot') || qualifiesAt(said, at, 'without');
  const tokens = tokenize(value);
  const isNegative = tokens.length > 1 && (['en', 'es'] as const).some((lang) => isDenied({ tokens, lang }, 0));
  return isNegative && !isDenied(sentence, start);
}

/** No row of May is one of June, so "bought in May but not in June" cannot be about single rows. */
export function isIdleDenial(sketch: Sketch, operation: Operation, filter: Filter, head?: Thing): boolean {
  const { sentence } = sketch;
  const isClosed = ({ condition }: Filter) =>
    condition.kind === 'in' || (condition.kind === 'period' && condition.period.from && condition.period.to);
  const kept = sketch.filters.find(
    (other) =>
      other !== filter &&
      other.start < operation.start &&
      areAlike(other, filter) &&
      isClosed(other) &&
      !overlap(other.condition, filter.condition),
  );
  const isDeniedToo = sketch.open('not', 'except').some(({ start }) => kept && start < kept.start);
  if (!kept || !isClosed(filter) || isDeniedToo || sketch.previous) return false;
  // "For May, not June" may only correct itself.
  const mayCorrect = /,|and/.test(sentence.gap(kept.end, operation.start));
  const isApart = !head || ['by', 'each'].includes(sentence.lead(head.start));
  return !mayCorrect || (!isApart && canHaveBoth(sketch, head.term, filter));
}

/** ", active or not" and "whether paid or not" take the condition back. */
export function readIndifference(sketch: Sketch, operation: Operation): void {
  const { sentence } = sketch;
  const said = justBefore(sketch.filters, operation, 1) ?? justBefore(sketch.openThings, operation, 1);
  const isLast = sentence.clauses[operation.end] !== sentence.clauses[operation.start];
  if (!said || !isLast || sentence.marks[operation.start - 1] !== 'or') return;
  if (sentence.lead(said.start) !== 'pause' && !qualifies(sentence, 'whether', said.start - 4, said.start)) return;
  if ('condition' in said) sketch.takeFilters([said]);
  else said.used = true;
  operation.used = true;
}
