// "Adding up all the branches, how many came?": the branches are neither the figure nor its groups.
import type { Sketch, Thing } from '../sketch.ts';

const GERUND = /(?:ndo|ing)$/;

export function readAllTogether(sketch: Sketch): void {
  const { sentence } = sketch;
  if (!sketch.has('count', 'amount', 'avg')) return;
  const mayGroup = ({ term }: Thing) => term.type === 'text' || term.type === 'entity';
  for (const phrase of sentence.phrases) {
    if (phrase.kind !== 'cue' || phrase.cue !== 'sum' || !GERUND.test(sentence.words[phrase.start] ?? '')) continue;
    if (sentence.marks[phrase.end] !== 'all') continue;
    const thing = sketch.openThings.find(({ start }) => start > phrase.end && start <= phrase.end + 2);
    if (!thing || !mayGroup(thing)) continue;
    thing.used = true;
    sketch.subjects.push(thing);
    for (const operation of sketch.open('sum')) operation.used ||= operation.start === phrase.start;
  }
}
