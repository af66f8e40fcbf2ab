// "¿A cuánto sale el kilo?", "how much is a square metre?": the price of one of what a column counts.
import type { Term } from '../../link/mention.ts';
import { isMoney, isUnitOfPrice, quantitiesOf } from '../../link/notions/amounts.ts';
import { aggregateOf } from '../parts.ts';
import type { Operation, Sketch, Thing } from '../sketch.ts';
import { combined } from './arithmetic.ts';
import { impliedFigure } from './implied.ts';

const UNITS = ['kilo', 'litre', 'ton', 'metre', 'kilometre', 'hour', 'night'];

export function asksPriceOf({ sentence, linked }: Sketch, operation: Operation, { term, start }: Thing): boolean {
  const { catalog, vocabulary } = linked;
  if (term.type !== 'number' || !term.column || isMoney(catalog, term) || start < operation.end) return false;
  const word = sentence.words[start] ?? '';
  const isOne = sentence.marks[start - 1] === 'article' && !word.endsWith('s');
  const hasMoney = quantitiesOf(catalog, linked.tables).some(
    (one) => one.table === term.table && isMoney(catalog, one),
  );
  return isOne && hasMoney && vocabulary.means(word, ...UNITS);
}

export function priceOf(sketch: Sketch, { term: unit, start }: Thing): Term {
  const { catalog, vocabulary, tables } = sketch.linked;
  const held = UNITS.filter((one) => unit.column && vocabulary.isAbout(unit.column, one));
  const isItsPrice = (term: Term) =>
    term.meaning === 'price' &&
    term.table === unit.table &&
    (isUnitOfPrice(unit, term) || (term.column !== undefined && vocabulary.isAbout(term.column, ...held)));
  const prices = quantitiesOf(catalog, tables).filter(isItsPrice);
  const options = prices.map((value, i) => ({ label: String(i), value, prior: 0, traits: [] }));
  const price = sketch.chooser.pick('price of a unit', start, options);
  if (price) return { ...aggregateOf('avg', price), role: 'unit price' };
  const money = impliedFigure(sketch, 'base', start).inner as Term;
  return { ...combined('/', aggregateOf('sum', money), aggregateOf('sum', unit)), role: 'unit price' };
}
