import type { Setting } from '../../api.ts';
import { qualifier } from './conditions.ts';
import type { Voice } from './voice.ts';

export function voiceOf({ catalog, lang }: Pick<Setting, 'catalog' | 'lang'>, exact = false): Voice {
  const voice: Voice = {
    catalog,
    lang,
    exact,
    say: (es, en) => (lang === 'es' ? es : en),
    qualify: (conditions) => qualifier(voice, conditions),
  };
  return voice;
}
