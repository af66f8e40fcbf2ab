// The margin in per cent that the catalog derives. It is there for whoever asks for it, and is never guessed at.
import type { Catalog, Measure } from '../../contracts/catalog.ts';
import type { Asked } from '../api.ts';
import { everyPartOf } from '../inspect.ts';

const MARGIN = /m[aá]rg[ei]n/i;
const MARGIN_SIGN = /\b(margen|margin) ?(en |in )?\(?%\)?|(?<!\d ?)% ?(de |of )?(margen|margin)\b/i;

const isMargin = ({ origin, unit }: Measure) => origin === 'derived' && unit === '%';
const withoutMargins = new WeakMap<Catalog, Catalog>();

/** The question with "margin %" spelled out, or, if it does not speak of a margin, the catalog without one. */
export function asToMargin(asked: Asked): Asked {
  const { catalog, question, memory } = asked;
  const margins = catalog.measures.filter(isMargin);
  if (margins.length === 0) return asked;
  const earlier = [memory?.plan ?? [], memory?.offered ?? []].flat().flatMap(everyPartOf);
  const wasAsked = earlier.some((part) => part.kind === 'measure' && margins.some(({ name }) => name === part.name));
  if (
    wasAsked ||
    MARGIN.test(question) ||
    margins.some(({ synonyms }) => synonyms.some((word) => question.includes(word)))
  ) {
    const spelled = (said: string) => (/margen/i.test(said) ? 'margen porcentual' : 'margin percent');
    return { ...asked, question: question.replace(MARGIN_SIGN, spelled) };
  }
  const rest = withoutMargins.get(catalog) ?? {
    ...catalog,
    measures: catalog.measures.filter((one) => !isMargin(one)),
  };
  withoutMargins.set(catalog, rest);
  return { ...asked, catalog: rest };
}
