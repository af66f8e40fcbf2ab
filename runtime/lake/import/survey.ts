// The first pass over a table's grids: which rows are data, and what type each column is.
import type { ReadOptions } from '../../contracts/import.ts';
import { type BodySink, BodySorter } from './layout/body.ts';
import { totalLabel } from './layout/labels.ts';
import { matchColumns } from './names.ts';
import { Remarks } from './remarks.ts';
import { type Cell, isRun, type Row, textOf, type ValueKind } from './source.ts';
import { cellsOf, type GridTable, type Member, takesShortcut } from './table.ts';
import { LONGEST_RUN } from './text/records.ts';
import { type Column, type ColumnPlan, decideTypes } from './typing/decide.ts';
import { formOf, shortcutFor } from './typing/shortcut.ts';
import { Tally } from './typing/tally.ts';

/** A row that is kept out of the table unless its figures show that it is no total. */
export interface PossibleTotal {
  member: Member;
  row: Row;
  cells: (Cell | undefined)[];
  /** How many rows of data come before it. */
  position: number;
  /** An earlier pass found it by its figures alone. */
  isProven: boolean;
}

/** By line, what earlier passes found some rows to be, against their looks. */
export type Verdicts = Map<Member, Map<number, 'total' | 'data'>>;

export interface SurveySetting {
  options: ReadOptions;
  earlier: ReadOptions;
  /** By column name. */
  forced: Map<string, ValueKind>;
  verdicts: Verdicts;
  /** Rows with a total's label and none of its gaps are data for now, being too many to hold back. */
  passesLabels: boolean;
  maxRows?: number | undefined;
  /** Called after each batch; throws to stop. */
  advance(done: number, survey: Survey): void;
}

/** With the columns as they were when it was made: the rows that it passes are like those, not like later ones. */
interface Shortcut {
  pattern: RegExp | undefined;
  plans: ColumnPlan[];
  fullness: number[];
  forms: string[];
}

/** Fewer rows than this are not worth a shortcut. */
const ROWS_BEFORE_SHORTCUT = 1000;
const MAX_LABELLED_ROWS = 5000;
const MAX_SORTED_LINES_KEPT = 50_000;

export class Survey {
  readonly table: GridTable;
  readonly remarks = new Remarks();
  readonly possibleTotals: PossibleTotal[] = [];
  /** For each member, the lines of its body that are not data, and where its data ends. */
  readonly bodies = new Map<Member, { leftOut: Set<number>; lastLine: number; endPosition: number }>();
  rows = 0;
  /** Whether it stopped at `maxRows`. */
  partial = false;
  #labelledRows = 0;

  readonly #setting: SurveySetting;
  readonly #columns: Column[];
  #plans: ColumnPlan[] | undefined;
  #shortcut: Shortcut | undefined;
  /** Each way in which the shortcut has read each column. */
  readonly #forms: Set<string>[];
  /** The lines that were taken apart, while there are few. */
  #sortedLines: string[] | undefined = [];

  constructor(table: GridTable, setting: SurveySetting) {
    this.table = table;
    this.#setting = setting;
    const forced = [...setting.forced.values()];
    const places = matchColumns(table.columns, [...setting.forced.keys()]);
    this.#columns = table.columns.map((name, index) => ({
      name,
      tally: new Tally(),
      forced: forced[places[index] ?? -1],
      declared: table.members[0]?.grid.declared?.get(name),
    }));
    this.#forms = table.columns.map(() => new Set());
  }

  get plans(): ColumnPlan[] {
    const grid = this.table.members[0]?.grid;
    const { options, earlier } = this.#setting;
    const traits = { options, earlier, separator: grid?.dialect?.separator, byProgram: !!grid?.columns };
    this.#plans ??= decideTypes(this.#columns, traits);
    return this.#plans;
  }

  get passesLabels(): boolean {
    return this.#setting.passesLabels;
  }

  /** If so it has stopped, and must be made again with `passesLabels`. */
  get hasTooManyLabels(): boolean {
    return this.#labelledRows > MAX_LABELLED_ROWS;
  }

  /** A column with neither a name nor a value is only a gap in the sheet. */
  get keptPlans(): ColumnPlan[] {
    const layouts = this.table.members.map(({ layout }) => layout);
    const named = new Set(layouts.flatMap(({ names, headers }) => names.filter((_, index) => headers[index])));
    const kept = this.plans.filter(({ name, tally }) => named.has(name) || tally.values > 0);
    return kept.length > 0 ? kept : this.plans;
  }

  /** The pattern of the lines that need not be taken apart, given all that has been seen. */
  shortcut(member: Member): RegExp | undefined {
    if (this.rows < ROWS_BEFORE_SHORTCUT || !takesShortcut(member, this.table)) return undefined;
    if (this.#shortcut?.plans !== this.plans) {
      const pattern = shortcutFor(this.plans, member.layout.headers, this.table.dialect, this.passesLabels);
      const { plans } = this;
      this.#shortcut = { pattern, plans, fullness: plans.map(({ tally }) => tally.fullness), forms: formOf(plans) };
    }
    return this.#shortcut.pattern;
  }

  /** Whether every line below the header matches the shortcut, so that DuckDB can read the file itself. */
  get isRegular(): boolean {
    const [member, ...others] = this.table.members;
    if (!member || others.length > 0 || this.partial || this.bodies.get(member)?.leftOut.size) return false;
    const { grid, layout } = member;
    const pattern = this.shortcut(member);
    if (!pattern || layout.firstLine > 2 || grid.readAs.encoding !== 'utf-8' || grid.notes.length > 0) return false;
    const keptItsForm = formOf(this.plans).every((form, column) =>
      [...(this.#forms[column] ?? [])].every((earlier) => form.startsWith(earlier)),
    );
    const matches = (line: string) => {
      pattern.lastIndex = 0;
      return pattern.test(line.endsWith('\n') ? line : line + this.table.dialect.lineEnd);
    };
    const hasPlainHeader =
      layout.headerLine === 0 ||
      /^(?:[^"\r\n]|(?:^|(?<=[\t,;|]))"[^"\r\n]*"(?=[\t,;|\r\n]))*\r?\n$/.test(grid.head[0]?.raw ?? '');
    return keptItsForm && hasPlainHeader && this.#sortedLines?.every(matches) === true;
  }

  async run(): Promise<this> {
    const { members } = this.table;
    for (const [index, member] of members.entries()) {
      if (this.partial || this.hasTooManyLabels) break;
      await this.#read(member, (done) => this.#setting.advance((index + done) / members.length, this));
    }
    this.#plans = undefined;
    return this;
  }

  async #read(member: Member, advance: (done: number) => void): Promise<void> {
    const body = { leftOut: new Set<number>(), lastLine: Number.POSITIVE_INFINITY, endPosition: 0 };
    this.bodies.set(member, body);
    const sorter = new BodySorter(member.grid, member.layout, this.#sinkFor(member, body.leftOut));
    const verdicts = this.#setting.verdicts.get(member)?.values() ?? [];
    const needsEveryRow = this.#setting.maxRows !== undefined || [...verdicts].includes('total');
    let isAtStart = true;
    const shortcut = () => (sorter.ended || needsEveryRow || isAtStart ? undefined : this.shortcut(member));
    for await (const { items, done } of member.grid.scan(shortcut)) {
      let passed = 0;
      let line = 0;
      for (const item of items) {
        if (isRun(item)) {
          if (sorter.ended) continue;
          passed += item.count;
          this.rows += item.count;
          sorter.goOn(item.count);
        } else if (item.line >= member.layout.firstLine) {
          [isAtStart, line] = [false, item.line];
          this.#keepLine(item);
          sorter.add(item);
          if (sorter.ended) body.lastLine = Math.min(body.lastLine, line);
        }
      }
      if (passed > 0) this.#countPassed(passed);
      advance(done);
      if (this.hasTooManyLabels) return;
      this.partial = done < 1 && this.rows >= (this.#setting.maxRows ?? Number.POSITIVE_INFINITY);
      if (!this.partial) continue;
      body.lastLine = Math.min(body.lastLine, line);
      break;
    }
    sorter.end();
    body.endPosition = this.rows;
  }

  #keepLine({ raw }: Row): void {
    if (raw === undefined || raw.length > LONGEST_RUN || (this.#sortedLines?.length ?? 0) >= MAX_SORTED_LINES_KEPT)
      this.#sortedLines = undefined;
    else this.#sortedLines?.push(raw);
  }

  #countPassed(rows: number): void {
    const { plans = [], fullness = [], forms = [] } = this.#shortcut ?? {};
    for (const [column, { tally, kind, mark, order }] of plans.entries()) {
      tally.addAlike(rows, fullness[column] ?? 0, kind, mark.chosen, order.chosen);
      this.#forms[column]?.add(forms[column] ?? '');
    }
  }

  /** It has a value wherever other rows have, and no label in the place of a date or a number. */
  #isOnlyLabelled(cells: (Cell | undefined)[]): boolean {
    return this.#columns.every(({ tally }, column) => {
      const text = textOf(cells[column]);
      return text === '' ? !tally.isNearlyFull : !(tally.isTyped && totalLabel(text));
    });
  }

  #sinkFor(member: Member, leftOut: Set<number>): BodySink {
    const tallyAt = (column: number) => this.#columns[member.places ? member.places.indexOf(column) : column]?.tally;
    return {
      data: (row) => {
        const cells = cellsOf(member, row);
        for (const [index, { tally }] of this.#columns.entries()) tally.add(cells[index]);
        this.rows++;
        this.#plans = undefined;
      },
      holdsAsTotal: (row, looksLikeOne) => {
        const verdict = this.#setting.verdicts.get(member)?.get(row.line) ?? (looksLikeOne ? undefined : 'data');
        if (verdict === 'data' || this.#setting.options.keep_totals) return false;
        const [cells, isProven] = [cellsOf(member, row), verdict === 'total'];
        if (!isProven && this.#isOnlyLabelled(cells)) {
          if (this.passesLabels) return false;
          this.#labelledRows++;
        }
        this.possibleTotals.push({ member, row, cells, position: this.rows, isProven });
        leftOut.add(row.line);
        return true;
      },
      setAside: (row, reason) => {
        this.remarks.setRowAside(member.grid.file, row, reason);
        leftOut.add(row.line);
      },
      remark: (remark) => this.remarks.add(remark),
      isTyped: (column) => tallyAt(column)?.isTyped ?? false,
    };
  }
}
