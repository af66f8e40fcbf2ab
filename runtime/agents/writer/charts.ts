// A report's charts, as SVG. Both kinds start from zero, so that lengths compare as the figures do.
import { scaleBand, scaleLinear } from 'd3-scale';
import type { Language } from '../../contracts/language.ts';
import type { ReportChart } from '../../contracts/report.ts';
import { numeral } from '../../planner/explain/words/voice.ts';
import { html, type Markup } from './markup.ts';

const SIZE = { width: 720, height: 240, top: 12, bottom: 28, letter: 6.6 };
const MOST_LABELS = 12;
const TICKS = 4;

const round = (length: number): number => Math.round(length * 10) / 10;

function scaleOf({ points }: ReportChart) {
  const values = points.map(({ value }) => value);
  return scaleLinear().domain([Math.min(0, ...values), Math.max(0, ...values)]);
}

export function columnsChart(chart: ReportChart, lang: Language): Markup {
  const { width, height, top, bottom, letter } = SIZE;
  const y = scaleOf(chart)
    .nice(TICKS)
    .range([height - bottom, top]);
  const ticks = y.ticks(TICKS).map((value) => ({ at: round(y(value)), text: numeral({ lang }, value) }));
  const left = 10 + letter * Math.max(...ticks.map(({ text }) => text.length));
  const x = scaleBand<number>().domain(chart.points.keys()).range([left, width]).padding(0.28);
  const room = (width - left) / (letter * Math.max(...chart.points.map(({ label }) => label.length)));
  const every = Math.ceil(chart.points.length / Math.min(MOST_LABELS, Math.floor(room)));

  const grid = ticks.map(
    ({ at, text }) =>
      html`<line x1="${left}" x2="${width}" y1="${at}" y2="${at}"/><text x="${left - 8}" y="${at + 4}" text-anchor="end">${text}</text>`,
  );
  const columns = chart.points.map(({ label, value, shown, partial }, i) => {
    const [start, size] = [x(i) ?? 0, x.bandwidth()];
    return html`<rect class="${partial ? 'partial' : value < 0 ? 'down' : 'up'}" x="${round(start)}" width="${round(size)}" y="${round(Math.min(y(0), y(value)))}" height="${round(Math.abs(y(0) - y(value)))}" rx="2"><title>${label}: ${shown}</title></rect>${
      i % every === 0 &&
      html`<text x="${round(start + size / 2)}" y="${height - 8}" text-anchor="middle">${label}</text>`
    }`;
  });
  return html`<svg class="columns" viewBox="0 0 ${width} ${height}" role="img" aria-label="${chart.title}">${grid}${columns}</svg>`;
}

/** One for each row, to stand beside its figures, which say the same to a screen reader. */
export function rowBars(chart: ReportChart): Markup[] {
  const x = scaleOf(chart).range([0, 100]);
  return chart.points.map(
    ({ value }) =>
      html`<svg aria-hidden="true"><rect class="${value < 0 ? 'down' : 'up'}" x="${round(Math.min(x(0), x(value)))}%" width="${round(Math.abs(x(value) - x(0)))}%" height="100%" rx="2"/></svg>`,
  );
}
