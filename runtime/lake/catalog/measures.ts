// The figures that the data implies and no column holds, such as quantity times price.
import type { Column, Measure, Relation, Table } from '../../contracts/catalog.ts';
import type { Formula } from '../../contracts/expression.ts';
import { findNamed } from '../lookup.ts';
import { discountBase, isSideAmount } from './figures.ts';
import { sumOf, writeFormula } from './formula.ts';
import { type Hint, isSameWord, MARGIN_SYNONYMS, MEASURE_NAMES, readName, type Word, yardstickOf } from './names.ts';
import { isMoney } from './units.ts';

interface Found {
  table: Table;
  column: Column;
}

const OF_PRICES: Hint[] = ['price', 'cost', 'sold', 'perUnit'];

const valueIn = ({ table, column }: Found): Formula => ({ kind: 'column', table: table.name, column: column.name });
const literal = (value: number): Formula => ({ kind: 'literal', value });
const combine = (left: Formula, op: '-' | '*' | '/', right: Formula): Formula => ({
  kind: 'arithmetic',
  op,
  left,
  right,
});
const nameOf = ({ column }: Found) => readName(column.name);

function figures(table: Table, test: (column: Column) => boolean): Found[] {
  return table.columns
    .filter((column) => column.role === 'measure' && test(column))
    .map((column) => ({ table, column }));
}

/** Narrows the candidates by each preference in turn. Where several are left, nothing is guessed. */
function theOne(candidates: Found[], ...preferences: ((found: Found) => boolean)[]): Found | undefined {
  for (const isPreferred of preferences) {
    const preferred = candidates.filter(isPreferred);
    if (preferred.length > 0) candidates = preferred;
  }
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** What one unit is worth: in the table itself, or else in the one table that it points to and that says. */
function unitFigure(table: Table, parents: Table[], meaning: 'price' | 'cost'): Found | undefined {
  const isPerUnit = (column: Column) => column.meaning === meaning && column.aggregate === 'avg';
  const own = figures(table, isPerUnit);
  const candidates = own.length > 0 ? own : parents.flatMap((parent) => figures(parent, isPerUnit));
  return theOne(
    candidates,
    (found) => !nameOf(found).has('sidePrice'),
    (found) => nameOf(found).has('sold', 'perUnit'),
  );
}

/** A price per kilo or per night multiplies only the column of that name. */
function quantityFor(table: Table, price: Found): Found | undefined {
  // The rate of a placement is that of its hours, whereas that of a lawyer or a room is only what is asked.
  const isAgreed = nameOf(price).has('labour') && nameOf(price).has('rate') && price.table.label.length === 0;
  const counting = (test: (word: Word) => boolean) =>
    price.table === table || isAgreed || nameOf(price).has('piece')
      ? figures(table, ({ name, aggregate, meaning = 'quantity' }) => {
          return aggregate === 'sum' && meaning === 'quantity' && readName(name).words.some(test);
        })
      : [];
  const yardstick = yardstickOf(nameOf(price));
  if (yardstick) return theOne(counting((word) => isSameWord(word, yardstick)));

  // `precio_caja` and `num_cajas`.
  const ofOne = nameOf(price).stem.filter(
    (word) => !word.plural && !word.hints.some((hint) => OF_PRICES.includes(hint)),
  );
  const alike = theOne(counting((word) => word.plural && ofOne.some((one) => isSameWord(word, one))));
  const quantities = figures(table, (column) => column.meaning === 'quantity');
  if (quantities.length > 0) {
    return theOne(quantities, (found) => nameOf(found).stem.length === 1 || nameOf(found).has('sold'));
  }
  if (alike) return alike;
  // Tickets have a price and hours have a rate, whereas a course of 60 hours has a price as a whole.
  const counted: Hint = nameOf(price).has('rate') ? 'span' : 'pack';
  const isOnlyCount = counting(() => true).length === 1;
  return isOnlyCount ? theOne(counting((word) => word.plural && word.hints.includes(counted))) : undefined;
}

function lessDiscount(table: Table, gross: Formula): Formula | undefined {
  const discount = theOne(figures(table, (column) => column.meaning === 'discount'));
  const base = discount && discountBase(discount.column);
  if (!discount || !base || discount.column.profile.max === 0) return undefined;
  const given: Formula =
    discount.column.profile.nulls > 0 ? { kind: 'coalesce', of: [valueIn(discount), literal(0)] } : valueIn(discount);
  return combine(gross, '*', combine(literal(1), '-', base === 1 ? given : combine(given, '/', literal(base))));
}

/** A line that says what was sold and at what price, and nothing of how many, is of one. */
function isSoldOneByOne(table: Table, price: Found): boolean {
  const isLine = table.label.length === 0 && table.columns.some(({ role }) => role === 'reference');
  const isPlain = price.table === table && nameOf(price).stem.length === 1 && !nameOf(price).has('rate');
  const mayCount = ({ name, aggregate }: Column) => aggregate === 'sum' || readName(name).has('quantity');
  return isLine && isPlain && !table.columns.some(mayCount);
}

class Derivation {
  readonly measures: Measure[] = [];
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** It is named in the language of the column that gives it its unit. */
  add(kind: keyof typeof MEASURE_NAMES.en, formula: Formula, money: Found): Formula {
    const names = [MEASURE_NAMES.es[kind], MEASURE_NAMES.en[kind]];
    if (nameOf(money).lang === 'en') names.reverse();
    if (findNamed(this.#table.columns, names[0] ?? '')) names.unshift(`total ${names[0]}`);
    const definition = writeFormula(formula, this.#table.name);
    const [name = definition, ...synonyms] = names.filter((one) => !findNamed(this.#table.columns, one));
    const { unit, scale } = money.column;
    this.measures.push({
      name,
      table: this.#table.name,
      formula,
      definition,
      origin: 'derived',
      synonyms,
      ...(kind === 'gross' || kind === 'stock' || kind === 'margin' ? {} : { meaning: kind }),
      ...(isMoney(unit) ? { unit: unit?.replace(/\s*\/.*/, '') } : {}),
      ...(scale ? { scale } : {}),
      ...(kind === 'margin' && { unit: '%', scale: undefined, synonyms: [...synonyms, ...MARGIN_SYNONYMS] }),
    });
    return formula;
  }
}

function deriveFor(table: Table, parents: Table[]): Measure[] {
  const derived = new Derivation(table);
  const price = unitFigure(table, parents, 'price');
  const quantity = price && quantityFor(table, price);
  // A row that states its own amount is never worked out a second time.
  const stated = figures(table, (column) => column.meaning === 'amount' && !isSideAmount(column));
  const money = stated.length > 0 ? theOne(stated) : price;

  let amount = stated.length > 0 && money ? valueIn(money) : undefined;
  if (stated.length === 0 && price && quantity) {
    const gross = combine(valueIn(quantity), '*', valueIn(price));
    const net = lessDiscount(table, gross);
    amount = derived.add('amount', net ?? gross, price);
    if (net) derived.add('gross', gross, price);
  }

  if (stated.length === 0 && price && !quantity && isSoldOneByOne(table, price))
    amount = derived.add('amount', valueIn(price), price);

  const costs = figures(table, (column) => column.meaning === 'cost' && column.aggregate === 'sum');
  const perUnit = unitFigure(table, parents, 'cost');
  // Beside a rate of pay, a column of expenses is not what the hours cost.
  const unitCost = costs.length === 0 || (perUnit && nameOf(perUnit).has('labour')) ? perUnit : undefined;
  const units = unitCost && quantityFor(table, unitCost);
  const spent = unitCost ?? theOne(costs.filter((found) => !nameOf(found).has('sideAmount')));
  let cost = unitCost || !spent ? undefined : valueIn(spent);
  if (unitCost && units) cost = derived.add('cost', combine(valueIn(units), '*', valueIn(unitCost)), unitCost);

  const hasProfit = table.columns.some((column) => column.meaning === 'profit');
  const isSameMoney = money?.column.unit === spent?.column.unit && money?.column.scale === spent?.column.scale;
  const gain = theOne(figures(table, (column) => column.meaning === 'profit' && column.aggregate === 'sum'));
  let profit = gain && valueIn(gain);
  if (amount && cost && money && isSameMoney && !hasProfit)
    profit = derived.add('profit', combine(amount, '-', cost), money);
  const hasMargin = table.columns.some((column) => column.meaning === 'percent' && readName(column.name).has('profit'));
  if (amount && profit && money && !hasMargin) {
    derived.add('margin', combine(combine(literal(100), '*', sumOf(profit)), '/', sumOf(amount)), money);
  }

  const stock = theOne(
    figures(table, (column) => !column.meaning && readName(column.name).has('stock')),
    (found) => !nameOf(found).has('sidePrice'),
  );
  const worth = unitCost ?? price;
  if (stock && worth && !quantity) derived.add('stock', combine(valueIn(stock), '*', valueIn(worth)), worth);
  return derived.measures;
}

export function derivedMeasures(tables: Table[], relations: Relation[]): Measure[] {
  const byName = new Map(tables.map((table) => [table.name, table]));
  return tables.flatMap((table) => {
    const targets = relations.filter(({ from, to }) => from.table === table.name && to.table !== table.name);
    // A table reached by two relations appears twice, so that its price is not "the one".
    const parents = targets.flatMap(({ to }) => byName.get(to.table) ?? []);
    return deriveFor(table, parents);
  });
}
