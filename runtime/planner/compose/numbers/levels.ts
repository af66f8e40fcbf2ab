// Whether a number bounds each row's value, or a figure of each group.
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { columnTerm, entityTerm, isNumeric } from '../../link/terms.ts';
import { documentCode } from '../../rules/documents.ts';
import { justAfter, justBefore } from '../attach.ts';
import { isOfGroups, subjectOf } from '../conditions/subject.ts';
import { everyOneOf } from '../conditions/universals.ts';
import { impliedFigure } from '../figures/implied.ts';
import { aggregateOf, countOf } from '../parts.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { type Bound, isBeyondRows, isUnreached, measuresIn, rangeFit, sizeAgainstRows, unitSaid } from './bounds.ts';

/** Days and months belong to no table, whose rows would limit their count. */
const MOST_PERIODS = 1000;

export function keyOf(sketch: Sketch, { type, table: name }: Term): Term | undefined {
  const table = type === 'entity' ? sketch.linked.vocabulary.table(name) : undefined;
  const column = table?.key.length === 1 ? table.columns.find((one) => one.name === table.key[0]) : undefined;
  return table && column && isNumeric(column) ? columnTerm(table, column) : undefined;
}

/** The code of the order or the receipt that several of a table's lines make up. */
export function documentIn({ linked: { vocabulary } }: Sketch, name: string): Term | undefined {
  const table = vocabulary.table(name);
  if (!table) return undefined;
  const code = table.columns.find(
    (column) =>
      column.role === 'code' &&
      column.profile.distinct < 0.95 * table.rows &&
      vocabulary.isAbout(column, 'invoice', 'receipt', 'order', 'ticket', 'sale'),
  );
  // Where the table is named after its documents, they are counted by their codes anyway.
  return code && !documentCode(table) ? columnTerm(table, code) : undefined;
}

/** Whether some number of a table's rows could be the one said. */
export function mayCount({ linked }: Sketch, { number }: Bound, table: string): boolean {
  const rows = linked.vocabulary.table(table)?.rows ?? MOST_PERIODS;
  return Number.isInteger(number.value) && !number.money && !number.percent && number.value <= rows;
}

function traitsOf(sketch: Sketch, term: Term, { number, op }: Bound, thing?: Thing): string[] {
  const range = rangeFit((keyOf(sketch, term) ?? term).column, number.value);
  const head = subjectOf(sketch, thing);
  return [
    `${term.role} ${range}`,
    `usually ${term.aggregate} ${range}`,
    `exact ${op === '='} named after ${thing !== undefined && thing.start > number.start}`,
    `about ${head?.term.type} ${head?.term.role} same table ${head?.term.table === term.table} ${term.aggregate}`,
    `opening ${sketch.sentence.opening}`,
    `denied ${sketch.has('not')} absolute ${qualifies(sketch.sentence, 'absolute')}`,
    `single ${sketch.sentence.has('apiece') || sketch.sentence.has('only')}`,
    `of groups ${isOfGroups(sketch, head, term)} ${term.aggregate}`,
    ...sketch.hints,
  ];
}

/** "Under 50 units sold in all". After "how much", those last words are about the answer. */
function isSaidOfTotal({ sentence, operations }: Sketch, { number }: Bound): boolean {
  const isAsked = operations.some(({ cue, start }) => ['amount', 'sum'].includes(cue) && start < number.start);
  return !isAsked && qualifies(sentence, 'inTotal', number.end, number.end + 4);
}

/** The sale, in "days with any sale over 500", which is bounded by itself. */
function oneRowBefore({ things, sentence }: Sketch, bound: Bound): Thing | undefined {
  const thing = justBefore(things, bound, 1);
  const isRow = thing?.term.type === 'entity' && !sentence.words[thing.start]?.endsWith('s');
  return isRow && qualifiesAt(sentence, thing.start - 1, 'indefinite') ? thing : undefined;
}

function hasQuantities({ linked }: Sketch, { table }: Term): boolean {
  return Boolean(linked.vocabulary.table(table)?.columns.some(({ role }) => role === 'measure'));
}

function levelOfNumber(sketch: Sketch, term: Term, bound: Bound, thing?: Thing): Term {
  const { sentence, chooser } = sketch;
  const { number, op } = bound;
  const head = subjectOf(sketch, thing);
  const isOfOthers = isOfGroups(sketch, head, term);
  const isApiece = sentence.has('apiece');
  const every = qualifies(sentence, 'across', number.end) ? undefined : everyOneOf(sketch, number.end);
  const isAlways = every !== undefined || qualifies(sentence, 'always');
  // "Eight sales" are eight of them, although "sales" may also name an amount.
  const separate = justAfter(sketch.open('distinct'), number, 0);
  const isCounted =
    thing !== undefined &&
    thing.start <= (separate?.end ?? bound.end) &&
    thing.start > number.start &&
    (sentence.words[thing.start] ?? '').endsWith('s');
  const scale = measuresIn(sketch, bound, term) ?? (unitSaid(sketch, bound) ? 0 : 1 / (term.column?.scale ?? 1));
  const isBeyond = isBeyondRows(sketch.linked.catalog, term, number.value * scale);
  const isOfRows = isCounted && term.meaning === 'amount' && mayCount(sketch, bound, term.table);
  const isTotal = isBeyond || isUnreached(sketch, number) || isSaidOfTotal(sketch, bound);
  const mayBeValue = !(isOfRows && (separate || number.times));
  const mayBeFigure = mayBeValue && oneRowBefore(sketch, bound)?.term.table !== term.table;
  const ways = {
    row:
      mayBeValue &&
      !(isTotal && mayBeFigure && isOfOthers && term.aggregate === 'sum' && !isApiece) &&
      (isBeyond ? -2 : 0) - (isOfOthers && !head ? 2.5 : 0),
    sum: mayBeFigure && (isOfOthers && term.aggregate === 'sum' && !isApiece ? 0.7 : -1.5),
    avg: mayBeFigure && (isOfOthers && term.aggregate === 'avg' ? -1 : -3),
    filled: isCounted && term.aggregate === 'avg' && mayCount(sketch, bound, term.table) && (isBeyond ? 1 : -2),
    always: isAlways && isOfOthers && op !== '=' && op !== '<>' && 2,
    count: (number.times || (isCounted && term.meaning === 'amount')) && mayCount(sketch, bound, term.table) && 2,
  };
  const way = chooser.choose('bound on a number', number.start, ways, [
    ...traitsOf(sketch, term, bound, thing),
    `beyond rows ${isBeyond}`,
    `${term.aggregate} ${sizeAgainstRows(sketch.linked.catalog, term, number.value * scale)}`,
  ]);
  const table = sketch.linked.vocabulary.table(term.table);
  if (way === 'count' && separate) separate.used = true;
  if (way === 'count' && table) return countOf(documentIn(sketch, term.table) ?? entityTerm(table));
  if (way === 'filled') return aggregateOf('count', term);
  if (way === 'sum' || way === 'avg') return aggregateOf(way, term);
  if (way !== 'always') return term;
  if (every) every.used = true;
  return aggregateOf(op.startsWith('>') === (thing?.sign !== -1) ? 'min' : 'max', term);
}

export function levelled(sketch: Sketch, term: Term, bound: Bound, thing?: Thing): Term {
  if (term.type === 'figure') return term;
  if (term.type === 'number') return levelOfNumber(sketch, term, bound, thing);
  const { number, op } = bound;
  const key = keyOf(sketch, term);
  const isAfter = thing !== undefined && thing.start > number.start;
  const holdsDigits =
    term.column?.kind !== 'text' ||
    [term.column.profile.min, term.column.profile.max].some((end) => /^-?\d[\d.,]*$/.test(String(end)));
  const canEqual =
    key !== undefined || (term.column !== undefined && term.column.kind !== 'date' && (op === '=' || holdsDigits));
  // In "birds seen at more than one site" the sites are counted, and not the birds.
  const isSubject = !isAfter && thing !== undefined && thing === subjectOf(sketch);
  const isOtherCounted =
    isSubject && (term.type === 'time' || justAfter(sketch.things, number, op === '=' ? 0 : 1) !== undefined);
  const isFewer = term.column !== undefined && term.column.profile.distinct < number.value;
  // One invoice is on one day, so its "over 30 days" are a length of time.
  const head = subjectOf(sketch, thing)?.term;
  const isOfOneDay = head?.role === 'facts' || head?.role === 'trade' || head?.type === 'date';
  const isLength =
    term.type === 'time' && !sketch.has('distinct') && (isOfOneDay || unitSaid(sketch, bound) === 'hour');
  const isOne = thing !== undefined && thing === oneRowBefore(sketch, bound);
  // "Invoice 100" is one of them.
  const isNamed =
    key !== undefined && thing?.end === number.start && op === '=' && !justAfter(sketch.things, number, 0);
  const isCountable = mayCount(sketch, bound, term.table) && !isLength && !isOtherCounted && !isNamed && !isOne;
  const canCount = isCountable && !isFewer;
  // "Ten incidents" are ten rows that have one, of whatever kind.
  const isRepeated = isFewer || Boolean(term.column?.profile.nulls && term.role === 'category');
  // "Customers with 2" are not customer 2.
  const isHad = key !== undefined && thing !== undefined && sketch.sentence.gap(thing.end, bound.start) === 'with';
  const document = term.type === 'entity' && canCount ? documentIn(sketch, term.table) : undefined;
  const ways = {
    row:
      canEqual &&
      !isHad &&
      !(isOtherCounted && op !== '=') &&
      !number.money &&
      (isAfter || (key && op !== '=') ? -2 : 0.5),
    count: canCount && 0,
    documents: document && 0.2,
    filled: isCountable && isAfter && isRepeated && !sketch.has('distinct') && (isFewer ? 0.5 : -0.3),
    implied: term.type === 'entity' && !isNamed && !(isOne && hasQuantities(sketch, term)) && (canCount ? -2 : 0),
  };
  const way = sketch.chooser.choose(`bound on ${term.type}`, number.start, ways, traitsOf(sketch, term, bound, thing));
  if (way === 'implied') return impliedFigure(sketch, 'threshold', number.start, thing);
  if (way === 'row') return key ?? term;
  if (way === 'filled') return aggregateOf('count', term);
  return countOf(way === 'documents' && document ? document : term);
}
