// A Spanish noun in the feminine leaves the men out: "alumnas", "profesoras", "clientas".
import { conceptsOf, topicOf } from '../../lexicon/concepts.ts';
import type { Condition } from '../../plan.ts';
import { conceptKey } from '../names/senses.ts';
import type { Vocabulary } from '../names/vocabulary.ts';
import type { Sentence } from '../sentence.ts';
import { fieldOf } from '../terms.ts';

function isFeminine(word: string): boolean {
  const root = /^(.{3,})as?$/.exec(word)?.[1];
  const masculines = root ? [`${root}o`, `${root}e`, root] : [];
  return masculines.some((form) => conceptsOf([form], 'es').some((concept) => topicOf(concept) === 'people'));
}

/** The condition that such a noun sets on a table, if the table tells the sexes apart. */
export function womenOnly(
  at: number,
  sentence: Sentence,
  vocabulary: Vocabulary,
  table: string,
): Condition | undefined {
  if (sentence.lang !== 'es' || !isFeminine(sentence.words[at] ?? '')) return undefined;
  for (const { name } of vocabulary.postings(conceptKey('female'))) {
    const { target } = name;
    if (target.kind === 'value' && target.table.name === table && vocabulary.isAbout(target.column, 'sex'))
      return { kind: 'in', of: fieldOf(target.table, target.column), values: [target.value] };
  }
  return undefined;
}
