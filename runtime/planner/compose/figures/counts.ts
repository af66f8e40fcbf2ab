// "How many": of rows, of different values, or of the units that a column holds.

import type { Term } from '../../link/mention.ts';
import { isMoney } from '../../link/notions/amounts.ts';
import { columnTerm, entityTerm } from '../../link/terms.ts';
import { documentCode } from '../../rules/documents.ts';
import { ROWS } from '../../rules/subsets.ts';
import { fold } from '../../tokens.ts';
import { attach, justAfter, justBefore } from '../attach.ts';
import { deadEnd, type Option } from '../chooser.ts';
import { aggregateOf, countOf } from '../parts.ts';
import { type Operation, type Sketch, spanning, type Thing } from '../sketch.ts';
import { isQuantity } from './arithmetic.ts';
import { isWordForRows } from './counted.ts';
import { bearing, impliedFigure, isKindOf } from './implied.ts';
import { isParty } from './restatements.ts';

const COUNTABLE: Record<Term['type'], number> = {
  entity: 0.6,
  text: 0.3,
  code: 0.3,
  number: 0.4,
  time: 0.2,
  date: -0.5,
  flag: -2,
  figure: -1,
};

/** "How many charges" and "how many scores" count the rows that hold one, unlike "how many euros" or "how many kilos". */
function countsRowsOf(sketch: Sketch, operation: Operation, thing: Thing): boolean {
  const { term, start, context } = thing;
  const { column } = term;
  if (term.type !== 'number' || !column || column.profile.nulls > 0 || start !== operation.end) return false;
  const isPlural = sketch.sentence.words[thing.end - 1]?.endsWith('s');
  const isOfMoney = isMoney(sketch.linked.catalog, term);
  if (!isPlural || (!isOfMoney && term.aggregate !== 'avg') || distinctAt(sketch, thing)) return false;
  const traits = [`money ${isOfMoney} loose ${thing.isLoose}`, operation.context[0] ?? '', context[0] ?? ''];
  return sketch.chooser.choose('count of a number', start, { value: 0, rows: -1 }, traits) === 'rows';
}

/** "How many people" is never a sum of money. */
function asksForPeople({ sentence }: Sketch, { end }: Operation): boolean {
  return sentence.phrases.some((phrase) => phrase.kind === 'notion' && phrase.notion === 'who' && phrase.start === end);
}

/** "Cuánta" counts people, but of anything else it asks how much. */
function isOfMass(sketch: Sketch, operation: Operation): boolean {
  const { start, end } = operation;
  const isAmount = sketch.sentence.phrases.some(
    (phrase) => phrase.kind === 'cue' && phrase.cue === 'amount' && phrase.start === start && phrase.end === end,
  );
  return isAmount && !asksForPeople(sketch, operation);
}

/** "El total de la factura" is its amount, unlike "el total de facturas". */
function isTotalOfOne({ sentence }: Sketch, operation: Operation, { term, start, end }: Thing): boolean {
  const saysTotal = sentence.phrases.some(
    (phrase) => phrase.kind === 'cue' && phrase.cue === 'sum' && phrase.start === operation.start,
  );
  const isOne = sentence.marks[start - 1] === 'article' && !sentence.words[end - 1]?.endsWith('s');
  return saysTotal && isOne && start === operation.end + 1 && (term.role === 'facts' || term.type === 'code');
}

/** "Los números de pedido" are codes, and "el número de pedidos" is a count. */
function asksForCodes({ sentence }: Sketch, operation: Operation, { term, start, end }: Thing): boolean {
  const isPlural = (at: number) => Boolean(sentence.words[at]?.endsWith('s'));
  const isOf = operation.end - operation.start === 2 && sentence.marks[operation.end - 1] === 'of';
  return term.type === 'code' && start === operation.end && isOf && isPlural(operation.start) && !isPlural(end - 1);
}

export function readCount(sketch: Sketch, operation: Operation): void {
  const next = justAfter(sketch.things, operation, 0);
  const fit = (thing: Thing) =>
    COUNTABLE[thing.term.type] - (thing.term.role === 'trade' ? 0.5 : 0) - (next && thing.start > next.end ? 2 : 0);
  const isNamed = sketch.filters.some(({ start }) => start === operation.end);
  // In "how many customer orders" the first noun only qualifies the second.
  const isSingular = next && !sketch.sentence.words[next.end - 1]?.endsWith('s');
  const mayQualify = next && isSingular && justAfter(sketch.things, next, 0);
  const party = next && !mayQualify && isParty(sketch, next) ? next : undefined;
  const thing = attach(sketch, 'what is counted', operation, sketch.things, {
    none: isNamed ? 0.6 : -1,
    ahead: 1,
    fit,
  });
  operation.used = true;
  if ((party && thing !== party) || sketch.things.some((one) => isTotalOfOne(sketch, operation, one))) deadEnd();
  if (thing && isQuantity(thing) && asksForPeople(sketch, operation) && isMoney(sketch.linked.catalog, thing.term))
    deadEnd();
  if (thing && asksForCodes(sketch, operation, thing)) {
    thing.isWanted = true;
    return;
  }
  const distinct = justAfter(sketch.open('distinct'), operation, 2);
  const isVague = !thing || thing.term.role === 'trade' || (thing.isLoose && thing.term.meaning === 'quantity');
  if (
    distinct &&
    isVague &&
    sketch.chooser.choose('different things', operation.start, { goods: 1, rows: 0 }, []) === 'goods'
  ) {
    const parts = [operation, distinct, ...(thing ? [thing] : [])];
    sketch.addThing(countOf(impliedGoods(sketch, operation.start)), parts, operation);
    return;
  }
  if (!thing && isPartOfShare(sketch, operation)) return;
  if (!thing && isOfMass(sketch, operation)) deadEnd();
  if (!thing) sketch.addThing(impliedFigure(sketch, 'count', operation.start), [operation]);
  else if (countsRowsOf(sketch, operation, thing)) {
    const rows = entityTerm(sketch.linked.vocabulary.table(thing.term.table) ?? deadEnd());
    sketch.addThing(countOf(rows), [operation, thing], placeOf(operation, thing));
  } else if (isQuantity(thing) && !(thing.term.column && distinctAt(sketch, thing))) thing.asked = 'count';
  else sketch.addThing(countFrom(sketch, thing), [operation, thing], placeOf(operation, thing));
}

export function distinctAt(sketch: Sketch, thing: Thing): Operation | undefined {
  return justBefore(sketch.open('distinct'), thing, 2) ?? justAfter(sketch.open('distinct'), thing, 0);
}

/** In a table of invoice lines, "how many lines" counts them, although a family of goods may be called a line too. */
function linesMeant({ linked, sentence }: Sketch, thing: Thing): Term | undefined {
  const table = linked.vocabulary.table(thing.term.table);
  const isOnlyWord = thing.end - thing.start === 1 && ROWS.test(sentence.words[thing.start] ?? '');
  const isOwnName = ROWS.test(fold(thing.term.column?.name ?? ''));
  return table && isOnlyWord && !isOwnName && documentCode(table) ? entityTerm(table) : undefined;
}

function namesDays({ sentence }: Sketch, { start, end }: Thing): boolean {
  return sentence.phrases.some((phrase) => phrase.kind === 'grain' && phrase.start >= start && phrase.end <= end);
}

function countFrom(sketch: Sketch, thing: Thing): Term {
  const { start, context } = thing;
  const term = linesMeant(sketch, thing) ?? thing.term;
  const isDistinct = distinctAt(sketch, thing);
  if (isDistinct) isDistinct.used = true;
  // Nobody counts the different values of an amount that they have not named.
  if (term.type === 'number' && thing.isLoose && term.meaning === 'amount') deadEnd();
  const isOfRows = isKindOf(thing) || isWordForRows(sketch, thing);
  const table = term.type === 'entity' ? sketch.linked.vocabulary.table(term.table) : undefined;
  const isOfPeople = table !== undefined && sketch.linked.vocabulary.touches(table, 'people');
  const isUnique =
    term.column && term.column.profile.distinct >= (sketch.linked.vocabulary.table(term.table)?.rows ?? 0);
  const traits = [
    `${term.type} ${term.role}`,
    `distinct ${Boolean(isDistinct)}`,
    `unique ${isUnique}`,
    `people ${isOfPeople}`,
    `kind of ${isOfRows}`,
    context[0] ?? '',
    ...sketch.hints,
  ];
  const ways = {
    itself: 0,
    implied: !isParty(sketch, thing) && (isDistinct ? -4 : isOfRows ? 0.5 : isOfPeople ? -3 : -1.5),
    // "How many signups" names a date, and counts the rows that have it.
    filled: term.column && !isUnique && (term.type === 'date' && !isDistinct && !namesDays(sketch, thing) ? 0.3 : -2.5),
  };
  const way = sketch.chooser.choose('how to count', start, ways, traits);
  if (way === 'implied') return impliedFigure(sketch, 'count', start, thing);
  return way === 'filled' ? aggregateOf('count', term) : countOf(term);
}

/** A figure stands where its words do; where they are far apart, where the operation does. */
export function placeOf(operation: Operation, thing: Thing) {
  const whole = spanning([operation, thing]);
  return whole.end - whole.start <= operation.end - operation.start + thing.end - thing.start + 2 ? whole : operation;
}

/** In "out of every hundred, how many are red" and "what part of the total", the percentage is all that is asked. */
export function isPartOfShare(sketch: Sketch, operation: Operation): boolean {
  if (sketch.open('share').length === 0) return false;
  const isListed = ['and', 'with'].includes(sketch.sentence.lead(operation.start));
  const traits = [operation.cue, operation.context[1] ?? ''];
  return (
    sketch.chooser.choose('figure beside a share', operation.start, { idle: isListed ? -1 : 1, own: 0 }, traits) ===
    'idle'
  );
}

/** "How many different things did we sell" counts goods, and never the values of a quantity. */
function impliedGoods(sketch: Sketch, at: number): Term {
  const { tables, vocabulary } = sketch.linked;
  const options = tables.flatMap((table) => {
    const { prior, trait } = bearing(sketch, table.name);
    const goods = table.columns
      .filter((column) => column.role !== 'measure' && vocabulary.isAbout(column, 'product', 'description'))
      .map((column) => columnTerm(table, column));
    return goods.map(
      (term): Option<Term> => ({
        label: `${table.name} ${term.column?.name}`,
        value: term,
        prior,
        traits: [trait, term.role],
      }),
    );
  });
  return sketch.chooser.pick('implied goods', at, options) ?? deadEnd();
}

/** "The number of invoices" has the same words as a column of invoice numbers. */
export function readNumbersOf(sketch: Sketch): void {
  const { sentence } = sketch;
  for (const thing of sketch.openThings) {
    const { term, start, end } = thing;
    const opensAsCount = sentence.phrases.some(
      (phrase) => phrase.kind === 'cue' && phrase.cue === 'count' && phrase.start === start && phrase.end - start > 1,
    );
    if (term.type !== 'code' || !opensAsCount || !sentence.words[end - 1]?.endsWith('s')) continue;
    if (sketch.chooser.choose('number of', start, { count: 1.5, code: 0 }, []) === 'count')
      sketch.addThing(countOf(term), [thing]);
  }
}
