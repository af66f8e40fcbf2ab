// Money that is one amount less another: what is still owed, and what was given away below the list price.
import type { Table } from '../../../contracts/catalog.ts';
import type { Literal } from '../../../contracts/expression.ts';
import { conceptsOf } from '../../lexicon/concepts.ts';
import type { Arithmetic, Condition, Expression } from '../../plan.ts';
import { hopsFrom } from '../../routes.ts';
import type { Term } from '../mention.ts';
import { wordsOf } from '../names/headers.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import { columnTerm, isDate } from '../terms.ts';
import { isExtra, isMoney, isTotal, quantitiesOf } from './amounts.ts';
import type { Fit, Scope } from './scope.ts';

const INCOMING = ['revenue'];
const OUTGOING = ['expense'];
const MOST_DIRECTIONS = 4;
const MEASURES = ['kilo', 'kilometre', 'litre', 'ton', 'metre', 'hour', 'minute', 'day'];
const OWING = ['pending', 'unpaid', 'overdue'];

function worked(op: Arithmetic['op'], left: Expression, right: Expression): Expression {
  return { kind: 'arithmetic', op, left, right };
}

function remainder(table: Table, left: Expression, right: Expression, type: Term['type'] = 'number'): Term {
  const expression = worked('-', left, right);
  return { expression, type, role: 'remainder', table: table.name, meaning: 'amount', aggregate: 'sum' };
}

function neighbours({ catalog }: Scope, table: Table, many: boolean): Table[] {
  const hops = hopsFrom(catalog, table.name).filter((hop) => hop.many === many);
  return hops.flatMap(({ to }) => vocabularyOf(catalog).table(to.table) ?? []);
}

function isValueOf(value: Literal, concepts: string[]): boolean {
  const words = wordsOf(String(value));
  return [...conceptsOf(words, 'es'), ...conceptsOf(words, 'en')].some((concept) => concepts.includes(concept));
}

/** That a row has not been paid, by its date of payment, a flag or its status. */
function unpaidIn({ catalog }: Scope, table: Table): Condition | undefined {
  const vocabulary = vocabularyOf(catalog);
  const isOwing = (value: Literal) => isValueOf(value, OWING);
  for (const column of table.columns) {
    const { expression: of, holds } = columnTerm(table, column);
    const isOfPayment = vocabulary.isAbout(column, 'payment') && !vocabulary.isAbout(column, 'due');
    if (isOfPayment && holds) return { kind: 'not', of: holds };
    if (isOfPayment && isDate(column) && column.profile.nulls > 0) return { kind: 'empty', of };
    if (column.role !== 'category') continue;
    const values = column.profile.frequent.map(({ value }) => value);
    const isPaid = (value: Literal) => isValueOf(value, ['payment']);
    if (values.length <= 8 && values.some(isPaid) && values.some(isOwing))
      return { kind: 'in', of, values: values.filter(isOwing) };
  }
  return undefined;
}

/** What was charged less what was paid, which is in a column beside it or in a table of payments. */
export function owed(scope: Scope): Fit[] {
  const { catalog, tables } = scope;
  const vocabulary = vocabularyOf(catalog);
  const isPaid = ({ column }: Term) => Boolean(column && vocabulary.isAbout(column, 'payment', 'receive'));
  const isMeasured = ({ column }: Term) => Boolean(column && vocabulary.isAbout(column, ...MEASURES));
  const amountsOf = (table: Table) =>
    quantitiesOf(catalog, [table])
      .filter((term) => term.type === 'number' && term.aggregate !== 'avg' && !isExtra(catalog, term))
      .filter((term) => isMoney(catalog, term) || (isPaid(term) && !term.meaning && !isMeasured(term)))
      .sort((a, b) => Number(isTotal(catalog, b)) - Number(isTotal(catalog, a)));
  const summed = ({ expression }: Term): Expression => ({ kind: 'aggregate', fn: 'sum', of: expression });
  return tables.flatMap((table): Fit[] => {
    const amounts = amountsOf(table);
    const charges = amounts.filter((term) => !isPaid(term) && term.meaning !== 'cost' && term.meaning !== 'profit');
    const paid = amounts.find(isPaid);
    const charged = charges[0];
    if (!charged || !(isMoney(catalog, charged) && charged.meaning !== 'discount')) return [];
    if (paid) {
      const choices = isTotal(catalog, charged) ? [charged] : charges.slice(0, 3);
      return choices.map((one) => [
        remainder(table, one.expression, paid.expression),
        choices.length > 1 ? 0.68 : 0.85,
      ]);
    }
    const documents = table.date ? [] : neighbours(scope, table, false).filter(({ date }) => date !== undefined);
    const [given] = [table, ...documents].flatMap((one) => unpaidIn(scope, one) ?? []);
    if (given) return [[{ ...charged, role: 'unpaid', given }, 0.74]];
    const payments = neighbours(scope, table, true).filter((other) => vocabulary.isAbout(other, 'payment'));
    const [payment] = payments.flatMap(amountsOf);
    return payment ? [[remainder(table, summed(charged), summed(payment), 'figure'), 0.76]] : [];
  });
}

/** The units at their list price, less what they were sold for. A stored discount needs no such working out. */
export function givenAway(scope: Scope): Fit[] {
  const { catalog, tables } = scope;
  const vocabulary = vocabularyOf(catalog);
  return tables.flatMap((table): Fit[] => {
    const own = quantitiesOf(catalog, [table]).filter(({ type }) => type === 'number');
    const units = own.find(({ meaning }) => meaning === 'quantity');
    const amount = own.find((term) => term.meaning === 'amount' && !isExtra(catalog, term));
    if (!units || !amount || own.some(({ meaning }) => meaning === 'discount')) return [];
    const isListed = ({ column }: Term) => Boolean(column && vocabulary.isAbout(column, 'list price', 'list'));
    const prices = quantitiesOf(catalog, neighbours(scope, table, false)).filter(({ meaning }) => meaning === 'price');
    // An amount that is worked out from the row's own price can only fall short of one that is called a list price.
    const price = [...own, ...prices].find(isListed) ?? (amount.column ? prices[0] : undefined);
    return price ? [[remainder(table, worked('*', units.expression, price.expression), amount.expression), 0.8]] : [];
  });
}

/** Income less expenses, where every amount is above zero and a column says which of the two each row is. */
export function netResults(scope: Scope): Fit[] {
  const { catalog, tables } = scope;
  return tables.flatMap((table): Fit[] => {
    const amount = quantitiesOf(catalog, [table]).find((term) => term.meaning === 'amount' && !isExtra(catalog, term));
    if (!amount || !(Number(amount.column?.profile.min) >= 0)) return [];
    return [table, ...neighbours(scope, table, false)].flatMap((owner) =>
      owner.columns.flatMap((column): Fit[] => {
        if (column.role !== 'category' || column.profile.distinct > MOST_DIRECTIONS) return [];
        const [incoming, outgoing] = [INCOMING, OUTGOING].map((concepts): Expression | undefined => {
          const values = column.profile.frequent.map(({ value }) => value).filter((one) => isValueOf(one, concepts));
          const where: Condition[] = [{ kind: 'in', of: columnTerm(owner, column).expression, values }];
          return values.length > 0 ? { kind: 'aggregate', fn: 'sum', of: amount.expression, where } : undefined;
        });
        return incoming && outgoing ? [[remainder(table, incoming, outgoing, 'figure'), 0.82]] : [];
      }),
    );
  });
}

/** Where a date of payment is all that tells, "collected" picks the rows that have one. */
export function paidRows(scope: Scope): Fit[] {
  return scope.tables.flatMap((table): Fit[] => {
    const unpaid = unpaidIn(scope, table);
    if (unpaid?.kind !== 'empty') return [];
    const holds: Condition = { kind: 'not', of: unpaid };
    return [[{ expression: unpaid.of, type: 'flag', role: 'paid', table: table.name, holds }, 0.86]];
  });
}
