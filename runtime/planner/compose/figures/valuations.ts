// Money that a rate gives when it is applied: a commission on an amount, a price on some hours or kilos.

import type { Term } from '../../link/mention.ts';
import { isMoney, isUnitOfPrice, quantitiesOf } from '../../link/notions/amounts.ts';
import { routesBetween } from '../../routes.ts';
import { justAfter } from '../attach.ts';
import type { Option } from '../chooser.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { combined, scaled } from './arithmetic.ts';
import { impliedFigure } from './implied.ts';

/** Percentages that are charged on an amount. */
const LEVIES = ['commission', 'royalty', 'fee', 'tax', 'discount', 'tip', 'surcharge', 'withholding'];

export function isLevy({ linked }: Sketch, { meaning, column }: Term): boolean {
  return meaning === 'percent' && column !== undefined && linked.vocabulary.isAbout(column, ...LEVIES);
}

export function isUnitPrice({ meaning, column, aggregate }: Term): boolean {
  return column !== undefined && aggregate === 'avg' && (meaning === 'price' || meaning === 'cost');
}

/** "At each lawyer's rate" says whose the rate is, and asks for no row for each lawyer. */
function isOwnerOf({ sentence }: Sketch, owner: Thing, rate: Thing): boolean {
  const isAppliedTo = sentence.lead(owner.start) === 'each' && owner.start > 2;
  return owner.term.type === 'entity' && isAppliedTo && sentence.gap(owner.end, rate.start) === 'owner';
}

export function readLevy(sketch: Sketch, thing: Thing): void {
  const { catalog } = sketch.linked;
  const isAsked = sketch.has('amount', 'sum');
  const bases = sketch.openThings.filter(
    (other) => other !== thing && other.term.type === 'number' && isMoney(catalog, other.term),
  );
  if (sketch.has('avg', 'median', 'weighted') || justAfter(sketch.numbers, thing, 4)) return;
  const saysRate = sketch.sentence.phrases.some((phrase) => phrase.kind === 'cue' && phrase.cue === 'share');
  const ways = { rate: 0, money: (isAsked || bases.length > 0 ? 0.7 : -0.8) - (saysRate ? 1 : 0) };
  const traits = [`asked ${isAsked} base ${bases.length > 0}`, `says rate ${saysRate}`, ...sketch.hints];
  if (sketch.chooser.choose('levy', thing.start, ways, traits) === 'rate') return;
  const base = bases[0]?.term ?? (impliedFigure(sketch, 'base', thing.start).inner as Term);
  const fellows = [...bases, ...sketch.openThings].filter(
    (other) =>
      other !== thing &&
      (other.term.column ? [base.column, thing.term.column].includes(other.term.column) : other.term === base),
  );
  sketch.things = sketch.things.filter((other) => !fellows.includes(other) && !isOwnerOf(sketch, other, thing));
  thing.term = { ...percentOf(base, thing.term), meaning: 'amount' };
  for (const operation of sketch.open('share')) operation.used = true;
}

/** A percentage may be held as 15 or as 0.15. */
export function percentOf(base: Term, percent: Term): Term {
  const product = combined('*', base, percent);
  return Number(percent.column?.profile.max) > 1 ? scaled('/', product, 100) : product;
}

/** What a price may be multiplied by: what adds up and is not money, in rows that have one such price each. */
function multipliersOf({ linked: { catalog, tables } }: Sketch, price: Term): Term[] {
  const priced = tables.filter(({ name }) => {
    const [route] = routesBetween(catalog, name, price.table);
    return route !== undefined && route.length <= 2 && route.every(({ many }) => !many);
  });
  return quantitiesOf(catalog, priced).filter(
    (term) => term.column && term.type === 'number' && term.aggregate === 'sum' && !isMoney(catalog, term),
  );
}

/** "Cantidad por precio", "value the stock at list price", "what did the translators cost us". */
export function readValuation(sketch: Sketch, thing: Thing): void {
  const { sentence, linked } = sketch;
  const price = thing.term;
  const isBounded = sketch.numbers.some(({ start, end }) => start - thing.end < 3 && thing.start - end < 3);
  if (sketch.has('avg', 'median', 'times', 'more', 'less', 'between') || isBounded) return;
  const multipliers = linked.remembered(`multipliers ${price.table}`, () => multipliersOf(sketch, price));
  const named = sketch.openThings.find(({ term }) => multipliers.some(({ column }) => column === term.column));
  const isJoined = named !== undefined && /^(?:by|in|to)(?: each)?$/.test(sentence.gap(named.end, thing.start));
  const saysMoney = sentence.phrases.some((phrase) => phrase.kind === 'notion' && phrase.notion === 'money');
  const hasAmount = quantitiesOf(linked.catalog, linked.tables).some(({ meaning }) => meaning === 'amount');
  const isAsked = saysMoney || sketch.has('sum') || (!hasAmount && (sketch.has('amount') || sentence.has('do')));
  if (!isJoined && (!isAsked || sketch.things.some(({ term }) => term.meaning === 'amount'))) return;

  const prior = isJoined ? 1 : saysMoney && (thing.isLoose || named) ? 0.3 : -1.5;
  const context = `joined ${isJoined} money ${saysMoney} named ${named !== undefined}`;
  const options = (named ? [named.term] : multipliers.slice(0, 4)).map((term, i): Option<Term | undefined> => {
    const isItsUnit = isUnitOfPrice(term, price);
    return {
      label: String(i),
      value: term,
      prior: prior + (isItsUnit ? 1.2 : named || term.meaning === 'quantity' ? 0 : -1.2),
      traits: [context, `its unit ${isItsUnit}`, `means ${term.meaning}`, `amount ${hasAmount}`],
    };
  });
  if (options.length === 0) return;
  const none = { label: 'none', value: undefined, prior: 0, traits: ['none'] };
  const multiplier = sketch.chooser.pick('valuation', thing.start, [none, ...options]);
  if (!multiplier) return;
  const isSpent = (other: Thing) => other !== thing && [multiplier.column, price.column].includes(other.term.column);
  sketch.things = sketch.things.filter((other) => !isSpent(other) && !isOwnerOf(sketch, other, thing));
  thing.term = { ...combined('*', multiplier, price), meaning: 'amount' };
}
