// Everyday words that name no column, but that a catalog can give a sense to: "revenue", "who", "late", "cheapest".
import type { Catalog, Column, Meaning, Table } from '../../contracts/catalog.ts';
import { topicOf } from '../lexicon/concepts.ts';
import type { Notion, Phrase } from '../lexicon/phrases.ts';
import type { Condition, Cycle, Elapsed, Expression, Grain } from '../plan.ts';
import type { Found, Term, ThingMention } from './mention.ts';
import type { Sentence } from './sentence.ts';
import { columnTerm, entityTerm, fieldOf, isDate, measureTerm, SOME_DATE, timeTerm } from './terms.ts';
import { vocabularyOf } from './vocabulary.ts';

/** A term, and how well a notion fits it. */
type Fit = [Term, number];

interface Scope {
  catalog: Catalog;
  /** The tables that the question may be about. */
  tables: Table[];
  today: string;
  /** The unit of time that the question asks in. */
  unit: Elapsed['unit'];
}

/** A name that has one of these is of something that a person has, such as an office or a phone. */
const BELONGINGS = [
  'category',
  'type',
  'status',
  'level',
  'role',
  'group',
  'segment',
  'phone',
  'email',
  'sex',
  'comment',
];
/** Amounts that go with a main one, and are seldom meant by "money" alone. */
const EXTRAS = [
  'overtime',
  'tax',
  'withholding',
  'discount',
  'tip',
  'bonus',
  'commission',
  'surcharge',
  'social security',
  'deposit',
  'budget',
  'goal',
];
const PLACES = ['location', 'city', 'country', 'address', 'region', 'province', 'district', 'store', 'hometown'];

function columnsOf({ tables }: Scope, test: (column: Column, table: Table) => boolean): Term[] {
  return tables.flatMap((table) =>
    table.columns.filter((column) => test(column, table)).map((column) => columnTerm(table, column)),
  );
}

/** The measures and numeric columns of some tables. */
export function quantitiesOf(catalog: Catalog, tables: Table[]): Term[] {
  return tables.flatMap((table) => [
    ...catalog.measures.filter((measure) => measure.table === table.name).map(measureTerm),
    ...table.columns.filter(({ role }) => role === 'measure').map((column) => columnTerm(table, column)),
  ]);
}

/** `unlike` are concepts that tell against a column, as "debit" does against its being revenue. */
function meaning(scope: Scope, fits: Partial<Record<Meaning, number>>, unlike: string[] = []): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  return quantitiesOf(scope.catalog, scope.tables).flatMap((term): Fit[] => {
    const fit = term.meaning && fits[term.meaning];
    if (!fit) return [];
    if (!term.column) return [[term, fit + 0.03]];
    return [[term, vocabulary.isAbout(term.column, ...EXTRAS, ...unlike) ? fit - 0.12 : fit]];
  });
}

function factTables(scope: Scope, test: (table: Table) => boolean): Fit[] {
  return scope.tables
    .filter(test)
    .map((table) => [entityTerm(table), table.label.length === 0 || table.date ? 0.75 : 0.6]);
}

function people(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const isPerson = (column: Column) =>
    (column.meaning === 'person' || vocabulary.touches(column, 'people')) &&
    !vocabulary.isAbout(column, ...BELONGINGS, ...PLACES, 'centre');
  const named = scope.tables.filter(({ label }) => label.length > 0);
  return [
    ...named.map((table): Fit => {
      const isOfPeople =
        vocabulary.touches(table, 'people') ||
        table.columns.some((column) => table.label.includes(column.name) && isPerson(column));
      return [entityTerm(table), isOfPeople ? 0.8 : 0.6];
    }),
    ...columnsOf(
      scope,
      (column, table) => column.kind === 'text' && isPerson(column) && !table.label.includes(column.name),
    ).map((term): Fit => [term, 0.78]),
  ];
}

/** Pairs of one table's dates, the one that tends to come first first. */
function datePairs({ tables }: Scope): [Table, Column, Column][] {
  return tables.flatMap((table) => {
    const dates = table.columns.filter(isDate).slice(0, 4);
    return dates.flatMap((first, i) =>
      dates.slice(i + 1).map((second): [Table, Column, Column] => [table, first, second]),
    );
  });
}

function elapsedTerm(table: Table, expression: Elapsed, role: string): Term {
  return { expression, type: 'number', role, table: table.name, aggregate: 'avg' };
}

function durations(scope: Scope, strength: number): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  return datePairs(scope).flatMap(([table, first, second]): Fit[] => {
    if (vocabulary.isAbout(first, 'birth')) return [];
    const elapsed: Elapsed = {
      kind: 'elapsed',
      unit: scope.unit,
      from: fieldOf(table, first),
      to: fieldOf(table, second),
    };
    const isPlanned = [first, second].some((column) => vocabulary.isAbout(column, 'due'));
    return [[elapsedTerm(table, elapsed, 'duration'), strength - (isPlanned ? 0.15 : 0)]];
  });
}

/** A date against the one that it was due by. */
function punctuality(scope: Scope, op: '>' | '<='): Fit[] {
  const isDue = (column: Column) => vocabularyOf(scope.catalog).isAbout(column, 'due');
  return datePairs(scope).flatMap(([table, first, second]): Fit[] => {
    const [due, actual] = isDue(first) ? [first, second] : [second, first];
    if (!isDue(due) || isDue(actual) || actual.name === table.date) return [];
    const holds: Condition = { kind: 'compare', op, left: fieldOf(table, actual), right: fieldOf(table, due) };
    const delay = elapsedTerm(table, { kind: 'elapsed', unit: scope.unit, from: holds.right, to: holds.left }, 'delay');
    const flag: Fit = [{ expression: holds.left, type: 'flag', role: 'punctuality', table: table.name, holds }, 0.85];
    return op === '>' ? [flag, [delay, 0.7]] : [flag];
  });
}

function ages(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const stated = columnsOf(scope, (column) => vocabulary.isAbout(column, 'age')).map((term): Fit => [term, 0.8]);
  const fromBirth = scope.tables.flatMap((table) =>
    table.columns
      .filter((column) => isDate(column) && vocabulary.isAbout(column, 'birth'))
      .map((column): Fit => {
        const to = { kind: 'literal', value: scope.today } as const;
        return [elapsedTerm(table, { kind: 'elapsed', unit: 'year', from: fieldOf(table, column), to }, 'age'), 0.7];
      }),
  );
  return [...stated, ...fromBirth];
}

/** In a column of both signs, money that goes out or goods that come back are the rows below zero. */
function signed(scope: Scope, op: '<' | '>', meanings: Meaning[], as: 'rows' | 'size'): Fit[] {
  const isSigned = ({ meaning, profile }: Column) =>
    meanings.includes(meaning as Meaning) && Number(profile.min) < 0 && Number(profile.max) > 0;
  return columnsOf(scope, isSigned).map((term): Fit => {
    const zero = { kind: 'literal', value: 0 } as const;
    const holds: Condition = { kind: 'compare', op, left: term.expression, right: zero };
    if (as === 'rows')
      return [{ expression: term.expression, type: 'flag', role: 'sign', table: term.table, holds }, 0.8];
    const expression: Expression =
      op === '<' ? { kind: 'arithmetic', op: '-', left: zero, right: term.expression } : term.expression;
    return [
      {
        expression,
        type: 'number',
        role: 'signed',
        table: term.table,
        meaning: term.meaning,
        aggregate: 'sum',
        given: holds,
      },
      0.88,
    ];
  });
}

function balances(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const side = (concept: string) =>
    columnsOf(scope, (column) => column.role === 'measure' && vocabulary.isAbout(column, concept))[0];
  const [debit, credit] = [side('debit'), side('credit')];
  if (!debit || credit?.table !== debit.table) return [];
  const expression: Expression = { kind: 'arithmetic', op: '-', left: debit.expression, right: credit.expression };
  return [[{ expression, type: 'number', role: 'balance', table: debit.table, aggregate: 'sum' }, 0.85]];
}

/** What is still going on has no date of ending yet. */
function unended(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const isEnd = (column: Column) =>
    isDate(column) && column.profile.nulls > 0 && vocabulary.isAbout(column, ...ENDINGS);
  return columnsOf(scope, isEnd).map(({ expression, table }) => [
    { expression, type: 'flag', role: 'unended', table, holds: { kind: 'empty', of: expression } },
    0.76,
  ]);
}

const ENDINGS = [
  'end',
  'close',
  'churn',
  'resolve',
  'delivery',
  'discharge',
  'cancel',
  'payment',
  'return',
  'complete',
  'receive',
];
const SOLD: (Meaning | undefined)[] = ['amount', 'price', 'quantity'];
const someDate = (role: string): Term => ({ expression: SOME_DATE, type: 'date', role, table: '' });

const SENSES: Record<Notion, (scope: Scope) => Fit[]> = {
  money: (scope) => meaning(scope, { amount: 0.85, cost: 0.6, price: 0.5, profit: 0.45 }, ['debit', 'expense']),
  spending: (scope) => meaning(scope, { amount: 0.75, cost: 0.78, price: 0.45 }, ['credit', 'revenue']),
  outgoings: (scope) => [...signed(scope, '<', ['amount'], 'size'), ...signed(scope, '<', ['amount'], 'rows')],
  incomings: (scope) => [...signed(scope, '>', ['amount'], 'size'), ...signed(scope, '>', ['amount'], 'rows')],
  refunds: (scope) => signed(scope, '<', ['quantity', 'amount'], 'rows'),
  balance: balances,
  ongoing: unended,
  units: (scope) => meaning(scope, { quantity: 0.85 }),
  ticket: (scope) => meaning(scope, { amount: 0.7 }).map(([term, fit]) => [{ ...term, role: 'ticket' }, fit]),
  averageTicket: (scope) =>
    meaning(scope, { amount: 0.85 }).map(([term, fit]) => [{ ...term, role: 'ticket', aggregate: 'avg' }, fit]),
  trade: (scope) =>
    factTables(scope, ({ columns }) => columns.some((column) => SOLD.includes(column.meaning))).map(([term, fit]) => [
      { ...term, role: 'trade' },
      fit,
    ]),
  bestSeller: (scope) => meaning(scope, { quantity: 0.9, amount: 0.7 }),
  rows: (scope) => factTables(scope, () => true),
  frequency: () => [],
  single: () => [],
  several: () => [],
  who: people,
  when: () => [[someDate('when'), 0.8]],
  where: (scope) =>
    columnsOf(scope, (column) => column.kind === 'text' && vocabularyOf(scope.catalog).isAbout(column, ...PLACES)).map(
      (term) => [term, 0.65],
    ),
  duration: (scope) => [
    ...durations(scope, 0.75),
    ...columnsOf(
      scope,
      (column) =>
        column.role === 'measure' &&
        vocabularyOf(scope.catalog).isAbout(
          column,
          'duration',
          'minute',
          'hour',
          'second',
          'millisecond',
          'night',
          'length',
        ),
    ).map((term): Fit => [term, 0.72]),
  ],
  late: (scope) => punctuality(scope, '>'),
  punctual: (scope) => punctuality(scope, '<='),
  age: ages,
  name: (scope) =>
    columnsOf(scope, (column, table) => table.label.length === 1 && table.label[0] === column.name).map((term) => [
      term,
      0.74,
    ]),
  id: (scope) =>
    columnsOf(scope, (column, table) => table.key.length === 1 && table.key[0] === column.name).map((term) => [
      term,
      0.74,
    ]),
  fullName: ({ tables }) => tables.filter(({ label }) => label.length > 1).map((table) => [entityTerm(table), 0.95]),
};

function qualityLinks(phrase: Phrase & { kind: 'quality' }, scope: Scope): Found<ThingMention>[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const { start, end, degree } = phrase;
  return phrase.scales.flatMap(({ concept, sign }, rank) => {
    // A price per kilo is no weight, and a rate per hour no length of time.
    const isMiscast = (column: Column) =>
      topicOf(concept) !== 'money' && vocabulary.isAbout(column, 'price', 'cost', 'fee');
    const isIt = (column: Column) =>
      column.role !== 'reference' &&
      !isMiscast(column) &&
      (vocabulary.isAbout(column, concept) || column.meaning === concept);
    let terms = columnsOf(scope, isIt).filter(({ type }) => type === 'number' || type === 'date');
    if (concept === 'date') terms = [someDate('recency')];
    if (concept === 'duration') terms.push(...durations(scope, 1).flatMap(([term, fit]) => (fit === 1 ? [term] : [])));
    return terms.map((term) => ({
      mention: { kind: 'thing' as const, start, end, term, sign, degree },
      source: 'quality',
      strength: 0.85 - 0.03 * rank,
      traits: [`${concept} ${degree ?? 'plain'}`],
    }));
  });
}

function unitAskedIn({ words, phrases }: Sentence): Elapsed['unit'] {
  if (words.some((word) => word.startsWith('minut'))) return 'minute';
  return phrases.some((phrase) => phrase.kind === 'grain' && phrase.unit === 'hour') ? 'hour' : 'day';
}

/** A year holds no months, and a date no hours. */
function isRecorded(unit: Grain | Cycle, scope: Scope): boolean {
  const times = columnsOf(scope, (column) => column.role === 'time' || isDate(column)).map(({ column }) => column);
  if (unit === 'hour') return times.some((column) => column?.kind !== 'date' && column?.meaning !== 'year');
  return unit === 'year' || times.some((column) => column?.meaning !== 'year');
}

function fitsOf(phrase: Phrase, scope: Scope): Fit[] {
  if (phrase.kind === 'notion') return SENSES[phrase.notion](scope);
  if (phrase.kind !== 'grain') return [];
  if (!isRecorded(phrase.unit, scope)) return [];
  const time: Fit = [timeTerm(phrase.unit, phrase.rhythm ? 'rhythm' : 'grain'), 0.9];
  return phrase.unit === scope.unit && !phrase.rhythm ? [time, ...durations(scope, 0.62)] : [time];
}

export function notionLinks(
  sentence: Sentence,
  catalog: Catalog,
  tables: Table[],
  today: string,
): Found<ThingMention>[] {
  const scope: Scope = { catalog, tables, today, unit: unitAskedIn(sentence) };
  const isDated = tables.some(({ columns }) => columns.some((column) => column.role === 'time' || isDate(column)));
  const links = sentence.phrases.flatMap((phrase): Found<ThingMention>[] => {
    if (phrase.kind === 'quality') return qualityLinks(phrase, scope);
    const name = phrase.kind === 'notion' ? phrase.notion : 'grain';
    // After a noun, "who" and "where" do not ask.
    const isRelative =
      /^(?:who|whom|where|when|donde|cuando|quien|quienes)$/.test(sentence.tokens[phrase.start]?.text ?? '') &&
      sentence.lead(phrase.start) === 'word' &&
      sentence.opening !== name;
    // A "vendedor" is a person, not a sale.
    const isPerson =
      name === 'trade' &&
      (/dor(?:as?|es)?$/.test(sentence.words[phrase.start] ?? '') ||
        (['by', 'each'].includes(sentence.lead(phrase.start)) && /^seller/.test(sentence.words[phrase.start] ?? '')));
    if (isRelative || isPerson) return [];
    const degree = name === 'bestSeller' ? 'most' : undefined;
    return fitsOf(phrase, scope).map(([term, strength]) => ({
      mention: { kind: 'thing', start: phrase.start, end: phrase.end, term, degree },
      source: name === 'grain' ? 'grain' : 'notion',
      strength,
      traits: [`${name} as ${term.meaning ?? term.role}`, `${name} after ${sentence.lead(phrase.start)}`],
    }));
  });
  return links.filter(({ mention }) => isDated || mention.term.table !== '');
}
