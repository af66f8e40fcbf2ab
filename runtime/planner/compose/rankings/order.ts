// Sorting is read last, because it goes by something that is shown.
import { isSame } from '../../inspect.ts';
import type { Phrase } from '../../lexicon/phrases.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import { columnTerm, SOME_DATE } from '../../link/terms.ts';
import type { Order } from '../../plan.ts';
import { attach, justAfter, justBefore } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import type { Item, Operation, Output, Sketch } from '../sketch.ts';
import { polarityOf } from './polarity.ts';

type Target = Output & Item;
type Scale = Extract<Phrase, { kind: 'quality' }>['scales'][number];

const isDirection = ({ cue }: Operation) => cue === 'ascending' || cue === 'descending';
const isText = ({ term }: Output) => term.type === 'text' || term.type === 'entity';

/** What the first adjective of "oldest first" or "newest to oldest" measures. */
function scalesIn({ sentence }: Sketch, { start, end }: Operation): Scale[] {
  // A closing "first" tells the place in the list, not a time.
  const quality = sentence.phrases.find((one) => one.kind === 'quality' && one.start >= start && one.start < end - 1);
  const scales = quality?.kind === 'quality' ? quality.scales : [];
  const isTelling = scales.some(({ concept }) => concept === 'date' || concept === 'price');
  return isTelling && !signalsAt(sentence.words, quality?.start ?? start, 'last') ? scales : [];
}

function scaleFor({ linked }: Sketch, scales: Scale[], term: Term): Scale | undefined {
  const { column, type, meaning } = term.inner ?? term;
  return scales.find(({ concept }) =>
    concept === 'date'
      ? type === 'date' || type === 'time'
      : meaning === concept || (column !== undefined && linked.vocabulary.isAbout(column, concept)),
  );
}

/** "The staff, youngest first" sorts by something that it does not name. */
function unnamedOrder(sketch: Sketch, scales: Scale[]): Order {
  const table = sketch.linked.vocabulary.table(sketch.outputs[0]?.term.table ?? '');
  const terms = table?.columns.map((column) => columnTerm(table, column)) ?? [];
  for (const scale of scales) {
    if (scale.concept === 'date') return { by: SOME_DATE, descending: scale.sign > 0 };
    const term = terms.find((one) => (one.type === 'number' || one.type === 'date') && scaleFor(sketch, [scale], one));
    if (term) return { by: term.expression, descending: scale.sign > 0 };
  }
  return deadEnd();
}

/** The oldest have the highest age but the lowest date of birth, and the best have the least delay. */
function descends(sketch: Sketch, direction: Operation, term: Term): boolean {
  const scale = scaleFor(sketch, scalesIn(sketch, direction), term);
  if (scale) return scale.sign > 0;
  return (direction.cue === 'descending') === polarityOf(sketch, direction, term) > 0;
}

function targetsOf({ outputs, filters }: Sketch): Target[] {
  const havings = filters.flatMap(({ figure, term, start, end }): Output[] =>
    figure ? [{ expression: figure, term, start, end, isFigure: true }] : [],
  );
  return [...outputs, ...havings].map((output) => ({ ...output, used: false, context: [] }));
}

/** "By price descending and name ascending": each direction goes with the column next to it. */
function orderOfEach(sketch: Sketch, directions: Operation[]): Order[] | undefined {
  const named = sketch.things.filter(({ term }) => term.column || term.type === 'figure');
  for (const beside of [justBefore, justAfter]) {
    const things = directions.flatMap((direction) => beside(named, direction, 2) ?? []);
    if (new Set(things).size < directions.length) continue;
    return things.map(({ term, start }, i) => ({
      by: sketch.outputs.find((output) => output.start === start)?.expression ?? term.expression,
      descending: descends(sketch, directions[i] as Operation, term),
    }));
  }
  return undefined;
}

function unsaidDirection({ chooser }: Sketch, first: Operation, by: Target, isAlphabetical: boolean): boolean {
  const context = [`${by.term.type}`, first.context[0] ?? '', `${first.context[0]} figure ${by.isFigure}`];
  const ways = { ascending: 0, descending: !isAlphabetical && (by.isFigure ? 1 : -1) };
  return chooser.choose('direction of a sort', first.start, ways, context) === 'descending';
}

export function readOrder(sketch: Sketch): void {
  const operations = sketch.open('order', 'ascending', 'descending', 'alphabetical', 'chronological');
  const [first] = operations;
  if (!first) return;
  for (const operation of operations) operation.used = true;
  const directions = operations.filter(isDirection);
  const said = directions.at(-1);
  const [ranking] = sketch.rankings;
  if (ranking) {
    // The winners cannot be put in another order, and must not pass for it.
    for (const operation of operations) operation.used = operation.cue !== 'alphabetical';
    if (said && !ranking.count) ranking.descending = descends(sketch, said, ranking.term);
    return;
  }
  const several = directions.length > 1 && orderOfEach(sketch, directions);
  if (several) return void sketch.order.push(...several);

  const isAlphabetical = operations.some(({ cue }) => cue === 'alphabetical');
  const isByTime = operations.some(({ cue }) => cue === 'chronological');
  const byTime = { concept: 'date', sign: said?.cue === 'descending' ? 1 : -1 };
  const scales = isByTime ? [byTime] : said ? scalesIn(sketch, said) : [];
  const all = targetsOf(sketch);
  const measured = all.filter(({ term }) => scaleFor(sketch, scales, term));
  const isList = all.length > 0 && all.every(({ isFigure }) => !isFigure);
  const isKeyNamed = all.some((target) => target.start > first.start && !isText(target));
  if (scales.length > 0 && measured.length === 0 && (isByTime || !isKeyNamed))
    return void sketch.order.push(isList ? unnamedOrder(sketch, scales) : deadEnd());

  const targets = measured.length > 0 ? measured : all;
  // The key may be named again after the word that sorts, although it is shown from where it was first named.
  const named = operations.flatMap((operation) => justAfter(sketch.things, operation, 2) ?? []);
  const isNamed = ({ term }: Output) =>
    named.some(
      (thing) =>
        isSame(thing.term.expression, (term.inner ?? term).expression) ||
        isSame(thing.term.expression, term.expression),
    );
  const fit = (output: Output) =>
    (isText(output) === isAlphabetical ? 1 : 0) + (output.start > first.start ? 1 : 0) + (isNamed(output) ? 3 : 0);
  const traits = (output: Output) => [
    `text ${isText(output)} alphabetical ${isAlphabetical}`,
    `first shown ${output === all[0]}`,
    `named as the key ${isNamed(output)}`,
  ];
  const by = attach(sketch, 'what sorts', first, targets, { fit, traits });
  if (!by) return;
  const descending = said
    ? descends(sketch, said, by.term)
    : !isByTime && unsaidDirection(sketch, first, by, isAlphabetical);
  const then = justAfter(all, by, 4);
  const hasSecondKey =
    then &&
    by.start > first.start &&
    !justBefore(operations, then, 0) &&
    /and|,|w/.test(sketch.sentence.gap(by.end, then.start));
  // In "by country, then by sales descending" the direction is the second key's alone.
  const isSecondsOwn = hasSecondKey && said !== undefined && said.start >= then.end && isText(by) && !isText(then);
  sketch.order.push({ by: by.expression, descending: descending && !isSecondsOwn });
  if (hasSecondKey) sketch.order.push({ by: then.expression, descending });
}
