// Which of a question's things a word applies to: "average" to a price, "over 50" to a quantity, "not" to a value.
import type { Term } from '../link/mention.ts';
import type { Span } from '../tokens.ts';
import type { Option } from './chooser.ts';
import type { Item, Sketch } from './sketch.ts';

type Target = Item & { term: Term };

export interface Attaching<Some> {
  /** The prior of applying to none of them; absent when it must apply to one. */
  none?: number;
  /** How much likelier a target is after the word than before it. */
  ahead?: number;
  /** A prior for what the target is, wherever it stands. */
  fit?: (target: Some) => number;
  traits?: (target: Some) => string[];
}

/** Where a target stands from a word, as traits and as a prior. */
export function placing(
  sketch: Sketch,
  anchor: Span,
  target: Span,
  ahead = 0,
): Pick<Option<never>, 'prior' | 'traits'> {
  const { sentence, things, filters } = sketch;
  const isAfter = target.start > anchor.start;
  const [from, to] = isAfter ? [anchor.end, target.start] : [target.end, anchor.start];
  const starts = new Set<number>();
  for (const { start, end } of things) if (start >= from && end <= to) starts.add(end);
  const between = Math.min(2, starts.size);
  const filtered = filters.some(({ start, end }) => start >= from && end <= to);
  const side = isAfter ? 'after' : 'before';
  const gap = sentence.gap(from, to);
  const isApart = gap.includes(',');
  const place = `${side} ${between}${filtered ? ' past a filter' : ''}`;
  return {
    prior:
      (isAfter ? ahead : 0) -
      0.9 * between -
      0.12 * Math.max(0, to - from) -
      (isApart ? 0.5 : 0) -
      (filtered ? 0.4 : 0),
    traits: [
      place,
      `${sentence.lang} ${side} ${gap.length > 10 ? 'far' : `[${gap}]`}`,
      `${side} by ${Math.min(6, Math.max(0, to - from))}`,
    ],
  };
}

/** Whether a thing is an item of a list such as "name, city and age". */
export function isInList({ things, sentence }: Sketch, thing: Span): boolean {
  const joins = (from: number, to: number) => [',', 'and', ', and'].includes(sentence.gap(from, to));
  const [before, after] = [justBefore(things, thing, 3), justAfter(things, thing, 3)];
  return Boolean((before && joins(before.end, thing.start)) || (after && joins(thing.end, after.start)));
}

export function attach<Some extends Target>(
  sketch: Sketch,
  name: string,
  anchor: Item,
  targets: Some[],
  { none, ahead, fit, traits }: Attaching<Some> = {},
): Some | undefined {
  const [said = ''] = anchor.context;
  const options = targets.map((target): Option<Some | undefined> => {
    const { type, role } = target.term;
    const place = placing(sketch, anchor, target, ahead);
    const [where = ''] = place.traits;
    const lead = sketch.sentence.lead(target.start);
    const isApart = (lead === 'by' || lead === 'each') && type !== 'number' && type !== 'figure';
    const own = [`${type} ${role}`, `${type} ${where}`, `${said} ${where}`, `${type} led by ${lead}`];
    if (target.used) own.push('used');
    if (isInList(sketch, target)) own.push(`in a list ${where}`);
    if (target.term.meaning) own.push(`${said} ${target.term.meaning}`, `means ${target.term.meaning}`);
    return {
      label: `${target.start}-${target.end} ${type}`,
      value: target,
      prior: place.prior + (fit?.(target) ?? 0) - (target.used ? 0.6 : 0) - (isApart ? 1.5 : 0),
      traits: [...place.traits, ...own, ...(traits?.(target) ?? [])],
    };
  });
  if (none !== undefined) {
    const next = sketch.filters.find(({ start }) => start === anchor.end)?.kind;
    const context = ['none', `none of ${Math.min(2, targets.length)}`, `none before ${next}`, `none ${said}`];
    options.push({ label: 'none', value: undefined, prior: none, traits: context });
  }
  return sketch.chooser.pick(name, anchor.start, options);
}

/** The nearest item that ends before a span, or starts after it, with at most some tokens between them. */
export function justBefore<Some extends Span>(items: Some[], span: Span, reach: number): Some | undefined {
  return items.findLast(({ end }) => end <= span.start && span.start - end <= reach);
}

export function justAfter<Some extends Span>(items: Some[], span: Span, reach: number): Some | undefined {
  return items.find(({ start }) => start >= span.end && start - span.end <= reach);
}
