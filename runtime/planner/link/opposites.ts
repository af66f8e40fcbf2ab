// A word that denies a flag by its prefix: "unpaid" where there is a column "paid", "inactivos" where there is "activo".
import type { Found, ThingMention } from './mention.ts';
import { askedSenses, LIKENESS, weaker } from './senses.ts';
import type { Sentence } from './sentence.ts';
import { columnTerm } from './terms.ts';
import type { Vocabulary } from './vocabulary.ts';

const DENIED = /^(?:un|in|im|non|des|dis)(.{4,})$/;

function flagsNamed(word: string, { lang }: Sentence, vocabulary: Vocabulary) {
  const found = askedSenses([word], lang).flatMap((sense) =>
    vocabulary.postings(sense.key).flatMap(({ name: { target }, how }) => {
      const likeness = LIKENESS[weaker(sense.how, how)];
      const isFlag = target.kind === 'column' && target.column.role === 'flag' && likeness >= LIKENESS.inflected;
      return isFlag ? [target] : [];
    }),
  );
  return [...new Set(found)];
}

export function oppositeLinks(sentence: Sentence, vocabulary: Vocabulary): Found<ThingMention>[] {
  return sentence.words.flatMap((word, start) => {
    const denied = DENIED.exec(word)?.[1];
    if (!denied || flagsNamed(word, sentence, vocabulary).length > 0) return [];
    return flagsNamed(denied, sentence, vocabulary).flatMap(({ table, column }): Found<ThingMention>[] => {
      // Without its column, the term can be taken only as a condition.
      const { holds, column: _, ...flag } = columnTerm(table, column);
      if (!holds) return [];
      const mention = {
        kind: 'thing',
        start,
        end: start + 1,
        term: { ...flag, holds: { kind: 'not', of: holds } },
      } as const;
      return [{ mention, source: 'column', strength: 0.95, traits: ['same', 'says all', 'flag says all', 'denied'] }];
    });
  });
}
