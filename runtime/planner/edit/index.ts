// Changes made by hand to the plan of an earlier answer.
import type { ValueMatch } from '../../contracts/catalog.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Wording } from '../../contracts/language.ts';
import type { PlanEdit } from '../../contracts/presentation.ts';
import type { Setting } from '../api.ts';
import { voiceOf } from '../explain/words/index.ts';
import type { Plan } from '../plan.ts';
import { fold } from '../tokens.ts';
import { allChoices } from './choices.ts';
import { drilled } from './drill.ts';
import { type Piece, piecesOf, without } from './pieces.ts';
import { withTyped } from './typed.ts';

function refuse(reason: Wording): never {
  throw new VentanaError('invalid_edit', reason);
}

function replaced(plan: Plan, piece: Piece, words: string, setting: Setting, matches: ValueMatch[]): Plan {
  const manners = [setting.lang, 'es', 'en'] as const;
  const voices = [false, true].flatMap((exact) => manners.map((lang) => voiceOf({ ...setting, lang }, { exact })));
  const choices = voices.flatMap((voice) => allChoices(voice, plan, piece));
  const choice = choices.find((one) => one.words === words) ?? choices.find((one) => fold(one.words) === fold(words));
  const changed = choice?.apply() ?? (words && withTyped(plan, piece, words, setting, matches));
  return (
    changed ||
    refuse({
      en: `That part of the question cannot be changed to “${words}”.`,
      es: `Esa parte de la pregunta no se puede cambiar por «${words}».`,
    })
  );
}

/** `matches` are the lake's for a replacement's words. Throws `invalid_edit` or `no_rows_behind`. */
export function editPlan(plan: Plan, edit: PlanEdit, setting: Setting, matches: ValueMatch[] = []): Plan {
  if (edit.action === 'drill') return drilled(voiceOf(setting), plan, edit.row);
  const piece =
    piecesOf(setting.catalog, plan).find(({ id }) => id === edit.chip) ??
    refuse({ en: `The answer has no part "${edit.chip}".`, es: `La respuesta no tiene ninguna parte «${edit.chip}».` });
  if (edit.action === 'replace') return replaced(plan, piece, edit.words.trim(), setting, matches);
  return (
    without(setting.catalog, plan, piece) ??
    refuse({ en: 'Without that, nothing is left to ask.', es: 'Sin eso no queda nada que preguntar.' })
  );
}
