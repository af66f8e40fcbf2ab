// Link: finds every way in which a question's words may name something, and keeps them all, with their evidence.
import type { Catalog, Column, Table } from '../../contracts/catalog.ts';
import type { Asked } from '../api.ts';
import type { Period } from '../plan.ts';
import { asEvidence, objectionsToLink } from '../reader/evidence.ts';
import { type SecondOpinion, secondOpinion } from '../reader/opinion.ts';
import { proposedLinks } from '../reader/proposals.ts';
import { hopsFrom } from '../routes.ts';
import { extentOfTables } from '../time/extent.ts';
import { findPeriods } from '../time/index.ts';
import { fold, type Span } from '../tokens.ts';
import type { Found, Link } from './mention.ts';
import { namesMeasure, withoutPartsOfMeasures } from './names/definitions.ts';
import { type Hit, hitsOf, matchesOf } from './names/matches.ts';
import { nameLinks } from './names/names.ts';
import { type Name, type Vocabulary, vocabularyOf } from './names/vocabulary.ts';
import { notionLinks } from './notions/notions.ts';
import { withoutFalseTakings } from './notions/outlays.ts';
import { isInsideIdiom, operationLinks, plain } from './operations.ts';
import { passingLinks } from './passing/passing.ts';
import { Sentence } from './sentence.ts';
import { sequelLinks } from './sequels.ts';
import { isDate } from './terms.ts';
import { oppositeLinks } from './values/opposites.ts';
import { valueLinks } from './values/values.ts';
import { weighed } from './weigh.ts';

export interface Linked {
  sentence: Sentence;
  catalog: Catalog;
  today: string;
  vocabulary: Vocabulary;
  links: Link[];
  /** The links that the lexicon found, before any was weighed. */
  found: Found[];
  second?: SecondOpinion;
  /** The tables that the question may be about, likeliest first. */
  tables: Table[];
  /** Where the question has a word of a column's name, other than its table's, whatever that word is taken as. */
  echoes: Map<Column, Span[]>;
  /** The tables whose names have a word of the question. */
  hinted: Set<string>;
  /** Work that every attempt at composing would otherwise repeat. */
  remembered<Some>(key: string, work: () => Some): Some;
}

const MOST_TABLES = 14;

/** By the best link that each word has to the table, and a little by its neighbours'. */
function likeliestTables(links: Found[], catalog: Catalog, earlier: string[]): Table[] {
  const best = new Map<string, Map<number, number>>();
  for (const { mention, strength, source } of links) {
    if (mention.kind !== 'thing' && mention.kind !== 'value') continue;
    const byWord = best.get(mention.term.table) ?? new Map<number, number>();
    byWord.set(mention.start, Math.max(byWord.get(mention.start) ?? 0, strength ** 3 * (source === 'table' ? 2 : 1)));
    best.set(mention.term.table, byWord);
  }
  const own = (table: string) =>
    [...(best.get(table)?.values() ?? [])].reduce((sum, one) => sum + one, earlier.includes(table) ? 1.5 : 0);
  const scored = catalog.tables.map((table) => {
    const neighbours = Math.max(0, ...hopsFrom(catalog, table.name).map(({ to }) => own(to.table)));
    return { table, score: own(table.name) + 0.4 * neighbours + 0.01 * Math.log1p(table.rows) };
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_TABLES)
    .map(({ table }) => table);
}

function echoesOf(hits: Map<Name, Hit[]>): Map<Column, Span[]> {
  const echoes = new Map<Column, Span[]>();
  for (const [{ target, weights }, found] of hits) {
    if (target.kind !== 'column') continue;
    const telling = found.filter(
      ({ mask, how }) => how !== 'kin' && weights.some((weight, i) => weight === 1 && mask & (1 << i)),
    );
    if (telling.length > 0) echoes.set(target.column, telling);
  }
  return echoes;
}

/** `earlier` is what the previous turn was about. */
export function link(
  { question, catalog, values, today, lang, memory, reader }: Asked,
  earlier: { tables: string[]; period?: Period },
): Linked {
  const vocabulary = vocabularyOf(catalog);
  const valueWords = new Set(values.filter(({ how }) => how !== 'fuzzy').map(({ phrase }) => fold(phrase)));
  const sentence = new Sentence(question, vocabulary, memory?.lang ?? lang ?? 'es', (word) => valueWords.has(word));
  const hits = hitsOf(sentence, vocabulary);
  const matches = [...hits].flatMap(([name, found]) => matchesOf(name, found, sentence));
  const named = matches
    .filter(({ name }) => name.target.kind !== 'value')
    .flatMap((match) => nameLinks(match, sentence, catalog));
  const inData = [...named, ...oppositeLinks(sentence, vocabulary), ...valueLinks(sentence, values, matches, catalog)];
  const tables = likeliestTables(inData, catalog, earlier.tables);

  const when = {
    today,
    lang: sentence.lang,
    latest: extentOfTables(tables)?.to,
    anchor: earlier.period,
    fiscalStart: catalog.fiscalYearStart,
  };
  const isDated = (table: Table) => table.columns.some((column) => column.role === 'time' || isDate(column));
  const candidates = [
    ...inData.filter(({ mention }) => tables.some(({ name }) => name === mention.term.table)),
    ...notionLinks(sentence, catalog, tables, today),
    ...operationLinks(sentence),
    ...findPeriods(sentence.tokens, when).map((span) =>
      plain({ kind: 'period', ...span }, 'period', tables.some(isDated) ? 1 : 0.5, [
        `after ${sentence.lead(span.start)}`,
      ]),
    ),
  ].filter((found) => !isInsideIdiom(found, sentence));
  const links = withoutFalseTakings(candidates, sentence, catalog);
  links.push(...sequelLinks(sentence, memory?.plan, catalog, links));
  const around = { sentence, catalog, vocabulary, tables, echoes: echoesOf(hits) };
  const hinted = new Set(
    [...hits.keys()].flatMap(({ target }) => (target.kind === 'table' ? [target.table.name] : [])),
  );
  const memo = new Map<string, unknown>();
  const remembered = <Some>(key: string, work: () => Some) => (memo.get(key) ?? memo.set(key, work()).get(key)) as Some;
  const second = reader && sentence.tokens.length > 0 ? secondOpinion(reader, around, links) : undefined;
  const passing = passingLinks(sentence, links);
  const proposed = second ? proposedLinks(second, sentence, links, passing) : [];
  const all = weighed(withoutPartsOfMeasures([...links, ...proposed, ...passing]), around);
  for (const one of all.filter((link) => !namesMeasure(link)))
    one.objections = second && asEvidence(objectionsToLink(one.mention, second), one.mention.kind);
  return { ...around, today, hinted, remembered, found: links, second, links: all };
}
