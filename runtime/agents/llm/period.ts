// One period for answers that were asked with another, or with none.
import type { Warning } from '../../contracts/answer.ts';
import type { NamedPeriod } from '../../contracts/calls/board.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Period } from '../../contracts/import.ts';
import type { Setting } from '../../planner/api.ts';
import { typedPeriod } from '../../planner/edit/typed.ts';
import { voiceOf } from '../../planner/explain/words/index.ts';
import { periodName } from '../../planner/explain/words/periods.ts';

export function readPeriod(words: string, setting: Setting): NamedPeriod {
  const period = typedPeriod(words, setting);
  if (!period) {
    throw new VentanaError('invalid_period', {
      en: `“${words}” is not one period with a start and an end. Try “March 2025”, “last quarter” or “1 to 15 March 2025”.`,
      es: `«${words}» no es un periodo con principio y fin. Prueba con «marzo de 2025», «el trimestre pasado» o «del 1 al 15 de marzo de 2025».`,
    });
  }
  const nameIn = (lang: Setting['lang']) => periodName(voiceOf({ ...setting, lang }), period);
  return { from: period.from, to: period.to, name: { en: nameIn('en'), es: nameIn('es') } };
}

export function periodNotApplied(period: Period, setting: Setting): Warning {
  const voice = voiceOf(setting);
  const name = periodName(voice, period);
  const message = voice.say(
    `Esta respuesta no sigue el periodo del panel (${name}): sus cifras son las de la pregunta original.`,
    `This answer does not follow the board's period (${name}): its figures are for the question as it was asked.`,
  );
  return { code: 'period_not_applied', message };
}
