// Links that the lexicon did not find and the trained reader believes in. They propose; the judge settles.

import { bucket } from '../judge/evidence.ts';
import type { Cue } from '../lexicon/phrases.ts';
import type { Found, Mention, PassedWords } from '../link/mention.ts';
import { confusesMoney } from '../link/notions/outlays.ts';
import type { Sentence } from '../link/sentence.ts';
import { timeTerm } from '../link/terms.ts';
import type { Grain } from '../plan.ts';
import type { Span } from '../tokens.ts';
import { pointedBy } from './evidence.ts';
import type { SecondOpinion, WordOpinion } from './opinion.ts';
import { kindOf } from './roles.ts';

const LEAST_BELIEF = { points: 0.15, kind: 0.3 };
/** For a word that binds, or that the lexicon knows to mean something else. */
const LEAST_FOR_WEIGHTY = 0.7;
const LONGEST_RUN = 3;

type Aspect = keyof typeof LEAST_BELIEF;

/** Each run of words that the reader may give one label, with its mean belief in that. */
function* runsOf(aspect: Aspect, words: WordOpinion[]): Generator<Span & { label: string; belief: number }> {
  const beliefAt = (at: number, label: string) =>
    words[at]?.isHidden ? 0 : (words[at]?.beliefs[aspect]?.[label] ?? 0);
  for (const [start, { beliefs }] of words.entries()) {
    for (const label of Object.keys(beliefs[aspect] ?? {})) {
      let sum = 0;
      for (let end = start + 1; end <= start + LONGEST_RUN && beliefAt(end - 1, label) >= LEAST_BELIEF[aspect]; end++) {
        sum += beliefAt(end - 1, label);
        yield { start, end, label, belief: sum / (end - start) };
      }
    }
  }
}

function mentionOf(aspect: Aspect, label: string, span: Span, second: SecondOpinion): Mention | undefined {
  const term = second.terms.get(label);
  if (aspect === 'points') return term && { kind: 'thing', ...span, term };
  const [kind, which] = label.split(' ');
  if (kind === 'cue') return { kind: 'cue', ...span, cue: which as Cue };
  const isDated = [...second.terms.values()].some(({ type }) => type === 'date');
  return kind === 'time' && isDated ? { kind: 'thing', ...span, term: timeTerm(which as Grain, 'grain') } : undefined;
}

/** A word that may not be passed over is not to be guessed away either: "returned" is no other word for "units". */
function mayTake({ kind, start, end }: Mention, belief: number, passing: Found<PassedWords>[]): boolean {
  const words = passing
    .map(({ mention }) => mention)
    .filter((one) => one.end - one.start === 1 && start <= one.start && one.end <= end);
  if (kind === 'thing' && words.some(({ as }) => as === 'condition')) return false;
  if (kind === 'cue' && words.some(({ binds, as }) => binds && as !== 'condition')) return false;
  return belief >= LEAST_FOR_WEIGHTY || !words.some(({ binds, as }) => binds || as === 'known');
}

export function proposedLinks(
  second: SecondOpinion,
  sentence: Sentence,
  found: Found[],
  passing: Found<PassedWords>[],
): Found[] {
  const isSmall = (at: number) => sentence.marks[at] !== undefined || sentence.tokens[at]?.kind !== 'word';
  return (['points', 'kind'] as const).flatMap((aspect) =>
    [...runsOf(aspect, second.words)].flatMap(({ start, end, label, belief }): Found[] => {
      const labelOf = aspect === 'points' ? pointedBy : kindOf;
      const here = found.filter(({ mention }) => mention.start < end && start < mention.end);
      const isKnown = here.some(
        ({ mention }) => labelOf(mention) === label && mention.start <= start && end <= mention.end,
      );
      const mention =
        isKnown || isSmall(start) || isSmall(end - 1) ? undefined : mentionOf(aspect, label, { start, end }, second);
      if (!mention || confusesMoney(mention, sentence) || !mayTake(mention, belief, passing)) return [];
      const sureness = `belief ${bucket(belief, [0.3, 0.5, 0.7, 0.85, 0.95])}`;
      const traits = [
        sureness,
        `among links ${here.length > 0}`,
        `widens ${here.some((one) => labelOf(one.mention) === label)}`,
      ];
      return [{ mention, source: `proposed ${mention.kind}`, strength: 0.4 + 0.29 * belief, traits }];
    }),
  );
}
