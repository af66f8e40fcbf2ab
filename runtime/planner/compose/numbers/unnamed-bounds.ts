// What a number is compared with when the question does not name it: "sold at under 650", "stays of over eight hours".
import type { Column, Table } from '../../../contracts/catalog.ts';
import { qualifies, qualifiesAt } from '../../lexicon/qualifiers.ts';
import type { Term } from '../../link/mention.ts';
import { quantitiesOf } from '../../link/notions/amounts.ts';
import { columnTerm, entityTerm, fieldOf, isDate, isNumeric, timeTerm } from '../../link/terms.ts';
import { unitOf } from '../../link/units.ts';
import { measureIn } from '../../numbers/measures.ts';
import type { Expression } from '../../plan.ts';
import { deadEnd, type Option } from '../chooser.ts';
import { subjectOf } from '../conditions/subject.ts';
import { bearing } from '../figures/implied.ts';
import { countOf } from '../parts.ts';
import type { Sketch } from '../sketch.ts';
import { type Bound, isVacuous, measuresIn, rangeFit, sizeAgainstRows, unitSaid } from './bounds.ts';
import { documentIn, mayCount } from './levels.ts';

/** What the words around a number say that it measures. */
type Said = 'age' | 'time' | 'money' | 'times' | 'percent' | 'price' | 'plain';

const MOST_PERIODS = { day: 1000, week: 200, month: 60, year: 15 };

export function isMoney({ meaning }: Term): boolean {
  return ['amount', 'price', 'cost', 'profit'].includes(meaning ?? '');
}

function saidOf(sketch: Sketch, bound: Bound): Said {
  const { sentence } = sketch;
  const { number, start, end } = bound;
  const unit = unitSaid(sketch, bound);
  if (unit) return unit === 'year' ? 'age' : 'time';
  if (number.percent) return 'percent';
  if (number.times) return 'times';
  // "A menos de 650", "at under 650".
  if (['a', 'at'].includes(sentence.words[start - 1] ?? '')) return 'price';
  if (number.money) return 'money';
  // People who "are under 20" are of that age.
  const isSaidOfThem =
    sentence.lead(start) === 'be' &&
    bound.op !== '=' &&
    (end >= sentence.words.length - 1 || sentence.marks[end] === 'and');
  return (isSaidOfThem || qualifies(sentence, 'age', start - 2, end + 1)) && number.value < 110 ? 'age' : 'plain';
}

function agesIn({ linked: { vocabulary, today } }: Sketch, table: Table): Term[] {
  const births = table.columns.filter((column) => isDate(column) && vocabulary.isAbout(column, 'birth'));
  return births.map((column) => {
    const to: Expression = { kind: 'literal', value: today };
    const expression: Expression = { kind: 'elapsed', unit: 'year', from: fieldOf(table, column), to };
    return { expression, type: 'number', role: 'age', table: table.name, aggregate: 'avg' };
  });
}

function candidatesIn(sketch: Sketch, table: Table, bound: Bound, said: Said): Term[] {
  const coded = table.columns.filter(
    (column) => column.role !== 'measure' && isNumeric(column) && rangeFit(column, bound.number.value) === 'inside',
  );
  const isOrdered = ({ role }: Column) => bound.op === '=' || !['key', 'reference', 'code'].includes(role);
  const document = documentIn(sketch, table.name);
  const isCountable = mayCount(sketch, bound, table.name);
  const counted = isCountable ? [entityTerm(table), ...(document ? [document] : [])] : [];
  if (said === 'times') return counted.map(countOf);
  const quantities = quantitiesOf(sketch.linked.catalog, [table]);
  if (bound.number.money && quantities.some(isMoney))
    return quantities.filter((term) => isMoney(term) || (!term.meaning && term.column?.kind === 'decimal'));
  // Tonnes are no count of rows.
  const measured = quantities.filter((term) => measuresIn(sketch, bound, term) !== undefined);
  if (measured.length > 0) return measured;
  // Hours are not to be compared with money.
  if (said === 'time')
    return quantities.filter(
      (term) =>
        !isMoney(term) && (suits(sketch, term, said) || !quantities.some((other) => suits(sketch, other, said))),
    );
  return [
    ...counted.map(countOf),
    ...quantities,
    ...(bound.number.money ? [] : coded.filter(isOrdered).map((column) => columnTerm(table, column))),
    ...(said === 'age' ? agesIn(sketch, table) : []),
  ];
}

function suits({ linked: { vocabulary } }: Sketch, term: Term, said: Said): boolean {
  if (said === 'money') return isMoney(term);
  if (said === 'price' || said === 'percent') return term.meaning === said;
  if (said === 'time') return unitOf(term.column, vocabulary) !== undefined;
  if (said === 'age')
    return term.role === 'age' || (term.column !== undefined && vocabulary.isAbout(term.column, 'age'));
  return said === 'times';
}

/** "In at least six months" counts the months that have rows. */
function periodsCounted(sketch: Sketch, bound: Bound): Option<Term>[] {
  const unit = unitSaid(sketch, bound);
  if (unit !== 'day' && unit !== 'week' && unit !== 'month' && unit !== 'year') return [];
  const lead = sketch.sentence.lead(bound.start);
  if (bound.number.value > MOST_PERIODS[unit]) return [];
  const isAll = qualifiesAt(sketch.sentence, bound.number.start - 1, 'definite');
  // Otherwise "over 30 days" is a length of time.
  const isCounted = isAll || sketch.has('distinct') || lead === 'in';
  const role = subjectOf(sketch)?.term.role;
  if (!isCounted || !role || (role === 'facts' && !isAll && !sketch.has('distinct'))) return [];
  const isOfAnyYear = isAll && unit === 'month' && bound.number.value === 12 && sketch.periods.length === 0;
  const value = countOf(timeTerm(isOfAnyYear ? 'monthOfYear' : unit, 'grain'));
  const traits = ['periods', `periods after ${lead}`, `periods all ${isAll}`];
  return [{ label: 'periods', value, prior: isAll ? 2 : lead === 'in' ? 0.5 : -1, traits }];
}

export function impliedTarget(sketch: Sketch, bound: Bound): Term {
  const { sentence, linked, hints } = sketch;
  const { number, start } = bound;
  const said = saidOf(sketch, bound);
  const head = subjectOf(sketch)?.term;
  // A plural that names nothing in the data, as in "ten specimens", is likely what the rows are.
  const isOfThings =
    !measureIn(sentence.words[number.end] ?? '') &&
    said === 'plain' &&
    !sentence.marks[number.end] &&
    /\p{L}s$/u.test(sentence.words[number.end] ?? '');
  const options = linked.tables.flatMap((table) => {
    const { prior, trait } = bearing(sketch, table.name);
    return candidatesIn(sketch, table, bound, said).map((term, i): Option<Term> => {
      const range = rangeFit(term.column, number.value);
      const isEchoed = term.column !== undefined && linked.echoes.has(term.column);
      const isSuited = suits(sketch, term, said) || measuresIn(sketch, bound, term) !== undefined;
      const kind = term.meaning ?? term.role;
      // Each thing is just one of itself.
      const isItself = term.role === 'count' && head?.type === 'entity' && head.table === table.name;
      const traits = [
        trait,
        `${range} ${term.role}`,
        `${said} ${kind}`,
        `${kind} ${sizeAgainstRows(linked.catalog, term, number.value)}`,
        `echoed ${isEchoed}`,
        `suits ${isSuited} vacuous ${isVacuous(term, bound)}`,
        `counts itself ${isItself}`,
        `${kind} of things ${isOfThings}`,
        `${kind} after ${sentence.lead(start)}`,
        `${said} ${kind} about ${head?.role} apiece ${sentence.has('apiece')}`,
        ...hints.map((hint) => `${kind} with ${hint}`),
      ];
      const fit = range === 'inside' ? 0.5 : range === 'unknown' ? 0 : -1;
      const own = (isSuited ? 2 : 0) + fit + (isEchoed ? 1 : 0) - (isItself ? 3 : 0);
      const usual = (isOfThings && term.role === 'count' ? 1 : 0) + (term.meaning === 'amount' ? 0.5 : 0);
      return { label: `${table.name} ${i}`, value: term, prior: prior + own + usual - 1, traits };
    });
  });
  return (
    sketch.chooser.pick('implied bound', number.start, [...options, ...periodsCounted(sketch, bound)]) ?? deadEnd()
  );
}
