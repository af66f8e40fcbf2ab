// A report as Markdown. Its charts are bars of block characters, which need no other file and show in a terminal too.
import type { SingleAnswer } from '../../contracts/answer.ts';
import type { Language } from '../../contracts/language.ts';
import type { Report, ReportChart, ReportSection, ReportTable } from '../../contracts/report.ts';
import { LABELS } from './labels.ts';

const BAR_WIDTH = 16;

/** A name from the data must not become a link, a tag or a new cell. */
function escaped(text: string): string {
  return text
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/[\\`*[\]<>|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^#/gu, '\\$&');
}

function barsOf({ points }: ReportChart): string[] {
  const most = Math.max(...points.map(({ value }) => Math.abs(value)));
  return points.map(({ value }) =>
    (value < 0 ? '░' : '█').repeat(Math.ceil((BAR_WIDTH * Math.abs(value)) / most) || 0),
  );
}

function tableOf({ head, numeric, rows }: ReportTable, chart: ReportChart | undefined): string {
  const bars = chart && ['', ...barsOf(chart)];
  const cells = [head, ...rows].map((row, i) => [...row.map(escaped), ...(bars ? [bars[i] ?? ''] : [])]);
  const widths = (cells[0] ?? []).map((_, i) => Math.max(3, ...cells.map((row) => row[i]?.length ?? 0)));
  const padded = cells.map((row) => row.map((cell, i) => cell[numeric[i] ? 'padStart' : 'padEnd'](widths[i] ?? 0)));
  const rule = widths.map((width, i) => '-'.repeat(width - 1) + (numeric[i] ? ':' : '-'));
  return padded
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

function sourceOf({ reading, sql }: SingleAnswer, i: number): string[] {
  const longestRun = Math.max(2, ...(sql?.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(longestRun + 1);
  return sql ? [`\\[${i + 1}\\] ${escaped(reading ?? '')}`.trim(), `${fence}sql\n${sql}\n${fence}`] : [];
}

/** With `sources`, each finding is numbered with the queries that it comes from, and those close the report. */
export function markdownOf(report: Report, lang: Language, sources: SingleAnswer[] = []): string {
  const labels = LABELS[lang];
  const cited = (text: string, parts: number[]) => {
    const numbers = parts.filter((i) => sources[i]?.sql).map((i) => i + 1);
    return escaped(text) + (numbers.length > 0 ? ` \\[${numbers.join(', ')}\\]` : '');
  };
  const sectionOf = ({ heading, paragraphs, table, chart, parts }: ReportSection) => [
    `## ${cited(heading, parts)}`,
    ...paragraphs.map(escaped),
    table && tableOf(table, chart),
  ];
  const queries = sources.flatMap(sourceOf);
  const blocks = [
    `# ${escaped(report.title)}`,
    escaped(report.subtitle),
    `## ${labels.summary}`,
    report.summary.map(({ text, parts }) => `- ${cited(text, parts)}`).join('\n'),
    report.caveats.map((caveat) => `> ${escaped(caveat)}`).join('\n>\n'),
    ...report.sections.flatMap(sectionOf),
    queries.length > 0 && `## ${labels.sources}`,
    ...queries,
  ];
  return blocks.filter(Boolean).join('\n\n');
}
