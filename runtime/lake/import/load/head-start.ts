// The survey of a large file takes one core. While the file looks regular, DuckDB loads it on the others, and that
// table is kept if the survey ends as it began.
import type { Advance } from '../progress.ts';
import { type Staged, stagedQuery, stageInPlace } from '../stage.ts';
import type { Survey } from '../survey.ts';
import { readingSql } from '../typing/convert.ts';
import { createTable, type LoadSetting } from './table.ts';

const ROWS_BEFORE = 20_000;

/** What the staged query depends on. */
const readingOf = (survey: Survey) =>
  survey.keptPlans.map((plan) => [plan.name, plan.type, readingSql(plan, '')]).join();

export class HeadStart {
  readonly #setting: LoadSetting;
  #isDecided = false;
  #loading: Promise<{ staged: Staged; reading: string; rows: number }> | undefined;
  #advance = (_done: number) => {};

  constructor(setting: LoadSetting) {
    this.#setting = setting;
  }

  /** To be called as the survey goes on. */
  consider(survey: Survey, done: number): void {
    if (this.#isDecided || survey.rows < ROWS_BEFORE) return;
    this.#isDecided = true;
    if (done > 0.5 || !survey.isRegular) return;
    this.#loading = this.#load(survey);
    // Its failure is heard when it is waited for.
    this.#loading.catch(() => {});
  }

  /** The staged file, if the table is now just as the finished survey would have it. */
  async finish(survey: Survey, advance: Advance): Promise<Staged | undefined> {
    this.#advance = advance;
    const loaded = await this.#loading;
    if (!loaded || !survey.isRegular || loaded.rows !== survey.rows || loaded.reading !== readingOf(survey))
      return undefined;
    return { ...loaded.staged, runs: loaded.staged.runs.map((run) => ({ ...run, rows: survey.rows })) };
  }

  /** For an import that has failed, and whose transaction can end only when the load has. */
  async abandon(): Promise<void> {
    if (!this.#loading) return;
    this.#setting.session.connection.interrupt();
    await this.#loading.catch(() => {});
  }

  async #load(survey: Survey) {
    const staged = await stageInPlace(this.#setting.session, survey);
    // An error would end the whole transaction, so lines that the survey has yet to see must not cause one.
    const [query, reading] = [stagedQuery(survey, staged, { forgiving: true }), readingOf(survey)];
    return { staged, reading, rows: await createTable(this.#setting, query, (done) => this.#advance(done)) };
  }
}
