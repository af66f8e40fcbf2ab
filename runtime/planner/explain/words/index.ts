import type { Setting } from '../../api.ts';
import { qualifier } from './conditions.ts';
import type { Voice } from './voice.ts';

export function voiceOf(
  { catalog, lang }: Pick<Setting, 'catalog' | 'lang'>,
  manner?: Pick<Voice, 'exact' | 'spelled'>,
): Voice {
  const voice: Voice = {
    catalog,
    lang,
    exact: false,
    ...manner,
    say: (es, en) => (lang === 'es' ? es : en),
    qualify: (conditions) => qualifier({ ...voice, spelled: false }, conditions),
  };
  return voice;
}
