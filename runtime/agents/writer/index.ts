// The writer: makes a report of findings, and of a report a file that needs nothing else.
import type { Answer, SingleAnswer, Warning } from '../../contracts/answer.ts';
import type { Catalog } from '../../contracts/catalog.ts';
import type { CallHandlers, Incoming } from '../../contracts/hub.ts';
import type { Report } from '../../contracts/report.ts';
import { distinctParts } from '../../planner/inspect.ts';
import type { Agent } from '../kit/agent.ts';
import { answerOf, askAgent, replyWith } from '../kit/answers.ts';
import { type Assignment, readAssignment } from '../kit/assignment.ts';
import type { Catalogs } from '../kit/catalogs.ts';
import { findingsIn } from '../kit/findings/outline.ts';
import { headOf, warningsOf } from '../kit/findings/summary.ts';
import { Teller } from '../kit/findings/teller.ts';
import { RESEARCH, WRITE_REPORT } from '../kit/requests/intent.ts';
import { markdownOf } from './markdown.ts';
import { sectionsOf } from './sections.ts';

const LONGEST_CAPTION = 240;

/** In the findings' own language. */
function reportOn(findings: Answer, catalog: Catalog): { report: Report; warnings: Warning[] } {
  const teller = new Teller(findingsIn(findings), catalog, findings.lang);
  const warnings = distinctParts([...warningsOf(teller), ...findings.warnings]);
  const caveats = warnings.map(({ message }) => message);
  return { report: { ...headOf(teller), caveats, sections: sectionsOf(teller) }, warnings };
}

/** A writer that is asked with nothing in hand sends for the findings itself. */
async function findingsFor(request: Assignment, { hub }: Incoming): Promise<Answer> {
  return request.findings ?? askAgent(hub, { agent: 'researcher', skill: RESEARCH }, request);
}

export function writerAgent(catalogs: Catalogs): Agent {
  return {
    id: 'writer',
    name: 'Writer',
    description: 'Makes a report of findings about the data, with tables and charts.',
    skills: [
      {
        id: WRITE_REPORT,
        name: 'Write a report',
        description:
          'Takes a request as text, or an answer as {findings}. Gives the report as Markdown, and the answers that it rests on.',
        tags: ['report', 'informe', 'summary', 'resumen'],
        examples: ['Hazme un informe de las ventas de 2024', 'Write a report on last quarter'],
        async run(message, incoming) {
          const started = performance.now();
          const findings = await findingsFor(readAssignment(message, incoming.hop), incoming);
          const { status, lang, reading } = findings;
          if (status !== 'answered' && status !== 'draft') return replyWith(findings);
          const { report, warnings } = reportOn(findings, await catalogs.of(incoming));
          const { parts } = findingsIn(findings);
          const fields = {
            status,
            text: markdownOf(report, lang),
            reading,
            warnings,
            engine: 'report',
            lang,
            parts,
            report,
          };
          return replyWith(answerOf(fields, incoming.hop, started));
        },
      },
    ],
  };
}

/** A reading too long to take in gives way to the heading of its section; its SQL says the rest. */
function captioned(parts: SingleAnswer[], { sections }: Report): SingleAnswer[] {
  return parts.map((part, i) => {
    const heading = sections.find((section) => section.parts.includes(i))?.heading;
    return heading && (part.reading?.length ?? 0) > LONGEST_CAPTION ? { ...part, reading: heading } : part;
  });
}

export function writerCalls(catalogs: Catalogs): CallHandlers {
  return {
    async 'reports.render'({ answer, format }, incoming) {
      const report = answer.report?.sections.length
        ? answer.report
        : reportOn(answer, await catalogs.of(incoming)).report;
      const parts = captioned(findingsIn(answer).parts, report);
      if (format === 'markdown') return { content: `${markdownOf(report, answer.lang, parts)}\n` };
      const { pageOf } = await import('./page.ts');
      return { content: pageOf(report, answer.lang, parts, answer.audit_id) };
    },
  };
}
