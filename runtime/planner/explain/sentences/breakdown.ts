// A figure for each of several groups: all of them when they are few, else what stands out.
import type { Row, Sheet, Slot } from '../sheet.ts';
import { briefTerm, keyNames, thingsOf } from '../words/terms.ts';
import { after, firstOf, listed, numeral, phrase } from '../words/voice.ts';
import { counted, entry, filters, namingSlots, sentence } from './frame.ts';

const FEW = 5;

function largestFirst(sheet: Sheet, figure: Slot): Row[] {
  const value = (row: Row) => sheet.number(row, figure);
  return sheet.rows.filter((row) => value(row) !== undefined).sort((a, b) => Number(value(b)) - Number(value(a)));
}

/** All that share a row's figure, so that no tie is told as a win. */
function level(sheet: Sheet, row: Row, labels: Slot[], figure: Slot): string {
  const tied = sheet.rows.filter((one) => one[figure.at] === row[figure.at]);
  const names = tied.slice(0, 3).map((one) => entry(sheet, one, labels, undefined));
  return `${firstOf(sheet.voice, names, 2, tied.length)} (${sheet.text(row, figure)})`;
}

function highlights(sheet: Sheet, labels: Slot[], figure: Slot): string | undefined {
  const { voice } = sheet;
  const { say } = voice;
  const ranked = largestFirst(sheet, figure);
  const [top, bottom] = [ranked[0], ranked.at(-1)];
  if (!top || !bottom) return undefined;
  if (top[figure.at] === bottom[figure.at])
    return `${sheet.text(top, figure)} ${say('en todos los casos', 'in every case')}`;
  const [highest, lowest] = [level(sheet, top, labels, figure), level(sheet, bottom, labels, figure)];
  const isTimed = labels.some(({ of, formats }) => of.kind === 'time' || formats[0]?.style === 'period');
  const hasTie = [1, 2, 3].some((i) => ranked[i]?.[figure.at] === ranked[i - 1]?.[figure.at]);
  if (isTimed || hasTie || labels.length > 1 || ranked.length <= FEW) {
    return say(
      `el máximo ${after('corresponde a', highest)} y el mínimo, ${after('a', lowest)}`,
      `it is highest for ${highest} and lowest for ${lowest}`,
    );
  }
  const next = listed(
    voice,
    ranked.slice(1, 3).map((row) => entry(sheet, row, labels, figure)),
  );
  return say(
    `encabeza ${highest}, por delante de ${next}; cierra ${lowest}`,
    `${highest} leads, ahead of ${next}; last comes ${lowest}`,
  );
}

/** The figure that was asked for is the one worked out from the others. */
export function mainFigure({ figures }: Sheet): Slot | undefined {
  return figures.find(({ of }) => ['share', 'change', 'growth', 'running'].includes(of.kind)) ?? figures[0];
}

export function breakdownSentence(sheet: Sheet, figure: Slot): string {
  const { voice, rows, plan, truncated } = sheet;
  const { say } = voice;
  const labels = namingSlots(sheet);
  const keys = plan.groupBy.filter(({ kind }) => kind !== 'sides');
  const by = keys.length > 0 && `${say('por', 'by')} ${keyNames(voice, keys)}`;
  const heading = phrase(briefTerm(voice, figure.of).text, by, filters(sheet));
  const said = (some: Row[]) =>
    listed(
      voice,
      some.map((row) => entry(sheet, row, labels, figure)),
    );
  // The extremes of some of the rows are not those of the data.
  if (truncated)
    return sentence(
      sheet,
      `${heading}: ${say('la lista empieza por', 'the list begins with')} ${said(rows.slice(0, 3))}`,
    );
  const filled = rows.filter((row) => !sheet.isBlank(row, figure));
  if (rows.length <= FEW) return sentence(sheet, `${heading}: ${said(filled.length > 0 ? filled : rows)}`);

  const [key, second] = plan.groupBy;
  const last = filled.at(-1);
  if (figure.of.kind === 'running' && last && !second && plan.order.every(({ descending }) => !descending)) {
    const reached = `${say('llega a', 'it reaches')} ${sheet.text(last, figure)}`;
    return sentence(sheet, `${heading}: ${reached} ${say('en', 'by')} ${entry(sheet, last, labels, undefined)}`);
  }
  const size =
    key && !second
      ? counted(voice, rows.length, thingsOf(voice, key))
      : `${numeral(voice, rows.length)} ${say('combinaciones', 'combinations')}`;
  const standouts = highlights(sheet, labels, figure) ?? said(rows.slice(0, 3));
  return sentence(sheet, `${heading} (${size}): ${standouts}`);
}
