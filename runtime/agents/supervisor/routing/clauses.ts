// A request that asks for several things, cut into one clause for each.
import { WRITE_SQL } from '../../kit/exchanges.ts';
import { intentOf, RESEARCH, TRANSLATE } from '../../kit/requests/intent.ts';
import { Phrasing } from '../../kit/requests/phrasing.ts';
import { sqlIn } from './sql.ts';

const STOPS = new Set([...'.;?!']);
const QUOTES = new Set([...'"“”«»']);
/** "Envíalo", "dime": an order with its pronoun attached. */
const ORDER = /[aei](?:me|nos|l[aeo]s?)$/;

interface Cut {
  /** Offsets: where the clause before ends, and where the next starts. */
  before: number;
  after: number;
}

/** After a mere "and" or comma, only what starts as a request does is one: "keyboards and mice" is not. */
function startsRequest(phrasing: Phrasing, at: number): boolean {
  const { word = '', text = '' } = phrasing.tokens[at] ?? {};
  if (phrasing.at(at, 'question', 'translation', 'research', 'why')) return true;
  if (phrasing.at(at, 'object', 'preposition')) return false;
  const isOrder = ORDER.test(word) && text.toLowerCase() !== word;
  return isOrder || Boolean(phrasing.at(at, 'opening', 'reference') ?? phrasing.at(at + 1, 'object', 'reference'));
}

function possibleCuts(phrasing: Phrasing): Cut[] {
  const { tokens } = phrasing;
  const cuts: Cut[] = [];
  let isQuoted = false;
  for (let at = 1; at < tokens.length; at++) {
    const { word = '', from = 0, to = 0 } = tokens[at] ?? {};
    if (QUOTES.has(word)) isQuoted = !isQuoted;
    // What follows "translate:" is one text, whatever it says.
    if (word === ':' && intentOf(new Phrasing(phrasing.text.slice(cuts.at(-1)?.after, to)))?.skill === TRANSLATE) break;
    if (isQuoted || !(STOPS.has(word) || word === ',' || phrasing.at(at, 'joint', 'sequel'))) continue;

    const next = phrasing.after(at, 'joint', 'sequel');
    const isFirm = tokens.slice(at, next).some((token, i) => STOPS.has(token.word) || phrasing.at(at + i, 'sequel'));
    const first = tokens[tokens[next - 1]?.word === '¿' ? next - 1 : next];
    if (first && (isFirm || startsRequest(phrasing, next)))
      cuts.push({ before: word === '?' ? to : from, after: first.from });
    at = Math.max(at, next - 1);
  }
  return cuts;
}

/**
 * `claimOf` says whose work a piece plainly is, if anyone's. A cut stands only between two different claims, so that a
 * long question, or a request with its details in a second sentence, stays whole.
 */
export function clausesOf(request: string, claimOf: (piece: string) => string | undefined): string[] {
  const cuts = sqlIn(request) ? [] : possibleCuts(new Phrasing(request));
  const clauses: string[] = [];
  let start = 0;
  for (const [i, { before, after }] of cuts.entries()) {
    const left = request.slice(start, before);
    const [ours, theirs] = [claimOf(left), claimOf(request.slice(after, cuts[i + 1]?.before))];
    // In "sales look odd, can you investigate?" the remark is what is to be analysed.
    const isRemark = theirs === RESEARCH && ours === WRITE_SQL && !new Phrasing(left).first('question');
    if (!ours || !theirs || ours === theirs || isRemark) continue;
    clauses.push(left.trim());
    start = after;
  }
  return [...clauses, start === 0 ? request : request.slice(start).trim()];
}
