// Everyday words that seem to say little, but in these places ask for something that the data may lack.
import { conceptsOf } from '../../lexicon/concepts.ts';
import { idleEnd, isIdle } from '../../lexicon/idle.ts';
import type { Found, Mention } from '../mention.ts';
import { wordsOf } from '../names/headers.ts';
import { namesOtherMoney } from '../notions/outlays.ts';
import { isInCompound } from '../operations.ts';
import type { Sentence } from '../sentence.ts';

const STRONG = 0.7;
const REACH = 5;

const strongOf = (links: Found[]) => links.filter(({ strength }) => strength >= STRONG).map(({ mention }) => mention);

const isLinked = (at: number, strong: Mention[]) => strong.some(({ start, end }) => start <= at && at < end);

function isOfSales(table: string): boolean {
  return wordsOf(table).some((word) => [...conceptsOf([word], 'en'), ...conceptsOf([word], 'es')].includes('sale'));
}

/** Whether sales are all that the question's words name. */
function namesOnlySales(strong: Mention[]): boolean {
  const tables = strong.flatMap((one) => ('term' in one && one.term.table ? [one.term.table] : []));
  return tables.length > 0 && tables.every(isOfSales);
}

const endsClause = (at: number, { tokens }: Sentence) => (tokens[at + 1]?.kind ?? 'sign') === 'sign';

/** "By price range" is not by price. */
function asksForBands(at: number, { words }: Sentence, strong: Mention[]): boolean {
  return (
    isIdle('bands', words[at]) &&
    strong.some((one) => one.kind === 'thing' && one.term.type === 'number' && one.end === at)
  );
}

/** What is left is not what was sold. */
function asksForStock(at: number, sentence: Sentence, strong: Mention[]): boolean {
  const { words, marks } = sentence;
  if (!isIdle('remaining', words[at]) || !namesOnlySales(strong)) return false;
  if (words.some((word) => isIdle('storerooms', word))) return true;
  const isCounted = strong.some((one) => one.kind === 'cue' && one.cue === 'count' && one.end < at);
  return (
    isCounted && strong.some(({ kind }) => kind === 'value') && endsClause(at, sentence) && marks[at - 1] !== 'that'
  );
}

/** "How many kettles did we receive", "cuántas hay que pedir": how goods come in, where only their sales are known. */
function asksForSupply(at: number, { words }: Sentence, strong: Mention[]): boolean {
  if (idleEnd('restocking', words, at) !== undefined) return namesOnlySales(strong);
  if (!isIdle('supplying', words[at]) || isLinked(at, strong) || !namesOnlySales(strong)) return false;
  const isCounted = ({ start }: Mention) =>
    strong.some((one) => one.kind === 'cue' && one.cue === 'count' && one.end === start);
  return strong.some((one) => one.kind === 'value' && isCounted(one)) && !strong.some(({ kind }) => kind === 'thing');
}

/** "How many people bought a kettle" is not how many kettles, where the buyers are not known. */
function asksForBuyers(at: number, { words, marks }: Sentence, strong: Mention[]): boolean {
  if (!isIdle('persons', words[at]) || isLinked(at, strong)) return false;
  if (marks[at - 1] === 'by') return namesOnlySales(strong);
  const isCounted = strong.some((one) => one.kind === 'cue' && one.cue === 'count' && one.end === at);
  return isCounted && strong.some((one) => one.kind === 'thing' && one.term.role === 'trade' && one.start > at);
}

/** "Open orders", "teclados usados": adjectives that are spelt as idle verbs are. */
function isState(at: number, sentence: Sentence, strong: Mention[]): boolean {
  const { words, marks, lang } = sentence;
  const isOfGoods = isIdle('conditions', words[at]);
  if (!(isOfGoods || isIdle('ongoing', words[at])) || isLinked(at, strong)) return false;
  const nouns = strong.filter(({ kind }) => kind === 'value' || (kind === 'thing' && !isOfGoods));
  const follows = nouns.some(({ end }) => end === at);
  if (lang === 'es') return (follows || (marks[at - 1] === 'be' && !isOfGoods)) && endsClause(at, sentence);
  const opens =
    ['start', 'pause', 'of', 'in', 'from', 'list'].includes(sentence.lead(at)) ||
    strong.some((one) => one.kind === 'cue' && one.cue === 'count' && one.end === at);
  return opens && !follows && nouns.some(({ start }) => start === at + 1);
}

/** "En tienda", "in-store", "cash sales": one of the ways to sell. */
function isChannel(at: number, { words, marks }: Sentence, strong: Mention[]): boolean {
  if (isLinked(at, strong)) return false;
  if (isIdle('tenders', words[at])) return isOfSales(words[at + 1] ?? '');
  return isIdle('counters', words[at]) && marks[words[at - 1] === '-' ? at - 2 : at - 1] === 'in';
}

/** The "hoy" of "ayer y hoy". */
function isSecondPeriod(at: number, sentence: Sentence, links: Found[]): boolean {
  const periods = links.flatMap(({ mention }) => (mention.kind === 'period' ? [mention] : []));
  const joins = ({ end }: Mention) => end < at && /^(?:and|or)(?: of| in)?$/.test(sentence.gap(end, at));
  return periods.some(({ start }) => start === at) && periods.some(joins);
}

/** "Leave the refunds out", "dejando aparte". */
function leavesOut(at: number, { words, clauses }: Sentence): boolean {
  if (!isIdle('leaving', words[at])) return false;
  return words.slice(at + 1, at + REACH).some((word, i) => isIdle('away', word) && clauses[at + 1 + i] === clauses[at]);
}

/** "Los dos" may mean both, but not in "los dos mejores". */
export function limitsRanking(at: number, links: Found[]): boolean {
  const ranks = ({ mention: one }: Found) =>
    one.start === at + 1 && one.kind === 'cue' && ['most', 'least', 'more', 'less'].includes(one.cue);
  return links.some(({ mention }) => mention.kind === 'number' && mention.end === at + 1) && links.some(ranks);
}

/** "How much tax did we collect", where nothing is a tax. Not "for the VAT return", nor "the tax year". */
function asksForOtherMoney(at: number, sentence: Sentence, links: Found[]): boolean {
  if (
    !namesOtherMoney(at, sentence) ||
    isLinked(
      at,
      links.map(({ mention }) => mention),
    )
  )
    return false;
  const isPurpose = sentence.words.slice(Math.max(0, at - 3), at).some((word) => word === 'for' || word === 'para');
  return !isPurpose && !sentence.phrases.some(({ kind, start }) => kind === 'grain' && start === at + 1);
}

export function isUnmet(at: number, sentence: Sentence, links: Found[]): boolean {
  const strong = strongOf(links);
  return (
    leavesOut(at, sentence) ||
    isSecondPeriod(at, sentence, links) ||
    asksForOtherMoney(at, sentence, links) ||
    [asksForBands, asksForStock, asksForSupply, asksForBuyers, isChannel].some((test) => test(at, sentence, strong))
  );
}

/** "Bars vs restaurants", "the total for schools": a kind of customer, and not the asker's own business. */
function isKindOfPremises(at: number, sentence: Sentence, strong: Mention[]): boolean {
  const { words, marks, lang } = sentence;
  if (!isIdle('premises', words[at])) return false;
  if (isLinked(at, strong)) return false;
  const joins = (i: number) =>
    ['and', 'or'].includes(marks[i] ?? '') ||
    strong.some((one) => one.kind === 'cue' && one.cue === 'versus' && one.start === i);
  const isPeer = (one: Mention) =>
    one.kind === 'value' && ((one.end === at - 1 && joins(at - 1)) || (one.start === at + 2 && joins(at + 1)));
  const leads = lang === 'en' ? ['in', 'from', 'to'] : ['in', 'to'];
  return strong.some(isPeer) || leads.includes(marks[at - 1] ?? '');
}

/** It narrows the question unless it is another name for something that the plan has. */
export function isKindOrState(at: number, sentence: Sentence, links: Found[]): boolean {
  const strong = strongOf(links);
  return isKindOfPremises(at, sentence, strong) || isState(at, sentence, strong) || isInCompound(at, sentence);
}
