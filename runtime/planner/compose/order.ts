import { attach, justAfter, justBefore } from './attach.ts';
import type { Output, Sketch } from './sketch.ts';

/** Sorting is read last, because it goes by something that is shown. */
export function readOrder(sketch: Sketch): void {
  const operations = sketch.open('order', 'ascending', 'descending', 'alphabetical');
  const [first] = operations;
  if (!first) return;
  for (const operation of operations) operation.used = true;
  const said = operations.findLast(({ cue }) => cue === 'ascending' || cue === 'descending')?.cue;
  const [ranking] = sketch.rankings;
  if (ranking) {
    if (said && !ranking.count) ranking.descending = said === 'descending';
    return;
  }
  const isAlphabetical = operations.some(({ cue }) => cue === 'alphabetical');
  const havings = sketch.filters.flatMap(({ figure, term, start, end }): Output[] =>
    figure ? [{ expression: figure, term, start, end, isFigure: true }] : [],
  );
  const targets = [...sketch.outputs, ...havings].map((output) => ({ ...output, used: false, context: [] }));
  const isText = ({ term }: Output) => term.type === 'text' || term.type === 'entity';
  const fit = (output: Output) => (isText(output) === isAlphabetical ? 1 : 0) + (output.start > first.start ? 1 : 0);
  const traits = (output: Output) => [
    `text ${isText(output)} alphabetical ${isAlphabetical}`,
    `first shown ${output === targets[0]}`,
  ];
  const by = attach(sketch, 'what sorts', first, targets, { fit, traits });
  if (!by) return;
  const context = [`${by.term.type}`, first.context[0] ?? '', `${first.context[0]} figure ${by.isFigure}`];
  const direction =
    said ??
    sketch.chooser.choose(
      'direction of a sort',
      first.start,
      { ascending: 0, descending: !isAlphabetical && (by.isFigure ? 1 : -1) },
      context,
    );
  sketch.order.push({ by: by.expression, descending: direction === 'descending' });
  const then = justAfter(targets, by, 4);
  if (
    then &&
    by.start > first.start &&
    !justBefore(operations, then, 0) &&
    /and|,|w/.test(sketch.sentence.gap(by.end, then.start))
  ) {
    sketch.order.push({ by: then.expression, descending: direction === 'descending' });
  }
}
