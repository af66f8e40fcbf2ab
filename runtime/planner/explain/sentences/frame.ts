// What every sentence has around its figures: the period that opens it, and the other conditions.
import type { Condition } from '../../plan.ts';
import type { Row, Sheet, Slot } from '../sheet.ts';
import type { Thing } from '../words/grammar.ts';
import { capitalised, numeral, phrase, type Voice } from '../words/voice.ts';

/** A period on a date that needs naming stays with the other conditions. */
function opens({ voice }: Sheet, condition: Condition): boolean {
  return condition.kind === 'period' && !/^(con|with) /.test(voice.qualify([condition]));
}

/** The conditions that `sentence` does not say. */
export function filters(sheet: Sheet): string {
  const { where, having } = sheet.plan;
  return sheet.voice.qualify([...where.filter((one) => !opens(sheet, one)), ...having]);
}

function whenOf(sheet: Sheet): string {
  return sheet.voice.qualify(sheet.plan.where.filter((one) => opens(sheet, one)));
}

const closed = (text: string) => capitalised(text.endsWith('.') ? text : `${text}.`);

export function sentence(sheet: Sheet, body: string): string {
  return closed([whenOf(sheet), body].filter(Boolean).join(', '));
}

/** "Importe por producto en 2024: …". */
export function headed(sheet: Sheet, heading: string, body: string): string {
  return closed(`${phrase(heading, whenOf(sheet))}: ${body}`);
}

export function counted(voice: Voice, count: number, { one, many }: Thing): string {
  return `${numeral(voice, count)} ${(count === 1 ? one : many).text}`;
}

export function thereAre({ voice: { say }, past }: Sheet, count: number): string {
  if (count === 1) return past ? say('hubo', 'there was') : say('hay', 'there is');
  return past ? say('hubo', 'there were') : say('hay', 'there are');
}

/** "Router (1.200)", or with two labels "Router / marzo de 2024 (1.200)". */
export function entry(sheet: Sheet, row: Row, labels: Slot[], figure: Slot | undefined): string {
  const name = labels.map((slot) => sheet.text(row, slot)).join(' / ');
  if (!figure || labels.includes(figure)) return name;
  return name ? `${name} (${sheet.text(row, figure)})` : sheet.text(row, figure);
}

/** The slots that name a row: its groups, else the first thing shown. */
export function namingSlots(sheet: Sheet): Slot[] {
  const keys = sheet.plan.groupBy.flatMap((key) => sheet.slotFor(key) ?? []);
  return keys.length > 0 ? keys : sheet.labels.slice(0, 1);
}
