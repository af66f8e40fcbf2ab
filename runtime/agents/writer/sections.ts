// The body of a report: a table for each finding, and a chart where one helps.
import type { SingleAnswer } from '../../contracts/answer.ts';
import type { ReportSection, ReportTable } from '../../contracts/report.ts';
import { cellText } from '../../planner/explain/formats.ts';
import { unitThing } from '../../planner/explain/words/periods.ts';
import { capitalised, type Voice } from '../../planner/explain/words/voice.ts';
import { addDays, dayOf, MONTH_NAMES, monthOf, ordinalIn, type Stretch, yearOf } from '../../planner/time/calendar.ts';
import { type Compared, type Finding, findingsOf } from '../kit/findings/outline.ts';
import { bucketOf, leaderGroups, moverGroups, moversSentence } from '../kit/findings/sentences.ts';
import { comparesWhole, moversByGrouping } from '../kit/findings/summary.ts';
import type { Teller } from '../kit/findings/teller.ts';

const MOST_ROWS = 50;

/** The first column names the rows, and the others hold figures. */
function tableOf(head: string[], rows: string[][]): ReportTable {
  return { head: head.map(capitalised), numeric: head.map((_, i) => i > 0), rows };
}

/** Short enough to stand under a column: "mar 2024", "T1 2024", "5 mar 2024". */
function shortName({ from, to, grain }: Stretch, { lang, say }: Voice): string {
  const month = (date: string) => String(MONTH_NAMES[lang][monthOf(date) - 1]).slice(0, 3);
  const day = (date: string) => `${dayOf(date)} ${month(date)}`;
  const year = yearOf(from);
  if (grain === 'year') return String(year);
  if (grain === 'month') return `${month(from)} ${year}`;
  if (grain === 'quarter') return `${say('T', 'Q')}${ordinalIn(grain, from)} ${year}`;
  if (grain === 'half') return `${say('S', 'H')}${ordinalIn(grain, from)} ${year}`;
  if (grain) return `${day(from)} ${year}`;
  return `${day(from)}${year === yearOf(to) ? '' : ` ${year}`} – ${day(to)} ${yearOf(to)}`;
}

function comparedHead({ voice, say }: Teller, { now, before }: Compared): string[] {
  return [shortName(now, voice), shortName(before, voice), say('diferencia', 'difference')];
}

function totalsSection(teller: Teller): ReportSection[] {
  const { say } = teller;
  const totals = findingsOf(teller.findings, 'total');
  if (totals.length === 0 || comparesWhole(teller)) return [];
  const rows = totals.map(({ figure, part }) => [
    capitalised(teller.noun(figure).text),
    teller.amount(part.rows[0]?.[0], figure),
  ]);
  const table = tableOf([say('cifra', 'figure'), 'total'], rows);
  return [{ heading: say('Cifras clave', 'Key figures'), paragraphs: [], table, parts: totals.map(({ at }) => at) }];
}

function comparisonSection(teller: Teller, compared: Compared): ReportSection[] {
  const { say } = teller;
  const comparisons = findingsOf(teller.findings, 'comparison');
  if (comparisons.length === 0) return [];
  const rows = comparisons.map(({ figure, part }) => {
    const [now, before, difference, percent] = part.rows[0] ?? [];
    const figures = [now, before].map((cell) => teller.amount(cell, figure));
    const change = Number(before) > 0 ? teller.signed(percent, teller.percent(percent)) : '–';
    return [
      capitalised(teller.noun(figure).text),
      ...figures,
      teller.signed(difference, teller.amount(difference, figure)),
      change,
    ];
  });
  const table = tableOf([say('cifra', 'figure'), ...comparedHead(teller, compared), say('variación', 'change')], rows);
  const heading = comparesWhole(teller)
    ? say('Cifras clave', 'Key figures')
    : capitalised(
        `${shortName(compared.now, teller.voice)} ${say('frente a', 'against')} ${shortName(compared.before, teller.voice)}`,
      );
  return [{ heading, paragraphs: [], table, parts: comparisons.map(({ at }) => at) }];
}

function hasGaps(trend: Finding<'trend'>): boolean {
  const buckets = trend.part.rows.flatMap(([code]) => bucketOf(trend, code) ?? []);
  return buckets.slice(1).some(({ from }, i) => addDays(from, -1) !== buckets[i]?.to);
}

function trendSection(teller: Teller, trend: Finding<'trend'>): ReportSection[] {
  const { say, voice } = teller;
  const points = trend.part.rows.map(([code, value]) => {
    const bucket = bucketOf(trend, code);
    const label = bucket ? shortName(bucket, voice) : say('(sin fecha)', '(no date)');
    return {
      label,
      value: Number(value),
      shown: teller.amount(value),
      ...(trend.partial.includes(String(code)) && { partial: true }),
    };
  });
  if (points.length < 2) return [];
  const [unit, noun] = [unitThing(voice, trend.grain).one.text, teller.noun().text];
  const rows = points.map(({ label, shown, partial }) => [
    partial ? `${label} ${say('(incompleto)', '(incomplete)')}` : label,
    shown,
  ]);
  const chart = { kind: 'columns' as const, title: capitalised(`${noun} ${say('por', 'by')} ${unit}`), points };
  return [
    {
      heading: say(`Evolución por ${unit}`, `Trend by ${unit}`),
      paragraphs: hasGaps(trend)
        ? [say('No se muestran los periodos sin datos.', 'Periods with no rows are left out.')]
        : [],
      chart,
      table: tableOf([unit, noun], rows),
      parts: [trend.at],
    },
  ];
}

function leadersSection(teller: Teller, leaders: Finding<'leaders'>): ReportSection[] {
  const { say } = teller;
  const groups = leaderGroups(teller, leaders).slice(0, MOST_ROWS);
  if (groups.length < 2) return [];
  const [thing, noun] = [teller.thing(leaders.by), teller.noun().text];
  const rows = groups.map(({ label, figures: [value, ...share] }) => [
    label,
    teller.amount(value),
    ...share.map((cell) => teller.percent(cell)),
  ]);
  const table = tableOf([thing, noun, ...(leaders.hasShare ? [say('del total', 'of total')] : [])], rows);
  const points = groups.map(({ label, figures: [value] }) => ({
    label,
    value: Number(value),
    shown: teller.amount(value),
  }));
  const chart = { kind: 'bars' as const, title: capitalised(`${noun} ${say('por', 'by')} ${thing}`), points };
  const paragraphs = leaders.part.warnings.filter(({ code }) => code === 'tie').map(({ message }) => message);
  return [
    {
      heading: say(`Primeros puestos por ${thing}`, `Leaders by ${thing}`),
      paragraphs,
      chart,
      table,
      parts: [leaders.at],
    },
  ];
}

function moversSection(
  teller: Teller,
  compared: Compared,
  pair: [Finding<'movers'>, Finding<'movers'>?],
  isSummarised: boolean,
): ReportSection[] {
  const { say } = teller;
  const [along, against] = pair;
  const groups = [
    ...moverGroups(teller, along).slice(0, MOST_ROWS),
    ...(against ? moverGroups(teller, against).slice(0, MOST_ROWS).reverse() : []),
  ];
  if (groups.length < 2) return [];
  const points = groups.map(({ label, figures: [, , difference] }) => ({
    label,
    value: Number(difference),
    shown: teller.signed(difference, teller.amount(difference)),
  }));
  // Beside a whole that hardly moved, a share of its change is a huge number that tells nothing.
  const hasShare = groups.every(({ figures }) => Math.abs(Number(figures[3])) <= 100);
  const rows = groups.map(({ label, figures: [now, before, , share] }, i) => [
    label,
    teller.amount(now),
    teller.amount(before),
    String(points[i]?.shown),
    ...(hasShare ? [teller.percent(share)] : []),
  ]);
  const thing = teller.thing(along.by);
  const table = tableOf(
    [thing, ...comparedHead(teller, compared), ...(hasShare ? [say('del cambio', 'of change')] : [])],
    rows,
  );
  return [
    {
      heading: say(`Qué explica el cambio, por ${thing}`, `What accounts for the change, by ${thing}`),
      paragraphs: isSummarised ? [] : [moversSentence(teller, ...pair) ?? ''],
      chart: { kind: 'bars', title: say('Diferencia', 'Difference'), points },
      table,
      parts: pair.flatMap((movers) => movers?.at ?? []),
    },
  ];
}

/** Any answer's rows, with a chart if they are one figure for each label. */
function askedSection({ voice, say }: Teller, { part, at }: Finding<'asked'>): ReportSection[] {
  const { columns, rows: all, formats, chart }: SingleAnswer = part;
  if (all.length * columns.length < 2) return [];
  const numeric = columns.map((_, i) => all.some((row) => typeof row[i] === 'number'));
  const shown = all.slice(0, MOST_ROWS);
  const rows = shown.map((row) => row.map((cell, i) => cellText(voice, cell, formats?.[i] ?? { style: 'number' })));
  const [x, y] = [chart?.x, chart?.y[0]].map((name) => columns.findIndex((column) => column.name === name)) as [
    number,
    number,
  ];
  const isDrawn = (chart?.kind === 'bars' || chart?.kind === 'line') && !chart.series && x >= 0 && y >= 0;
  const points = shown.map((row, i) => ({
    label: String(rows[i]?.[x]),
    value: Number(row[y]),
    shown: String(rows[i]?.[y]),
  }));
  const head = columns.map(({ name }) => capitalised(name.replaceAll('_', ' ')));
  const isCut = all.length > MOST_ROWS || part.truncated;
  return [
    {
      heading: part.reading ?? say('Resultado', 'Result'),
      paragraphs: isCut
        ? [say(`Solo se muestran las primeras ${rows.length} filas.`, `Only the first ${rows.length} rows are shown.`)]
        : [],
      table: { head, numeric, rows },
      ...(isDrawn && { chart: { kind: chart.kind === 'line' ? 'columns' : 'bars', title: String(head[y]), points } }),
      parts: [at],
    },
  ];
}

export function sectionsOf(teller: Teller): ReportSection[] {
  const { findings } = teller;
  const { compared } = findings.outline;
  const comparison = compared ? comparisonSection(teller, compared) : [];
  const movers = compared
    ? moversByGrouping(teller).flatMap((pair, i) => moversSection(teller, compared, pair, i === 0))
    : [];
  const shape = [
    ...findingsOf(findings, 'trend').flatMap((trend) => trendSection(teller, trend)),
    ...findingsOf(findings, 'leaders').flatMap((leaders) => leadersSection(teller, leaders)),
    ...findingsOf(findings, 'asked').flatMap((asked) => askedSection(teller, asked)),
  ];
  return comparesWhole(teller)
    ? [...comparison, ...shape, ...movers]
    : [...totalsSection(teller), ...shape, ...comparison, ...movers];
}
