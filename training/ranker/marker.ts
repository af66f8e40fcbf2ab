// Marks a plan right or wrong by running it. Marks are kept on disk, because each round meets mostly the same plans.
import { existsSync, readFileSync } from 'node:fs';
import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import { lakeFile } from '../../runtime/lake/database.ts';
import { SCHEMA } from '../../runtime/lake/sql.ts';
import { compile } from '../../runtime/planner/compile/index.ts';
import { columnOf, isFigure, isList, partsOfPlan, within } from '../../runtime/planner/inspect.ts';
import { fingerprintOf, MOST_ROWS_COMPARED } from '../../runtime/planner/judge/results.ts';
import type { Plan } from '../../runtime/planner/plan.ts';
import { type Case, rowsOf } from '../corpus/cases.ts';
import { type Dataset, digestOf, writeWhole } from './datasets.ts';
import { holdsRows } from './rows.ts';

/** A plan that bounds or ranks groups where no reference groups at all is right only by chance. */
function groupsAlike(reference: string, plan: Plan): boolean {
  const isGrouped = /group by|\bover ?\(|filter|union|distinct/i.test(reference);
  const ranksGroups = plan.groupBy.length > 0 && (plan.limit !== undefined || plan.having.length > 0);
  return isGrouped || !ranksGroups || /\(\s*select/i.test(reference);
}

const NAMING_ROLES = ['key', 'label', 'reference'];

/** Figures like these are not hit by chance, so a plan may come to them by a name where the reference has a code. */
function isTelling(rows: unknown[][]): boolean {
  return rows.flat().some((cell) => typeof cell === 'number' && (Math.abs(cell) > 50 || !Number.isInteger(cell)));
}

interface Mark {
  holds: boolean;
  result?: string;
}

export class Marker {
  readonly #dataset: Dataset;
  readonly #file: string;
  readonly #marks: Record<string, Mark>;
  #lake?: { instance: DuckDBInstance; connection: DuckDBConnection };

  constructor(dataset: Dataset) {
    this.#dataset = dataset;
    this.#file = `${dataset.home}.results.json`;
    this.#marks = existsSync(this.#file) ? JSON.parse(readFileSync(this.#file, 'utf8')) : {};
  }

  async isRight(plan: Plan, asked: Case): Promise<boolean> {
    return this.#mayBeRight(plan, asked) && this.holds(plan, asked);
  }

  /** Whether its rows hold the reference's, however it comes by them. */
  async holds(plan: Plan, asked: Case): Promise<boolean> {
    return (await this.#mark(plan, asked)).holds;
  }

  /** The same for plans that give the same rows. */
  async resultOf(plan: Plan, asked: Case): Promise<string | undefined> {
    return (await this.#mark(plan, asked)).result;
  }

  close(): void {
    if (!this.#lake) return;
    writeWhole(this.#file, JSON.stringify(this.#marks));
    this.#lake.connection.closeSync();
    this.#lake.instance.closeSync();
  }

  /** Spares most runs, and keeps out plans that are right by chance: those that test or measure some other column. */
  #mayBeRight(plan: Plan, { answers = [], sql = '', also = [] }: Case): boolean {
    const { catalog } = this.#dataset;
    const isOneRow = plan.groupBy.length === 0 && !isList(catalog, plan);
    if (answers.length === 0 || (isOneRow && answers.every((rows) => rows.length !== 1))) return false;
    const references = [sql, ...also].join(' ').toLowerCase();
    if (![sql, ...also].some((reference) => groupsAlike(reference, plan))) return false;
    const working = partsOfPlan({ ...plan, select: plan.select.filter((one) => isFigure(catalog, one)) });
    const standIns = answers.every(isTelling) ? [...NAMING_ROLES, 'category', 'time'] : NAMING_ROLES;
    return within(working).every((part) => {
      if (part.kind !== 'column' || references.includes(part.column.toLowerCase())) return true;
      return standIns.includes(columnOf(catalog, part).role);
    });
  }

  async #mark(plan: Plan, asked: Case): Promise<Mark> {
    const key = digestOf(asked.id + JSON.stringify(plan));
    this.#marks[key] ??= await this.#run(plan, asked);
    return this.#marks[key];
  }

  async #run(plan: Plan, { answers = [], ordered }: Case): Promise<Mark> {
    if (!this.#lake) {
      const instance = await DuckDBInstance.create(lakeFile(this.#dataset.home), {
        access_mode: 'read_only',
        threads: '1',
        memory_limit: '500MB',
        disabled_optimizers: 'common_subplan',
      });
      this.#lake = { instance, connection: await instance.connect() };
      await this.#lake.connection.run(`USE ${SCHEMA}; SET ieee_floating_point_ops = false`);
    }
    try {
      const most = Math.max(MOST_ROWS_COMPARED, ...answers.map((rows) => rows.length));
      const result = await this.#lake.connection.runAndReadUntil(compile(plan, this.#dataset.catalog), most + 1);
      if (result.currentRowCount > most) return { holds: false };
      const rows = rowsOf(result);
      const fingerprint = fingerprintOf(rows);
      return {
        holds: answers.some((reference) => holdsRows(rows, reference, ordered)),
        result: fingerprint && digestOf(fingerprint),
      };
    } catch {
      // A plan that cannot be compiled or run is simply not the right one.
      return { holds: false };
    }
  }
}
