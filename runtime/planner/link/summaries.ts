// In "minimum, maximum and mean" each word is an aggregate, although by itself it might rank, bound or name a column.
import type { Cue } from '../lexicon/phrases.ts';
import type { CueMention, Found } from './mention.ts';
import type { Sentence } from './sentence.ts';

const AGGREGATES: Cue[] = ['most', 'least', 'avg', 'median', 'sum'];
const JOINTS = [',', 'and', ', and'];

export function summaryLinks(sentence: Sentence): Found<CueMention>[] {
  const named = sentence.phrases.flatMap((phrase) =>
    phrase.kind === 'cue' && AGGREGATES.includes(phrase.cue) && phrase.end - phrase.start === 1 ? [phrase] : [],
  );
  return named.flatMap(({ start, end, cue }) => {
    const fellows = named.filter(
      (other) =>
        other.cue !== cue &&
        JOINTS.includes(other.start < start ? sentence.gap(other.end, start) : sentence.gap(end, other.start)),
    );
    if (fellows.length === 0 || (cue !== 'most' && cue !== 'least')) return [];
    const withMean = named.some((other) => other.cue === 'avg' || other.cue === 'median');
    const asksWhich = sentence.opening === 'who' || sentence.has('that');
    return [
      {
        mention: { kind: 'cue', start, end, cue: cue === 'most' ? 'max' : 'min' },
        source: 'listed aggregate',
        strength: withMean ? 1.1 : asksWhich ? 0.7 : 0.92,
        traits: [`with a mean ${withMean}`, `opening ${sentence.opening}`],
      },
    ];
  });
}
