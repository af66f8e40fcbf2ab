// Things that some words fit by name, but that nobody who says them so can mean.
import type { Column } from '../../../contracts/catalog.ts';
import { conceptsByStem, conceptsOf, topicOf, topicsOf } from '../../lexicon/concepts.ts';
import type { Cue } from '../../lexicon/phrases.ts';
import type { Span } from '../../tokens.ts';
import type { Term } from '../mention.ts';
import { isParticiple } from '../passing/speech.ts';
import type { Sentence } from '../sentence.ts';
import { wordsOf } from './headers.ts';
import type { NameMatch } from './matches.ts';
import { codeOfDated, holdsCases, isOfFigures, nameBeside, namedTwinOf, namesRows } from './rows.ts';
import type { Vocabulary } from './vocabulary.ts';

const COUNTING: Cue[] = ['count', 'more', 'less', 'most', 'least'];
const CODES = ['code', 'number', 'reference'];
const YEAR = /^(?:19|20)\d\d$/;

const isCounted = ({ start }: NameMatch, { phrases }: Sentence) =>
  phrases.some((phrase) => phrase.kind === 'cue' && COUNTING.includes(phrase.cue) && phrase.end === start);

/** An invoice is its number and not its date, though "invoiced" may be. */
export function isDocumentForDate(match: NameMatch, sentence: Sentence, vocabulary: Vocabulary): boolean {
  const { name, mask, start, end, coverageInAll, how } = match;
  if (name.target.kind !== 'column' || name.target.column.role !== 'time' || end - start > 1) return false;
  const isNoun = (how === 'same' || how === 'concept') && !isParticiple(start, sentence);
  const isDated = isNoun && coverageInAll < 1 && namesRows(name, mask, vocabulary);
  return isDated && codeOfDated(name.target.table, name.target.column, vocabulary) !== undefined;
}

/** "Revenue" is no billing address, "sales" no invoice's id, and an order to "rank" names no category. */
export function isFarFetched(match: NameMatch, isModifier: boolean, { words, lang, phrases }: Sentence): boolean {
  const { name, start, end, how, coverageInAll } = match;
  const word = words[start] ?? '';
  if (how === 'kin' && phrases.some((one) => one.kind === 'cue' && one.start === start && one.end === end)) return true;
  if (name.target.kind !== 'column' || how === 'same' || coverageInAll === 1) return false;
  const { role, kind } = name.target.column;
  if (how === 'kin') return role === 'key' && (match.mask & ~name.echo) === 0;
  if (!isModifier || kind !== 'text' || end - start > 1) return false;
  const isMoney = [...conceptsOf([word], lang), ...conceptsByStem(word, lang)].includes('revenue');
  return isMoney && name.words.some((one) => [...topicsOf(one, 'en'), ...topicsOf(one, 'es')].includes('places'));
}

/** A case has several people and vehicles, so their words are for its rows. */
export function isPartOfCase({ start }: Span, { words, lang }: Sentence): boolean {
  return conceptsOf([words[start] ?? ''], lang).some((one) => one === 'vehicle' || topicOf(one) === 'people');
}

/** In a table of statistics, a column says how many there are of what the table is named after. */
function isTallied({ name, mask }: NameMatch, vocabulary: Vocabulary): boolean {
  const said = name.words.filter((word, i) => mask & (1 << i) && word.endsWith('s'));
  const tallies = ({ kind, aggregate, name: header }: Column) =>
    kind === 'integer' && aggregate === 'sum' && wordsOf(header).some((word) => said.includes(word));
  return name.target.table.columns.some(tallies) && isOfFigures(name, mask, vocabulary);
}

/** Where several rows make up a case, its word means the rows only as where someone is: "injured in accidents". */
export function mayMeanRows(match: NameMatch, sentence: Sentence, vocabulary: Vocabulary): boolean {
  if (isCounted(match, sentence) && isTallied(match, vocabulary)) return false;
  if (!holdsCases(match.name.target.table, vocabulary) || sentence.lead(match.start) === 'in') return true;
  return sentence.words.some((word) => topicsOf(word, sentence.lang).includes('people'));
}

/** "How many accidents" does not count the types of accident. */
export function countsCases(match: NameMatch, sentence: Sentence, vocabulary: Vocabulary): boolean {
  const { name, mask } = match;
  return isCounted(match, sentence) && namesRows(name, mask, vocabulary) && holdsCases(name.target.table, vocabulary);
}

/** Whether the question has a code, asks for one, or says that something is missing. */
function speaksOfCodes({ end }: NameMatch, { words, tokens, phrases, lang }: Sentence): boolean {
  const cues = phrases.filter((phrase) => phrase.kind === 'cue');
  const opensCount = (at: number) => cues.some((one) => one.cue === 'count' && one.start === at && one.end > at + 1);
  const isCode = (text: string, at: number) =>
    /\d/.test(text) ? at === end || !YEAR.test(text) : /^\p{Lu}{2,}$/u.test(text);
  const asksCode = (word: string, at: number) =>
    word === 'ids' || (conceptsOf([word], lang).some((concept) => CODES.includes(concept)) && !opensCount(at));
  return (
    cues.some(({ cue }) => cue === 'not') || tokens.some(({ text }, at) => isCode(text, at)) || words.some(asksCode)
  );
}

/** A code does not stand for a thing that has a name, in a question that has nothing to do with codes. */
export function isIdleCode(
  match: NameMatch,
  term: Term,
  terms: Term[],
  sentence: Sentence,
  vocabulary: Vocabulary,
): boolean {
  const { target } = match.name;
  if (target.kind !== 'column' || term.column !== target.column || match.coverage === 1) return false;
  const hasName =
    terms.some(({ role, table }) => role === 'pointed' && vocabulary.table(table)?.label.length !== 0) ||
    [namedTwinOf, nameBeside].some((twinOf) => twinOf(target.table, target.column, vocabulary));
  return hasName && !speaksOfCodes(match, sentence);
}
