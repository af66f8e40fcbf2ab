// Whose work a request is. The cheap and certain signs come first; the model is the last resort.
import type { TeamTool } from '../../../contracts/team.ts';
import type { TableSummary } from '../../../contracts/tools/reading.ts';
import { fold } from '../../../planner/tokens.ts';
import { delegate } from '../../kit/agent.ts';
import { RUN_SQL, type Translation, WRITE_SQL } from '../../kit/exchanges.ts';
import {
  hintOf,
  type Intent,
  intentOf,
  RESEARCH,
  subjectOf,
  TRANSLATE,
  WRITE_REPORT,
} from '../../kit/requests/intent.ts';
import { Phrasing } from '../../kit/requests/phrasing.ts';
import { wordMatcher } from '../../kit/requests/terms.ts';
import type { Job } from '../job.ts';
import { isOutside, isTeam, type Worker } from '../teams/roster.ts';
import { toolFor } from '../tools.ts';
import { WORDS } from '../words.ts';
import { type Fit, fitsOf } from './cards.ts';
import { clausesOf } from './clauses.ts';
import { modelChoice } from './model.ts';
import { sqlIn } from './sql.ts';

export interface Delegation {
  worker: Worker;
  /** One of Ventana's own skills; absent for an outside agent's. */
  skill?: string;
  reason: string;
  /** Who is asked if this worker declines. */
  runnerUp?: Worker;
}

export type Route = Delegation | { tool: TeamTool; reason: string };

/** A fit below this is a stray word. */
const LEAST_FIT = 0.45;
/** One of a card's own words, and no mere likeness. */
const CLEAR_FIT = 1.1;
/** Fits that are closer than this do not settle it. */
const LEAST_LEAD = 0.15;

/** Whoever in the team has one of Ventana's own skills: the built-in worker, or else a team that has it. */
export function holdersOf(skill: string, workers: Worker[]): Worker[] {
  const holders = workers.filter((worker) => !isOutside(worker) && worker.card.skills.some(({ id }) => id === skill));
  const own = holders.filter((worker) => !isTeam(worker));
  return own.length > 0 ? own : holders;
}

export class Router {
  readonly #job: Job;
  readonly #because: (typeof WORDS)['en']['because'];
  readonly #analysts: Worker[];
  /** Those known by their cards' words: outside agents and teams. */
  readonly #others: Worker[];
  #tables: Promise<TableSummary[]> | undefined;

  constructor(job: Job) {
    this.#job = job;
    this.#because = WORDS[job.lang].because;
    this.#analysts = holdersOf(WRITE_SQL, job.workers);
    this.#others = job.workers.filter((worker) => isOutside(worker) || isTeam(worker));
  }

  async clauses(): Promise<string[]> {
    const { input, team } = this.#job;
    if (team.router || this.#isExact()) return [input];
    const clauses = clausesOf(input, (piece) => this.#claimOn(piece));
    const isByCardsAlone = clauses.length > 1 && !clauses.some((clause) => intentOf(new Phrasing(clause)));
    return isByCardsAlone && (await this.#isUnderstood(input)) ? [input] : clauses;
  }

  /** Undefined if no one in the team can take it. */
  async route(clause: string): Promise<Route | undefined> {
    if (this.#isExact()) return this.#bySkill(WRITE_SQL, clause, this.#because.data);
    const tool = toolFor(clause, this.#job.team.tools);
    if (tool) return { tool, reason: this.#because.tool };
    return (
      (sqlIn(clause) ? await this.#bySkill(RUN_SQL, clause, this.#because.sql) : undefined) ??
      (await this.#byIntent(clause)) ??
      (await this.#byHint(clause)) ??
      this.#asReportFollowUp(clause) ??
      (await this.#bySubject(clause))
    );
  }

  /** The window sends plans and SQL, which need no reading. */
  #isExact(): boolean {
    const { plan, sql, edit } = this.#job.request;
    return (plan ?? sql ?? edit) !== undefined;
  }

  #claimOn(piece: string): string | undefined {
    const phrasing = new Phrasing(piece);
    const plain = intentOf(phrasing)?.skill ?? toolFor(piece, this.#job.team.tools);
    if (plain) return plain;
    const [best] = this.#others.length > 0 ? fitsOf(piece, this.#others) : [];
    if (best && best.score >= LEAST_FIT && !phrasing.first('data')) return best.worker.id;
    return phrasing.first('data', 'question') ? WRITE_SQL : undefined;
  }

  async #bySkill(skill: string, clause: string, reason: string): Promise<Delegation | undefined> {
    const holders = holdersOf(skill, this.#job.workers);
    if (holders.length < 2) return holders[0] && { worker: holders[0], skill, reason };
    const chosen = await this.#among(fitsOf(clause, holders), holders, clause, holders[0]);
    return chosen && { ...chosen, skill };
  }

  async #byIntent(clause: string): Promise<Delegation | undefined> {
    const phrasing = new Phrasing(clause);
    const intent = intentOf(phrasing);
    if (!intent) return undefined;
    const isInDoubt = intent.skill !== TRANSLATE;
    if (isInDoubt && ((await this.#namesData(phrasing, intent)) || (await this.#isOthers(subjectOf(clause)))))
      return undefined;
    const reason = this.#because[intent.skill];
    const route = await this.#bySkill(intent.skill, clause, reason);
    return route ?? (intent.skill === WRITE_REPORT ? this.#bySkill(RESEARCH, clause, reason) : undefined);
  }

  /** A mere hint of a report, an analysis or a translation counts only where the planner cannot answer. */
  async #byHint(clause: string): Promise<Delegation | undefined> {
    const hint = hintOf(new Phrasing(clause));
    if (!hint || (await this.#isOthers(clause)) || (await this.#plannerOn(clause))?.status === 'answered')
      return undefined;
    return this.#bySkill(hint.skill, clause, this.#because[hint.skill]);
  }

  /** "A weather report" is not about the data. */
  async #isOthers(subject: string): Promise<boolean> {
    const [best] = await this.#fits(subject);
    return (
      best !== undefined &&
      best.score >= CLEAR_FIT &&
      isOutside(best.worker) &&
      !(await this.#isUnderstood(subject, [best]))
    );
  }

  /** Where the data has reports or a research department, the planner has a use for the word, and it is theirs. */
  async #namesData(phrasing: Phrasing, { start, end }: Intent): Promise<boolean> {
    if (end - start !== 1 || phrasing.at(start - 1, 'indefinite')) return false;
    const read = await this.#plannerOn(phrasing.text);
    return read?.status === 'answered' && wordMatcher(read.sql ?? '')(phrasing.tokens[start]?.word ?? '');
  }

  /** "And for 2023?" after a report, or the choice among the readings that its researcher offered. */
  #asReportFollowUp(clause: string): Delegation | undefined {
    const { memory, previous, workers } = this.#job;
    const { worker: id, skill } = memory.last ?? {};
    const worker = workers.find((one) => one.id === id);
    if (!worker || (skill !== RESEARCH && skill !== WRITE_REPORT)) return undefined;
    const isChoice = previous?.options?.some(({ reply }, i) => [reply, String(i + 1)].includes(clause.trim()));
    const phrasing = new Phrasing(clause);
    const opening = phrasing.at(phrasing.after(0), 'follow_up');
    const asksAnew = phrasing.all('question').some(({ start }) => start >= (opening?.end ?? 0));
    return isChoice || (opening && !asksAnew) ? { worker, skill, reason: this.#because.followUp } : undefined;
  }

  async #bySubject(clause: string): Promise<Delegation | undefined> {
    const { workers, memory } = this.#job;
    const asData = () => this.#bySkill(WRITE_SQL, clause, this.#because.data);
    if (this.#others.every((other) => this.#analysts.includes(other)) && this.#analysts.length > 0) return asData();
    if (this.#others.length === 0) return this.#lastResort();

    const last = this.#others.find(({ id }) => id === memory.last?.worker && memory.last.skill === undefined);
    const phrasing = new Phrasing(clause);
    const mayFollow = last && (memory.last?.task !== undefined || phrasing.at(phrasing.after(0), 'follow_up'));
    const fits = (await this.#fits(clause)).filter(({ score }) => score >= LEAST_FIT);
    if (mayFollow && fits.length === 0) return { worker: last, reason: this.#because.followUp };

    const isData = fits[0] !== undefined && this.#analysts.includes(fits[0].worker) && fits.length === 1;
    // The planner can make something of "the keyboard is dead" where keyboards are sold, but that asks for no figure.
    const mayBeData =
      fits.length === 0 ||
      fits.some(({ worker }) => this.#analysts.includes(worker)) ||
      phrasing.first('data', 'question', 'our_figures', 'grouping');
    if (isData || (mayBeData && (await this.#isUnderstood(clause, fits)))) return asData();
    const open = workers.filter((worker) => this.#others.includes(worker) || this.#analysts.includes(worker));
    const chosen = await this.#among(fits, open, clause, this.#analysts[0]);
    return chosen && this.#analysts.includes(chosen.worker) ? { ...chosen, skill: WRITE_SQL } : chosen;
  }

  /** A team of built-in workers with no one for plain questions does what it can with any request. */
  #lastResort(): Delegation | undefined {
    return [WRITE_REPORT, RESEARCH, TRANSLATE, RUN_SQL].flatMap((skill) =>
      holdersOf(skill, this.#job.workers).map((worker) => ({ worker, skill, reason: this.#because.only })),
    )[0];
  }

  async #among(fits: Fit[], open: Worker[], clause: string, usual?: Worker): Promise<Delegation | undefined> {
    const [best, next] = fits;
    const byCard = best && { worker: best.worker, reason: this.#because.card(best.words), runnerUp: next?.worker };
    const level = fits.filter(({ score }) => (best?.score ?? 0) - score < LEAST_LEAD).map(({ worker }) => worker);
    if (level.length === 1) return byCard;
    if (open.length === 1 && open[0]) return { worker: open[0], reason: this.#because.only };

    const otherwise = byCard ?? (usual && { worker: usual, reason: this.#because.data });
    const choice = await modelChoice(clause, best ? level : open, this.#job);
    // A stand-in's choice is little better than chance: too little to send the user's words to someone else.
    if (!choice || (choice.stand_in && otherwise)) return otherwise;
    return { worker: choice.worker, reason: this.#because.model(choice.model) };
  }

  async #fits(text: string): Promise<Fit[]> {
    if (this.#others.length === 0) return [];
    const data = { workers: this.#analysts, tables: this.#analysts.length > 0 ? await this.#tableList() : [] };
    return fitsOf(text, [...new Set([...this.#analysts, ...this.#others])], data);
  }

  /** Whether the planner reads it, and has a use for the words that are on others' cards: no likeness outweighs that. */
  async #isUnderstood(question: string, fits: Fit[] = []): Promise<boolean> {
    const read = await this.#plannerOn(question);
    if (read?.status !== 'answered' && read?.status !== 'clarify') return false;
    const [best] = fits;
    if (!best || this.#analysts.includes(best.worker)) return true;
    const isUsed = wordMatcher(JSON.stringify([read.sql, read.reading, read.options]));
    return best.words.every((word) => isUsed(fold(word)));
  }

  async #plannerOn(question: string): Promise<Translation | undefined> {
    const { ids, request, memory, incoming } = this.#job;
    if (this.#analysts.length === 0 || question === '') return undefined;
    const asked = { question, today: request.today, engine: 'planner', memory: memory.planner };
    return delegate<Translation>(incoming.hub, { agent: ids.llm, skill: WRITE_SQL }, asked);
  }

  #tableList(): Promise<TableSummary[]> {
    this.#tables ??= this.#job.incoming.hub.tool('list_tables', {}).then(({ tables }) => tables);
    return this.#tables;
  }
}
