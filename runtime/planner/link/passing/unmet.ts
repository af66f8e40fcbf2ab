// Everyday words that seem to say little, but in these places ask for something that the data may lack.
import { conceptsOf } from '../../lexicon/concepts.ts';
import { isIdle } from '../../lexicon/idle.ts';
import type { Found, Mention } from '../mention.ts';
import { wordsOf } from '../names/headers.ts';
import type { Sentence } from '../sentence.ts';

const STRONG = 0.7;
const REACH = 5;

const strongOf = (links: Found[]) => links.filter(({ strength }) => strength >= STRONG).map(({ mention }) => mention);

function isOfSales(table: string): boolean {
  return wordsOf(table).some((word) => [...conceptsOf([word], 'en'), ...conceptsOf([word], 'es')].includes('sale'));
}

/** What is left is not what was sold, where sales are all that the question's words name. */
function asksForStock(at: number, { words, marks, phrases }: Sentence, links: Found[]): boolean {
  if (!isIdle('remaining', words[at])) return false;
  const terms = strongOf(links).flatMap((one) => ('term' in one && one.term.table ? [one.term] : []));
  if (terms.length === 0 || !terms.every(({ table }) => isOfSales(table))) return false;
  const isStored = words.some((word) => isIdle('storerooms', word));
  const isCounted = phrases.some((one) => one.kind === 'cue' && one.cue === 'count' && one.end < at);
  const endsClause = !/^\p{L}/u.test(words[at + 1] ?? '');
  return isStored || (isCounted && endsClause && marks[at - 1] !== 'that');
}

/** "Leave the refunds out", "dejando aparte". */
function leavesOut(at: number, { words, clauses }: Sentence): boolean {
  if (!isIdle('leaving', words[at])) return false;
  return words.slice(at + 1, at + REACH).some((word, i) => isIdle('away', word) && clauses[at + 1 + i] === clauses[at]);
}

export function isUnmet(at: number, sentence: Sentence, links: Found[]): boolean {
  return leavesOut(at, sentence) || asksForStock(at, sentence, links);
}

/** "Bars vs restaurants", "the total for schools": a kind of customer, and not the asker's own business. */
export function isKindOfPremises(at: number, sentence: Sentence, links: Found[]): boolean {
  const { words, marks, lang } = sentence;
  if (!isIdle('premises', words[at])) return false;
  const strong = strongOf(links);
  if (strong.some(({ start, end }) => start <= at && at < end)) return false;
  const joins = (i: number) =>
    ['and', 'or'].includes(marks[i] ?? '') ||
    strong.some((one) => one.kind === 'cue' && one.cue === 'versus' && one.start === i);
  const isPeer = (one: Mention) =>
    one.kind === 'value' && ((one.end === at - 1 && joins(at - 1)) || (one.start === at + 2 && joins(at + 1)));
  const leads = lang === 'en' ? ['in', 'from', 'to'] : ['in', 'to'];
  return strong.some(isPeer) || leads.includes(marks[at - 1] ?? '');
}
