// From a broad request to findings: the llm agent reads what it is about, and answers each question of the study.
import type { SingleAnswer } from '../../contracts/answer.ts';
import type { Catalog } from '../../contracts/catalog.ts';
import type { Incoming } from '../../contracts/hub.ts';
import type { Language } from '../../contracts/language.ts';
import type { Plan } from '../../planner/plan.ts';
import { fold } from '../../planner/tokens.ts';
import { delegate } from '../kit/agent.ts';
import type { Assignment } from '../kit/assignment.ts';
import { answerDataQuestion } from '../kit/data-question.ts';
import { type Translation, WRITE_SQL } from '../kit/exchanges.ts';
import type { Findings, Outline } from '../kit/findings/outline.ts';
import type { AgentIds } from '../kit/ids.ts';
import { isMoneyTaken, mainFigureOf, mainTableOf } from './figures.ts';
import { type Question, Study } from './study.ts';
import { subjectIn } from './subject.ts';

export interface Brief {
  /** The words that say what it is about; empty for what came before, or for everything. */
  subject: string;
  lang: Language;
  request: Assignment;
  catalog: Catalog;
}

/** Either there are findings, or there is an answer that says why not. */
export type Outcome = ({ findings: Findings; failed: SingleAnswer[] } | { instead: Translation }) & { memory: unknown };

const CALLED: [Outline['called'], RegExp][] = [
  ['sales', /\b(?:sales?|ventas?)\b/],
  ['revenue', /\b(?:revenues?|turnover|ingresos|facturacion)\b/],
];

const isEmpty = ({ rows }: SingleAnswer): boolean => !rows[0]?.[0];

export class Research {
  readonly #brief: Brief;
  readonly #ids: AgentIds;
  readonly #incoming: Incoming;

  constructor(brief: Brief, ids: AgentIds, incoming: Incoming) {
    this.#brief = brief;
    this.#ids = ids;
    this.#incoming = incoming;
  }

  async run(): Promise<Outcome> {
    const { catalog, subject: words } = this.#brief;
    const read = await this.#read();
    if (!('from' in read)) return { instead: read, memory: read.memory };
    const subject = subjectIn(read, catalog);
    if (!subject) return this.#asAsked(read);

    const study = new Study(subject, catalog);
    const questions = study.questions();
    const answered = await Promise.all(questions.map(({ plan }) => this.#answer(plan)));
    const [total] = answered;
    if (total?.answer.status !== 'answered') return this.#asAsked(read);
    // Where nothing at all was found, the planner's own sentence says why.
    if (answered.slice(0, 2).every(({ answer }) => isEmpty(answer)) || total.answer.warnings.some(({ code }) => code === 'period_outside_data')) {
      return { instead: total.answer, memory: total.memory };
    }

    const change = answered[questions.findIndex(({ role }) => role.kind === 'comparison')]?.answer.rows[0]?.[2];
    const further = study.questionsOn(Number(change ?? 0));
    answered.push(...(await Promise.all(further.map(({ plan }) => this.#answer(plan)))));
    const called = isMoneyTaken(catalog, subject.figures[0]) ? CALLED.find(([, word]) => word.test(fold(words)))?.[0] : undefined;
    const results = [...questions, ...further].map((question, i) => ({ ...question, ...answered[i] }) as Question & { answer: SingleAnswer });
    const good = results.filter(({ answer }) => answer.status === 'answered');
    return {
      findings: { outline: { ...study.frame, called, roles: good.map(({ role }) => role) }, parts: good.map(({ answer }) => answer) },
      failed: results.filter((one) => !good.includes(one)).map(({ answer }) => answer),
      memory: total.memory,
    };
  }

  /** The plan of what the request is about, or the llm agent's word on why there is none. */
  async #read(): Promise<Plan | Translation> {
    const { subject, request, catalog } = this.#brief;
    const table = mainTableOf(catalog);
    const figure = table && mainFigureOf(catalog, { table: table.name });
    if (subject === '' && request.findings?.plan) return request.findings.plan as Plan;
    if (subject === '' && table && figure) return { from: table.name, select: [figure], where: [], groupBy: [], having: [], order: [] };

    const read = await this.#translate(subject);
    if (read.plan) return read.plan as Plan;
    // "Last quarter" names no figure, and so means the data's main one.
    const name = figure?.of.kind === 'measure' ? figure.of.name : figure?.of.kind === 'column' ? figure.of.column : table?.name;
    const named = read.status === 'declined' && name ? await this.#translate(`${name} ${subject}`) : read;
    return (named.plan as Plan | undefined) ?? read;
  }

  #translate(question: string): Promise<Translation> {
    const { lang, request } = this.#brief;
    const asked = { question, lang, today: request.today, memory: request.memory, engine: 'planner' };
    return delegate<Translation>(this.#incoming.hub, { agent: this.#ids.llm, skill: WRITE_SQL }, asked);
  }

  #answer(plan: Plan) {
    const { lang, request } = this.#brief;
    return answerDataQuestion({ question: '', plan, lang, today: request.today }, this.#ids, this.#incoming);
  }

  /** A request too particular to be widened is answered just as it was put. */
  async #asAsked(plan: Plan): Promise<Outcome> {
    const { answer, memory } = await this.#answer(plan);
    if (answer.status !== 'answered') return { instead: answer, memory };
    return { findings: { outline: { roles: [{ kind: 'asked' }], where: [] }, parts: [answer] }, failed: [], memory };
  }
}
