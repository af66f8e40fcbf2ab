// Names and figures as a report writes them, in one language.
import type { Catalog } from '../../../contracts/catalog.ts';
import type { Language } from '../../../contracts/language.ts';
import type { Cell } from '../../../contracts/rows.ts';
import { cellText, formatOf, withUnit } from '../../../planner/explain/formats.ts';
import type { Noun } from '../../../planner/explain/words/grammar.ts';
import { voiceOf } from '../../../planner/explain/words/index.ts';
import { periodName, periodPhrase } from '../../../planner/explain/words/periods.ts';
import { briefTerm, thingsOf } from '../../../planner/explain/words/terms.ts';
import { numeral, percentage, type Voice } from '../../../planner/explain/words/voice.ts';
import { columnOf, isSame } from '../../../planner/inspect.ts';
import type { Expression } from '../../../planner/plan.ts';
import type { Stretch } from '../../../planner/time/calendar.ts';
import { type Finding, type Findings, findingsOf, type Outline } from './outline.ts';

const CALLED: Record<NonNullable<Outline['called']>, Record<Language, Noun>> = {
  sales: { es: { text: 'ventas', feminine: true, plural: true }, en: { text: 'sales', plural: true } },
  revenue: { es: { text: 'ingresos', plural: true }, en: { text: 'revenue' } },
};

/** A row of a grouped part. A person's label is two cells. */
export interface Group {
  label: string;
  figures: Cell[];
}

export class Teller {
  readonly findings: Findings;
  readonly voice: Voice;
  readonly say: Voice['say'];
  /** Absent if the findings are only answers to show. */
  readonly total: Finding<'total'> | undefined;

  constructor(findings: Findings, catalog: Catalog, lang: Language) {
    this.findings = findings;
    this.voice = voiceOf({ catalog, lang });
    this.say = this.voice.say;
    [this.total] = findingsOf(findings, 'total');
  }

  noun(figure = this.total?.figure): Noun {
    const { called } = this.findings.outline;
    if (!figure || !this.total) return { text: this.say('resultado', 'result') };
    return called && isSame(figure, this.total.figure)
      ? CALLED[called][this.voice.lang]
      : briefTerm(this.voice, figure);
  }

  thing(by: Expression): string {
    // A lone "BillingCountry" is just the country, which both languages have a word for.
    const isCountry = (key: Expression) =>
      key.kind === 'column' && columnOf(this.voice.catalog, key).meaning === 'country';
    const countries = findingsOf(this.findings, 'leaders').filter((leaders) => isCountry(leaders.by));
    return isCountry(by) && countries.length === 1 ? this.say('país', 'country') : thingsOf(this.voice, by).one.text;
  }

  /** "En marzo de 2024". */
  when(period: Stretch): string {
    return periodPhrase(this.voice, period);
  }

  /** "Marzo de 2024". */
  period(period: Stretch): string {
    return periodName(this.voice, period);
  }

  /** Money always has its cents, so that a column of it lines up. */
  amount(cell: Cell | undefined, figure = this.total?.figure): string {
    if (cell === null || cell === undefined || !figure) return '–';
    const format = formatOf(this.voice, figure);
    if (format.style !== 'money') return cellText(this.voice, Number(cell), format);
    return withUnit(this.voice, numeral(this.voice, Number(cell), 2), format.unit);
  }

  percent(cell: Cell | undefined): string {
    if (cell === null || cell === undefined) return '–';
    return percentage(this.voice, Number(cell)).replace(/^(-?[\d]{1,3})(?=\s?%)/, `$1${this.say(',', '.')}0`);
  }

  signed(cell: Cell | undefined, text: string): string {
    return Number(cell) > 0 ? `+${text}` : text;
  }

  groups({ part }: Finding, figures: number): Group[] {
    return part.rows.map((row) => {
      const named = row.slice(0, -figures).filter((cell) => cell !== null && cell !== '');
      const label = named.map((cell) => cellText(this.voice, cell, { style: 'text' })).join(' ');
      return { label: label || this.say('(sin dato)', '(not given)'), figures: row.slice(-figures) };
    });
  }
}
