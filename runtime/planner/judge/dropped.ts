// The words that a reading leaves out, and whether it may.
import type { Reading } from '../compose/search.ts';
import type { PassedWords } from '../link/mention.ts';
import { BINDING_CUES } from '../link/passing/passing.ts';
import { harmlessness } from '../reader/excuses.ts';
import type { SecondOpinion } from '../reader/opinion.ts';
import type { Span } from '../tokens.ts';

/** How sure the trained reader must be that a word is harmless, for the gate to have a say at all. */
const EXCUSING = 0.9;
const NEVER_EXCUSED: PassedWords['as'][] = ['condition', 'name', 'verb'];

export function passedAs({ cover }: Reading, kinds: PassedWords['as'][]): PassedWords[] {
  return cover.flatMap(({ mention }) => (mention.kind === 'passed' && kinds.includes(mention.as) ? [mention] : []));
}

/** Words that stand where they would narrow the question. */
function bindingWords(reading: Reading): PassedWords[] {
  // With nothing named to rank or list, a noun that was not understood is likely to be that very thing.
  const isGuessing = reading.evidence.some(({ name }) => name === 'implied subject');
  const binding = reading.cover.flatMap(({ mention }) => (mention.kind === 'passed' && mention.binds ? [mention] : []));
  return [...new Set([...(isGuessing ? passedAs(reading, ['known', 'unknown']) : []), ...binding])];
}

/**
 * Binding words that the trained reader takes to be harmless. It is too often sure and wrong about a name, a participle
 * or what follows a preposition, and a negation, a number or a period never is harmless.
 */
export function excusedWords(reading: Reading, second?: SecondOpinion): PassedWords[] {
  if (!second || reading.kind !== 'plan') return [];
  return bindingWords(reading).filter(
    (words) =>
      !NEVER_EXCUSED.includes(words.as) &&
      !second.words[words.start]?.isLedTo &&
      harmlessness(words, reading.plan, second) >= EXCUSING,
  );
}

/** Words that state a condition and that the reading leaves out. No confidence makes up for them. */
export function droppedConditions(reading: Reading, second?: SecondOpinion): Span[] {
  const idle = reading.kind === 'plan' ? reading.idle.filter(({ cue }) => BINDING_CUES.has(cue)) : [];
  const excused = excusedWords(reading, second);
  return [...bindingWords(reading).filter((words) => !excused.includes(words)), ...idle];
}
