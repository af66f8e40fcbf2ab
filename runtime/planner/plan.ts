// What a question means, as plain JSON. Reading builds it; compiling, explaining and editing work from it alone.
//
// Joins. A plan starts `from` one table, and every place in it carries its `path` from there, so the paths form a tree.
// Two places are the same rows exactly when their paths are equal: that is how two routes to one table, or a table
// joined to itself, are told apart. A nested plan has a tree of its own, and never refers to the outer one.
//
// Nothing is counted twice. An aggregate takes each row of its own place once in each group, however many rows of other
// places meet it; a condition on rows that are many to it only asks that some such row exist.
import type { AggregateFunction, Comparison, Literal } from '../contracts/expression.ts';

/** A relation, in the direction in which it is walked. */
export interface Hop {
  from: { table: string; columns: string[] };
  to: { table: string; columns: string[] };
  /** One row of `from` may meet several rows of `to`. */
  many: boolean;
}

export interface Place {
  table: string;
  /** From the plan's own table, for which it is absent. */
  path?: Hop[];
}

export type Grain = 'year' | 'half' | 'quarter' | 'month' | 'week' | 'day';
/** A part of a date that comes round again. Weekdays and months of the year are shown by name, in calendar order. */
export type Cycle = 'weekday' | 'monthOfYear' | 'dayOfMonth' | 'hour';

/** A stretch of time, some recurring part of it, or both. All that is present must hold. */
export interface Period {
  /** ISO dates, both included. */
  from?: string;
  to?: string;
  /** Present when it is exactly one calendar year, quarter, month and so on. */
  grain?: Grain;
  /** 1 is Monday. */
  weekdays?: number[];
  /** 1 is January. */
  months?: number[];
  /** From the first hour up to, but not including, the second; it passes midnight when the second is the smaller. */
  hours?: [number, number];
}

// Values of a row

export interface Field extends Place {
  kind: 'column';
  column: string;
}

/** A table's rows as things: grouped, counted and matched by their key, and shown by their label (else by their key). */
export interface Entity extends Place {
  kind: 'entity';
}

/** One of the catalog's measures: a value of each row, to be put in an aggregate, unless its formula aggregates. */
export interface NamedMeasure extends Place {
  kind: 'measure';
  name: string;
}

/** The period that a date falls in. The column may also be a year or a month held as a number or as text. */
export interface TimeBucket {
  kind: 'time';
  of: Field;
  unit: Grain | Cycle;
  /** For a fiscal year, half or quarter: the month in which the year starts. */
  fiscalStart?: number;
}

/** The things compared in "A against B", as a grouping: a row for each, in this order, labelled by its conditions. */
export interface Sides {
  kind: 'sides';
  sides: Condition[][];
}

export interface Constant {
  kind: 'literal';
  value: Literal;
}

/** Of values of a row, or of figures. Division is never by whole numbers, and by zero it gives no value. */
export interface Arithmetic {
  kind: 'arithmetic';
  op: '+' | '-' | '*' | '/';
  left: Expression;
  right: Expression;
}

/** The time from one date to another: of a row, or between figures. Today is written as a literal ISO date. */
export interface Elapsed {
  kind: 'elapsed';
  unit: 'minute' | 'hour' | 'day' | 'year';
  from: Expression;
  to: Expression;
}

// Figures of a group

export interface Aggregate {
  kind: 'aggregate';
  fn: AggregateFunction;
  /** The count of an entity is that of its rows, each once. Arithmetic is taken at the finest of its places. */
  of: Expression;
  /** For this figure only, besides the plan's own. A sum or count of no rows is 0. */
  where?: Condition[];
  /** The value counts again for each of these rows, which point to its own: a route's length for each trip. */
  each?: Entity;
}

/**
 * A figure of finer groups, within each of the plan's own: the average of the sum for each day, or the count of the
 * customers that have some total. Only the finer groups that have rows, and a value for `per`, take part.
 */
export interface Across {
  kind: 'across';
  fn: 'avg' | 'median' | 'min' | 'max' | 'count';
  /** Absent for a count. */
  of?: Expression;
  per: Expression[];
  having?: Condition[];
}

/**
 * A percentage, from 0 to 100. With `part`: the figure under those conditions, over the figure without them, in each
 * group. Otherwise each group's figure over that of all groups, or of those that agree on `within`, before any
 * `having` or limit.
 */
export interface Share {
  kind: 'share';
  of: Expression;
  part?: Condition[];
  within?: Expression[];
}

export type ChangeAs = 'difference' | 'percent' | 'ratio';

/** `value` against `base`: value − base, 100 × (value − base) / base, or value / base. */
export interface Change {
  kind: 'change';
  as: ChangeAs;
  value: Expression;
  base: Expression;
}

/**
 * Each period's figure against the one before it (or a year before), along the plan's time grouping and apart for its
 * other groupings. The earlier period is read even when it lies outside the plan's period.
 */
export interface Growth {
  kind: 'growth';
  as: ChangeAs;
  of: Expression;
  over: 'previous' | 'year';
}

/** The total so far, along the plan's time grouping (else its order) and apart for its other groupings. */
export interface Running {
  kind: 'running';
  of: Expression;
}

/** The one value that another plan gives. */
export interface Nested {
  kind: 'nested';
  plan: Plan;
}

/** A figure of all the rows that share this row's value of `per`: the average price of its category. */
export interface Peers {
  kind: 'peers';
  /** Its places are in the plan's own tree, but of the plan's conditions only those in `where` hold for it. */
  of: Expression;
  per: Expression;
  where: Condition[];
}

export type Expression =
  | Field
  | Entity
  | NamedMeasure
  | TimeBucket
  | Sides
  | Constant
  | Arithmetic
  | Elapsed
  | Aggregate
  | Across
  | Share
  | Change
  | Growth
  | Running
  | Nested
  | Peers;

export type Condition =
  | { kind: 'compare'; op: Comparison; left: Expression; right: Expression }
  /** Both ends included. */
  | { kind: 'between'; of: Expression; low: Literal; high: Literal }
  /** Values exactly as they are stored. `called` is the user's word for a family of them. */
  | { kind: 'in'; of: Expression; values: Literal[]; called?: string }
  /** Plain text, with no wildcards. Capitals and accents do not count. */
  | { kind: 'text'; of: Expression; how: 'starts' | 'ends' | 'contains' | 'equals'; text: string }
  /** No value, or empty text. */
  | { kind: 'empty'; of: Expression }
  /** `of` may be a date, a timestamp, a time, a date held as text, or a year or month column; or the min or max of one. */
  | { kind: 'period'; of: Expression; period: Period }
  /**
   * `of` is one of the things that the plan gives as its first expression. It says "with some", and under `not` "with
   * none"; two of them say "both"; with a limit in the plan, "the top three". Missing values in the plan do not matter.
   */
  | { kind: 'among'; of: Expression; plan: Plan }
  | { kind: 'not'; of: Condition }
  | { kind: 'any' | 'all'; of: Condition[] };

/** Rows with no value come last, either way. */
export interface Order {
  by: Expression;
  descending: boolean;
}

export interface Limit {
  count: number;
  /** 1 for "the second". */
  skip?: number;
  /** The best of each group: the limit holds apart for each value of these, and ties are kept. */
  per?: Expression[];
}

/**
 * Sets a plan's one figure against a budget, at the plan's own groupings and under its own conditions. The result has
 * the groupings, the figure, the budget, the variance and its percentage, for every group that either side has.
 */
export interface Against {
  table: string;
  /** When the budget is one column of a table that also holds other things. */
  column?: string;
  /** Only the groups on this side of their budget. */
  keep?: 'above' | 'below';
  /** The order and the limit go by the size of the variance, rather than by the figure. */
  byVariance?: boolean;
}

/**
 * With no grouping and no figure in `select`, a list: a row for each row of `from`, and of whatever many rows `select`
 * reaches. Otherwise a row for each group that has rows, or just one row. A group with no value for its key is kept.
 * A plain column in the `select` or `order` of a grouped plan depends on the grouping, and is added to it.
 */
export interface Plan {
  from: string;
  /** The result's columns, in order: one each, but for an entity, which takes as many as its label has. */
  select: Expression[];
  where: Condition[];
  groupBy: Expression[];
  /** Conditions on each group's figures. */
  having: Condition[];
  /** When empty, groups come in their natural order: time forwards, anything else by its first figure, largest first. */
  order: Order[];
  limit?: Limit;
  /** Equal rows of a list are shown once. */
  distinct?: boolean;
  against?: Against;
  /** The flags of subsets whose rows count this time, although they are usually left out. */
  including?: Field[];
}
