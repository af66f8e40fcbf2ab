// The parts of a message that only give background: "I'm updating the price list, so...", "...thanks, it's for Dawn".

import { bucket } from '../../judge/evidence.ts';
import { idleEnd } from '../../lexicon/idle.ts';
import { signalsAt } from '../../lexicon/signals.ts';
import type { Span } from '../../tokens.ts';
import type { Found, PassedWords } from '../mention.ts';
import type { Sentence } from '../sentence.ts';
import { alwaysNarrows, isWare } from './speech.ts';

const STRONG = 0.7;
/** A part of a value, in the other language, is no stronger than this. */
const LIKELY_VALUE = 0.62;
const ASKING_CUES = ['count', 'amount', 'sum', 'avg', 'share', 'most', 'least', 'versus'];

/** Where a message may be cut: at a pause, or before a joining word. */
function cutsOf({ words, clauses }: Sentence): number[] {
  return words.flatMap((_, at) =>
    at > 1 && (clauses[at] !== clauses[at - 1] || signalsAt(words, at, 'joining')) ? [at] : [],
  );
}

function asideOf(span: Span, sentence: Sentence, links: Found[]): Found<PassedWords>[] {
  const { words, tokens, marks } = sentence;
  const strong = links
    .filter(({ strength, mention }) => strength >= (mention.kind === 'value' ? LIKELY_VALUE : STRONG))
    .map(({ mention }) => mention);
  const isInside = ({ start, end }: Span) => start >= span.start && end <= span.end;
  const [inside, outside] = [strong.filter(isInside), strong.filter((mention) => !isInside(mention))];
  const said = (mention: Span) => words.slice(mention.start, mention.end).join(' ');
  const isCondition = (mention: (typeof strong)[number]) =>
    mention.kind === 'period' ||
    (mention.kind === 'value' &&
      (mention.whole || mention.end - mention.start > 1 || sentence.isProper(mention.start)));
  const places = words.flatMap((_, at) =>
    isInside({ start: at, end: at + 1 }) && tokens[at]?.kind !== 'sign' ? [at] : [],
  );
  const losesCondition = inside.some((one) => isCondition(one) && !outside.some((other) => said(other) === said(one)));
  if (places.length < 2 || outside.length === 0 || losesCondition || places.some((at) => /\d/.test(words[at] ?? '')))
    return [];

  const asksIn = (test: boolean) =>
    strong.some(
      (mention) => isInside(mention) === test && mention.kind === 'cue' && ASKING_CUES.includes(mention.cue),
    ) || marks.some((mark, at) => (mark === 'which' || mark === 'list') && places.includes(at) === test);
  const things = inside.filter(({ kind }) => kind === 'thing' || kind === 'value');
  const lost = new Set(
    things.filter((one) => !outside.some((other) => said(other) === said(one))).map(({ start }) => start),
  ).size;
  const isPersonal = places.some((at) => signalsAt(words, at, 'personal'));
  const denies = inside.some(
    (mention) => mention.kind === 'cue' && (mention.cue === 'not' || mention.cue === 'except'),
  );
  const unlinked = places.filter(
    (at) => !marks[at] && !inside.some(({ start, end }) => start <= at && at < end),
  ).length;
  const [asks, restAsks] = [asksIn(true), asksIn(false)];
  if ((asks && !restAsks) || unlinked === 0) return [];

  const place = span.start === 0 ? 'first' : span.end === words.length ? 'last' : 'middle';
  const traits = [
    `${place} personal ${isPersonal}`,
    `loses ${Math.min(3, lost)} personal ${isPersonal}`,
    `asks ${asks} rest asks ${restAsks}`,
    `denies ${denies} loses ${Math.min(2, lost)}`,
    `unlinked ${bucket(unlinked, [1, 2, 4])} loses ${Math.min(2, lost)}`,
    `${place} cut at ${words[place === 'first' ? span.end : span.start]}`,
  ];
  const strength = (isPersonal ? 0.55 : 0.15) - 0.22 * lost - (asks ? 0.3 : 0) - (denies && lost > 0 ? 0.5 : 0);
  // Unless it is plainly talk, a stretch with a word that might narrow the question is not let go so easily.
  // Of a sentence that tells what the asker means to do, only goods may.
  const isPlan =
    span.start === 0 && restAsks && idleEnd('planning', words, 0) !== undefined && words[span.end - 1] !== ',';
  const narrows = (at: number) =>
    sentence.isProper(at) || marks[at] === 'only' || (isPlan ? isWare : alwaysNarrows)(at, sentence);
  const groups = places.some((at) => marks[at] === 'by' || marks[at] === 'each') && lost > 0;
  const losesValue = things.some(({ kind }) => kind === 'value') && lost > 0;
  const binds = (denies && lost > 1) || (!isPersonal && (groups || losesValue || places.some(narrows)));
  return [{ mention: { kind: 'passed', ...span, as: 'aside', binds }, source: 'passed aside', strength, traits }];
}

/** Each opening and each ending of the message, and each clause in between, when it holds no condition of its own. */
export function asides(sentence: Sentence, links: Found[]): Found<PassedWords>[] {
  const { words, clauses } = sentence;
  const cuts = cutsOf(sentence).filter((at) => at < words.length - 1);
  const pauses = cuts.filter((at) => clauses[at] !== clauses[at - 1]);
  const spans = [
    ...cuts.filter((at) => pauses.includes(at) || at > 4).map((end) => ({ start: 0, end })),
    ...cuts
      .filter((at) => pauses.includes(at) || signalsAt(words, at, 'because'))
      .map((start) => ({ start, end: words.length })),
    ...pauses.slice(1).map((end, i) => ({ start: pauses[i] ?? 0, end })),
  ];
  return spans.flatMap((span) => asideOf(span, sentence, links));
}
