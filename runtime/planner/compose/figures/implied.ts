// The figure that a question means without naming it: "best customer", "how many hammers", "sales by month".

import type { Table } from '../../../contracts/catalog.ts';
import { isFigure } from '../../inspect.ts';
import { bucket } from '../../judge/evidence.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import { sharedCode } from '../../link/names/documents.ts';
import { wordsOf } from '../../link/names/headers.ts';
import { isExtra, isMoney, isTotal, quantitiesOf } from '../../link/notions/amounts.ts';
import { columnTerm, entityTerm, isDate } from '../../link/terms.ts';
import { routesBetween } from '../../routes.ts';
import { ROWS } from '../../rules/subsets.ts';
import type { Option } from '../chooser.ts';
import { deadEnd } from '../chooser.ts';
import { aggregateOf, countOf, figureTerm, totalOf } from '../parts.ts';
import type { Sketch, Thing } from '../sketch.ts';
import { countsDocuments, isAskedOfValue, isWordForRows, mayCountFor } from './counted.ts';

/** What a figure is wanted for: the answer to "how many", to "how much", a ranking... */
export type Purpose =
  'count' | 'amount' | 'operation' | 'average' | 'base' | 'weight' | 'rank' | 'show' | 'share' | 'change' | 'threshold';

const MOST_TABLES = 6;
const MOST_QUANTITIES = 8;
const COUNTING: Record<Purpose, number> = {
  count: 1.2,
  amount: -1.5,
  operation: -2,
  average: -0.3,
  base: -2,
  weight: -2,
  rank: 0,
  show: 0,
  share: 0.5,
  change: -0.3,
  threshold: 0,
};
const BY_STANDING = { total: 0.6, plain: 0, extra: -0.6 };
const BY_MEANING: Record<string, number> = { amount: 0.6, quantity: 0.1, cost: -0.2, price: -0.8, profit: -0.8 };

/** The tables of all that the question names, used or not. */
export function tablesNamed({ things, filters, taken }: Sketch): string[] {
  const terms = [...things, ...filters, ...taken].map(({ term }) => term.table);
  return [...new Set(terms)].filter(Boolean);
}

/** How a table lies from those that are named: how far, and whether each of its rows has one row of them. */
export function bearing(sketch: Sketch, table: string, named = tablesNamed(sketch)) {
  const routes = named.map((other) => routesBetween(sketch.linked.catalog, table, other)[0]);
  const nearest = Math.min(4, ...routes.map((route) => route?.length ?? 9));
  const isFinest = routes.every((route) => route?.every(({ many }) => !many));
  const isJoined = routes.every(Boolean);
  const trait = named.length === 0 ? 'alone' : `${isFinest ? 'finest' : 'coarser'} at ${nearest}`;
  const prior = named.length === 0 ? 0 : (isFinest ? 0 : -1.5) - 0.35 * nearest - (isJoined ? 0 : 5);
  return { prior, trait };
}

function figuresOf(sketch: Sketch, table: Table): Term[] {
  const { catalog, echoes } = sketch.linked;
  const isTelling = (term: Term) => isTotal(catalog, term) || (term.column !== undefined && echoes.has(term.column));
  const quantities = quantitiesOf(catalog, [table]).filter((term, i) => i < MOST_QUANTITIES || isTelling(term));
  const document =
    sharedCode(catalog, table) ??
    table.columns.find(({ role, profile }) => role === 'code' && profile.distinct < 0.9 * table.rows);
  return [
    countOf(entityTerm(table)),
    ...quantities.map((term) => (term.type === 'figure' ? term : aggregateOf(term.aggregate ?? 'sum', term))),
    ...(document ? [countOf(columnTerm(table, document))] : []),
  ];
}

/** Its rows are already totals, by year or by month, so that their number means little. */
export function isStatistics({ columns, key, label, rows }: Table): boolean {
  if (key.length === 1 || label.length > 0) return false;
  const times = columns.filter(({ role }) => role === 'time');
  const measures = columns.filter(({ role }) => role === 'measure');
  const tallies = measures.filter(({ aggregate, meaning }) => aggregate === 'sum' && !meaning);
  if (times.length > 0 && !times.some(isDate)) return measures.length > 0;
  return tallies.length >= 3 && times.every(({ profile }) => profile.distinct * 5 < rows);
}

function kindOf({ role, inner, meaning }: Term): string {
  return role.startsWith('count') ? role : `${role} of ${meaning ?? (inner?.column ? 'column' : 'measure')}`;
}

function optionsFor(sketch: Sketch, purpose: Purpose, named: string[], about?: Thing): Option<Term>[] {
  const { linked, hints, filters, sentence } = sketch;
  const largest = Math.max(...linked.tables.map(({ rows }) => rows));
  const near = linked.tables.map((table) => ({ table, ...bearing(sketch, table.name, named) }));
  const grouped = sketch.things
    .filter(({ term }) => term.type === 'entity' && term.role !== 'facts')
    .map(({ term }) => term.table);
  const subject = [...filters, ...sketch.contrasts.flat(), ...sketch.things].find(
    ({ term }) => term.column?.kind === 'text',
  )?.term.column;
  // "Signups by month" names a date, and counts the rows that have it.
  const namesAnEvent = sketch.things[0]?.term.type === 'date' && sketch.things[0].term.column !== undefined;
  const isTrade = sketch.things.some(({ term }) => term.role === 'trade');
  const subjectIs = subject && linked.vocabulary.conceptOf(subject);
  const asksHowOften = sentence.phrases.some((phrase) => phrase.kind === 'notion' && phrase.notion === 'frequency');
  const saysRows = sentence.words.some((word) => ROWS.test(word));
  const isOfValue = isAskedOfValue(sketch);
  return near
    .sort((a, b) => b.prior - a.prior)
    .slice(0, MOST_TABLES)
    .flatMap(({ table, prior, trait }) => {
      const figures = figuresOf(sketch, table);
      const held = ['amount', 'quantity']
        .filter((meaning) => figures.some((term) => term.meaning === meaning))
        .join('+');
      const isItself = purpose !== 'count' && grouped.includes(table.name) && about?.term.table !== table.name;
      const isOfTotals = isStatistics(table);
      const isNamedByLabel = filters.some(
        ({ term }) =>
          term.table === table.name && term.column?.role === 'label' && term.column.profile.distinct >= table.rows,
      );
      const meansDocuments = !saysRows && countsDocuments(sketch, table);
      return figures.map((figure, i): Option<Term> => {
        const kind = kindOf(figure);
        const counts = kind.startsWith('count');
        const { column } = figure.inner ?? figure;
        const isEchoed = column !== undefined && linked.echoes.has(column);
        const isFirst = figures.findIndex((other) => kindOf(other) === kind) === i;
        const isDwarfed = figures.some(
          (other) =>
            kindOf(other) === kind && Number(other.inner?.column?.profile.max) > 2 * Number(column?.profile.max),
        );
        const concept = column && linked.vocabulary.conceptOf(column);
        const traits = [
          `${purpose} ${kind}`,
          `${purpose} ${kind} among ${held}`,
          `${counts} ${trait}`,
          `${purpose} ${kind} for ${subjectIs}`,
        ];
        traits.push(
          `first ${isFirst} dwarfed ${isDwarfed}`,
          `${kind} size ${bucket(table.rows / largest, [0.05, 0.3, 0.99])}`,
          `${kind} opening ${sentence.opening}`,
        );
        traits.push(
          ...hints.map((hint) => `${kind} with ${hint}`),
          ...(concept ? hints.map((hint) => `${concept} with ${hint}`) : []),
        );
        const standing = isTotal(linked.catalog, figure.inner ?? figure)
          ? 'total'
          : isExtra(linked.catalog, figure.inner ?? figure)
            ? 'extra'
            : 'plain';
        if (standing !== 'plain') traits.push(`${standing} column`);
        if (isOfTotals) traits.push(`${counts} of statistics`);
        if (asksHowOften) traits.push(`${kind} how often`);
        const isOnceEach = counts && asksHowOften && isNamedByLabel;
        if (isOnceEach) traits.push('how often a name is listed');
        if (isEchoed) traits.push('echoed');
        if (meansDocuments) traits.push(`${kind} where documents are meant`);
        const isOfMoney = isMoney(linked.catalog, figure.inner ?? figure);
        if (isOfValue) traits.push(`${purpose} of a value as ${counts ? 'count' : isOfMoney ? 'money' : 'goods'}`);
        if (isTrade) traits.push(`${purpose} ${kind} of a trade`);
        if (namesAnEvent) traits.push(`${purpose} ${counts} of an event`);
        if (isItself) traits.push(`${counts} of what is named`);
        if (about)
          traits.push(
            `${kind} in its table ${about.term.table === table.name}`,
            `${purpose} ${kind} ${about.context[0]}`,
          );
        const own = counts
          ? COUNTING[purpose] +
            (namesAnEvent ? 1 : 0) -
            (isTrade && held.includes('amount') && purpose !== 'count' ? 1.5 : 0) -
            ((kind === 'count') === meansDocuments ? (meansDocuments ? 2.5 : 1) : 0)
          : (BY_MEANING[figure.meaning ?? ''] ?? -0.6);
        const fits =
          own -
          (isOnceEach ? 4 : 0) -
          (meansDocuments && purpose === 'count' && !counts ? 1.5 : 0) -
          (isOfValue && isOfMoney ? 1.5 : 0) +
          (isEchoed ? 0 : BY_STANDING[standing]) +
          (counts && asksHowOften ? 1 : 0) -
          (counts && isOfTotals ? 2 : 0) +
          (isEchoed ? 0.8 : 0) -
          (isFirst ? 0 : 0.3) -
          (isDwarfed ? 0.8 : 0) -
          (isItself && counts ? 2.5 : 0) +
          (0.5 * table.rows) / largest;
        return { label: `${table.name} ${i}`, value: figure, prior: prior + fits, traits };
      });
    });
}

function previousFigure({ previous, linked }: Sketch): Option<Term>[] {
  const earlier = [...(previous?.select ?? []), ...(previous?.order.map(({ by }) => by) ?? [])];
  let figure = earlier.find((expression) => isFigure(linked.catalog, expression));
  if (figure?.kind === 'share') figure = figure.of;
  if (!figure || !previous) return [];
  const of = figure.kind === 'aggregate' ? figure.of : figure;
  const inner: Term = {
    expression: of,
    type: of.kind === 'entity' ? 'entity' : 'number',
    role: 'previous',
    table: previous.from,
  };
  return [{ label: 'previous', value: figureTerm(figure, 'previous', inner), prior: 2.5, traits: ['previous'] }];
}

/** `about` is a thing that stands for the figure without being it, as "sold" does. */
export function impliedFigure(sketch: Sketch, purpose: Purpose, at: number, about?: Thing): Term {
  const named = tablesNamed(sketch);
  const key = `implied ${purpose} ${named} ${sketch.hints} ${about?.start} ${sketch.things.map(({ start, term }) => start + term.role)} ${sketch.filters.map(({ start }) => start)}`;
  let options = [
    ...sketch.linked.remembered(key, () => optionsFor(sketch, purpose, named, about)),
    ...previousFigure(sketch),
  ];
  if (about?.term.type === 'entity' && about.term.role !== 'trade')
    options = options.filter(({ value }) => !value.role.startsWith('count') || mayCountFor(sketch, value, about));
  if (purpose === 'operation') options = options.filter(({ value }) => value.inner?.type === 'number');
  if (purpose === 'weight')
    options = options.filter(
      ({ value }) => value.role === 'sum' && value.meaning !== 'amount' && value.meaning !== 'profit',
    );
  if (purpose === 'base')
    options = options.filter(
      ({ value: { inner } }) => inner?.type === 'number' && isMoney(sketch.linked.catalog, inner),
    );
  return sketch.chooser.pick('implied figure', `${purpose} ${at}`, options) ?? deadEnd();
}

/** "Accidents" only loosely names a column of a few types of accident: counted, it is more likely the rows. */
export function isKindOf({ term, isLoose }: Thing): boolean {
  return Boolean(isLoose && term.role === 'category' && term.column && hasSignal(wordsOf(term.column.name), 'kind'));
}

/** A thing as the figure of a group: a price is averaged, kilos are added, customers are counted. */
export function figureFrom(sketch: Sketch, thing: Thing, purpose: Purpose): Term {
  const { term, start, context } = thing;
  if (term.type === 'figure') return term;
  const traits = [
    `${purpose} ${term.role}`,
    `usually ${term.aggregate}`,
    `means ${term.meaning}`,
    `${purpose} ${context[0]}`,
    `asked ${thing.asked}`,
  ];
  if (term.type === 'number') {
    return totalOf(term, sketch.chooser.choose('figure of a number', start, { usual: 0, unusual: -3 }, traits));
  }
  if (term.role === 'trade' || (term.type === 'date' && !term.column))
    return impliedFigure(sketch, purpose, start, thing);
  const isOfRows = isKindOf(thing) || isWordForRows(sketch, thing);
  const ways = { count: 0, implied: isOfRows ? 0.5 : -2 };
  const way = sketch.chooser.choose(`figure of ${term.type}`, start, ways, [...traits, `kind of ${isOfRows}`]);
  return way === 'count' ? countOf(term) : impliedFigure(sketch, purpose, start, thing);
}
