// From a broad request to findings: the llm and ventas agents answer each question of the study.
import type { SingleAnswer } from '../../contracts/answer.ts';
import type { Plan } from '../../planner/plan.ts';
import { fold } from '../../planner/tokens.ts';
import { type AnsweredQuestion, answerDataQuestion } from '../kit/data-question.ts';
import type { Translation } from '../kit/exchanges.ts';
import type { Findings, Outline, Role } from '../kit/findings/outline.ts';
import { isMoneyTaken } from './figures.ts';
import { type Brief, readSubject } from './reading.ts';
import { type Question, Study } from './study.ts';
import { type Subject, subjectIn } from './subject.ts';

/** Either there are findings, or there is an answer that says why not. */
export type Outcome = ({ findings: Findings; failed: SingleAnswer[] } | { instead: Translation }) & { memory: unknown };

type Answered = AnsweredQuestion & { role: Role };

const CALLED: [Outline['called'], RegExp][] = [
  ['sales', /\b(?:sales?|ventas?)\b/],
  ['revenue', /\b(?:revenues?|turnover|ingresos|facturacion)\b/],
];

function answer(plan: Plan, { lang, request, ids, incoming }: Brief): Promise<AnsweredQuestion> {
  return answerDataQuestion({ question: '', plan, lang, today: request.today }, ids, incoming);
}

function answerAll(questions: Question[], brief: Brief): Promise<Answered[]> {
  return Promise.all(questions.map(async ({ role, plan }) => ({ role, ...(await answer(plan, brief)) })));
}

/** A request too particular to be widened is answered just as it was put. */
async function asAsked(plan: Plan, brief: Brief): Promise<Outcome> {
  const { answer: only, memory } = await answer(plan, brief);
  if (only.status !== 'answered') return { instead: only, memory };
  return { findings: { outline: { roles: [{ kind: 'asked' }], where: [] }, parts: [only] }, failed: [], memory };
}

/** A follow-up such as "and for 2023?" keeps the word of the report before it. */
function wordFor({ figures }: Subject, { subject, catalog, request }: Brief): Outline['called'] {
  if (!isMoneyTaken(catalog, figures[0])) return undefined;
  const said = [
    subject,
    ...(request.messages ?? [])
      .filter(({ kind }) => kind === 'request')
      .map(({ text }) => text)
      .reverse(),
  ];
  return said.map((words) => CALLED.find(([, word]) => word.test(fold(words)))?.[0]).find(Boolean);
}

export async function research(brief: Brief): Promise<Outcome> {
  const read = await readSubject(brief);
  if ('instead' in read) return { ...read, memory: read.instead.memory };
  const subject = subjectIn(read.plan, brief.catalog);
  if (!subject) return asAsked(read.plan, brief);

  const study = new Study(subject, brief.catalog);
  const first = await answerAll(study.questions(), brief);
  const [total] = first;
  if (total?.answer.status !== 'answered') return asAsked(read.plan, brief);
  const { memory } = total;
  const change = Number(first.find(({ role }) => role.kind === 'comparison')?.answer.rows[0]?.[2] ?? 0);
  // Where there is nothing, now or before, the planner's own sentence says why.
  const isOutside = total.answer.warnings.some(({ code }) => code === 'period_outside_data');
  if (isOutside || (total.answer.rows[0]?.[0] == null && change === 0)) return { instead: total.answer, memory };

  const all = [...first, ...(await answerAll(study.questionsOn(change), brief))];
  const good = all.filter((one) => one.answer.status === 'answered');
  const outline = { ...study.frame, called: wordFor(subject, brief), roles: good.map(({ role }) => role) };
  const failed = all.filter((one) => !good.includes(one)).map((one) => one.answer);
  return { findings: { outline, parts: good.map((one) => one.answer) }, failed, memory };
}
