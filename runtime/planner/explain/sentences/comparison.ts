// One figure for two things or two periods, whether they come as two rows or as two columns.
import { isSame } from '../../inspect.ts';
import type { Aggregate, ChangeAs, Condition, Expression } from '../../plan.ts';
import { formatOf } from '../formats.ts';
import type { Sheet, Slot } from '../sheet.ts';
import { sideCodes } from '../sides.ts';
import { the, toBe } from '../words/grammar.ts';
import { briefTerm, countedBy } from '../words/terms.ts';
import { listed, numeral, percentage, phrase } from '../words/voice.ts';
import { filters, headed, sentence } from './frame.ts';

interface Side {
  where: Condition[];
  value: number | undefined;
}

/** The figure that two aggregates both are, but for their conditions. */
function sharedFigure(a: Expression | undefined, b: Expression | undefined): Aggregate | undefined {
  if (a?.kind !== 'aggregate' || b?.kind !== 'aggregate' || !a.where?.length || !b.where?.length) return undefined;
  const figure = { ...a, where: [] };
  return isSame(figure, { ...b, where: [] }) ? figure : undefined;
}

const conditionsOf = (figure: Expression) => (figure.kind === 'aggregate' && figure.where) || [];

export function sidePhrase({ voice }: Sheet, where: Condition[]): string {
  return voice.qualify(where).replace(/^de (?!\d|lunes|\p{Ll}+ (a|de) )/u, 'para ');
}

function moreOrLess({ voice }: Sheet, change: number, { of }: Slot): string {
  return change > 0 ? voice.say('más', 'more') : voice.say('menos', countedBy(voice, of) ? 'fewer' : 'less');
}

/** "1.200 más (+12 %)". A percentage of a base that is not positive would mislead. */
export function gapPhrase(sheet: Sheet, value: number, base: number, slot: Slot): string {
  const { voice } = sheet;
  const gap = value - base;
  if (Math.abs(gap) < 1e-9) return voice.say('lo mismo', 'the same');
  if (slot.formats[0]?.style === 'percent') {
    return phrase(numeral(voice, Math.abs(gap), 0, 1), voice.say('puntos', 'points'), moreOrLess(sheet, gap, slot));
  }
  const relative = base > 0 && `(${gap > 0 ? '+' : ''}${percentage(voice, (100 * gap) / base)})`;
  return phrase(sheet.amount(Math.abs(gap), slot), moreOrLess(sheet, gap, slot), relative);
}

export const startOf = ({ where }: Pick<Side, 'where'>) =>
  where.map((one) => (one.kind === 'period' && one.period.from) || '').join('');

function sidesSentence(sheet: Sheet, figure: Expression, slot: Slot, given: Side[], ratio?: number): string {
  const { voice } = sheet;
  const { say } = voice;
  const noun = briefTerm(voice, figure);
  const isTimed = given.every(startOf);
  const subject = phrase(the(voice, noun), filters(sheet), toBe(voice, noun, sheet.past || isTimed));
  const said = ({ value, where }: Side) =>
    phrase(value === undefined ? say('sin datos', 'no data') : sheet.amount(value, slot), sidePhrase(sheet, where));
  const [first, second, third] = given;
  if (first?.value === undefined || second?.value === undefined || third) {
    return headed(sheet, phrase(noun.text, filters(sheet)), listed(voice, given.map(said)));
  }
  const gap =
    ratio === undefined
      ? gapPhrase(sheet, first.value, second.value, slot)
      : `${numeral(voice, ratio)} ${say('veces', 'times as much')}`;
  return sentence(
    sheet,
    `${phrase(subject, say('de', ''), said(first))}, ${say('frente a', 'against')} ${said(second)}: ${gap}`,
  );
}

/** The later of two periods is told against the earlier, in whichever order they were asked for. */
function laterFirst(sides: Side[]): Side[] {
  return sides.length === 2 ? sides.toSorted((a, b) => startOf(b).localeCompare(startOf(a))) : sides;
}

function changeSentence(sheet: Sheet, figure: Expression, as: ChangeAs, change: number, sides: Condition[][]): string {
  const { voice } = sheet;
  const { say } = voice;
  const noun = briefTerm(voice, figure);
  const [ours, theirs] = sides.map((side) => sidePhrase(sheet, side));
  const subject = phrase(the(voice, noun), filters(sheet), ours, toBe(voice, noun, true));
  if (as === 'ratio')
    return sentence(
      sheet,
      phrase(subject, numeral(voice, change), say('veces lo que fue', 'times what it was'), theirs),
    );
  if (change === 0) return sentence(sheet, phrase(subject, say('igual que', 'the same as'), theirs));
  const slot = { of: figure, at: 0, width: 1, formats: [formatOf(voice, figure)] };
  const size =
    as === 'percent'
      ? phrase(say('un', ''), percentage(voice, Math.abs(change)))
      : sheet.amount(Math.abs(change), slot);
  const direction = change > 0 ? say('mayor', 'higher') : say('menor', 'lower');
  return sentence(sheet, phrase(subject, size, direction + say(noun.plural ? 'es que' : ' que', ' than'), theirs));
}

function acrossColumns(sheet: Sheet): string | undefined {
  const [row] = sheet.rows;
  const slot = sheet.figures.find(({ of }) => of.kind === 'change');
  const change = slot?.of.kind === 'change' ? slot.of : undefined;
  const [value, base] = change ? [change.value, change.base] : sheet.figures.map(({ of }) => of);
  const figure = sharedFigure(value, base);
  const others = sheet.figures.filter(({ of }) => of.kind !== 'change' && !sharedFigure(of, value));
  if (!figure || !value || !base || others.length > 0) return undefined;

  const shown = (change ? [value, base] : sheet.figures.map(({ of }) => of)).flatMap((one) => sheet.slotFor(one) ?? []);
  const sides = shown.map((one) => ({ where: conditionsOf(one.of), value: sheet.number(row, one) }));
  const size = slot && sheet.number(row, slot);
  if (shown[0] && shown.length > 1) {
    return sidesSentence(
      sheet,
      figure,
      shown[0],
      change ? sides : laterFirst(sides),
      change?.as === 'ratio' ? size : undefined,
    );
  }
  return change && size !== undefined
    ? changeSentence(sheet, figure, change.as, size, [value, base].map(conditionsOf))
    : undefined;
}

export function comparisonSentence(sheet: Sheet): string | undefined {
  const { groupBy, order, limit, having } = sheet.plan;
  const [key] = groupBy;
  if (!key) return acrossColumns(sheet);
  const [slot] = sheet.figures;
  if (key.kind !== 'sides' || groupBy.length > 1 || !slot || limit || having.length > 0) return undefined;
  const label = sheet.slotFor(key);
  if (order.length > 0 && !label) return undefined;
  const codes = sideCodes(key.sides, sheet.voice);
  const sides = key.sides.map((where, i) => {
    const row = label ? sheet.rows.find((one) => one[label.at] === codes[i]) : sheet.rows[i];
    return { where, value: sheet.number(row, slot) };
  });
  return sidesSentence(sheet, slot.of, slot, laterFirst(sides));
}
