// What every sentence has around its figures: the period that opens it, and the other conditions.
import { isSame } from '../../inspect.ts';
import type { Condition } from '../../plan.ts';
import type { Row, Sheet, Slot } from '../sheet.ts';
import { valueNames } from '../words/conditions.ts';
import type { Thing } from '../words/grammar.ts';
import { capitalised, numeral, phrase, type Voice } from '../words/voice.ts';

/** So many groups can all be named. */
export const FEW = 5;

/** A period on a date that needs naming stays with the other conditions. */
function opens({ voice }: Sheet, condition: Condition): boolean {
  return condition.kind === 'period' && !/^(con|with) /.test(voice.qualify([condition]));
}

/** The values that the question picked for its only grouping, as in "A or B, which sold more?". */
function rivalsOf({ plan: { where, groupBy } }: Sheet) {
  const [key, second] = groupBy;
  const picked =
    key && !second ? where.filter((one) => one.kind === 'in').find(({ of }) => isSame(of, key)) : undefined;
  return picked && !picked.called && picked.values.length > 1 ? picked : undefined;
}

/** The conditions that `sentence` does not say: those on rows before the grouping, and those on groups after it. */
export function filters(sheet: Sheet, grouping?: string): string {
  const { voice, plan } = sheet;
  const rivals = rivalsOf(sheet);
  const where = plan.where.filter((one) => !opens(sheet, one) && one !== rivals);
  const areAllNamed = rivals?.values.length === sheet.rows.length && sheet.rows.length <= FEW && !plan.limit;
  const among = rivals && !areAllNamed && `${voice.say('entre', 'among')} ${valueNames(voice, rivals, 'and')}`;
  if (!grouping) return phrase(voice.qualify([...where, ...plan.having]), among);
  return phrase(voice.qualify(where), grouping, voice.qualify(plan.having), among);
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
  const shown = sheet.plan.groupBy.flatMap((key) => sheet.slotFor(key) ?? []);
  // A thing's own code or address adds nothing to its name.
  const describes = ({ of }: Slot) =>
    of.kind === 'column' && shown.some((slot) => isSame(slot.of, { kind: 'entity', table: of.table, path: of.path }));
  const keys = shown.filter((slot) => !describes(slot));
  return keys.length > 0 ? keys : sheet.labels.slice(0, 1);
}
