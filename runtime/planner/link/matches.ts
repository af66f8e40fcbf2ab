// Finds the runs of a question's words that match the words of the catalog's names and frequent values.
import { LONGEST_CONCEPT } from '../lexicon/concepts.ts';
import type { Span } from '../tokens.ts';
import { askedSenses, LIKENESS, type Likeness, weaker } from './senses.ts';
import type { Sentence } from './sentence.ts';
import type { Name, Vocabulary } from './vocabulary.ts';

/** Some words of the question that match some words of a name. */
export interface Hit extends Span {
  mask: number;
  how: Likeness;
}

export interface NameMatch extends Hit {
  name: Name;
  /** How much of the name these words say, from 0 to 1. */
  coverage: number;
  /** The same, with the rest of the question: "first" says all of first_name in "first and last name". */
  coverageInAll: number;
}

const INNER_GAPS = new Set(['', 'of', 'owner', 'in', 'by', 'to', 'with', 'and']);
const LONGEST_GAP = 3;

export function hitsOf(sentence: Sentence, vocabulary: Vocabulary): Map<Name, Hit[]> {
  const hits = new Map<Name, Hit[]>();
  const { words, tokens, lang } = sentence;
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_CONCEPT + 1); end++) {
      if (tokens[start]?.kind === 'sign' || tokens[end - 1]?.kind === 'sign') continue;
      const phrase = words.slice(start, end).filter((word) => word !== '-' && word !== '.');
      for (const sense of askedSenses(phrase, lang)) {
        for (const { name, mask, how: stored } of vocabulary.postings(sense.key)) {
          const how = weaker(sense.how, stored);
          if (how === 'kin' && name.target.kind === 'value') continue;
          const known = hits.get(name) ?? [];
          const twin = known.find((hit) => hit.start === start && hit.end === end && hit.mask === mask);
          if (!twin) hits.set(name, [...known, { start, end, mask, how }]);
          else if (LIKENESS[how] > LIKENESS[twin.how]) twin.how = how;
        }
      }
    }
  }
  return hits;
}

export function coverageOf({ weights }: Name, mask: number): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.reduce((sum, weight, i) => (mask & (1 << i) ? sum + weight : sum), 0) / (total || 1);
}

function follows(run: Hit, hit: Hit, sentence: Sentence): boolean {
  if (hit.start < run.end || hit.start > run.end + LONGEST_GAP || hit.mask & run.mask) return false;
  return hit.how !== 'kin' && INNER_GAPS.has(sentence.gap(run.end, hit.start));
}

/** Every run of hits on different words of one name, in any order, with only small words between them. */
export function matchesOf(name: Name, hits: Hit[], sentence: Sentence): NameMatch[] {
  const anywhere = hits.reduce((mask, hit) => (hit.how === 'kin' ? mask : mask | hit.mask), 0);
  const matches: NameMatch[] = [];
  for (const first of hits) {
    let run: Hit | undefined = first;
    while (run) {
      const current: Hit = run;
      const elsewhere = hits.some((hit) => hit.end <= current.start || hit.start >= current.end) ? anywhere : 0;
      const coverage = coverageOf(name, run.mask);
      matches.push({ ...run, name, coverage, coverageInAll: coverageOf(name, run.mask | elsewhere) });
      const next = hits.find((hit) => follows(current, hit, sentence));
      run = next && { start: run.start, end: next.end, mask: run.mask | next.mask, how: weaker(run.how, next.how) };
    }
  }
  return matches;
}
