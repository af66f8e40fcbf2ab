// All that is particular to some data. The lake builds it; the planner reads nothing else about the data.
import type { ColumnRef, Formula, Literal, Predicate } from './expression.ts';
import type { Live } from './sources.ts';

export type ColumnKind = 'integer' | 'decimal' | 'text' | 'date' | 'timestamp' | 'time' | 'boolean' | 'other';

export type ColumnRole =
  /** Identifies this table's rows. */
  | 'key'
  /** Points to another table's rows. */
  | 'reference'
  /** Identifies something that has no table here, such as an invoice number on its lines. Counted, never added. */
  | 'code'
  /** Names this table's rows. */
  | 'label'
  /** Few values, to filter and group by. */
  | 'category'
  | 'measure'
  /** A date, a timestamp, or a year or month held as a number or as text. */
  | 'time'
  | 'flag'
  /** Free text. */
  | 'text';

/** What a column or measure is about, where its name or values tell. */
export type Meaning =
  | 'quantity'
  | 'price'
  | 'amount'
  | 'cost'
  | 'discount'
  | 'profit'
  | 'percent'
  | 'year'
  | 'month'
  | 'country'
  | 'person';

export interface FrequentValue {
  value: Literal;
  count: number;
}

export interface ColumnProfile {
  /** An estimate on large tables. */
  distinct: number;
  nulls: number;
  min: Literal | null;
  max: Literal | null;
  /** Most frequent first. Every value when there are at most 60. */
  frequent: FrequentValue[];
}

interface Described {
  synonyms: string[];
  description?: string;
}

interface InUnits {
  /** As the file states it: "€", "miles de euros", "kg". */
  unit?: string;
  /** What one stands for: 1000 for "miles de euros". Figures are never multiplied by it. */
  scale?: number;
}

/** How a balance or a stock closes a period. With no `per`, it is the sum of the rows of the period's last date. */
export interface Closing {
  /** Each row gives the running balance of what these columns name, so the last row of each is taken. */
  per?: string[];
  /** Of two rows of one date, the first is the later. */
  newestFirst?: boolean;
}

export interface Column extends Described, InUnits {
  name: string;
  /** The type as its database names it. */
  type: string;
  kind: ColumnKind;
  role: ColumnRole;
  meaning?: Meaning;
  /** For a measure, what it means when named with no operation: an amount is added, a price or an age averaged. */
  aggregate?: 'sum' | 'avg';
  /** Present for a figure that is not added over time. */
  closing?: Closing;
  /** For a percentage, the column or measure that it is a percentage of: its total is then a ratio of sums. */
  weight?: string;
  profile: ColumnProfile;
}

/** Some of a table's rows, under the user's name for them. */
export interface Subset extends Described {
  name: string;
  /** It may use columns of the tables that this one points to. */
  predicate: Predicate;
  /** The condition as the user wrote it. */
  definition: string;
  /** The measures and subsets that it rests on, directly or not. */
  uses?: string[];
  /** In a question that does not name it: it plays no part, its rows are the only ones, or they are left out. */
  use: 'named' | 'only' | 'exclude';
}

/** The column that says each row's currency, in the table or in one that it points to. */
export interface Currency extends ColumnRef {
  /** The table's columns and measures that are in that currency. */
  figures: string[];
}

export interface Table extends Described {
  /** `NAME.table` for a live source's. */
  name: string;
  rows: number;
  columns: Column[];
  key: string[];
  /** The columns that name a row: one, or a first and a last name. Empty for a table of facts. */
  label: string[];
  /** The column that a period applies to unless the question names another. */
  date?: string;
  subsets?: Subset[];
  /** Present when its amounts are in several currencies. */
  currency?: Currency;
  /** A rule for its figures cannot be applied, as it needs a column that has gone or that the caller may not see. */
  ruleMissing?: boolean;
  sample: boolean;
  /** Present for a live source's. */
  live?: Live;
}

/** Many rows of `from` point to one row of `to`. */
export interface Relation {
  from: { table: string; columns: string[] };
  to: { table: string; columns: string[] };
  origin: 'declared' | 'inferred' | 'user';
}

/** A derived or user-named figure. */
export interface Measure extends Described, InUnits {
  name: string;
  /** The table at whose grain it is computed; its formula may use columns of the tables that this one points to. */
  table: string;
  /** A value of each row, which is added unless the question says otherwise, or a formula over aggregates. */
  formula: Formula;
  /** The formula as the user wrote it, or would. */
  definition: string;
  /** The measures and subsets that it rests on, directly or not. */
  uses?: string[];
  meaning?: Meaning;
  origin: 'derived' | 'user';
}

/** The user's own word for a value. */
export interface ValueSynonym extends ColumnRef {
  value: string;
  word: string;
}

/** A value in a saved question's SQL that can be changed when it is run. */
export interface SavedParameter {
  name: string;
  type: 'text' | 'number' | 'date';
  /** The saved value. A list takes a list. */
  default: string | number | (string | number)[];
}

/** A question that the user checked. */
export interface SavedQuestion {
  id: string;
  question: string;
  sql: string;
  /** Present when the planner built it. */
  plan?: unknown;
  parameters?: SavedParameter[];
  saved_at: string;
}

export interface Catalog {
  /** Changes whenever the data, the user's edits or the caller's rights do. */
  version: string;
  tables: Table[];
  relations: Relation[];
  measures: Measure[];
  valueSynonyms: ValueSynonym[];
  saved: SavedQuestion[];
  /** The month in which the fiscal year starts, from 2 to 12. Absent when that is the calendar year. */
  fiscalYearStart?: number;
}

/** A stored text value that some words of a question may name. Case and accents never count. */
export interface ValueMatch extends ColumnRef {
  /** The phrase as it was sent. */
  phrase: string;
  value: string;
  /** `exact`: the whole value. `words`: some of its whole words, plurals allowed. `fuzzy`: either, with a typo. */
  how: 'exact' | 'words' | 'fuzzy';
  /** From 0 to 1. */
  score: number;
  /** How many of the column's values the phrase matches in this way; above the number returned, the list is cut. */
  matches: number;
}
