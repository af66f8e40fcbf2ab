// Everyday subjects, each with its words in both languages. A card that speaks of rain is then also a card for sleet.
import { keysOf } from '../../kit/requests/terms.ts';
import topics from './topics.json' with { type: 'json' };

let byForm: Map<string, string> | undefined;

function index(): Map<string, string> {
  const words = Object.entries(topics).flatMap(([topic, lines]) =>
    lines
      .join(' ')
      .split(' ')
      .map((word) => ({ word, topic })),
  );
  return new Map(words.flatMap(({ word, topic }) => keysOf(word).keys.map((form) => [form, topic])));
}

/** `forms` are a word and its stems. */
export function topicOf(forms: string[]): string | undefined {
  byForm ??= index();
  return forms.map((form) => byForm?.get(form)).find(Boolean);
}
