// The head of a report: its title, its main findings, and what a reader must know before quoting them.
import type { Warning } from '../../../contracts/answer.ts';
import type { Report } from '../../../contracts/report.ts';
import { capitalised, phrase } from '../../../planner/explain/words/voice.ts';
import { isSame } from '../../../planner/inspect.ts';
import { type Finding, findingsOf } from './outline.ts';
import { comparisonSentence, leadersSentence, moversSentence, totalSentence, trendSentence } from './sentences.ts';
import type { Teller } from './teller.ts';

/** For each grouping, those that moved as the whole did, and then those that moved the other way. */
export function moversByGrouping({ findings }: Teller): [Finding<'movers'>, Finding<'movers'>?][] {
  const byGrouping = Map.groupBy(findingsOf(findings, 'movers'), ({ by }) => JSON.stringify(by));
  return [...byGrouping.values()].flatMap(([along, against]) => (along ? [[along, against]] : []));
}

/** Whether the comparison is of all that there is of the report's own period, and so states its total too. */
export function comparesWhole({ findings: { outline } }: Teller): boolean {
  const { period, compared } = outline;
  return Boolean(period && compared && period.from === compared.now.from);
}

function summaryOf(teller: Teller): Report['summary'] {
  const { findings, total } = teller;
  const { compared } = findings.outline;
  const said = (text: string | undefined, ...from: (Finding | undefined)[]) =>
    text ? [{ text, parts: from.flatMap((finding) => finding?.at ?? []) }] : [];
  const comparison = findingsOf(findings, 'comparison').find(({ figure }) => total && isSame(figure, total.figure));
  const change =
    comparison && compared
      ? said(comparisonSentence(teller, comparison, compared), comparesWhole(teller) ? total : undefined, comparison)
      : [];
  const drivers = moversByGrouping(teller)
    .slice(0, 1)
    .flatMap((pair) => said(moversSentence(teller, ...pair), ...pair));
  const shape = [
    ...findingsOf(findings, 'trend').flatMap((trend) => said(trendSentence(teller, trend), trend)),
    ...findingsOf(findings, 'leaders').flatMap((leaders) => said(leadersSentence(teller, leaders), leaders)),
  ];
  const asked = findingsOf(findings, 'asked').flatMap((one) => said(one.part.text, one));
  if (!total) return asked;
  if (comparison && comparesWhole(teller)) return [...change, ...drivers, ...shape];
  return [...said(totalSentence(teller, total), total), ...shape, ...change, ...drivers];
}

/** The total's own warnings hold for every figure; those of the other parts are said beside them. */
export function warningsOf(teller: Teller): Warning[] {
  const { findings, total, say } = teller;
  const own = (total ? [total.part] : findings.parts).flatMap(({ warnings }) => warnings);
  const { lacking } = findings.outline;
  if (!lacking) return own;
  const period = teller.period(lacking);
  const message = say(
    `Los datos no cubren el periodo anterior (${period}), así que no se compara con él.`,
    `The data does not cover the period before (${period}), so there is no comparison with it.`,
  );
  return [...own, { code: 'no_period_before', message }];
}

function titleOf(teller: Teller): string {
  const { findings, total, voice, say } = teller;
  if (!total) return say('Informe', 'Report');
  const { where, period } = findings.outline;
  const [noun, conditions] = [teller.noun().text, voice.qualify(where)];
  const subject = phrase(
    say(`Informe de ${noun}`, findings.outline.called ? `${capitalised(noun)} report` : `Report on ${noun}`),
    conditions,
  );
  return period ? `${subject}: ${teller.period(period)}` : subject;
}

/** A report with no sections yet. */
export function headOf(teller: Teller): Report {
  const { parts, outline } = teller.findings;
  return {
    title: titleOf(teller),
    subtitle: parts[0]?.reading ?? '',
    summary: summaryOf(teller),
    caveats: [...new Set(warningsOf(teller).map(({ message }) => message))],
    sections: [],
    outline,
  };
}
