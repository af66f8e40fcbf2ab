import { useMemo } from 'react';
import type { Answer, SingleAnswer } from '../../runtime/contracts/answer.ts';
import type { Report as ReportDocument, ReportSection, ReportTable } from '../../runtime/contracts/report.ts';
import { ChartView } from '../charts/ChartView.tsx';
import { useText } from '../i18n/language.ts';
import { ResultTable } from '../results/ResultTable.tsx';
import { CodeBlock } from '../ui/CodeBlock.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Notice } from '../ui/Notice.tsx';
import { answerStrings } from './strings.ts';

export function Report({ answer }: { answer: Answer }) {
  const { report, parts = [] } = answer;
  return (
    <div className="report stack" lang={answer.lang}>
      {report ? <ReportBody report={report} /> : <p className="sentence">{answer.text}</p>}
      {parts.length > 0 && <Sources parts={parts} />}
    </div>
  );
}

function ReportBody({ report }: { report: ReportDocument }) {
  return (
    <>
      <div>
        <h3 className="report-title">{report.title}</h3>
        <p className="muted">{report.subtitle}</p>
      </div>
      <ul className="findings sentence">
        {report.summary.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {report.caveats.map((caveat) => (
        <Notice key={caveat} tone="warning">
          {caveat}
        </Notice>
      ))}
      {report.sections.map((section) => (
        <SectionView key={section.heading} section={section} />
      ))}
    </>
  );
}

function SectionView({ section: { heading, paragraphs, chart, table } }: { section: ReportSection }) {
  const t = useText(answerStrings);
  const drawn = useMemo(
    () =>
      chart && {
        result: {
          columns: [
            { name: '', type: 'VARCHAR' },
            { name: chart.title, type: 'DOUBLE' },
          ],
          rows: chart.points.map(({ label, value, partial }) => [partial ? `${label} *` : label, value]),
        },
        chart: { kind: chart.kind === 'columns' ? ('line' as const) : ('bars' as const), x: '', y: [chart.title] },
      },
    [chart],
  );
  return (
    <section className="report-section stack">
      <h4>{heading}</h4>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {drawn && <ChartView {...drawn} />}
      {chart?.points.some(({ partial }) => partial) && <p className="hint">{t.partialPeriod}</p>}
      {table && drawn && (
        <Disclosure title={t.table}>
          <Figures table={table} />
        </Disclosure>
      )}
      {table && !drawn && <Figures table={table} />}
    </section>
  );
}

function Figures({ table: { head, numeric, rows } }: { table: ReportTable }) {
  return (
    <table className="plain-table">
      <thead>
        <tr>
          {head.map((title, column) => (
            <th key={title} data-numeric={numeric[column] || undefined}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.join()}>
            {row.map((cell, column) => (
              <td key={head[column]} data-numeric={numeric[column] || undefined}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The answers that a report rests on, each with its SQL and its rows. */
function Sources({ parts }: { parts: SingleAnswer[] }) {
  const t = useText(answerStrings);
  return (
    <Disclosure title={t.sources({ count: parts.length })}>
      <div className="list">
        {parts.map((part) => (
          <Disclosure key={part.sql ?? part.text} title={part.reading ?? part.text}>
            {part.sql && <CodeBlock text={part.sql} />}
            {part.columns.length > 0 && <ResultTable result={part} />}
          </Disclosure>
        ))}
      </div>
    </Disclosure>
  );
}
