// Beside a charge such as tax or shipping, "without" and "including" do sums, although elsewhere they pick rows.
import charges from '../../lexicon/charges.json' with { type: 'json' };
import { conceptsAbbreviated, conceptsOf } from '../../lexicon/concepts.ts';
import type { Cue } from '../../lexicon/phrases.ts';
import type { CueMention, Found } from '../mention.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import type { Sentence } from '../sentence.ts';
import { isMoney, quantitiesOf } from './amounts.ts';
import type { Scope } from './scope.ts';

function listed(lines: Record<string, string>) {
  return Object.entries(lines).flatMap(([cue, line]) =>
    line.split(', ').map((phrase) => ({ cue: cue as Cue, words: phrase.split(' ') })),
  );
}

const BEFORE = listed(charges.before);
const AFTER = listed(charges.after);

export function chargeLinks({ words, marks, lang }: Sentence, { catalog, tables }: Scope): Found<CueMention>[] {
  const isHeld = (concept: string) =>
    quantitiesOf(catalog, tables).some(
      (term) => term.column && isMoney(catalog, term) && vocabularyOf(catalog).isAbout(term.column, concept),
    );
  return words.flatMap((word, at) => {
    const concepts = [...conceptsOf([word], lang), ...conceptsAbbreviated(word)];
    if (!concepts.some((concept) => charges.concepts.includes(concept) && isHeld(concept))) return [];
    const lead = marks[at - 1] === 'article' || words[at - 1] === '-' ? at - 1 : at;
    const places = [
      ...BEFORE.map((phrase) => ({ ...phrase, start: lead - phrase.words.length })),
      ...AFTER.map((phrase) => ({ ...phrase, start: at + 1 })),
    ];
    return places
      .filter((phrase) => phrase.words.every((one, i) => words[phrase.start + i] === one))
      .map(({ cue, start, words: { length } }) => ({
        mention: { kind: 'cue' as const, start, end: start + length, cue },
        source: 'charge',
        strength: marks[start] === 'with' ? 0.7 : 0.95,
        traits: [cue],
      }));
  });
}
