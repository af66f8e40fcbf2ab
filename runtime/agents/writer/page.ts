// A report as one HTML file, with no script and nothing to fetch.
import type { SingleAnswer } from '../../contracts/answer.ts';
import type { Language } from '../../contracts/language.ts';
import type { Report, ReportSection, ReportTable } from '../../contracts/report.ts';
import { columnsChart, rowBars } from './charts.ts';
import { LABELS } from './labels.ts';
import { html, Markup } from './markup.ts';
import { STYLE } from './style.ts';

function tableOf({ head, numeric, rows }: ReportTable, bars?: Markup[]): Markup {
  const align = (i: number) => numeric[i] && html` class="figure"`;
  const titles = head.map((title, i) => html`<th scope="col"${align(i)}>${title}</th>`);
  const body = rows.map(
    (row, r) =>
      html`<tr>${row.map((cell, i) => html`<td${align(i)}>${cell}</td>`)}${bars && html`<td class="bar">${bars[r]}</td>`}</tr>\n`,
  );
  return html`<div class="scroll"><table><thead><tr>${titles}${bars && html`<td class="bar"></td>`}</tr></thead><tbody>\n${body}</tbody></table></div>`;
}

function figuresOf({ table, chart }: ReportSection, lang: Language): Markup | undefined {
  if (chart?.kind !== 'columns') return table && tableOf(table, chart && rowBars(chart));
  const labels = LABELS[lang];
  const note = chart.points.some(({ partial }) => partial) && html`<p class="note">${labels.partial}</p>`;
  return html`${columnsChart(chart, lang)}${note}${table && html`<details><summary>${labels.table}</summary>${tableOf(table)}</details>`}`;
}

function sourcesOf(parts: SingleAnswer[], lang: Language): Markup | false {
  const items = parts.map(
    ({ reading, sql }, i) =>
      sql !== null &&
      html`<li id="source-${i + 1}" value="${i + 1}"><details><summary>${reading ?? 'SQL'}</summary><pre>${sql}</pre></details></li>\n`,
  );
  return (
    items.some(Boolean) && html`<section class="sources"><h2>${LABELS[lang].sources}</h2><ol>${items}</ol></section>`
  );
}

export function pageOf(report: Report, lang: Language, parts: SingleAnswer[], auditId: string): string {
  const labels = LABELS[lang];
  const cite = (sources: number[]) =>
    html`<sup>${sources.filter((i) => parts[i]?.sql).map((i) => html`<a href="#source-${i + 1}">[${i + 1}]</a>`)}</sup>`;
  const summary = report.summary.map(({ text, parts: sources }) => html`<li>${text}${cite(sources)}</li>\n`);
  const caveats = report.caveats.map((caveat) => html`<p>${caveat}</p>`);
  const sections = report.sections.map(
    (section) => html`<section><h2>${section.heading}${cite(section.parts)}</h2>
${section.paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}${figuresOf(section, lang)}</section>\n`,
  );
  return html`<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${report.title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body><main>
<header><h1>${report.title}</h1><p>${report.subtitle}</p></header>
<section class="summary"><h2>${labels.summary}</h2><ul>${summary}</ul></section>
${caveats.length > 0 && html`<aside><h2>${labels.caveats}</h2>${caveats}</aside>`}
${sections}${sourcesOf(parts, lang)}
<footer>${labels.trail} ${auditId}</footer>
</main></body>
</html>
`.source;
}
