// Everyday subjects, each with its words in both languages. A card that speaks of rain is then also a card for sleet.
import { singulars } from '../../../planner/lexicon/forms.ts';
import topics from './topics.json' with { type: 'json' };

const TOPIC_OF = new Map(
  Object.entries(topics).flatMap(([topic, lines]) =>
    lines.flatMap((line) => line.split(' ').map((word) => [word, topic])),
  ),
);

/** `forms` are a word and its stems. */
export function topicOf(forms: string[]): string | undefined {
  return forms
    .flatMap(singulars)
    .map((form) => TOPIC_OF.get(form))
    .find(Boolean);
}
