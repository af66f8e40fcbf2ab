// A follow-up that corrects: "no, I meant 2024", "by money, not units", "by month instead of by year".
import { isSame } from '../../inspect.ts';
import { spansOf } from '../../lexicon/signals.ts';
import type { Plan } from '../../plan.ts';
import type { Span } from '../../tokens.ts';
import { justAfter } from '../attach.ts';
import { type Item, inOrder, type Sketch } from '../sketch.ts';
import { isInPlan } from './earlier.ts';
import { pointsBack } from './turn.ts';

const itemsOf = ({ things, filters, periods }: Sketch): Item[] => inOrder([...things, ...filters, ...periods]);

function drop(sketch: Sketch, item: Item): void {
  sketch.things = sketch.things.filter((one) => one !== item);
  sketch.filters = sketch.filters.filter((one) => one !== item);
  sketch.periods = sketch.periods.filter((one) => one !== item);
}

function isRetort({ sentence }: Sketch, { end }: Span): boolean {
  return sentence.words[end] === ',' || sentence.marks[end] === 'again';
}

/** Whether the item is what the earlier answer had, and something of its kind is named to take its place. */
function isTurnedDown({ things, filters, periods }: Sketch, previous: Plan, item: Item): boolean {
  const thing = things.find((one) => one === item);
  const filter = filters.find((one) => one === item);
  if (filter) return filters.length > 1 && previous.where.some((one) => isSame(one, filter.condition));
  if (!thing) return periods.length > 1;
  const isQuantity = ({ term }: typeof thing) => term.type === 'number' || term.type === 'figure';
  const hasRival = things.some((other) => other !== thing && isQuantity(other) === isQuantity(thing));
  return hasRival && (isQuantity(thing) || isInPlan(previous, thing.term));
}

/** After a ranking, "who came second?" asks for one of the same things, whatever else "who" could stand for. */
function dropWho(sketch: Sketch, { limit }: Plan): void {
  const [thing, another] = sketch.things;
  const asksForPlace = sketch.numbers.some(({ ordinal }) => ordinal) || sketch.has('most', 'least', 'more', 'less');
  if (!limit || !thing || another || !asksForPlace || pointsBack(sketch)) return;
  const isWho = sketch.sentence.phrases.some(
    (phrase) => phrase.kind === 'notion' && phrase.notion === 'who' && phrase.start === thing.start,
  );
  if (isWho) drop(sketch, thing);
}

export function readCorrections(sketch: Sketch, previous: Plan): void {
  const { sentence, chooser } = sketch;
  // In "the same for 2025" nothing is compared.
  if (sentence.has('again')) for (const operation of sketch.open('equal')) operation.used = true;
  dropWho(sketch, previous);
  for (const span of spansOf(sentence.words, 'replacing')) {
    const item = justAfter(itemsOf(sketch), span, 2);
    if (!item || itemsOf(sketch).length < 2) continue;
    drop(sketch, item);
    for (const operation of sketch.operations)
      operation.used ||= operation.start >= span.start && operation.end <= span.end;
  }
  for (const operation of sketch.open('not')) {
    const item = justAfter(itemsOf(sketch), operation, 2);
    const ways = {
      denial: 0,
      retort: isRetort(sketch, operation) && 2.5,
      rejection: item && isTurnedDown(sketch, previous, item) && 2,
    };
    if (!ways.retort && !ways.rejection) continue;
    const way = chooser.choose('correction', operation.start, ways, operation.context);
    operation.used = way !== 'denial';
    if (way === 'rejection' && item) drop(sketch, item);
  }
}
