import type { Setting } from '../../api.ts';
import type { Expression, Plan } from '../../plan.ts';
import { qualifier } from './conditions.ts';
import type { Voice } from './voice.ts';

/** The things that a plan lists, groups by or counts. */
export function thingsShown({ select, groupBy }: Pick<Plan, 'select' | 'groupBy'>): Expression[] {
  return [...select, ...groupBy].flatMap((one): Expression[] => {
    if (one.kind === 'aggregate') return one.fn.startsWith('count') ? [one.of] : [];
    if (one.kind === 'share') return thingsShown({ select: [one.of], groupBy: [] });
    if (one.kind === 'across') return one.per;
    return one.kind === 'column' ? [one, { kind: 'entity', table: one.table }] : [one];
  });
}

export function voiceOf(
  { catalog, lang }: Pick<Setting, 'catalog' | 'lang'>,
  manner?: Pick<Voice, 'exact' | 'spelled' | 'about'>,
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
