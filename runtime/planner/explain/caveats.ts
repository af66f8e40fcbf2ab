// What a reader could get wrong about a figure, apart from its period.
import type { Warning } from '../../contracts/answer.ts';
import type { Sheet } from './sheet.ts';
import { thingsOf } from './words/terms.ts';

function blankGroups(sheet: Sheet): Warning[] {
  const { voice, plan, rows, figures } = sheet;
  return plan.groupBy.flatMap((key) => {
    const slot = sheet.slotFor(key);
    const blank = slot ? rows.filter((row) => sheet.isBlank(row, slot)) : [];
    if (!blank[0]) return [];
    const name = thingsOf(voice, key).one.text;
    const size = blank.length === 1 && figures[0] ? ` (${sheet.text(blank[0], figures[0])})` : '';
    const message = voice.say(
      `Las filas sin ${name} forman su propio grupo${size}.`,
      `Rows with no ${name} are a group of their own${size}.`,
    );
    return [{ code: 'missing_group', message }];
  });
}

/** Groups that tie for the last place are all kept. A list is cut at its limit, perhaps in the middle of a tie. */
function ties(sheet: Sheet): Warning[] {
  const { voice, plan, rows } = sheet;
  const { limit, order, groupBy } = plan;
  if (!limit || limit.count === 1 || limit.per?.length) return [];
  const { count } = limit;
  if (rows.length > count) {
    const message = voice.say(
      `Hay un empate en el último puesto, así que se muestran ${rows.length} y no ${count}.`,
      `There is a tie for the last place, so ${rows.length} are shown rather than ${count}.`,
    );
    return [{ code: 'tie', message }];
  }
  const slot = groupBy.length === 0 && rows.length === count && sheet.slotFor(order[0]?.by);
  if (!slot || rows.at(-1)?.[slot.at] !== rows.at(-2)?.[slot.at]) return [];
  const message = voice.say(
    'Las últimas filas empatan, y puede haber más con el mismo valor.',
    'The last rows tie, and there may be more with the same value.',
  );
  return [{ code: 'tie', message }];
}

export function resultNotes(sheet: Sheet): Warning[] {
  return [...blankGroups(sheet), ...ties(sheet)];
}
