// Whether a ranking is of single rows, by a value of each, or of groups, by a figure.
import { signalsAt } from '../../lexicon/signals.ts';
import type { Span } from '../../tokens.ts';
import type { Operation, Sketch, Thing } from '../sketch.ts';
import { picksSeller } from './extremes.ts';

/** "The most common" ranks by a count of rows, whatever else is named. */
export function isByFrequency({ sentence }: Sketch, { end }: Span): boolean {
  return sentence.phrases.some(
    (phrase) => phrase.kind === 'notion' && phrase.notion === 'frequency' && phrase.start === end,
  );
}

/** "Most" and "más" say how many, but "biggest" and "más grande" how large. */
function isBareSuperlative({ sentence }: Sketch, { start, end }: Operation): boolean {
  return end - start === 1 && signalsAt(sentence.words, start, 'superlative');
}

/** "The most people passed" counts the rows that have the date, where "the most recent" would compare them. */
export function countsEvents(sketch: Sketch, operation: Operation, { term, start }: Thing): boolean {
  const { words, phrases } = sketch.sentence;
  if (term.type !== 'date' || !term.column || operation.own || start < operation.end) return false;
  const isOfQuality = phrases.some(
    (one) => one.kind === 'quality' && one.start <= operation.end && operation.end < one.end,
  );
  const isOfNumber = isBareSuperlative(sketch, operation) && !signalsAt(words, operation.start, 'judging');
  return isOfNumber && !isOfQuality && operation.cue !== 'least' && !sketch.limit;
}

/** "The longest call" and "la venta más grande" speak of one row, whatever is then asked about it. */
function isOfOneRow({ sentence, things }: Sketch, operation: Operation, yardstick: Thing | undefined): boolean {
  const { words, marks, lang } = sentence;
  const isSingular = (at: number) => sentence.tokens[at]?.kind === 'word' && !marks[at] && !words[at]?.endsWith('s');
  const at = lang === 'es' ? operation.start - 1 : operation.end;
  if (
    !isSingular(at) ||
    (lang === 'es' ? marks[at - 1] !== 'article' : signalsAt(words, operation.start, 'superlative'))
  )
    return false;
  const noun = things.find(({ start, end }) => start <= at && at < end);
  if (!noun) return true;
  const { role, meaning, table } = noun.term;
  const isRow = role === 'facts' || role === 'trade';
  return isRow ? !yardstick || yardstick.term.table === table : lang === 'es' && meaning === 'amount';
}

/** Its rows are single sales, and not goods with the units that each has sold. */
function isEachSale({ linked }: Sketch, thing: Thing | undefined): boolean {
  const table = linked.vocabulary.table(thing?.term.table ?? '');
  return table !== undefined && table.label.length === 0 && table.date !== undefined;
}

/** "Yearly revenue" is no value of a row. */
function isTotalOfAPeriod({ things }: Sketch, { term, start, end }: Thing): boolean {
  const isBeside = (other: Thing) => other.end === start || other.start === end;
  return term.meaning === 'amount' && things.some((other) => other.term.role === 'rhythm' && isBeside(other));
}

/** "The dearest product" ranks rows by a value of each; "the product that earned most" ranks groups by a total. */
export function ranksRows(sketch: Sketch, operation: Operation, thing: Thing | undefined): boolean {
  if (thing && !thing.term.column && thing.term.type !== 'number' && thing.term.type !== 'date') return false;
  if (picksSeller(sketch, operation) && isEachSale(sketch, thing)) return false;
  if (thing && isTotalOfAPeriod(sketch, thing)) return false;
  const head = sketch.openThings.find((other) => other !== thing && other.term.type !== 'figure');
  const term = thing?.term;
  const isOwn = term ? head?.term.table === term.table : head?.term.role === 'facts' || head?.term.role === 'trade';
  const { column } = head?.term ?? {};
  const rows = sketch.linked.vocabulary.table(head?.term.table ?? '')?.rows ?? 0;
  const repeats = head?.term.type === 'time' || (column !== undefined && column.profile.distinct < 0.5 * rows);
  const about = `${term?.type ?? 'implied'} about ${head?.term.type} own ${isOwn}`;
  const traits = [
    about,
    `${about} repeats ${repeats}`,
    `usually ${term?.aggregate} own ${isOwn} repeats ${repeats}`,
    `${head?.term.role} own ${isOwn}`,
  ];
  traits.push(
    operation.context[0] ?? '',
    `single ${sketch.sentence.has('apiece') || sketch.sentence.has('only')}`,
    `large ${rows > 200} repeats ${repeats}`,
  );
  const isOfSizes = !head && term?.meaning === 'amount' && !operation.own && !isBareSuperlative(sketch, operation);
  const isOne = isOfSizes || isOfOneRow(sketch, operation, thing);
  // A total has no date, and few of the other columns that its rows have.
  const details = sketch.openThings.filter(
    (other) => other !== thing && other.term.column && other.term.table === term?.table,
  );
  const isDay = ({ term: { expression }, start }: Thing) =>
    expression.kind === 'time' &&
    expression.unit === 'day' &&
    start > operation.end &&
    sketch.sentence.lead(start) === 'which';
  const asksDate = sketch.openThings.some((other) => other !== thing && (other.term.type === 'date' || isDay(other)));
  traits.push(`one row ${isOne} repeats ${repeats}`, `details ${Math.min(3, details.length)} dated ${asksDate}`);
  const isDetailed = details.length > 2 || (asksDate && details.length > 1);
  const isOrdered = !term || term.type === 'number' || term.type === 'date';
  const isDatedRow = isOne && asksDate && term?.type === 'number' && head?.term.type !== 'date';
  const ways = {
    rows: !isOrdered ? -3 : term?.type === 'date' || (isOwn && !repeats) || isOne || isDetailed ? 1 : -1,
    groups: term?.type !== 'date' && !isDatedRow && 0,
  };
  return sketch.chooser.choose('level of a ranking', operation.start, ways, traits) === 'rows';
}

/** "Who made the biggest gift" ranks gifts by their size, not donors by their number of gifts. */
export function isSizeOfOne(sketch: Sketch, operation: Operation, thing: Thing): boolean {
  const { sentence, things, chooser } = sketch;
  if (thing.term.type !== 'entity' || thing.term.role === 'named') return false;
  // "The five biggest orders", but not "the shop with the highest sales".
  const isPlural = sentence.words[thing.end - 1]?.endsWith('s');
  const nouns = things.filter(({ term }) => term.type !== 'number' && term.type !== 'figure');
  if (isPlural && (nouns[0] !== thing || (nouns.length > 1 && !sketch.limit))) return false;
  const isBare = isBareSuperlative(sketch, operation);
  const ways = { size: isBare && !(isPlural && sketch.limit) ? -2 : 1, number: 0 };
  const traits = [operation.context[0] ?? '', `bare ${isBare} plural ${isPlural}`];
  return chooser.choose('greatness of a row', operation.start, ways, traits) === 'size';
}
