// Stretches whose own wording shows that they narrow nothing: a purpose, a reason, what does not matter, and the name
// of a period whose dates are given beside it.
import { type IdleList, idleEnd, isIdle } from '../../lexicon/idle.ts';
import { isLight } from '../../lexicon/phrases.ts';
import type { Span } from '../../tokens.ts';
import type { Found, Mention, PassedWords } from '../mention.ts';
import type { Sentence } from '../sentence.ts';
import { alwaysNarrows, looksLikeVerb } from './speech.ts';

const STRONG = 0.7;
const LONGEST_NAME = 7;
const LONGEST_INCLUSION = 6;
const FOR = new Set(['para', 'pa', 'for']);
const ASKING_CUES = ['count', 'amount', 'sum', 'avg', 'share', 'most', 'least'];

interface Stretch extends Span {
  kind: string;
  strength: number;
}

/** A question, with the mentions that it likely has. */
interface Said {
  sentence: Sentence;
  strong: Mention[];
}

const placesOf = ({ start, end }: Span) => Array.from({ length: end - start }, (_, i) => start + i);
const within = (span: Span, { strong }: Said) =>
  strong.filter(({ start, end }) => start >= span.start && end <= span.end);
const isCondition = (one: Mention) => one.kind === 'value' || one.kind === 'period' || one.kind === 'number';

function clauseAround(at: number, { clauses, tokens }: Sentence): Span {
  const first = clauses.indexOf(clauses[at] ?? 0);
  return { start: tokens[first]?.kind === 'sign' ? first + 1 : first, end: clauses.lastIndexOf(clauses[at] ?? 0) + 1 };
}

function asks(span: Span, said: Said): boolean {
  const { marks } = said.sentence;
  return (
    within(span, said).some((one) => one.kind === 'cue' && ASKING_CUES.includes(one.cue)) ||
    placesOf(span).some((at) => marks[at] === 'which' || marks[at] === 'list')
  );
}

/** In "what we paid for the audit" it is no purpose of the asker's. */
function isAskersPurpose(start: number, { sentence }: Said): boolean {
  const { words, lang, marks } = sentence;
  if (['start', 'pause'].includes(sentence.lead(start))) return true;
  const followsVerb =
    !marks[start - 1] && (looksLikeVerb(start - 1, sentence) || isLight(words[start - 1] ?? '', lang));
  return !followsVerb && words.slice(0, start).some((word) => isIdle('needs', word));
}

/** "Para el IVA:", "for the board pack". It ends where the data or the request starts. */
function purposeAt(start: number, said: Said): Stretch[] {
  const { sentence, strong } = said;
  const { words, marks } = sentence;
  if (!FOR.has(words[start] ?? '') || !isAskersPurpose(start, said)) return [];
  const noun = marks[start + 1] === 'article' ? start + 2 : start + 1;
  const clause = clauseAround(start, sentence);
  const isDatedElsewhere = strong.some((one) => one.kind === 'period' && one.start > clause.end);
  if (idleEnd('holidays', words, noun) === clause.end && isDatedElsewhere)
    return [{ start, end: clause.end, kind: 'holiday', strength: 0.85 }];

  const modified = sentence.isProper(noun) ? undefined : idleEnd('purposes', words, noun + 1);
  let end = idleEnd('purposes', words, noun) ?? modified;
  if (end === undefined) return [];
  const isOwnClause = clause.start === start && !asks(clause, said) && clause.end - start <= LONGEST_NAME;
  const stops = (at: number) => {
    const isName = sentence.isProper(at) && !isIdle('purposes', words[at]);
    if (isName || strong.some((one) => one.start === at && isCondition(one))) return true;
    if (isOwnClause) return ['by', 'each', 'only'].includes(marks[at] ?? '');
    const isAsking = strong.some((one) => one.start === at && one.kind === 'cue') || isIdle('needs', words[at]);
    return isAsking || (marks[at] !== undefined && marks[at] !== 'of');
  };
  while (end < clause.end && !stops(end)) end++;
  const inside = within({ start, end }, said);
  if (inside.some(isCondition) || inside.length === strong.length) return [];
  return [{ start, end, kind: 'purpose', strength: inside.some(({ kind }) => kind === 'thing') ? 0.65 : 0.85 }];
}

/** "..., so we can chase them", "..., que no me cuadra". */
function reasonAt(start: number, said: Said): Stretch[] {
  const { words } = said.sentence;
  if (start < 3 || idleEnd('reasons', words, start) === undefined) return [];
  const span = { start, end: clauseAround(start, said.sentence).end };
  const isRelative = words[start] === 'que' && words[start - 1] !== ',';
  const hasName = placesOf(span).some((at) => said.sentence.isProper(at));
  // "Es para el 303" names a form.
  const isForm = (one: Mention) => one.kind === 'number' && one.end === span.end && FOR.has(words[one.start - 2] ?? '');
  const narrows = within(span, said).some((one) => isCondition(one) && !isForm(one));
  if (isRelative || hasName || asks(span, said) || narrows) return [];
  return [{ ...span, kind: 'reason', strength: 0.75 }];
}

/** "Regardless of the units", "returns included". */
function indifferenceAt(start: number, said: Said): Stretch[] {
  const { words } = said.sentence;
  const clause = clauseAround(start, said.sentence);
  const span = { start, end: clause.end };
  if (span.end - start > LONGEST_INCLUSION + 1 || start === span.end) return [];
  const goesOn = within(span, said).some((one) => one.kind === 'period' || one.kind === 'number');
  if (goesOn || asks(span, said)) return [];
  if (idleEnd('indifference', words, start) !== undefined) return [{ ...span, kind: 'indifference', strength: 0.85 }];
  const includes =
    idleEnd('including', words, start) !== undefined ||
    placesOf(span).some((at) => at > start && idleEnd('included', words, at) === span.end);
  // "Including tips" adds them, where they are a column.
  const adds = within(span, said).some((one) =>
    one.kind === 'cue' ? one.start > start : one.kind === 'thing' && one.term.type === 'number' && !one.term.given,
  );
  const groups = placesOf(span).some((at) => ['by', 'each', 'only'].includes(said.sentence.marks[at] ?? ''));
  return start > 2 && clause.start === start && includes && !groups && !adds
    ? [{ ...span, kind: 'inclusion', strength: 0.7 }]
    : [];
}

/** A period that is told by its days or by both its ends, and so can stand for a name. */
function isSpelledOut({ kind, start, end }: Mention, { tokens }: Sentence): boolean {
  const hasDay = tokens.slice(start, end).some(({ word }) => /^\d\d?(?:\D|$)/.test(word));
  return kind === 'period' && (hasDay || end - start > 4);
}

/** "El Buen Fin, del 15 al 18 de noviembre", "29/11/2024, Black Friday". */
function occasionAt(at: number, said: Said): Stretch[] {
  const { sentence, strong } = said;
  const { words, marks, tokens } = sentence;
  const named = (list: IdleList) => idleEnd(list, words, at);
  const [holiday, occasion] = [named('holidays'), named('occasions')];
  if (holiday === undefined && occasion === undefined) return [];
  const dates = strong.filter((one) => isSpelledOut(one, sentence) && (one.start > at || one.end <= at));
  if (dates.length === 0) return [];

  const { end } = clauseAround(at, sentence);
  const reach = words[end] === ':' ? words.length : end + 2;
  const isExplained = dates.some((one) => one.start > end && one.start <= reach) && !'.?'.includes(words[end] ?? '');
  const rest = { start: holiday ?? occasion ?? at, end };
  const isOnlyName =
    end - at <= LONGEST_NAME &&
    !within(rest, said).some((one) => one.kind === 'value' || (one.kind === 'thing' && one.term.table !== '')) &&
    !placesOf(rest).some((i) => alwaysNarrows(i, sentence) || ['in', 'by', 'each', 'with'].includes(marks[i] ?? ''));
  const isGrouping = marks[at - 1] === 'by' || marks[at - 1] === 'each' || marks[at - 1] === 'which';
  if (isExplained && isOnlyName && !isGrouping) return [{ start: at, end, kind: 'occasion', strength: 0.9 }];
  // In "Christmas baubles" the holiday is a kind of goods.
  const standsAlone = holiday !== undefined && (tokens[holiday]?.kind !== 'word' || marks[holiday] !== undefined);
  const isOfGoods = strong.some(({ kind, end: last }) => kind === 'value' && last <= at && at - last <= 1);
  const isDated = holiday !== undefined && isIdle('falling', words[holiday]);
  const isApart = dates.some((one) => sentence.clauses[one.start] !== sentence.clauses[at]);
  return holiday !== undefined && !isOfGoods && (isDated || (standsAlone && isApart))
    ? [{ start: at, end: holiday, kind: 'holiday', strength: 0.9 }]
    : [];
}

/** "Pura cerveza", "the router, the plain one", "either size". */
function plainnessAt(start: number, { sentence, strong }: Said): Stretch[] {
  const end = idleEnd('plainly', sentence.words, start);
  const isOfValue = (one: Mention) =>
    one.kind === 'value' &&
    (one.start === end || (one.end <= start && ['', ',', 'to ,'].includes(sentence.gap(one.end, start))));
  return end !== undefined && strong.some(isOfValue) ? [{ start, end, kind: 'plainness', strength: 0.8 }] : [];
}

/** "Me piden desde dirección el total": who wants to know. */
function requesterAt(start: number, said: Said): Stretch[] {
  const { words, marks } = said.sentence;
  const asked = idleEnd('requests', words, start);
  if (asked === undefined) return [];
  const noun = marks[asked] === 'article' ? asked + 1 : asked;
  const span = { start, end: noun + 1 };
  const isFollowed = marks[span.end] === 'article' || marks[span.end] === 'which';
  return isFollowed && !within(span, said).some(isCondition) ? [{ ...span, kind: 'requester', strength: 0.85 }] : [];
}

export function idleStretches(sentence: Sentence, links: Found[]): Found<PassedWords>[] {
  const said = { sentence, strong: links.filter(({ strength }) => strength >= STRONG).map(({ mention }) => mention) };
  return sentence.words
    .flatMap((_, at) =>
      [purposeAt, reasonAt, requesterAt, indifferenceAt, occasionAt, plainnessAt].flatMap((find) => find(at, said)),
    )
    .map(({ start, end, kind, strength }) => ({
      mention: { kind: 'passed', start, end, as: 'filler' },
      source: 'passed phrase',
      strength,
      traits: [kind],
    }));
}
