// Mentions of tables, columns and measures by their names.

import type { Catalog, Column } from '../../contracts/catalog.ts';
import { conceptsOf, topicsOf } from '../lexicon/concepts.ts';
import { hopsFrom, isAmbiguous } from '../routes.ts';
import { womenOnly } from './gender.ts';
import { wordsOf } from './headers.ts';
import type { NameMatch } from './matches.ts';
import type { Found, Term, ThingMention } from './mention.ts';
import { LIKENESS } from './senses.ts';
import type { Sentence } from './sentence.ts';
import { columnTerm, entityTerm, measureTerm } from './terms.ts';
import { unitAt } from './units.ts';
import { type Target, vocabularyOf } from './vocabulary.ts';

const LEAST_COVERAGE = 0.12;
const CODE_WORDS = new Set(['id', 'code', 'cod', 'codigo', 'no', 'num', 'number']);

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
  const pointed = hopsFrom(catalog, target.table.name)
    .filter(({ many, from }) => !many && from.columns.length === 1 && from.columns[0] === target.column.name)
    .flatMap((hop) => {
      const table = vocabularyOf(catalog).table(hop.to.table);
      return table && (table.label.length > 0 || isAmbiguous(catalog, hop))
        ? [{ ...entityTerm(table, isAmbiguous(catalog, hop) ? hop : undefined), role: 'pointed' }]
        : [];
    });
  return [columnTerm(target.table, target.column), ...pointed];
}

/** An "Estado" or a "State" that holds "paid" and "pending" is no place. */
function holdsStatuses(column: Column, catalog: Catalog): boolean {
  if (!vocabularyOf(catalog).isAbout(column, 'status')) return false;
  const isStatus = (word: string) => [...topicsOf(word, 'es'), ...topicsOf(word, 'en')].includes('states');
  const { frequent } = column.profile;
  return 2 * frequent.filter(({ value }) => wordsOf(String(value)).some(isStatus)).length > frequent.length;
}

export function nameLinks(match: NameMatch, sentence: Sentence, catalog: Catalog): Found<ThingMention>[] {
  const { start, end, name, mask, how, coverage, coverageInAll } = match;
  const isSmallWord = end - start === 1 && sentence.marks[start] !== undefined;
  if (coverage < LEAST_COVERAGE || (isSmallWord && (how !== 'same' || coverage < 0.75))) return [];
  const word = sentence.words[start] ?? '';
  // The "no" of "no date" is not that of "Invoice No".
  if (end - start === 1 && ['no', 'n'].includes(word) && coverage < 1) return [];
  const onlyEcho = (mask & ~name.echo) === 0;
  const isUsers = name.target.kind === 'measure' && name.target.measure.origin === 'user';
  const said = 0.4 + 0.25 * coverage + 0.35 * coverageInAll;
  // A name's head is its last telling word in English, and its first in Spanish.
  const telling = name.weights.flatMap((weight, i) => (weight === 1 ? [i] : []));
  const isSpanish =
    name.words.filter((word) => conceptsOf([word], 'es').length > conceptsOf([word], 'en').length).length > 0;
  const isFlag = name.target.kind === 'column' && name.target.column.role === 'flag';
  const head = isSpanish && !isFlag ? telling[0] : telling.at(-1);
  const part =
    coverage === 1
      ? 'all'
      : telling.every((i) => mask & (1 << i))
        ? 'all that tells'
        : head !== undefined && mask & (1 << head)
          ? 'its head'
          : 'a modifier';
  // A date may stand for a time, but not for an hour that it does not hold.
  const lacksHours =
    name.target.kind === 'column' && name.target.column.kind === 'date' && unitAt(sentence, start) === 'hour';
  if (how === 'kin' && (part === 'a modifier' || lacksHours)) return [];
  const topics = topicsOf(word, sentence.lang);
  const isPlace = topics.length > 0 && topics.every((one) => one === 'places');
  if (isPlace && how !== 'same' && name.target.kind === 'column' && holdsStatuses(name.target.column, catalog))
    return [];
  const strength = LIKENESS[how] * said * (onlyEcho ? 0.7 : 1) + (isUsers ? 0.3 : 0);
  const traits = [
    how,
    `across [${end - start > 1 ? sentence.gap(start, end) : ''}]`,
    `says ${part}`,
    `${how} says ${part}`,
    `covers ${tenths(coverage)}`,
    `covers in all ${tenths(coverageInAll)}`,
    ...(onlyEcho ? ['echo'] : []),
  ];
  const saysCode = name.words.some((word, i) => mask & (1 << i) && CODE_WORDS.has(word));
  const terms = termsOf(name.target, catalog).filter(({ role }) => role !== 'pointed' || !saysCode);
  return terms.flatMap((term) => {
    // A town is not its "población", though the word may mean either.
    const isMiscast = how === 'concept' && term.type === 'number' && isPlace;
    const isSlight = part === 'a modifier' && coverageInAll < 1;
    const found: Found<ThingMention> = {
      mention: { kind: 'thing', start, end, term },
      source: term.role === 'pointed' ? 'pointed' : name.target.kind,
      strength: strength * (term.role === 'pointed' ? 0.97 : 1) * (isSlight ? 0.9 : 1) * (isMiscast ? 0.75 : 1),
      traits: [...traits, `${term.type} says ${part}`, `${topics[0] ?? 'no'} word as ${term.type} ${term.role}`],
    };
    const given = term.type === 'entity' ? womenOnly(start, sentence, vocabularyOf(catalog), term.table) : undefined;
    return given ? [{ ...found, mention: { ...found.mention, term: { ...term, given } } }] : [found];
  });
}
