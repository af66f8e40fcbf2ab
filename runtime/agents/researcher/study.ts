// The questions that a subject is broken into, as exact plans. Every one carries all of the subject's conditions.
import type { Catalog } from '../../contracts/catalog.ts';
import { type Coverage, coverageOf } from '../../planner/explain/coverage.ts';
import { columnOf, distinctParts, tableOf } from '../../planner/inspect.ts';
import type { Condition, Expression, Field, Plan } from '../../planner/plan.ts';
import { earlier, later, type Stretch, stretch } from '../../planner/time/calendar.ts';
import { precisionOf, timeShape } from '../../planner/time/columns.ts';
import type { Compared, Outline, Role } from '../kit/findings/outline.ts';
import { addsUp, companionsOf, groupingsOf } from './figures.ts';
import { latestPair, likeForLike, partialCodes, periodBefore, trendGrain } from './periods.ts';
import type { Subject } from './subject.ts';

export interface Question {
  role: Role;
  plan: Plan;
}

const LEADERS = { first: 10, others: 5 };
const MOVERS = { along: 5, against: 3, groupings: 2 };

export class Study {
  readonly frame: Omit<Outline, 'roles' | 'called'>;
  readonly #subject: Subject;
  readonly #catalog: Catalog;
  readonly #figure: Expression;
  readonly #groupings: Expression[];
  readonly #data: Coverage | undefined;

  constructor(subject: Subject, catalog: Catalog) {
    const { date, place, where, groupings } = subject;
    this.#subject = subject;
    this.#catalog = catalog;
    [this.#figure] = subject.figures;
    this.#groupings = groupingsOf(catalog, place, where, groupings);
    this.#data = date && coverageOf({ catalog }, date);
    this.frame = { where, ...(this.#data && this.#periods(this.#data)) };
  }

  /** The main figure's total comes first. */
  questions(): Question[] {
    const { period, compared } = this.frame;
    const { figures, place } = this.#subject;
    const all = distinctParts([...figures, ...companionsOf(this.#catalog, this.#figure, place)]);
    const isTotalCompared = compared !== undefined && compared.now.from === period?.from;
    return [
      ...(isTotalCompared ? [this.#figure] : all).map((figure) => this.#total(figure)),
      ...(compared ? all.map((figure) => this.#comparison(figure, compared)) : []),
      ...this.#trend(),
      ...this.#groupings.map((by, i) => this.#leaders(by, i === 0 ? LEADERS.first : LEADERS.others)),
    ];
  }

  /** What accounts for a change, which can be asked only once it is known which way the figure went. */
  questionsOn(difference: number): Question[] {
    const { compared } = this.frame;
    if (!compared || !difference || !addsUp(this.#catalog, this.#figure)) return [];
    return this.#groupings
      .slice(0, MOVERS.groupings)
      .flatMap((by) => [
        this.#movers(by, compared, difference > 0, MOVERS.along),
        this.#movers(by, compared, difference < 0, MOVERS.against),
      ]);
  }

  #periods(data: Coverage): Pick<Outline, 'period' | 'compared' | 'lacking'> {
    const { period: asked, base } = this.#subject;
    const period = stretch(asked?.from ?? data.from, asked?.to ?? data.to);
    if (!asked?.from) return { period, compared: latestPair(period, data) };
    const before = base ?? periodBefore(period);
    const compared = likeForLike(period, before, data);
    return compared
      ? { period, compared }
      : { period, lacking: before, compared: base ? undefined : latestPair(period, data) };
  }

  #during(period: Pick<Stretch, 'from' | 'to'> | Subject['period']): Condition[] {
    if (!period) return [];
    const { from, to } = period;
    return [{ kind: 'period', of: this.#subject.date as Field, period: from && to ? stretch(from, to) : period }];
  }

  #plan(fields: Partial<Plan> & Pick<Plan, 'select'>, dates = this.#during(this.#subject.period)): Plan {
    const { from, where } = this.#subject;
    return { from, where: [...where, ...dates], groupBy: [], having: [], order: [], ...fields };
  }

  #total(figure: Expression): Question {
    return { role: { kind: 'total', figure }, plan: this.#plan({ select: [figure] }) };
  }

  /** The figure now, the figure before, and the one less the other. */
  #change(figure: Expression, { now, before }: Compared) {
    const held = (period: Stretch): Expression =>
      figure.kind === 'aggregate' ? { ...figure, where: [...(figure.where ?? []), ...this.#during(period)] } : figure;
    const [value, base] = [held(now), held(before)];
    return { value, base, difference: { kind: 'change', as: 'difference', value, base } satisfies Expression };
  }

  #comparison(figure: Expression, compared: Compared): Question {
    const { value, base, difference } = this.#change(figure, compared);
    const select = [value, base, difference, { ...difference, as: 'percent' as const }];
    return { role: { kind: 'comparison', figure }, plan: this.#plan({ select }, []) };
  }

  #trend(): Question[] {
    const [{ date, grain: asked }, { period }, data] = [this.#subject, this.frame, this.#data];
    const shape = date && timeShape(tableOf(this.#catalog, date.table), columnOf(this.#catalog, date));
    if (!date || !shape || !period || !data) return [];
    const seen = { ...data, from: later(period.from, data.from), to: earlier(period.to, data.to) };
    const grain = asked ?? trendGrain(seen, precisionOf(shape));
    if (!grain) return [];
    const key: Expression = { kind: 'time', of: date, unit: grain };
    const plan = this.#plan({ select: [key, this.#figure], groupBy: [key] });
    return [{ role: { kind: 'trend', grain, partial: partialCodes(grain, seen) }, plan }];
  }

  #leaders(by: Expression, count: number): Question {
    const hasShare = addsUp(this.#catalog, this.#figure);
    const select: Expression[] = [
      by,
      this.#figure,
      ...(hasShare ? [{ kind: 'share' as const, of: this.#figure }] : []),
    ];
    const plan = this.#plan({
      select,
      groupBy: [by],
      order: [{ by: this.#figure, descending: true }],
      limit: { count },
    });
    return { role: { kind: 'leaders', by, hasShare }, plan };
  }

  #movers(by: Expression, compared: Compared, rising: boolean, count: number): Question {
    const { value, base, difference } = this.#change(this.#figure, compared);
    const fields: Partial<Plan> = {
      groupBy: [by],
      having: [{ kind: 'compare', op: rising ? '>' : '<', left: difference, right: { kind: 'literal', value: 0 } }],
      order: [{ by: difference, descending: rising }],
      limit: { count },
    };
    const select: Expression[] = [by, value, base, difference, { kind: 'share', of: difference }];
    return { role: { kind: 'movers', by, rising }, plan: this.#plan({ ...fields, select }, []) };
  }
}
