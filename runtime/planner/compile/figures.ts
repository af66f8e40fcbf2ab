// The figures that a grouped query asks for, each traced to the aggregates that must be computed for it.
import { distinctParts, idOf, isFigure, isSame, measureOf } from '../inspect.ts';
import type {
  Across,
  Aggregate,
  Condition,
  Expression,
  Growth,
  NamedMeasure,
  Order,
  Share,
  TimeBucket,
} from '../plan.ts';
import { balanceIn, closingRows } from '../rules/balances.ts';
import { weightedMean } from '../rules/ratios.ts';
import type { Grouping } from './blocks.ts';
import { formulaSql } from './formula.ts';
import { atomsOf, timeKeyOf } from './keys.ts';
import type { NameWord } from './names.ts';
import type { Scope } from './scope.ts';
import { malformed } from './sql.ts';
import { type Tally, tallyOf, tallyOfFormula } from './tally.ts';
import { finest } from './tree.ts';
import { changeSql, percentageSql, sortableSql, valueSql } from './values.ts';

/** The groups that some figures are computed for: the plan's own, coarser ones for a share, or earlier ones. */
export interface Frame extends Grouping {
  label?: NameWord;
  earlier?: { key: Expression; unit: TimeBucket['unit']; over: Growth['over'] };
  /** By the names of their columns. */
  tallies: Map<string, Tally>;
  across: Map<string, { figure: Across; where: Condition[] }>;
}

/** Where the SQL being written finds the keys and the aggregates. */
export interface Reference {
  key(key: Expression): string;
  figure(name: string): string;
  window(name: () => string, sql: string): string;
}

export class Figures {
  readonly main: Frame;
  readonly frames = new Map<string, Frame>();
  readonly #scope: Scope;
  readonly #order: Order[];
  readonly #reference: Reference;

  constructor(scope: Scope, { where, keys }: Grouping, order: Order[], reference: Reference) {
    this.#scope = scope;
    this.#order = order;
    this.#reference = reference;
    this.main = this.#frame({ where, keys });
  }

  /** A scope in which expressions speak of groups. Every aggregate in it also takes the conditions of `only`. */
  scope(frame = this.main, only: Condition[] = []): Scope {
    return { ...this.#scope, ofGroup: (expression) => this.#write(expression, frame, only) };
  }

  #write(expression: Expression, frame: Frame, only: Condition[]): string | undefined {
    const { catalog } = this.#scope;
    if (this.main.keys.some((key) => isSame(key, expression))) return this.#reference.key(expression);
    switch (expression.kind) {
      case 'aggregate':
        return this.#aggregate(expression, frame, only);
      case 'across':
        return this.#across(expression, frame, only);
      case 'share':
        return this.#share(expression, frame, only);
      case 'growth':
        return this.#growth(expression, this.#outermost(frame), only);
      case 'running':
        return this.#running(expression.of, this.#outermost(frame), only);
      case 'measure':
        return isFigure(catalog, expression) ? this.#formula(expression, frame, only) : malformed(expression.name);
      case 'column':
        return malformed(`${expression.column} of a group`);
      default:
        return undefined;
    }
  }

  #frame(grouping: Pick<Frame, 'where' | 'keys' | 'label' | 'earlier'>): Frame {
    const id = idOf(grouping);
    const frame = this.frames.get(id) ?? { ...grouping, tallies: new Map(), across: new Map() };
    this.frames.set(id, frame);
    return frame;
  }

  #outermost(frame: Frame): Frame {
    return frame === this.main ? frame : malformed('one comparison of groups inside another');
  }

  #name(frame: Frame, figure: object, suggestion: string): string {
    const { names } = this.#scope;
    if (!frame.label) return names.claim(idOf(figure), suggestion);
    return names.claim(idOf([figure, frame.keys, frame.earlier ?? {}]), names.word(frame.label, suggestion));
  }

  #aggregate(aggregate: Aggregate, frame: Frame, only: Condition[]): string {
    const figure = { ...aggregate, where: [...(aggregate.where ?? []), ...only] };
    if (isFigure(this.#scope.catalog, figure.of)) {
      const isWhole = figure.of.kind === 'measure' && (figure.fn === 'sum' || figure.fn === 'avg');
      return isWhole ? valueSql(this.scope(frame, figure.where), figure.of) : malformed(`${figure.fn} of a figure`);
    }
    const weighted = weightedMean(this.#scope.catalog, figure);
    if (weighted) return valueSql(this.scope(frame), weighted);
    const name = this.#name(frame, figure, this.#scope.names.suggest(figure));
    if (!frame.tallies.has(name)) frame.tallies.set(name, this.#tally(figure, frame));
    return this.#reference.figure(name);
  }

  #tally(figure: Aggregate & { where: Condition[] }, { where, keys }: Frame): Tally {
    const { catalog } = this.#scope;
    const balance = balanceIn(catalog, figure);
    if (!balance) return tallyOf(this.#scope, figure);
    const closes = closingRows(catalog, balance, [...where, ...figure.where], keys);
    return { ...tallyOf(this.#scope, { ...figure, where: [...figure.where, closes] }), staysEmpty: keys.length === 0 };
  }

  #formula(measure: NamedMeasure, frame: Frame, only: Condition[]): string {
    const scope = this.#scope;
    return formulaSql(scope, measure, measureOf(scope.catalog, measure).formula, (term) => {
      const about = term.of?.kind === 'column' ? term.of.column : measure.name;
      const name = this.#name(
        frame,
        [measure, term, only],
        scope.names.narrowed(scope.names.word(term.fn, about), only),
      );
      frame.tallies.set(name, tallyOfFormula(scope, measure, term, only));
      return this.#reference.figure(name);
    });
  }

  #across(figure: Across, frame: Frame, only: Condition[]): string {
    const { names } = this.#scope;
    const name = this.#name(
      frame,
      only.length > 0 ? [figure, only] : figure,
      names.narrowed(names.suggest(figure), only),
    );
    frame.across.set(name, { figure, where: only });
    const sql = this.#reference.figure(name);
    return figure.fn === 'count' && frame.keys.length > 0 ? `coalesce(${sql}, 0)` : sql;
  }

  #share({ of, part, within = [] }: Share, frame: Frame, only: Condition[]): string {
    const scope = this.#scope;
    const own = valueSql(this.scope(frame, only), of);
    if (part) return percentageSql(scope, valueSql(this.scope(frame, [...only, ...part]), of), own);
    const keys = distinctParts(within.flatMap((key) => atomsOf(scope.catalog, key)));
    if (this.#addsUp(of, this.#outermost(frame))) {
      const total = `sum(${own}) OVER (${this.#partition(keys)})`;
      const name = () => this.#name(frame, [of, keys, only], scope.names.word('overall', scope.names.suggest(of)));
      return percentageSql(scope, own, this.#reference.window(name, total));
    }
    const anySide = frame.keys.flatMap((key): Condition[] =>
      key.kind === 'sides' ? [{ kind: 'any', of: key.sides.map((side) => ({ kind: 'all', of: side })) }] : [],
    );
    const overall = this.#frame({ where: [...frame.where, ...anySide], keys, label: 'overall' });
    return percentageSql(scope, own, valueSql(this.scope(overall, only), of));
  }

  /** Whether the groups' figures add up to that of all their rows, as they do when no row is in two groups. */
  #addsUp(figure: Expression, { keys }: Frame): boolean {
    if (figure.kind !== 'aggregate' || (figure.fn !== 'sum' && figure.fn !== 'count')) return false;
    if (balanceIn(this.#scope.catalog, figure) || weightedMean(this.#scope.catalog, figure)) return false;
    if (isFigure(this.#scope.catalog, figure.of) || keys.some(({ kind }) => kind === 'sides')) return false;
    const { grain } = tallyOf(this.#scope, figure);
    return finest([grain, ...this.#scope.tree.branchesOf(keys)]) === grain;
  }

  #growth({ of, as, over }: Growth, frame: Frame, only: Condition[]): string {
    const time = timeKeyOf(this.#scope.catalog, frame.keys, over) ?? malformed('growth with no grouping by time');
    const where = frame.where.flatMap((condition): Condition[] => {
      if (!time.isCalendar || condition.kind !== 'period' || !isSame(condition.of, time.field)) return [condition];
      const { weekdays, hours } = condition.period;
      return weekdays || hours ? [{ ...condition, period: { weekdays, hours } }] : [];
    });
    const earlier = this.#frame({ where, keys: frame.keys, label: 'previous', earlier: { ...time, over } });
    const [value, base] = [frame, earlier].map((one) => valueSql(this.scope(one, only), of));
    return changeSql(this.#scope, as, String(value), String(base));
  }

  #running(of: Expression, frame: Frame, only: Condition[]): string {
    const { catalog, dialect, names } = this.#scope;
    if (of.kind === 'aggregate' && ['avg', 'median', 'min', 'max'].includes(of.fn)) malformed(`a running ${of.fn}`);
    const scope = this.scope(frame, only);
    // A balance is already the total so far.
    if (of.kind === 'aggregate' && balanceIn(catalog, of)) return valueSql(scope, of);
    const times = frame.keys.filter((key) => timeKeyOf(catalog, [key]));
    const order = times.length > 0 ? times.map((by) => ({ by, descending: false })) : this.#order;
    const terms = order
      .filter(({ by }) => by.kind !== 'running')
      .map(({ by, descending }) => `${sortableSql(scope, by)}${descending ? ` ${dialect.descending}` : ''}`);
    if (terms.length === 0) malformed('a running total with no order');
    const apart = this.#partition(times.length > 0 ? frame.keys.filter((key) => !times.includes(key)) : []);
    const window = `${apart} ORDER BY ${terms.join(', ')}${times.length > 0 ? '' : ' ROWS UNBOUNDED PRECEDING'}`;
    const sql = `sum(${valueSql(scope, of)}) OVER (${window.trim()})`;
    return this.#reference.window(() => names.of({ kind: 'running', of }), sql);
  }

  #partition(keys: Expression[]): string {
    return keys.length > 0 ? `PARTITION BY ${keys.map((key) => valueSql(this.scope(), key)).join(', ')}` : '';
  }
}
