// Whether a word that names nothing in the data narrows the question, so that no answer may leave it out.
import { isIdle } from '../../lexicon/idle.ts';
import type { Cue } from '../../lexicon/phrases.ts';
import type { Found, Mention, PassedWords } from '../mention.ts';
import type { Sentence } from '../sentence.ts';
import { alwaysNarrows, isParticiple, isPredicate } from './speech.ts';

const STRONG = 0.7;
const CUES_WITH_AN_OBJECT: Cue[] = ['not', 'except', 'versus', 'avg', 'median', 'sum', 'most', 'least', 'more', 'less'];
export const NARROWING_LEADS = ['in', 'of', 'with', 'from', 'to', 'by', 'each'];

/** In "fishing gear" for "arte_pesca", the word that is not known is likely the rest of the name. */
export function completesName(at: number, sentence: Sentence, links: Found[]): boolean {
  return links.some(({ mention: { start, end }, source, traits }) => {
    const isPartlyTranslated = traits.includes('concept says its head') || traits.includes('concept says a modifier');
    if (source !== 'column' || !isPartlyTranslated || traits.includes('covers in all 1.00')) return false;
    return (
      (start > at || end <= at) && ['', 'of'].includes(end <= at ? sentence.gap(end, at) : sentence.gap(at + 1, start))
    );
  });
}

/** A participle used as an adjective: "discounted sales", "ventas financiadas". Not "discos grabados por Ana". */
function qualifies(at: number, sentence: Sentence, strong: Mention[]): boolean {
  if (!isParticiple(at, sentence)) return false;
  const named = strong.filter(({ kind }) => kind === 'thing' || kind === 'value');
  const follows = named.some(({ end }) => end === at);
  const hasComplement = sentence.marks[at + 1] !== 'be' && named.some(({ start }) => start > at && start <= at + 3);
  if (sentence.lang === 'es') return follows && !hasComplement;
  const opensPhrase =
    ['start', 'pause', 'of', 'in', 'from', 'list'].includes(sentence.lead(at)) ||
    strong.some(({ kind, end }) => kind === 'cue' && end === at);
  return opensPhrase && !follows && named.some(({ start }) => start === at + 1);
}

/** What befell some of the rows: "cuánta basura se incineró", "hubo que relavar", "what share got burned". */
function befalls(at: number, sentence: Sentence, strong: Mention[]): boolean {
  const { words, tokens, marks, lang } = sentence;
  if (isIdle('dealing', words[at]) || strong.some(({ start, end }) => start <= at && at < end)) return false;
  const isShare = strong.some((one) => one.kind === 'cue' && one.cue === 'share');
  const isLast = tokens[at + 1]?.kind !== 'word';
  if (isShare && isLast && marks[at - 1] === 'be' && isParticiple(at, sentence)) return true;
  if (lang === 'en') return words[at - 1] === 'got' && /ed$/.test(words[at] ?? '');
  const isNeeded = words[at - 1] === 'que' && ['hubo', 'tuvimos', 'habido'].includes(words[at - 2] ?? '');
  return isNeeded || (words[at - 1] === 'se' && /(?:ó|ron)$/.test(tokens[at]?.text ?? ''));
}

/** "Each customer's last sale", "the best month", "los trabajos ya entregados": words that elsewhere say little. */
function picksSome(at: number, sentence: Sentence, strong: Mention[]): boolean {
  const { words, phrases } = sentence;
  if (strong.some(({ start, end }) => start <= at && at < end && end - start > 1)) return false;
  const things = strong.filter(({ kind }) => kind === 'thing');
  if (isIdle('endmost', words[at])) return things.some(({ start }) => start === at + 1);
  if (words[at - 1] === 'ya' && isParticiple(at, sentence)) return things.some(({ end }) => end === at - 1);
  const isRanked = strong.some((one) => one.kind === 'cue' && ['most', 'least'].includes(one.cue) && one.end === at);
  return isRanked && phrases.some((one) => one.kind === 'grain' && !one.rhythm && one.start === at);
}

/** Without its "vs", "planned vs actual" would be answered for one side alone. */
function lacksSide(at: number, { words, tokens, marks }: Sentence, strong: Mention[]): boolean {
  const isUnknown = (i: number) =>
    tokens[i]?.kind === 'word' && !marks[i] && !strong.some(({ start, end }) => start <= i && i < end);
  return isIdle('against', words[at]) && (isUnknown(at - 1) || isUnknown(at + 1));
}

/** "Tóner magenta" is not "Tóner negro": a word where the rest of a value's name would stand names another value. */
function respecifies(at: number, sentence: Sentence, neighbours: Mention[]): boolean {
  const isOpen = (one: Mention) => one.kind === 'value' && (!one.whole || one.term.role === 'label');
  return neighbours.some((one) => isOpen(one) && (sentence.lang === 'es' ? one.end === at : one.start === at + 1));
}

/** "Penalty notices", "la colonia Centro": the word may name the very thing that its neighbour does. */
function restates(at: number, links: Found[], neighbours: Mention[]): boolean {
  const terms = neighbours.flatMap((one) => (one.kind === 'thing' || one.kind === 'value' ? [one.term] : []));
  return links.some(({ mention }) => {
    if (mention.kind !== 'thing' || mention.start !== at || mention.end !== at + 1) return false;
    const { table, column, type } = mention.term;
    return terms.some((term) => term.table === table && (column ? term.column === column : type === term.type));
  });
}

/** Whether the word stands where it narrows the question: "in Zanzibar", "by colour", "organic sales", "how many saws". */
export function binds(at: number, as: PassedWords['as'], sentence: Sentence, links: Found[]): boolean {
  if (as === 'condition' || as === 'name') return true;
  const strong = links.filter(({ strength }) => strength >= STRONG).map(({ mention }) => mention);
  if (as !== 'grammar' && picksSome(at, sentence, strong)) return true;
  if (as === 'cue') return lacksSide(at, sentence, strong);
  if (as === 'grouping') return !strong.some(({ start, end }) => start <= at && at < end);
  if (as === 'verb') return qualifies(at, sentence, strong) || befalls(at, sentence, strong);
  if (as !== 'known' && (as !== 'unknown' || completesName(at, sentence, links))) return false;
  const neighbours = strong.filter(({ start, end }) => end === at || start === at + 1);
  if (restates(at, links, neighbours) && !alwaysNarrows(at, sentence)) return false;
  // The "total de" of "facturación total de acuarelas" counts nothing.
  const followsFigure = ({ start }: Mention) =>
    strong.some((one) => one.kind === 'thing' && one.term.type === 'number' && one.end === start);
  const isCounted = neighbours.some(
    (other) => other.kind === 'cue' && other.cue === 'count' && other.end === at && !followsFigure(other),
  );
  // "How many cyclists died" is not everyone who did.
  const isMeasured = neighbours.some((one) => one.kind === 'thing' && one.start > at && one.term.role === 'measure');
  if (isCounted) return isMeasured || strong.some((other) => other.kind === 'thing' && other.term.role === 'trade');
  const isBeside = neighbours.some(
    (other) => other.kind === 'thing' || (other.kind === 'cue' && CUES_WITH_AN_OBJECT.includes(other.cue)),
  );
  const isNumbered = neighbours.some(({ kind, end }) => kind === 'number' && end === at);
  const isRanked =
    isNumbered && strong.some((other) => other.kind === 'cue' && other.cue === 'most' && other.end === at - 1);
  return (
    isBeside ||
    isRanked ||
    respecifies(at, sentence, neighbours) ||
    alwaysNarrows(at, sentence) ||
    (as === 'known' && isPredicate(at, sentence)) ||
    NARROWING_LEADS.includes(sentence.lead(isParticiple(at - 1, sentence) && sentence.lang === 'en' ? at - 1 : at))
  );
}
