// The researcher: turns a broad request into several questions about the data, and says what they show.
import type { Catalog } from '../../contracts/catalog.ts';
import type { Language } from '../../contracts/language.ts';
import { fold } from '../../planner/tokens.ts';
import type { Agent } from '../kit/agent.ts';
import { type AnswerFields, answerOf, replyWith } from '../kit/answers.ts';
import { readAssignment } from '../kit/assignment.ts';
import type { Catalogs } from '../kit/catalogs.ts';
import { checkQuestion } from '../kit/data-question.ts';
import { headOf, warningsOf } from '../kit/findings/summary.ts';
import { Teller } from '../kit/findings/teller.ts';
import type { AgentIds } from '../kit/ids.ts';
import { intentOf, RESEARCH, subjectOf } from '../kit/requests/intent.ts';
import { Phrasing } from '../kit/requests/phrasing.ts';
import { type Outcome, research } from './research.ts';

const NO_CAUSES = {
  es: 'Los datos dicen qué pasó, no por qué. Esto es lo que muestran:',
  en: 'The data says what happened, not why. This is what it shows:',
};

/** "In English" is the report's language, unless the data has languages of its own, which it may then be a condition on. */
function takeLanguage(request: string, catalog: Catalog): { rest: string; lang?: Language } {
  const phrasing = new Phrasing(request);
  const wanted = phrasing.wantedLanguage();
  const hasLanguages = catalog.tables.some((table) =>
    [table, ...table.columns].some(({ name }) => /lang|idioma|lengua/.test(fold(name))),
  );
  if (!wanted || (hasLanguages && intentOf(phrasing)?.end !== wanted.start)) return { rest: request };
  return { rest: phrasing.without([wanted]), lang: wanted.lang };
}

function fieldsOf(outcome: Outcome, catalog: Catalog, lang: Language): AnswerFields {
  if ('instead' in outcome) {
    const { memory: _memory, ...instead } = outcome.instead;
    return instead;
  }
  const { findings, failed } = outcome;
  const teller = new Teller(findings, catalog, lang);
  const report = headOf(teller);
  return {
    status: 'answered',
    text: report.summary.map(({ text }) => `- ${text}`).join('\n'),
    reading: report.subtitle,
    warnings: [...warningsOf(teller), ...failed.map(({ text }) => ({ code: 'part_failed', message: text }))],
    engine: 'report',
    lang,
    parts: findings.parts,
    report,
  };
}

/** No query can show a cause, so the question itself is declined, and what can be shown comes with it. */
function decliningCause(fields: AnswerFields, question: Phrasing): AnswerFields {
  const why = question.at(question.after(0, 'opening'), 'why');
  if (!why || fields.status !== 'answered') return fields;
  const words = [
    question.tokens
      .slice(why.start, why.end)
      .map(({ text }) => text)
      .join(' '),
  ];
  const { report: _report, ...rest } = fields;
  return {
    ...rest,
    status: 'declined',
    text: `${NO_CAUSES[fields.lang]}\n${fields.text}`,
    reason: { code: 'cause', words },
  };
}

export function researcherAgent(ids: AgentIds, catalogs: Catalogs): Agent {
  return {
    id: 'researcher',
    name: 'Researcher',
    description: 'Turns a broad request about the data into several questions, and says what they show.',
    skills: [
      {
        id: RESEARCH,
        name: 'Analyse a subject',
        description:
          'Finds the total, the trend, the change on the period before, the leaders, and what accounts for most of the change.',
        tags: ['analysis', 'análisis', 'research', 'findings'],
        examples: ['Analiza las ventas de 2024', 'What drove the change in revenue in March?'],
        async run(message, incoming) {
          const started = performance.now();
          const request = readAssignment(message, incoming.hop);
          checkQuestion(request.question);
          const catalog = await catalogs.of(incoming);
          const question = new Phrasing(request.question);
          const { rest, lang = request.lang ?? question.language('en') } = takeLanguage(request.question, catalog);
          const outcome = await research({ subject: subjectOf(rest), lang, request, catalog, ids, incoming });
          const answer = answerOf(decliningCause(fieldsOf(outcome, catalog, lang), question), incoming.hop, started);
          return { ...replyWith(answer), data: { ...answer, memory: outcome.memory } };
        },
      },
    ],
  };
}
