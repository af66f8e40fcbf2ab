// Everyday words that name no column, but that a catalog can give a sense to: "revenue", "who", "late", "cheapest".
import type { Catalog, Column, Meaning, Table } from '../../../contracts/catalog.ts';
import { topicOf } from '../../lexicon/concepts.ts';
import type { Notion, Phrase } from '../../lexicon/phrases.ts';
import type { Elapsed } from '../../plan.ts';
import { hopsFrom } from '../../routes.ts';
import { isSeason } from '../../time/columns.ts';
import type { CueMention, Found, Term, ThingMention } from '../mention.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import type { Sentence } from '../sentence.ts';
import { summaryLinks } from '../summaries.ts';
import { entityTerm, isDate, SOME_DATE, timeTerm } from '../terms.ts';
import { balances, collected, meaning, signed, unitPrices, units } from './amounts.ts';
import { chargeLinks } from './charges.ts';
import { isOneDocument, isSaidOfUs, isTakings, isWayOfPaying, namesReceipts } from './misnomers.ts';
import { givenAway, netResults, owed, paidRows } from './remainders.ts';
import { columnsOf, type Fit, type Scope } from './scope.ts';
import { ages, durations, isRecorded, punctuality, tenures, unended } from './timing.ts';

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
const PLACES = ['location', 'city', 'country', 'address', 'region', 'province', 'district', 'store', 'hometown'];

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

const SOLD: (Meaning | undefined)[] = ['amount', 'price', 'quantity'];
const someDate = (role: string): Term => ({ expression: SOME_DATE, type: 'date', role, table: '' });

/** A list of goods has prices too, but their sales are in the table that points to it. */
function trades(scope: Scope): Fit[] {
  const isPriced = ({ columns }: Table) => columns.some((column) => SOLD.includes(column.meaning));
  const isSoldElsewhere = ({ name, label }: Table) =>
    label.length > 0 &&
    hopsFrom(scope.catalog, name).some(
      ({ many, to }) => many && scope.tables.some((table) => table.name === to.table && isPriced(table)),
    );
  const fits = factTables(scope, (table) => isPriced(table) && !isSoldElsewhere(table));
  return fits.map(([term, fit]) => [{ ...term, role: 'trade' }, fit]);
}

const SENSES: Record<Notion, (scope: Scope) => Fit[]> = {
  money: (scope) => meaning(scope, { amount: 0.85, cost: 0.6, price: 0.5, profit: 0.45 }, ['debit', 'expense']),
  spending: (scope) => meaning(scope, { amount: 0.75, cost: 0.78, price: 0.45 }, ['credit', 'revenue']),
  outgoings: (scope) => [...signed(scope, '<', ['amount'], 'size'), ...signed(scope, '<', ['amount'], 'rows')],
  incomings: (scope) => [...signed(scope, '>', ['amount'], 'size'), ...signed(scope, '>', ['amount'], 'rows')],
  refunds: (scope) => signed(scope, '<', ['quantity', 'amount'], 'rows'),
  balance: balances,
  owed,
  netResult: netResults,
  givenAway,
  ongoing: unended,
  units,
  unitPrice: unitPrices,
  collected: (scope) => [...collected(scope), ...paidRows(scope)],
  ticket: (scope) => meaning(scope, { amount: 0.7 }).map(([term, fit]) => [{ ...term, role: 'ticket' }, fit]),
  averageTicket: (scope) =>
    meaning(scope, { amount: 0.85 }).map(([term, fit]) => [{ ...term, role: 'ticket', aggregate: 'avg' }, fit]),
  trade: trades,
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
  tenure: tenures,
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
  const taken: Column[] = [];
  return phrase.scales.flatMap(({ concept, sign }, rank) => {
    // A price per kilo is no weight, and a rate per hour no length of time.
    const isMiscast = (column: Column) =>
      topicOf(concept) !== 'money' && vocabulary.isAbout(column, 'price', 'cost', 'fee');
    const isIt = (column: Column) =>
      column.role !== 'reference' &&
      !taken.includes(column) &&
      !isMiscast(column) &&
      (vocabulary.isAbout(column, concept) || column.meaning === concept);
    let terms = columnsOf(scope, isIt).filter(({ type }) => type === 'number' || type === 'date');
    taken.push(...terms.flatMap(({ column }) => column ?? []));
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

/** In "average hours to close a ticket" the hours are a length of time, not a grouping. */
function isLengthOfTime(sentence: Sentence, { start, end }: Phrase): boolean {
  if (!sentence.words[end - 1]?.endsWith('s') || ['by', 'each'].includes(sentence.lead(start))) return false;
  const isFollowed = (cue: string, from: number) =>
    sentence.phrases.some((phrase) => phrase.kind === 'cue' && phrase.cue === cue && phrase.start >= from);
  const isSpanned = isFollowed('between', end) || ['from', 'to'].includes(sentence.marks[end] ?? '');
  return isSpanned || isFollowed('avg', 0) || isFollowed('median', 0);
}

function fitsOf(phrase: Phrase, scope: Scope, sentence: Sentence): Fit[] {
  if (phrase.kind === 'notion') return SENSES[phrase.notion](scope);
  if (phrase.kind !== 'grain') return [];
  if (!isRecorded(phrase.unit, scope)) return [];
  const time: Fit = [timeTerm(phrase.unit, phrase.rhythm ? 'rhythm' : 'grain'), 0.9];
  if (phrase.unit !== scope.unit || phrase.rhythm) return [time];
  return [time, ...durations(scope, isLengthOfTime(sentence, phrase) ? 0.85 : 0.62)];
}

export function notionLinks(
  sentence: Sentence,
  catalog: Catalog,
  tables: Table[],
  today: string,
): Found<ThingMention | CueMention>[] {
  const scope: Scope = { catalog, tables, today, unit: unitAskedIn(sentence) };
  const isDated = tables.some(({ columns }) =>
    columns.some((column) => column.role === 'time' || isDate(column) || isSeason(column)),
  );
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
    if (isRelative || isPerson || (name === 'money' && isWayOfPaying(sentence, phrase, scope))) return [];
    const degree = name === 'bestSeller' ? 'most' : undefined;
    const doubt =
      (name === 'money' || name === 'ticket') &&
      (isOneDocument(sentence, phrase) || namesReceipts(sentence, phrase, scope))
        ? 0.3
        : 0;
    const isOurOutlay = name === 'spending' && isSaidOfUs(sentence, phrase);
    const fits = fitsOf(phrase, scope, sentence).filter(([term]) => !(isOurOutlay && isTakings(scope, term)));
    return fits.map(([term, strength]) => ({
      mention: { kind: 'thing', start: phrase.start, end: phrase.end, term, degree },
      source: name === 'grain' ? 'grain' : 'notion',
      strength: strength - doubt,
      traits: [`${name} as ${term.meaning ?? term.role}`, `${name} after ${sentence.lead(phrase.start)}`],
    }));
  });
  return [
    ...links.filter(({ mention }) => isDated || mention.term.table !== ''),
    ...summaryLinks(sentence),
    ...chargeLinks(sentence, scope),
  ];
}
