// A result laid against its plan: which cells say what.
import type { ColumnFormat } from '../../contracts/presentation.ts';
import type { Cell, QueryResult } from '../../contracts/rows.ts';
import type { Setting } from '../api.ts';
import { isFigure, isSame, shownFields } from '../inspect.ts';
import type { Expression, Plan } from '../plan.ts';
import { fromCode } from '../time/calendar.ts';
import { cellText, formatOf } from './formats.ts';
import { thingsShown, voiceOf } from './words/index.ts';
import { fiscalName, grainName } from './words/periods.ts';
import { thingsOf } from './words/terms.ts';
import { quoted, type Voice } from './words/voice.ts';

export type Row = Cell[];

/** One of the plan's selected expressions. An entity may take several columns. */
export interface Slot {
  of: Expression;
  at: number;
  width: number;
  formats: ColumnFormat[];
}

export function slotsOf(voice: Voice, { select }: Plan): Slot[] {
  let next = 0;
  return select.map((of) => {
    const formats = (of.kind === 'entity' ? shownFields(voice.catalog, of) : [of]).map((one) => formatOf(voice, one));
    next += formats.length;
    return { of, at: next - formats.length, width: formats.length, formats };
  });
}

export class Sheet {
  readonly voice: Voice;
  readonly plan: Plan;
  readonly rows: Row[];
  readonly truncated: boolean;
  readonly slots: Slot[];
  readonly figures: Slot[];
  /** The groups' names, or a list's columns. */
  readonly labels: Slot[];
  /** Whether it speaks of a period that is over. */
  readonly past: boolean;
  readonly #hasCents: boolean;

  constructor(plan: Plan, setting: Setting, { rows, truncated }: QueryResult) {
    this.voice = voiceOf(setting, { exact: false, about: thingsShown(plan) });
    this.plan = plan;
    this.rows = rows;
    this.truncated = truncated;
    this.slots = slotsOf(this.voice, plan);
    this.figures = this.slots.filter(({ of }) => isFigure(setting.catalog, of));
    this.labels = this.slots.filter((slot) => !this.figures.includes(slot));
    const money = this.slots.filter(({ formats }) => formats[0]?.style === 'money');
    this.#hasCents = money.some(({ at }) => rows.some((row) => Number(row[at]) % 1));
    this.past = plan.where.some((one) => one.kind === 'period' && (one.period.to ?? '9') < setting.today);
  }

  slotFor(expression: Expression | undefined): Slot | undefined {
    return expression && this.slots.find(({ of }) => isSame(of, expression));
  }

  /** Long integers and decimals come as strings. */
  number(row: Row | undefined, { at }: Slot): number | undefined {
    const cell = row?.[at];
    const value = typeof cell === 'number' || (typeof cell === 'string' && cell !== '') ? Number(cell) : Number.NaN;
    return Number.isFinite(value) ? value : undefined;
  }

  isBlank(row: Row, { at, width }: Slot): boolean {
    return row.slice(at, at + width).every((cell) => cell === null || cell === '');
  }

  /** Any number, in a slot's units. */
  amount(value: number, { formats }: Slot): string {
    return cellText(this.voice, value, formats[0] ?? { style: 'number' }, this.#hasCents);
  }

  text(row: Row, slot: Slot): string {
    const { voice } = this;
    const { of, at, formats } = slot;
    if (this.isBlank(row, slot) && this.labels.includes(slot)) {
      return quoted(voice, voice.say('sin dato', 'no value'));
    }
    if (of.kind === 'time' && of.unit === 'hour') return `${voice.say('las ', '')}${row[at]}:00`;
    if (of.kind === 'time' && of.fiscalStart && of.unit !== 'year') return fiscalName(voice, String(row[at]));
    const period = formats[0]?.style === 'period' ? fromCode(String(row[at])) : undefined;
    if (period && of.kind === 'time' && of.unit === 'week') return grainName(voice, 'week', period.from);
    if (period?.grain && period.grain !== 'day') return grainName(voice, period.grain, period.from);
    const filled = formats.flatMap((format, i) =>
      row[at + i] === null && slot.width > 1 ? [] : cellText(voice, row[at + i], format, this.#hasCents),
    );
    const isRise = (of.kind === 'growth' || of.kind === 'change') && of.as !== 'ratio' && Number(row[at]) > 0;
    const text = (isRise ? '+' : '') + filled.join(' ');
    // A bare number or a "yes" does not say what it is of.
    const isBare =
      this.plan.groupBy.length > 0 &&
      this.labels.includes(slot) &&
      formats[0]?.style !== 'period' &&
      typeof row[at] !== 'string';
    return isBare ? `${thingsOf(voice, of).one.text} ${text}` : text;
  }
}
