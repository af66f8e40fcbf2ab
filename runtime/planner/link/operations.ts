// Mentions that need no catalog: operations, numbers, and letters to look for.
import { idleEnd, isIdle } from '../lexicon/idle.ts';
import type { Cue } from '../lexicon/phrases.ts';
import { findNumbers } from '../numbers/index.ts';
import type { Span } from '../tokens.ts';
import type { Found, Mention, NumberMention } from './mention.ts';
import { isFalseRefusal } from './refusals.ts';
import type { Sentence } from './sentence.ts';

const PATTERN_CUES: Cue[] = ['starts', 'ends', 'contains'];
const PATTERN_REACH = 4;
const LONGEST_REMOVAL = 7;
const IDIOMS: Cue[] = ['ascending', 'descending', 'atLeast', 'atMost'];
const DEGREES: Cue[] = ['more', 'less', 'most', 'least'];

export function plain(mention: Mention, source: string, strength: number, traits: string[] = []): Found {
  return { mention, source, strength, traits };
}

/** "Al por mayor" compares nothing, and "second hand" is no ordinal. */
export function isInCompound(at: number, { words }: Sentence): boolean {
  return [at - 2, at - 1, at].some((start) => (idleEnd('compounds', words, start) ?? 0) > at);
}

/** The "least" of "at least", or the "mayor" of "de mayor a menor", is never meant by itself. */
export function isInsideIdiom({ mention }: Found, sentence: Sentence): boolean {
  const { phrases } = sentence;
  const cuesAt = (test: (span: Span) => boolean) =>
    phrases.flatMap((one) => (one.kind === 'cue' && test(one) ? [one.cue] : []));
  const { start, end } = mention;
  if ((mention.kind === 'cue' || mention.kind === 'number') && isInCompound(start, sentence)) return true;
  const isInFiller = phrases.some(
    (one) => one.kind === 'filler' && one.isIdiom && one.start <= start && end <= one.end,
  );
  if (isInFiller && !sentence.isProper(end - 1)) return true;
  const holders = cuesAt((span) => span.start <= start && end <= span.end && span.end - span.start > end - start);
  return (
    holders.some((cue) => IDIOMS.includes(cue)) &&
    cuesAt((span) => span.start === start && span.end === end).some((cue) => DEGREES.includes(cue))
  );
}

/** "Saca las ventas de mayo con su fecha" asks for them. As a follow-up, "saca los de Lima" is short. */
function isRequest({ start, end }: Span, sentence: Sentence): boolean {
  const { words, clauses } = sentence;
  const isLong = clauses.filter((clause) => clause === clauses[start]).length > LONGEST_REMOVAL;
  return end - start === 1 && isIdle('fetching', words[start]) && sentence.lead(start) === 'start' && isLong;
}

function cueLinks(sentence: Sentence): Found[] {
  return sentence.phrases.flatMap((phrase) => {
    if (phrase.kind !== 'cue') return [];
    const { start, end, cue } = phrase;
    if (isFalseRefusal(phrase, sentence) || (cue === 'except' && isRequest(phrase, sentence))) return [];
    const traits = [
      `after ${sentence.lead(start)}`,
      `before ${sentence.marks[end] ?? sentence.tokens[end]?.kind ?? 'end'}`,
    ];
    return [
      plain(
        { kind: 'cue', start, end, cue },
        `cue ${cue}`,
        sentence.isQuoted(start) ? 0.2 : cue === 'plus' || cue === 'minus' ? 0.7 : 0.88,
        traits,
      ),
    ];
  });
}

/** What may be looked for in a text: a quotation, or a word near "starts with" and the like. */
function textLinks(sentence: Sentence): Found[] {
  const cues = sentence.phrases.filter((phrase) => phrase.kind === 'cue' && PATTERN_CUES.includes(phrase.cue));
  const asText = (span: Span, strength: number, trait: string) =>
    plain({ kind: 'text', ...span, text: sentence.textOf(span).replaceAll('%', '') }, 'text', strength, [
      trait,
      `cued ${cues.length > 0}`,
    ]);
  const words = sentence.tokens.flatMap(({ kind }, at) => {
    const distances = cues.map(({ start, end }) => (at >= end ? at - end : start - at - 0.5)).filter((gap) => gap >= 0);
    const distance = Math.min(...distances);
    if (
      kind === 'sign' ||
      distance >= PATTERN_REACH ||
      sentence.quotes.length > 0 ||
      cues.some(({ start, end }) => start <= at && at < end)
    )
      return [];
    if (sentence.marks[at] && !sentence.isProper(at) && sentence.tokens[at + 1]?.kind === 'word') return [];
    return [
      asText({ start: at, end: at + 1 }, (sentence.isProper(at) ? 0.9 : 0.6) - 0.08 * distance, `at ${distance}`),
    ];
  });
  return [...sentence.quotes.map((quote) => asText(quote, cues.length > 0 ? 1.1 : 0.3, 'quoted')), ...words];
}

/** "Necesito una tabla" and "de cada una" count nothing. */
function isOnlyArticle({ start, end, value }: NumberMention, { words, marks }: Sentence): boolean {
  if (value !== 1 || end - start > 1 || /\d/.test(words[start] ?? '')) return false;
  const isRequested = marks[start - 1] === 'list' || isIdle('needs', words[start - 1]);
  return marks[start - 1] === 'each' || (marks[start] === 'article' && (isRequested || isIdle('layouts', words[end])));
}

/** "15 mm" may be fifteen millions, or just fifteen; "several" is two or more. */
function numbersOf({ tokens, lang, phrases }: Sentence): NumberMention[] {
  const said = findNumbers(tokens, lang);
  const bare = said
    .filter(({ start, end, value }) => end - start > 1 && value >= 1e6)
    .flatMap(({ start }) =>
      findNumbers(tokens.slice(start, start + 1), lang).map((span) => ({ ...span, start, end: start + 1 })),
    );
  const several = phrases.flatMap(({ start, end, ...phrase }) =>
    phrase.kind === 'notion' && phrase.notion === 'several' ? [{ start, end, value: 2, orMore: true }] : [],
  );
  return [...said, ...bare, ...several].map((span) => ({ ...span, kind: 'number' }));
}

export function operationLinks(sentence: Sentence): Found[] {
  return [
    ...cueLinks(sentence),
    ...textLinks(sentence),
    ...numbersOf(sentence)
      .filter((span) => !isOnlyArticle(span, sentence))
      .map((span) =>
        plain(span, 'number', sentence.marks[span.start] === 'article' ? 0.5 : 0.88, [
          span.ordinal ? 'ordinal' : 'cardinal',
        ]),
      ),
    ...sentence.phrases.flatMap(({ start, end, ...phrase }) =>
      phrase.kind === 'notion' && phrase.notion === 'single'
        ? [plain({ kind: 'number', start, end, value: 1 }, 'single', 0.7)]
        : [],
    ),
  ];
}
