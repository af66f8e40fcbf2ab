// Finds the runs of a question's words that match the words of the catalog's names and frequent values.
import { conceptsAbbreviated, LONGEST_CONCEPT } from '../../lexicon/concepts.ts';
import type { Span } from '../../tokens.ts';
import type { Sentence } from '../sentence.ts';
import { askedSenses, LIKENESS, type Likeness, prefixKey, type Sense, weaker } from './senses.ts';
import { initialsKey, type Name, type Vocabulary } from './vocabulary.ts';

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
/** "Patients that were treated" says all of "Patients treated". */
const VERBAL_GAPS = new Set(['be', 'that', 'that be', 'with be']);
const LONGEST_GAP = 3;

/** How a single word may meet a header that has dropped letters, or that it gives the initials of. */
function shortSenses({ words, tokens, marks, lang }: Sentence, at: number, vocabulary: Vocabulary): Sense[] {
  const word = words[at] ?? '';
  if (marks[at]) return [];
  const contracted = vocabulary.contractions
    .of(word, lang)
    .map((short): Sense => ({ key: prefixKey(short), how: 'prefix' }));
  const isInitials = /^\p{Lu}{3,}$/u.test(tokens[at]?.text ?? '');
  return isInitials ? [...contracted, { key: initialsKey(word), how: 'concept' }] : contracted;
}

/** The "no" of "no date" is not that of "Invoice No", "I'd" is no id, and "me" is not the singular of "mes". */
function isFalseFriend({ words, tokens, lang }: Sentence, at: number, name: Name, mask: number): boolean {
  if (words[at] === 'id') return /['’]/.test(tokens[at]?.text ?? '');
  const word = words[at] ?? '';
  if (word.length < 3 && name.words.includes(`${word}s`) && conceptsAbbreviated(word).length === 0) return true;
  if (tokens[at]?.text.toLowerCase() !== 'no' || name.target.kind === 'value' || mask & name.denial) return false;
  const isNumbered = tokens[at + 1]?.kind === 'number' || words[at + 1] === '.' || words[at + 1] === 'of';
  const place = Math.log2(mask);
  const isAsWritten =
    name.words[place] === 'no' &&
    (name.words[place + 1] === words[at + 1] ||
      (lang === 'en' && place > 0 && name.words[place - 1] === words[at - 1]));
  return !isNumbered && !isAsWritten;
}

export function hitsOf(sentence: Sentence, vocabulary: Vocabulary): Map<Name, Hit[]> {
  const hits = new Map<Name, Hit[]>();
  const { words, tokens, lang } = sentence;
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_CONCEPT + 1); end++) {
      if (tokens[start]?.kind === 'sign' || tokens[end - 1]?.kind === 'sign') continue;
      const phrase = words.slice(start, end).filter((word) => word !== '-' && word !== '.');
      const isSingle = end === start + 1;
      for (const sense of [
        ...askedSenses(phrase, lang),
        ...(isSingle ? shortSenses(sentence, start, vocabulary) : []),
      ]) {
        for (const { name, mask, how: stored } of vocabulary.postings(sense.key)) {
          const how = weaker(sense.how, stored);
          if (how === 'kin' && name.target.kind === 'value') continue;
          if (isSingle && isFalseFriend(sentence, start, name, mask)) continue;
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

export function coverageOf({ weights, worths }: Name, mask: number): number {
  const said = worths.reduce((sum, worth, i) => (mask & (1 << i) ? sum + worth : sum), 0);
  const missed = weights.reduce((sum, weight, i) => (mask & (1 << i) ? sum : sum + weight), 0);
  return said / (said + missed || 1);
}

function follows({ target }: Name, run: Hit, hit: Hit, sentence: Sentence): boolean {
  if (hit.start < run.end || hit.start > run.end + LONGEST_GAP || hit.mask & run.mask) return false;
  const gap = sentence.gap(run.end, hit.start);
  const isFigure = target.kind === 'column' && target.column.role === 'measure';
  return hit.how !== 'kin' && (INNER_GAPS.has(gap) || (isFigure && VERBAL_GAPS.has(gap)));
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
      const next = hits.find((hit) => follows(name, current, hit, sentence));
      run = next && { start: run.start, end: next.end, mask: run.mask | next.mask, how: weaker(run.how, next.how) };
    }
  }
  return matches;
}
