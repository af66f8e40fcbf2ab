// A comparison with a budget in words: how it was read, what could mislead in it, and what its rows say.
import type { Warning } from '../../contracts/answer.ts';
import type { QueryResult } from '../../contracts/rows.ts';
import type { Explained, Setting } from '../api.ts';
import { type Comparison, comparisonOf } from '../budget/comparison.ts';
import type { Against, Expression, Plan } from '../plan.ts';
import { currenciesOf } from '../rules/currencies.ts';
import { around, earlier } from '../time/calendar.ts';
import { chartFor } from './chart.ts';
import { coverageOf, shortfall } from './coverage.ts';
import { gapPhrase } from './sentences/comparison.ts';
import { entry, FEW, filters, headed, sentence } from './sentences/frame.ts';
import { type Row, Sheet, type Slot } from './sheet.ts';
import { the, toBe } from './words/grammar.ts';
import { dateName, fromTo, grainName } from './words/periods.ts';
import { briefTerm, termOf } from './words/terms.ts';
import { after, firstOf, phrase, quoted, type Voice } from './words/voice.ts';

/** What follows the figure and its groupings in a reading. */
export function againstPhrase(voice: Voice, plan: Plan, against: Against): string {
  const { say } = voice;
  const { planned } = comparisonOf(voice.catalog, plan, against);
  const kept =
    against.keep === 'above' ? say('solo por encima', 'only where above') : say('solo por debajo', 'only where below');
  return phrase(
    say('frente a', 'against'),
    termOf(voice, planned).text,
    say('de', 'in'),
    quoted(voice, against.table),
    against.keep && `(${kept})`,
    against.byVariance && say('(por tamaño de la desviación)', '(by the size of the variance)'),
  );
}

/** The two sides may not cover the same days, and then part of the variance is only that. */
export function budgetNotes(voice: Voice, plan: Plan, against: Against): Warning[] {
  const { say } = voice;
  const { schedule } = comparisonOf(voice.catalog, plan, against);
  const name = quoted(voice, against.table);
  const note = (es: string, en: string) => [{ code: 'budget_period', message: say(es, en) }];
  if (!schedule)
    return note(`${name} no tiene fechas, así que cuenta entero.`, `${name} has no dates, so all of it counts.`);
  const dated = plan.where.find((one) => one.kind === 'period');
  const { extent, grain } = schedule;
  if (!dated || !extent) return [];

  const { from = '', to = extent.to } = dated.period;
  if (from < extent.from || to > extent.to) {
    const dates = fromTo(voice, extent.from, extent.to);
    return note(
      `${name} solo cubre parte del periodo: va ${dates}.`,
      `${name} covers only part of the period: it runs ${dates}.`,
    );
  }
  const data = coverageOf(voice, dated.of);
  const budgeted = { from, to: around(grain, to).to };
  const end = data && shortfall(budgeted, data).end ? earlier(data.to, to) : to;
  if (end >= budgeted.to || end < from) return [];
  const real = dateName(voice, end);
  const planned = grainName(voice, grain, around(grain, to).from);
  return note(
    `Lo real llega hasta ${real}, pero el presupuesto cuenta hasta el final ${after('de', planned)}: parte de la desviación se debe a eso.`,
    `The actual figures stop on ${real}, but the budget counts to the end of ${planned}: part of the variance is only that.`,
  );
}

class VarianceSheet extends Sheet {
  readonly actual: Slot;
  readonly planned: Slot;
  readonly variance: Slot;

  constructor(plan: Plan, { keys, figure, planned }: Comparison, setting: Setting, result: QueryResult) {
    const change = (as: 'difference' | 'percent'): Expression => ({ kind: 'change', as, value: figure, base: planned });
    super(
      { ...plan, groupBy: keys, select: [...keys, figure, planned, change('difference'), change('percent')] },
      setting,
      result,
    );
    [this.actual, this.planned, this.variance] = this.figures as [Slot, Slot, Slot];
  }

  of(row: Row, slot: Slot): number {
    return this.number(row, slot) ?? 0;
  }

  named(rows: Row[], figure?: Slot): string {
    const entries = rows.slice(0, FEW + 1).map((row) => entry(this, row, this.labels, figure));
    return firstOf(this.voice, entries, FEW, rows.length);
  }
}

function totalSentence(sheet: VarianceSheet): string {
  const { voice, rows, actual } = sheet;
  const { say } = voice;
  const [real = 0, planned = 0] = [actual, sheet.planned].map((slot) =>
    rows.reduce((sum, row) => sum + sheet.of(row, slot), 0),
  );
  const noun = briefTerm(voice, actual.of);
  const stated = phrase(
    the(voice, noun),
    filters(sheet),
    toBe(voice, noun, sheet.past),
    say('de', ''),
    sheet.amount(real, actual),
  );
  const against = phrase(say('frente a un presupuesto de', 'against a budget of'), sheet.amount(planned, actual));
  return sentence(sheet, `${stated}, ${against}: ${gapPhrase(sheet, real, planned, actual)}`);
}

function widestSentence(sheet: VarianceSheet): string {
  const { say } = sheet.voice;
  const sorted = sheet.rows.toSorted((a, b) => sheet.of(b, sheet.variance) - sheet.of(a, sheet.variance));
  const widest = (row: Row | undefined, sign: number, heading: string) => {
    const gap = row ? sheet.of(row, sheet.variance) : 0;
    const tied = sorted.filter((one) => sheet.of(one, sheet.variance) === gap);
    return sign * gap > 0 && `${heading}: ${sheet.named(tied, sheet.variance)}.`;
  };
  return phrase(
    widest(sorted[0], 1, say('Más por encima', 'Furthest above')),
    widest(sorted.at(-1), -1, say('Más por debajo', 'Furthest below')),
  );
}

function varianceSentence(sheet: VarianceSheet, { keep }: Against): string {
  const { voice, plan, rows, labels, truncated } = sheet;
  const { say } = voice;
  const isWhole = !keep && !plan.limit && !truncated && currenciesOf(voice.catalog, plan).length === 0;
  if (isWhole) return phrase(totalSentence(sheet), labels.length > 0 && widestSentence(sheet));
  const side = {
    above: say('por encima del presupuesto', 'above budget'),
    below: say('por debajo del presupuesto', 'below budget'),
    either: say('frente al presupuesto', 'against budget'),
  }[keep ?? 'either'];
  const heading = phrase(briefTerm(voice, sheet.actual.of).text, filters(sheet), side);
  return headed(sheet, heading, rows.length > 0 ? sheet.named(rows, sheet.variance) : say('ninguno', 'none'));
}

function oneSided(sheet: VarianceSheet): Warning[] {
  const { say } = sheet.voice;
  const only = (has: Slot, lacks: Slot, heading: string) => {
    const rows = sheet.rows.filter((row) => sheet.of(row, lacks) === 0 && sheet.of(row, has) !== 0);
    return rows.length > 0 && sheet.labels.length > 0
      ? [{ code: 'budget_unmatched', message: `${heading}: ${sheet.named(rows)}.` }]
      : [];
  };
  return [
    ...only(sheet.actual, sheet.planned, say('Sin presupuesto', 'With no budget')),
    ...only(sheet.planned, sheet.actual, say('Con presupuesto y sin cifra real', 'With a budget and no actual figure')),
  ];
}

export function explainVariance(plan: Plan, against: Against, setting: Setting, result: QueryResult): Explained {
  const sheet = new VarianceSheet(plan, comparisonOf(setting.catalog, plan, against), setting, result);
  // Both sides are in one unit, although only one of them may say which.
  const unit = sheet.actual.formats[0] ?? { style: 'number' as const };
  const formats = sheet.slots.flatMap((slot) => (slot === sheet.planned ? [unit] : slot.formats));
  const plotted = [...sheet.labels, sheet.actual, sheet.planned].map((slot) => ({
    name: String(result.columns[slot.at]?.name),
    format: formats[slot.at] ?? unit,
    isFigure: !sheet.labels.includes(slot),
  }));
  const chart = sheet.labels.length > 1 ? { kind: 'table' as const, y: [] } : chartFor(plotted, result.rows.length);
  return { text: varianceSentence(sheet, against), chart, formats, warnings: oneSided(sheet) };
}
