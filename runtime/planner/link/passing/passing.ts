// The ways to pass over words, and what each costs. A word that may change the meaning must be dear to ignore.

import { conceptsByStem, conceptsOf, topicOf } from '../../lexicon/concepts.ts';
import { idleEnd, isIdle } from '../../lexicon/idle.ts';
import { type Cue, isLight } from '../../lexicon/phrases.ts';
import { countryNames } from '../../lexicon/places.ts';
import type { Found, PassedWords } from '../mention.ts';
import type { Sentence } from '../sentence.ts';
import { asides } from './asides.ts';
import { isClassifier, isMissingSize, isUnit, isWholeCountry } from './beside.ts';
import { binds, completesName } from './binding.ts';
import { isGlossed } from './glosses.ts';
import { isWare, looksLikeVerb, saysLittle } from './speech.ts';
import { idleStretches } from './stretches.ts';
import { isKindOrState, isUnmet, limitsRanking } from './unmet.ts';

/** As strengths, to be weighed against those of the links that the same words could have. */
const HARMLESSNESS: Record<PassedWords['as'], number> = {
  grammar: 0.78,
  filler: 0.7,
  unit: 0.75,
  light: 0.6,
  aside: 0.3,
  cue: 0.2,
  verb: 0.45,
  unknown: 0.3,
  known: 0.25,
  linked: 0.2,
  grouping: 0.1,
  name: 0,
  condition: -0.6,
};

/** Passing over one of these would answer another question than the one asked. */
export const BINDING_CUES = new Set<Cue>([
  'not',
  'except',
  'atLeast',
  'orMore',
  'orLess',
  'empty',
  'starts',
  'ends',
  'median',
  'weighted',
  'why',
  'forecast',
  'change',
]);

const STRONG = 0.7;
const NAMING = ['table', 'column', 'measure', 'value', 'notion'];

function classOf(at: number, sentence: Sentence, links: Found[]): PassedWords['as'] {
  const { words, tokens, marks, lang, phrases } = sentence;
  const word = words[at] ?? '';
  const here = links.filter(({ mention }) => mention.start <= at && at < mention.end);
  const alone = here.filter(({ mention }) => mention.end - mention.start === 1).map(({ mention }) => mention);
  const cues = alone.flatMap((mention) => (mention.kind === 'cue' ? [mention.cue] : []));
  const isFiller = phrases.some(({ kind, start, end }) => kind === 'filler' && start === at && end === at + 1);
  const isRetort = words[at + 1] === ',' && sentence.lead(at) === 'start';

  if (cues.includes('not') && !isRetort) return 'condition';
  if (tokens[at]?.kind === 'sign') return cues.length > 0 && !'/*+'.includes(word) ? 'cue' : 'grammar';
  if (sentence.isQuoted(at)) return 'name';
  if (
    sentence.lead(at) === 'start' &&
    phrases.some((phrase) => phrase.start === at && phrase.kind === 'notion' && phrase.notion === sentence.opening)
  )
    return 'linked';
  if (isUnmet(at, sentence, links)) return 'condition';
  if (marks[at]) return 'grammar';
  if (limitsRanking(at, links)) return 'condition';
  // A moving average is no plain one.
  if ([at - 1, at].some((start) => (idleEnd('unmet', words, start) ?? 0) > at)) return 'condition';
  if (tokens[at - 1]?.kind === 'number' && isMissingSize(at, sentence, links)) return 'condition';
  if (isKindOrState(at, sentence, links)) return 'name';
  if (isUnit(at, sentence, links)) return 'unit';
  const isGroupedBy = marks[at - 1] === 'by' || marks[at - 1] === 'each';
  if (isGroupedBy && isIdle('groupable', word) && marks[at + 1] !== 'of') return 'grouping';
  if (
    isFiller ||
    phrases.some((phrase) => phrase.kind === 'notion' && phrase.notion === 'frequency' && phrase.start === at)
  )
    return 'filler';
  if (cues.some((cue) => BINDING_CUES.has(cue)) && !isLight(word, lang)) return 'condition';
  if (/\d/.test(word) || here.some(({ mention }) => mention.kind === 'period' || mention.kind === 'number'))
    return 'condition';
  if (isClassifier(at, sentence, links) || idleEnd('redundant', words, at) !== undefined) return 'light';
  if (isWholeCountry(at, sentence, links)) return 'light';
  if (here.some(({ source, strength }) => strength >= 0.84 && NAMING.includes(source))) return 'linked';

  if (cues.length === 0 && isGroupedBy) return 'grouping';
  if (/^(?:most|least|mas|menos)$/.test(word)) return 'cue';
  // "Vino" is a verb too, but not where the shop sells it.
  const isSold = isWare(at, sentence) && alone.some(({ kind }) => kind === 'value');
  if (saysLittle(at, sentence) && !isSold) return 'light';
  if (cues.length > 0) return 'cue';
  if (sentence.isProper(at) || countryNames(word).length > 0) return 'name';
  if (here.some(({ strength }) => strength >= STRONG)) return 'linked';
  // What was returned is never what was sold, even where the data has no word for it.
  if (phrases.some((phrase) => phrase.kind === 'notion' && phrase.notion === 'refunds' && phrase.start === at))
    return 'condition';
  if (isGlossed(at, sentence, links)) return 'light';
  if (looksLikeVerb(at, sentence)) return 'verb';
  const isListed = conceptsOf([word], lang).length > 0 || phrases.some(({ start }) => start === at);
  return isListed || conceptsByStem(word, lang).length > 0 ? 'known' : 'unknown';
}

/** What an ending says of a word's part of speech: a verb is less often a condition than a noun or an adjective. */
function endingOf(word: string): string {
  return /(?:ly|ing|ed|mente|mos|ron|[ai]d[oa]s?|ndo|[aei]r|[ae]n|s|[aeo])$/.exec(word)?.[0] ?? 'other';
}

/** In "how many minutes does it last", either word alone would name the column. */
function isSaidElsewhere(at: number, own: Found[], links: Found[]): boolean {
  const columnOf = ({ mention }: Found) => (mention.kind === 'thing' ? mention.term.column : undefined);
  const columns = own.flatMap((one) => columnOf(one) ?? []);
  const isApart = ({ mention, strength }: Found) => strength >= STRONG && (mention.end <= at || mention.start > at);
  return columns.some((column) => links.some((other) => isApart(other) && columnOf(other) === column));
}

function passedWord(at: number, sentence: Sentence, links: Found[]): Found<PassedWords> {
  const as = classOf(at, sentence, links);
  const word = sentence.words[at] ?? '';
  const strongest = links.filter(
    ({ mention, strength }) => mention.start <= at && at < mention.end && strength >= STRONG,
  );
  const traits = [...new Set(strongest.map(({ mention }) => `could be ${mention.kind}`))];
  if (as !== 'grammar' && as !== 'filler') {
    const [concept] = [...conceptsOf([word], sentence.lang), ...conceptsByStem(word, sentence.lang)];
    const next = sentence.marks[at + 1] ?? sentence.tokens[at + 1]?.kind ?? 'end';
    traits.push(
      `after ${sentence.marks[at - 1] ?? sentence.lead(at)}`,
      `before ${next}`,
      `${sentence.lang} -${endingOf(word)}`,
    );
    if (concept) traits.push(`means ${concept}`, `topic ${topicOf(concept)}`);
    const before = links.flatMap(({ mention, strength }) =>
      mention.end === at && strength >= STRONG ? [mention.kind === 'cue' ? mention.cue : mention.kind] : [],
    );
    const after = links.flatMap(({ mention, strength }) =>
      mention.start === at + 1 && strength >= STRONG ? [mention.kind] : [],
    );
    const sellsGoods = links.some(({ mention }) => mention.kind === 'thing' && mention.term.role === 'trade');
    traits.push(...new Set([...before.map((kind) => `follows ${kind}`), ...after.map((kind) => `precedes ${kind}`)]));
    traits.push(
      `${before.includes('count') ? 'counted' : sentence.lead(at)} traded ${sellsGoods} noun ${/[^aeiou]s$|[aeo]s$/.test(word)}`,
    );
    if (completesName(at, sentence, links)) traits.push('may complete a name');
    if (isSaidElsewhere(at, strongest, links)) traits.push('another word names the same');
    if (as === 'verb' && sentence.marks[at - 1] === 'be') traits.push(`passive, traded ${sellsGoods}`);
    if (/[óé]$/.test(sentence.tokens[at]?.text ?? '')) traits.push('past tense');
  }
  return {
    mention: { kind: 'passed', start: at, end: at + 1, as, binds: binds(at, as, sentence, links) },
    source: `passed ${as}`,
    strength: HARMLESSNESS[as],
    traits,
  };
}

export function passingLinks(sentence: Sentence, links: Found[]): Found<PassedWords>[] {
  const phrases = sentence.phrases
    .filter(
      ({ kind, start, end }) =>
        end - start > 1 && (kind === 'mark' || (kind === 'filler' && !limitsRanking(end - 1, links))),
    )
    .map(
      ({ start, end }): Found<PassedWords> => ({
        mention: { kind: 'passed', start, end, as: 'filler' },
        source: 'passed phrase',
        strength: 0.85,
        traits: [],
      }),
    );
  return [
    ...sentence.tokens.map((_, at) => passedWord(at, sentence, links)),
    ...phrases,
    ...idleStretches(sentence, links),
    ...asides(sentence, links),
  ];
}
