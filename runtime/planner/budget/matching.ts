// A plan's groupings, conditions and figure as a budget has them. Where it lacks one, the refusal says what differs.
import type { Catalog } from '../../contracts/catalog.ts';
import { currencyOf } from '../../contracts/currencies.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { Literal } from '../../contracts/expression.ts';
import { voiceOf } from '../explain/words/index.ts';
import { fromTo, periodPhrase, unitThing } from '../explain/words/periods.ts';
import { briefTerm } from '../explain/words/terms.ts';
import { listed, quoted, type Voice } from '../explain/words/voice.ts';
import { columnOf, fieldAt, tableOf } from '../inspect.ts';
import type { Against, Condition, Expression, Field, Period, Plan } from '../plan.ts';
import { routesBetween } from '../routes.ts';
import { add, around } from '../time/calendar.ts';
import { fold } from '../tokens.ts';
import { type Schedule, scheduleOf } from './budgets.ts';
import { counterpartOf, figuresFor, isAdditive, isGrouping, sourceOf } from './counterparts.ts';

const FINEST_FIRST: string[] = ['day', 'week', 'month', 'quarter', 'half', 'year'];

export class Matching {
  readonly schedule: Schedule | undefined;
  readonly #catalog: Catalog;
  readonly #plan: Plan;
  readonly #against: Against;

  constructor(catalog: Catalog, plan: Plan, against: Against) {
    this.#catalog = catalog;
    this.#plan = plan;
    this.#against = against;
    this.schedule = scheduleOf(catalog, against.table);
  }

  refuse(why: (voice: Voice, budget: string) => string): never {
    const [es = '', en = ''] = (['es', 'en'] as const).map((lang) => {
      const voice = voiceOf({ catalog: this.#catalog, lang });
      return why(voice, quoted(voice, this.#against.table));
    });
    throw new VentanaError('no_common_grain', { es, en });
  }

  /** "«presupuesto» va por producto y mes". */
  #grain(voice: Voice, budget: string): string {
    const columns = tableOf(this.#catalog, this.#against.table)
      .columns.filter(isGrouping)
      .map(({ name }) => name);
    const parts = [...columns, ...(this.schedule ? [unitThing(voice, this.schedule.grain).one.text] : [])];
    if (parts.length === 0) return voice.say(`${budget} es un solo total`, `${budget} is a single total`);
    return `${budget} ${voice.say('va por', 'is by')} ${listed(voice, parts)}`;
  }

  lacks(what: (voice: Voice) => string): never {
    return this.refuse((voice, budget) =>
      voice.say(
        `No se puede comparar ${what(voice)}: ${this.#grain(voice, budget)}.`,
        `That cannot be compared ${what(voice)}: ${this.#grain(voice, budget)}.`,
      ),
    );
  }

  /** Two totals that have nothing in common may be of anything. */
  checkShared(): void {
    const { from } = this.#plan;
    const own = tableOf(this.#catalog, from).columns.filter(isGrouping);
    const isDated = this.schedule && this.#plan.where.some(({ kind }) => kind === 'period');
    const shares = own.some(({ name }) =>
      counterpartOf(this.#catalog, this.#against.table, fieldAt({ table: from }, name)),
    );
    if (isDated || shares || routesBetween(this.#catalog, from, this.#against.table).length > 0) return;
    this.refuse((voice, budget) => {
      const columns = listed(
        voice,
        tableOf(this.#catalog, from)
          .columns.filter(({ role }) => role !== 'measure')
          .map(({ name }) => name),
      );
      return voice.say(
        `No hay nada en común por lo que comparar: ${this.#grain(voice, budget)}, y ${quoted(voice, from)} tiene ${columns}.`,
        `There is nothing in common to compare by: ${this.#grain(voice, budget)}, and ${quoted(voice, from)} has ${columns}.`,
      );
    });
  }

  #field(field: Field): Field {
    const found = counterpartOf(this.#catalog, this.#against.table, field);
    if (found) return found;
    const namesake = tableOf(this.#catalog, this.#against.table).columns.find(
      ({ name }) => fold(name) === fold(field.column),
    );
    if (!namesake) return this.lacks(({ say }) => `${say('por', 'by')} ${field.column}`);
    const [ours, theirs] = [columnOf(this.#catalog, field), namesake].map(({ profile }) =>
      String(profile.frequent[0]?.value),
    );
    return this.refuse(({ say }, budget) =>
      say(
        `${field.column} no tiene ningún valor en común: en ${budget} es como «${theirs}», y en «${field.table}», como «${ours}».`,
        `${field.column} has no value in common: in ${budget} it is like “${theirs}”, and in “${field.table}” like “${ours}”.`,
      ),
    );
  }

  key(key: Expression): Expression {
    if (key.kind === 'column') return this.#field(key);
    const { schedule } = this;
    if (key.kind !== 'time') return this.lacks(({ say }) => say('así', 'in that way'));
    if (schedule && FINEST_FIRST.indexOf(key.unit) >= FINEST_FIRST.indexOf(schedule.grain))
      return { ...key, of: schedule.date };
    return this.lacks((voice) => `${voice.say('por', 'by')} ${unitThing(voice, key.unit).one.text}`);
  }

  /** The budget may write the same value with other capitals or accents. */
  #spellings(field: Field, values: Literal[]): Literal[] {
    const wanted = new Set(values.map((value) => fold(String(value))));
    const own = columnOf(this.#catalog, field).profile.frequent.filter(({ value }) => wanted.has(fold(String(value))));
    return [...new Set([...values, ...own.map(({ value }) => value)])];
  }

  condition(condition: Condition): Condition {
    if (condition.kind === 'not') return { kind: 'not', of: this.condition(condition.of) };
    if (condition.kind === 'any' || condition.kind === 'all')
      return { ...condition, of: condition.of.map((one) => this.condition(one)) };
    if (condition.kind === 'period') return this.#period(condition.period);
    if (
      (condition.kind !== 'in' && condition.kind !== 'text' && condition.kind !== 'empty') ||
      condition.of.kind !== 'column'
    ) {
      return this.lacks((voice) => voice.qualify([condition]));
    }
    const of = this.#field(condition.of);
    return condition.kind === 'in'
      ? { ...condition, of, values: this.#spellings(of, condition.values) }
      : { ...condition, of };
  }

  /** A period may stop inside one of the budget's, as the year to date does, but not start inside one. */
  #period(period: Period): Condition {
    const { schedule } = this;
    const { from, to, weekdays, hours } = period;
    const refuse = () => this.lacks((voice) => periodPhrase(voice, period));
    // With no dates of its own, a budget is taken to be for one year.
    if (!schedule) return from && to && add(from, 1, 'year') === add(to, 1, 'day') ? { kind: 'all', of: [] } : refuse();
    const { date, grain, extent } = schedule;
    const isCut = grain !== 'day' && (weekdays || hours || (from && around(grain, from).from !== from));
    if (isCut || (period.grain && FINEST_FIRST.indexOf(period.grain) < FINEST_FIRST.indexOf(grain))) refuse();
    if (extent && ((from && from > extent.to) || (to && to < extent.from))) {
      this.refuse((voice, budget) =>
        voice.say(
          `${budget} no tiene cifras ${periodPhrase(voice, period)}: va ${fromTo(voice, extent.from, extent.to)}.`,
          `${budget} has no figures ${periodPhrase(voice, period)}: it runs ${fromTo(voice, extent.from, extent.to)}.`,
        ),
      );
    }
    return { kind: 'period', of: date, period: { ...period, to: to && around(grain, to).to } };
  }

  figure(figure: Expression): Expression {
    const catalog = this.#catalog;
    const [planned, other] = isAdditive(catalog, figure) ? figuresFor(catalog, this.#against, figure) : [];
    if (!planned || other) {
      const columns = tableOf(catalog, this.#against.table).columns.filter(({ role }) => role === 'measure');
      this.refuse((voice, budget) => {
        const [ours, theirs] = [
          briefTerm(voice, figure).text,
          listed(
            voice,
            columns.map(({ name }) => name),
          ),
        ];
        return voice.say(
          `No sé qué cifra de ${budget} corresponde a ${ours}: tiene ${theirs}.`,
          `I cannot tell which figure of ${budget} goes with ${ours}: it has ${theirs}.`,
        );
      });
    }
    const [ours, theirs] = [figure, planned].map((one) => sourceOf(catalog, one));
    const [our, their] = [ours, theirs].map((one) => currencyOf(one?.unit));
    if ((our && their && our !== their) || (ours?.scale ?? 1) !== (theirs?.scale ?? 1)) {
      this.refuse(({ say }, budget) => {
        const [a, b] = [theirs, ours].map((one) => one?.unit ?? say('unidades', 'units'));
        return say(
          `Las unidades difieren: ${budget} está en ${a}, y lo real en ${b}.`,
          `The units differ: ${budget} is in ${a}, and the actual figures in ${b}.`,
        );
      });
    }
    return planned;
  }
}
