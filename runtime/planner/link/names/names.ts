// Mentions of tables, columns and measures by their names.

import type { Catalog, Column } from '../../../contracts/catalog.ts';
import { conceptsOf, topicsOf } from '../../lexicon/concepts.ts';
import { isLight } from '../../lexicon/phrases.ts';
import { hopsFrom, isAmbiguous } from '../../routes.ts';
import type { Found, Term, ThingMention } from '../mention.ts';
import type { Sentence } from '../sentence.ts';
import { columnTerm, entityTerm, measureTerm } from '../terms.ts';
import { unitAt } from '../units.ts';
import { womenOnly } from '../values/gender.ts';
import { wholeTerm } from './bands.ts';
import { wordsOf } from './headers.ts';
import type { NameMatch } from './matches.ts';
import {
  codeOfDated,
  documentOf,
  holdsCases,
  isOfFigures,
  lacksParts,
  nameBeside,
  namedTwinOf,
  namesRows,
} from './rows.ts';
import { LIKENESS } from './senses.ts';
import { countsCases, isDocumentForDate, isFarFetched, isIdleCode, isPartOfCase, mayMeanRows } from './unmeant.ts';
import { type Name, type Target, vocabularyOf } from './vocabulary.ts';

const LEAST_COVERAGE = 0.12;

export function tenths(share: number): string {
  return (Math.round(share * 4) / 4).toFixed(2);
}

/** A column that points to another table also names that table's rows, as reached by it: "the manager", "the origin". */
function termsOf(target: Target, catalog: Catalog): Term[] {
  if (target.kind === 'table') {
    // "Sales" and "sold" name a table of sales, but as often mean its money or its units.
    const isTrade = target.table.label.length === 0 && vocabularyOf(catalog).isAbout(target.table, 'sale');
    return [{ ...entityTerm(target.table), ...(isTrade && { role: 'trade' }) }];
  }
  if (target.kind === 'measure') return [measureTerm(target.measure)];
  if (target.kind === 'whole') return [wholeTerm(target.table, target.parts)];
  if (target.kind === 'sort' && target.column.role === 'label') return [entityTerm(target.table)];
  const pointed = hopsFrom(catalog, target.table.name)
    .filter(({ many, from }) => !many && from.columns.length === 1 && from.columns[0] === target.column.name)
    .flatMap((hop) => {
      const table = vocabularyOf(catalog).table(hop.to.table);
      return table && (table.label.length > 0 || isAmbiguous(catalog, hop))
        ? [{ ...entityTerm(table, isAmbiguous(catalog, hop) ? hop : undefined), role: 'pointed' }]
        : [];
    });
  return target.kind === 'doing' ? pointed : [columnTerm(target.table, target.column), ...pointed];
}

/** With the column that says in words what a code does, where its header does not have the code's word. */
function withNames(target: Target, catalog: Catalog): Term[] {
  const vocabulary = vocabularyOf(catalog);
  const lacksTwin = target.kind === 'column' && !namedTwinOf(target.table, target.column, vocabulary);
  const beside = lacksTwin && nameBeside(target.table, target.column, vocabulary);
  return [...termsOf(target, catalog), ...(beside ? [columnTerm(target.table, beside)] : [])];
}

/** An "Estado" or a "State" that holds "paid" and "pending" is no place. */
function holdsStatuses(column: Column, catalog: Catalog): boolean {
  if (!vocabularyOf(catalog).isAbout(column, 'status')) return false;
  const isStatus = (word: string) => [...topicsOf(word, 'es'), ...topicsOf(word, 'en')].includes('states');
  const { frequent } = column.profile;
  return 2 * frequent.filter(({ value }) => wordsOf(String(value)).some(isStatus)).length > frequent.length;
}

/** Which part of a name some words say. Its head is its last telling word in English, and its first in Spanish. */
function partSaid({ name, mask, coverage }: NameMatch) {
  const telling = name.weights.flatMap((weight, i) => (weight === 1 ? [i] : []));
  if (coverage === 1) return 'all';
  if (telling.every((i) => mask & (1 << i))) return 'all that tells';
  const isSpanish = name.words.some((word) => conceptsOf([word], 'es').length > conceptsOf([word], 'en').length);
  const isFlag = name.target.kind === 'column' && name.target.column.role === 'flag';
  const head = isSpanish && !isFlag ? telling[0] : telling.at(-1);
  return head !== undefined && mask & (1 << head) ? 'its head' : 'a modifier';
}

const isAlias = ({ target }: Name) => target.kind === 'sort' || target.kind === 'doing';
const wordsSaid = ({ words }: Name, mask: number) => words.filter((_, i) => mask & (1 << i));

/** "The number of invoices" counts them, and is neither `InvoiceNo` nor the `Number` of a street. */
function asksCount({ start, end, name: { target } }: NameMatch, { words, marks }: Sentence): boolean {
  const isFigure = target.kind !== 'column' || target.column.role === 'measure';
  const opens = ['number', 'numero'].includes(words[start] ?? '') && marks[start + 1] === 'of';
  const counted = end > start + 2 ? words[end - 1] : words[start + 2];
  return !isFigure && opens && marks[start + 2] !== 'article' && /[^su]s$/.test(counted ?? '');
}

/** Whether the words fit the name, but the column cannot be what they speak of. */
function isRuledOut(match: NameMatch, sentence: Sentence, catalog: Catalog): boolean {
  const { start, end, name, how, coverage } = match;
  const isSmallWord = end - start === 1 && sentence.marks[start] !== undefined;
  if (
    coverage < LEAST_COVERAGE ||
    (isSmallWord && (!name.words.includes(sentence.words[start] ?? '') || coverage < 0.75))
  )
    return true;
  if (end - start === 1 && ['no', 'n'].includes(sentence.words[start] ?? '') && coverage < 1) return true;
  if (isFarFetched(match, partSaid(match) === 'a modifier', sentence)) return true;
  if (isAlias(name) && LIKENESS[how] < LIKENESS.inflected) return true;
  const column = name.target.kind === 'column' ? name.target.column : undefined;
  // A date may stand for a time, but not for an hour that it does not hold.
  const lacksHours = column?.kind === 'date' && unitAt(sentence, start) === 'hour';
  if (how === 'kin' && (partSaid(match) === 'a modifier' || lacksHours)) return true;
  const isNoPlace = column && how !== 'same' && isPlaceAt(sentence, start) && holdsStatuses(column, catalog);
  return isNoPlace || asksCount(match, sentence) || isDocumentForDate(match, sentence, vocabularyOf(catalog));
}

function isPlaceAt({ words, lang }: Sentence, at: number): boolean {
  const topics = topicsOf(words[at] ?? '', lang);
  return topics.length > 0 && topics.every((one) => one === 'places');
}

/** Of many figures with long names, people say just the word that tells one from the others. */
function tellsApart({ name, mask, how, coverage }: NameMatch): boolean {
  const { target } = name;
  if (target.kind !== 'column' || target.column.role !== 'measure' || coverage === 1 || how === 'kin') return false;
  const others = target.table.columns.filter((column) => column !== target.column).flatMap((one) => wordsOf(one.name));
  return name.words.some((word, i) => mask & (1 << i) && name.weights[i] === 1 && !others.includes(word));
}

/** In a table of licences, "licences" is no more those granted than those revoked. It may well be their total. */
function isOnlyShared(
  { name: { target, weights, shared }, mask, coverageInAll }: NameMatch,
  catalog: Catalog,
): boolean {
  if (target.kind !== 'column' || coverageInAll === 1 || vocabularyOf(catalog).isAbout(target.column, 'total'))
    return false;
  return weights.includes(1) && (mask & ~shared) === 0;
}

/** What speaks for or against a link besides how much of the name is said, each with its effect on the strength. */
function remarksOn(
  match: NameMatch,
  term: Term,
  terms: Term[],
  saysCode: boolean,
  catalog: Catalog,
): [string, number][] {
  const { name, mask } = match;
  const { column } = term;
  const isShownByName = terms.some(({ role }) => role === 'pointed') && term.role === 'reference';
  const hasTwin =
    column &&
    !saysCode &&
    [namedTwinOf, nameBeside].some((twinOf) => twinOf(name.target.table, column, vocabularyOf(catalog)));
  const remarks: [string, number, unknown][] = [
    ['echo', 0.7, (mask & ~name.echo) === 0],
    ['only the word of its table', 0.8, isOnlyShared(match, catalog)],
    [`by its ${name.target.kind}`, 0.88, isAlias(name)],
    ['a figure has its word', 0.82, name.target.kind === 'table' && isOfFigures(name, mask, vocabularyOf(catalog))],
    [
      'its rows are parts of cases',
      0.8,
      name.target.kind === 'table' && holdsCases(name.target.table, vocabularyOf(catalog)),
    ],
    ['its rows are parts of that', 0.88, lacksParts(name, mask)],
    ['the rows are so called', 0.95, column && column.role !== 'key' && namesRows(name, mask, vocabularyOf(catalog))],
    ['tells it apart', 1.08, tellsApart(match)],
    ['lacks its denial', 0.8, name.denial & ~mask],
    ['the code of a named thing', 0.85, hasTwin],
    ['the key of a named thing', 0.93, isShownByName],
  ];
  return remarks.flatMap(([remark, effect, holds]) => (holds ? [[remark, effect]] : []));
}

/** The rows that a header names, and the document that several rows make up: both may be what is counted. */
function rowLinks(match: NameMatch, sentence: Sentence, catalog: Catalog): Found<ThingMention>[] {
  const { start, end, name, mask, how } = match;
  const { table, kind } = name.target;
  const vocabulary = vocabularyOf(catalog);
  const byHeader = namesRows(name, mask, vocabulary);
  if (how === 'kin' || !(byHeader || (kind === 'table' && partSaid(match).startsWith('all')))) return [];
  const role = name.target.kind === 'column' ? name.target.column.role : 'table';
  const linkTo = (term: Term, source: string, fit: number): Found<ThingMention> => ({
    mention: { kind: 'thing', start, end, term },
    source,
    strength: LIKENESS[how] * fit,
    traits: [how, `by its ${role}`],
  });
  const isOfPart = byHeader && isPartOfCase(match, sentence);
  const document = role === 'time' || isOfPart ? undefined : documentOf(table, vocabulary);
  const lead = holdsCases(table, vocabulary) ? (isOfPart ? -0.12 : 0.12) : 0;
  const isOfDocument = name.target.kind === 'column' && codeOfDated(table, name.target.column, vocabulary);
  const isRows = byHeader && !isOfDocument && mayMeanRows(match, sentence, vocabulary);
  return [
    ...(isRows ? [linkTo(entityTerm(table), 'rows', role === 'key' ? 0.88 : 0.72 - lead)] : []),
    ...(document ? [linkTo(columnTerm(table, document), 'document', (byHeader ? 0.76 : 0.85) + lead)] : []),
  ];
}

export function nameLinks(match: NameMatch, sentence: Sentence, catalog: Catalog): Found<ThingMention>[] {
  if (isRuledOut(match, sentence, catalog)) return [];
  const { start, end, name, mask, how, coverage, coverageInAll } = match;
  const vocabulary = vocabularyOf(catalog);
  const isUsers = name.target.kind === 'measure' && name.target.measure.origin === 'user';
  const said = LIKENESS[how] * (0.4 + 0.25 * coverage + 0.35 * coverageInAll);
  const part = partSaid(match);
  const [topic = 'no'] = topicsOf(sentence.words[start] ?? '', sentence.lang);
  const traits = [
    how,
    `across [${end - start > 1 ? sentence.gap(start, end) : ''}]`,
    `says ${part}`,
    `${how} says ${part}`,
    `covers ${tenths(coverage)}`,
    `covers in all ${tenths(coverageInAll)}`,
  ];
  const saysCode = wordsSaid(name, mask).some((word) => vocabulary.means(word, 'code', 'number'));
  const terms = saysCode
    ? termsOf(name.target, catalog).filter(({ role }) => role !== 'pointed')
    : withNames(name.target, catalog);
  const looksAlike = ['stem', 'prefix', 'cognate', 'derived'].includes(how);
  const isByChance = looksAlike && end - start === 1 && isLight(sentence.words[start] ?? '', sentence.lang);
  const isMeant = (term: Term) => {
    if (name.target.kind === 'table')
      return !part.startsWith('all') || how === 'kin' || mayMeanRows(match, sentence, vocabulary);
    if (term.role === 'category' && countsCases(match, sentence, vocabulary)) return false;
    return saysCode || !isIdleCode(match, term, terms, sentence, vocabulary);
  };
  const links = terms.filter(isMeant).map((term): Found<ThingMention> => {
    const remarks = remarksOn(match, term, terms, saysCode, catalog);
    // A town is not its "población", though the word may mean either.
    const isMiscast = how === 'concept' && term.type === 'number' && isPlaceAt(sentence, start);
    if (isByChance) remarks.push(['only like a light word', 0.8]);
    const isSlight = part === 'a modifier' && coverageInAll < 1;
    const strength = remarks.reduce((sofar, [, effect]) => sofar * effect, said) + (isUsers ? 0.3 : 0);
    const given = term.type === 'entity' ? womenOnly(start, sentence, vocabulary, term.table) : undefined;
    return {
      mention: { kind: 'thing', start, end, term: given ? { ...term, given } : term },
      source: term.role === 'pointed' ? 'pointed' : name.target.kind,
      strength: strength * (term.role === 'pointed' ? 0.97 : 1) * (isSlight ? 0.9 : 1) * (isMiscast ? 0.75 : 1),
      traits: [
        ...traits,
        ...remarks.map(([remark]) => remark),
        `${term.type} says ${part}`,
        `${topic} word as ${term.type} ${term.role}`,
      ],
    };
  });
  return [...links, ...rowLinks(match, sentence, catalog)];
}
