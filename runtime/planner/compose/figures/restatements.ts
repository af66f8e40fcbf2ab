// A word that names one thing and means another: "songs sold" are units, "commission earned" is money and not a rate.
import type { Column } from '../../../contracts/catalog.ts';
import { isSame, within } from '../../inspect.ts';
import type { Term } from '../../link/mention.ts';
import { sharedCode } from '../../link/names/documents.ts';
import { holdsCases } from '../../link/names/rows.ts';
import { isTotal, quantitiesOf } from '../../link/notions/amounts.ts';
import { columnTerm } from '../../link/terms.ts';
import { hopsFrom } from '../../routes.ts';
import { documentCode } from '../../rules/documents.ts';
import { ROWS } from '../../rules/subsets.ts';
import { isInList } from '../attach.ts';
import { deadEnd } from '../chooser.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { combined, scaled } from './arithmetic.ts';
import { impliedFigure, isKindOf, isStatistics } from './implied.ts';
import { totalsOfLines } from './totals-of-lines.ts';
import { isLevy, isUnitPrice, readLevy, readValuation } from './valuations.ts';

const WORKED = ['remainder', 'unpaid', 'unit price'];

const isPlural = ({ sentence }: Sketch, { end }: Thing) => Boolean(sentence.words[end - 1]?.endsWith('s'));

/** "How many hammers" may mean the units sold, but "how many customers" never means their units or their invoices. */
export function isParty({ linked: { vocabulary } }: Sketch, { term }: Thing): boolean {
  const named = term.type === 'entity' ? vocabulary.table(term.table) : term.role === 'reference' && term.column;
  return Boolean(named && vocabulary.isAbout(named, 'customer', 'supplier'));
}

function unitsOf({ linked: { catalog, vocabulary } }: Sketch, goods: string): Term | undefined {
  const lines = hopsFrom(catalog, goods).flatMap(({ many, to }) => (many ? (vocabulary.table(to.table) ?? []) : []));
  const sold = lines.map((table) => quantitiesOf(catalog, [table]));
  return sold.find((terms) => terms.some(({ meaning }) => meaning === 'amount') && terms.some(isUnits))?.find(isUnits);
}

const isUnits = ({ meaning, type }: Term) => meaning === 'quantity' && type === 'number';

function readGoodsSold(sketch: Sketch, thing: Thing): void {
  const { sentence } = sketch;
  const lead = sentence.lead(thing.start);
  if (!isPlural(sketch, thing) || ['by', 'each', 'which', 'list'].includes(lead)) return;
  const verb = sentence.phrases.find((phrase) => phrase.kind === 'notion' && phrase.notion === 'trade');
  if (!verb || isParty(sketch, thing) || sketch.has('distinct', 'not') || sketch.numbers.length > 0) return;
  const units = unitsOf(sketch, thing.term.table);
  if (!units || sketch.things.some(({ term }) => isUnits(term))) return;
  const cue = sketch.operations.find(({ end }) => end === thing.start)?.cue;
  const isVerbNext = verb.start >= thing.end && !sentence.gap(thing.end, verb.start).includes('that');
  const isRanked = sketch.operations.some(
    ({ cue, start }) => ['most', 'more', 'least', 'less'].includes(cue) && start > thing.start,
  );
  const ways = { goods: 0, units: isRanked ? -3 : cue || isVerbNext ? 0.7 : -1.5 };
  const traits = [`after ${cue ?? lead}`, `verb next ${isVerbNext} ranked ${isRanked}`];
  if (sketch.chooser.choose('goods sold', thing.start, ways, traits) === 'goods') return;
  thing.term = units;
  const said = sketch.things.find(({ start }) => start === verb.start);
  if (said && said !== thing) sketch.things = sketch.things.filter((other) => other !== said);
}

/** In a table with a row for each line of an order, or for each person in an accident, the word means the whole. */
function readDocument(sketch: Sketch, thing: Thing): void {
  const { linked, sentence } = sketch;
  const table = linked.vocabulary.table(thing.term.table);
  const isEchoed = (column: Column) =>
    column.role === 'code' &&
    column.profile.distinct < (table?.rows ?? 0) &&
    linked.echoes.get(column)?.some(({ start }) => start === thing.start);
  const code =
    table?.columns.find(isEchoed) ??
    (table && linked.remembered(`code of ${table.name}`, () => sharedCode(linked.catalog, table)));
  if (!table || !code || ROWS.test(sentence.words[thing.start] ?? '')) return;
  if (sketch.things.some(({ term }) => term.column === code)) return;
  const isEach = ['by', 'each'].includes(sentence.lead(thing.start));
  const isUnit = isEach && sketch.has('avg', 'median');
  const isKind = isKindOf(thing);
  if (thing.term.role === 'trade' && !isEach) return;
  if (isUnit && thing.term.role === 'facts' && documentCode(table) === code) {
    thing.term = columnTerm(table, code);
    return;
  }
  const isCase = holdsCases(table, linked.vocabulary);
  const ways = {
    itself: 0,
    documents: isUnit || isCase || sketch.has('distinct') ? 1.5 : isKind && !isEach ? 0.8 : -1,
  };
  const traits = [
    `kind of ${isKind} each ${isEach} unit ${isUnit}`,
    `plural ${isPlural(sketch, thing)}`,
    `case ${isCase}`,
  ];
  if (sketch.chooser.choose('document', thing.start, ways, traits) === 'documents')
    thing.term = columnTerm(table, code);
}

/** In a table of monthly totals of the unemployed, "the unemployed" are a column's total and not the rows. */
function readStatistic(sketch: Sketch, thing: Thing): boolean {
  const { linked, sentence } = sketch;
  const table = linked.vocabulary.table(thing.term.table);
  if (!table || !isStatistics(table) || ROWS.test(sentence.words[thing.start] ?? '')) return false;
  if (sketch.things.some(({ term }) => term.type === 'number') || sketch.has('distinct')) return false;
  if (['by', 'each', 'which'].includes(sentence.lead(thing.start))) return false;
  const traits = [thing.context[1] ?? '', `opening ${sentence.opening}`];
  if (sketch.chooser.choose('statistic', thing.start, { figure: 0.5, rows: 0 }, traits) === 'rows') return false;
  thing.term = impliedFigure(sketch, 'operation', thing.start, thing).inner as Term;
  return true;
}

/** "The amount still owed" and "the price of a kilo" name a worked figure, and also something that went into it. */
function absorbIngredients(sketch: Sketch, thing: Thing): void {
  const parts = within([thing.term.expression]);
  const isIngredient = (other: Thing) =>
    other !== thing &&
    other.term.type === 'number' &&
    !isInList(sketch, other) &&
    (other.term.role === thing.term.role ||
      parts.some((part) => isSame(part, other.term.expression)) ||
      (other.isLoose && other.term.meaning === 'amount' && Math.abs(other.start - thing.start) < 4));
  sketch.things = sketch.things.filter((other) => !isIngredient(other));
}

/** "Women" in a table with a column of women for each band of age is all those columns together. */
function readBands(sketch: Sketch, thing: Thing): void {
  const { found, echoes, catalog } = sketch.linked;
  const bands = sketch.linked.remembered(`bands ${thing.start} ${thing.end} ${thing.term.table}`, () => {
    const links = found.flatMap(({ mention, source, traits }) => {
      const isRival = mention.kind === 'thing' && mention.start === thing.start && mention.end === thing.end;
      return isRival && source === 'column' && mention.term.table === thing.term.table
        ? [{ term: mention.term, isWhole: traits.includes('says all') }]
        : [];
    });
    const terms = [...new Map(links.map(({ term }) => [term.column, term])).values()].filter(
      ({ type, aggregate, meaning }) => type === 'number' && aggregate === 'sum' && meaning !== 'amount',
    );
    const wordsFor = ({ column }: Term) => `${echoes.get(column as Column)?.map(({ start }) => start)}`;
    const isToldApart = new Set(terms.map(wordsFor)).size > 1;
    const hasWhole = links.some(({ term, isWhole }) => isWhole || isTotal(catalog, term));
    return isToldApart || hasWhole ? [] : terms;
  });
  if (bands.length < 2 || bands.length > 8 || !bands.some(({ column }) => column === thing.term.column)) return;
  const areRanges = bands.every(({ column }) => /\d/.test(column?.name ?? ''));
  const ways = { one: 0, all: areRanges ? 1 : -1.2 };
  if (sketch.chooser.choose('bands', thing.start, ways, [`ranges ${areRanges}`]) === 'all')
    thing.term = bands.reduce((sum, band) => combined('+', sum, band));
}

/** Returns are held below zero, but the product with the most returns is the one with the largest size of them. */
function readSize(sketch: Sketch, thing: Thing): void {
  const isBelowZero = ({ term: { role, holds, table } }: Thing) =>
    role === 'sign' && table === thing.term.table && holds?.kind === 'compare' && holds.op === '<';
  if (!sketch.things.some(isBelowZero) || sketch.has('not', 'except', 'share')) return;
  const isRanked = sketch.has('most', 'more', 'least', 'less');
  if (!isRanked || sketch.chooser.choose('size below zero', thing.start, { size: 1, signed: 0 }, []) === 'signed')
    return;
  thing.term = { ...scaled('*', thing.term, -1), meaning: thing.term.meaning };
}

function restateNumber(sketch: Sketch, thing: Thing): void {
  const { role, meaning, column } = thing.term;
  if (isLevy(sketch, thing.term)) readLevy(sketch, thing);
  else if (isUnitPrice(thing.term)) readValuation(sketch, thing);
  else if (column) readBands(sketch, thing);
  if (role !== 'signed' && (meaning === 'quantity' || meaning === 'amount')) readSize(sketch, thing);
}

/** "Total sales" may name an invoice's total and the amount of its lines, which are one figure. */
function alignTotals({ linked, things }: Sketch): void {
  for (const { total, lines, areEqual } of totalsOfLines(linked.catalog)) {
    const [first, ...others] = things.filter(({ term }) =>
      [total, lines].some(({ expression }) => isSame(expression, term.expression)),
    );
    if (first && areEqual) for (const other of others) other.term = first.term;
  }
}

/** "New" picks out nothing unless the question says since when, or asks for the newest. */
function isUndatedNovelty(sketch: Sketch, { term }: Thing): boolean {
  if (term.role !== 'recency' || sketch.previous || sketch.periods.length + sketch.numbers.length > 0) return false;
  const isCompared = sketch.operations.some(({ cue, own }) => own || !['count', 'amount', 'sum', 'avg'].includes(cue));
  return !isCompared && !sketch.things.some((other) => other.term.type === 'time' || other.term.role === 'when');
}

export function restate(sketch: Sketch): void {
  if (sketch.things.some((thing) => isUndatedNovelty(sketch, thing))) deadEnd();
  alignTotals(sketch);
  for (const thing of sketch.openThings) {
    const { type, role } = thing.term;
    if (!sketch.things.includes(thing)) continue;
    if (WORKED.includes(role)) absorbIngredients(sketch, thing);
    else if (type === 'number') restateNumber(sketch, thing);
    else if (type === 'entity' && role === 'named') readGoodsSold(sketch, thing);
    else if (role === 'facts' && readStatistic(sketch, thing)) continue;
    else if (role === 'facts' || role === 'trade' || isKindOf(thing)) readDocument(sketch, thing);
  }
}
