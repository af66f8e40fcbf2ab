// Each finding in a sentence. Every figure in one is a cell of the part that it names: nothing is worked out here.
import { the, toBe } from '../../../planner/explain/words/grammar.ts';
import { unitThing } from '../../../planner/explain/words/periods.ts';
import { capitalised, firstOf, listed, phrase } from '../../../planner/explain/words/voice.ts';
import { around, fromCode, type Stretch } from '../../../planner/time/calendar.ts';
import type { Compared, Finding } from './outline.ts';
import type { Group, Teller } from './teller.ts';

const MOST_NAMED = 3;

/** Sums of decimals may differ in their last binary digit and be the same figure. */
const isLevel = (a: unknown, b: unknown): boolean => Math.abs(Number(a) - Number(b)) < 1e-7;

/** "En 2024, las ventas de Router fueron de 1.200,00". */
function figureWas(teller: Teller, { figure, part }: Finding<'total' | 'comparison'>, period?: Stretch): string {
  const { voice, say, findings } = teller;
  const noun = teller.noun(figure);
  const subject = phrase(
    voice.lang === 'en' && findings.outline.called ? noun.text : the(voice, noun),
    voice.qualify(findings.outline.where),
  );
  const statement = phrase(
    subject,
    toBe(voice, noun, period !== undefined),
    say('de', ''),
    teller.amount(part.rows[0]?.[0], figure),
  );
  return capitalised(period ? `${teller.when(period)}, ${statement}` : statement);
}

export function totalSentence(teller: Teller, total: Finding<'total'>): string {
  return `${figureWas(teller, total, teller.findings.outline.period)}.`;
}

export function comparisonSentence(teller: Teller, finding: Finding<'comparison'>, { now, before }: Compared): string {
  const { say } = teller;
  const [, base, difference, percent] = finding.part.rows[0] ?? [];
  const opening = figureWas(teller, finding, now);
  const [then, earlier] = [teller.when(before), teller.amount(base, finding.figure)];
  if (isLevel(difference, 0) && base !== null) return `${opening}, ${say('igual que', 'the same as')} ${then}.`;
  // A percentage of nothing, or of a loss, means nothing.
  if (percent === null || !(Number(base) > 0)) return `${opening}, ${say('frente a', 'against')} ${earlier} ${then}.`;
  const size = teller.percent(Math.abs(Number(percent)));
  const isUp = Number(difference) > 0;
  const change = say(`un ${size} ${isUp ? 'más' : 'menos'} que`, `${size} ${isUp ? 'more' : 'less'} than`);
  return `${opening}, ${change} ${then} (${earlier}).`;
}

export function bucketOf({ grain }: Finding<'trend'>, code: unknown): Stretch | undefined {
  const start = fromCode(String(code));
  return start && around(grain, start.from);
}

/** Periods that are not whole are left out: they would always seem the worst. */
export function trendSentence(teller: Teller, trend: Finding<'trend'>): string | undefined {
  const { say, voice } = teller;
  const whole = trend.part.rows.filter(
    ([code, value]) => code !== null && value !== null && !trend.partial.includes(String(code)),
  );
  const values = whole.map(([, value]) => Number(value));
  const [most, least] = [Math.max(...values), Math.min(...values)];
  if (whole.length < 2 || isLevel(most, least)) return undefined;
  const reached = (value: number) => {
    const periods = whole.flatMap(([code, one]) => (isLevel(one, value) && bucketOf(trend, code)) || []);
    const when =
      periods.length > 2
        ? say('varias veces', 'several times')
        : listed(
            voice,
            periods.map((one) => teller.when(one)),
          );
    return `${when} (${teller.amount(value)})`;
  };
  const unit = unitThing(voice, trend.grain).one.text;
  return say(
    `Por ${unit}, el máximo se dio ${reached(most)} y el mínimo, ${reached(least)}.`,
    `By ${unit}, the high came ${reached(most)} and the low ${reached(least)}.`,
  );
}

export function leaderGroups(teller: Teller, leaders: Finding<'leaders'>): Group[] {
  return teller.groups(leaders, leaders.hasShare ? 2 : 1);
}

export function leadersSentence(teller: Teller, leaders: Finding<'leaders'>): string | undefined {
  const { say, voice } = teller;
  const groups = leaderGroups(teller, leaders);
  const [first, second] = groups;
  if (!first || !second) return undefined;
  const [value, share] = first.figures;
  const by = `${say('Por', 'By')} ${teller.thing(leaders.by)}`;
  const level = groups.filter(({ figures }) => isLevel(figures[0], value)).map(({ label }) => label);
  if (level.length > 1) {
    const names = firstOf(voice, level, MOST_NAMED);
    return say(
      `${by}, empatan en cabeza ${names}, con ${teller.amount(value)}.`,
      `${by}, ${names} tie for the lead with ${teller.amount(value)}.`,
    );
  }
  const lead = phrase(
    teller.amount(value),
    share !== undefined && `(${teller.percent(share)} ${say('del total', 'of the total')})`,
  );
  const next = `${second.label} (${teller.amount(second.figures[0])})`;
  const isClear = !isLevel(second.figures[0], groups[2]?.figures[0]);
  return say(
    `${by}, encabeza ${first.label}, con ${lead}${isClear ? `, por delante de ${next}` : ''}.`,
    `${by}, ${first.label} leads with ${lead}${isClear ? `, ahead of ${next}` : ''}.`,
  );
}

export const moverGroups = (teller: Teller, movers: Finding<'movers'>): Group[] => teller.groups(movers, 4);

/** One group that is most of the change is named alone; otherwise the first few are. */
function largestMovers(teller: Teller, along: Finding<'movers'>, moved: (group: Group) => string): string | undefined {
  const { say, voice } = teller;
  const most = moverGroups(teller, along).slice(0, MOST_NAMED);
  const [first, second] = most;
  if (!first) return undefined;
  const by = `${say('Por', 'By')} ${teller.thing(along.by)}`;
  const change = along.rising ? say('la subida', 'the rise') : say('la bajada', 'the fall');
  const share = Number(first.figures[3]);
  if (share > 100 && Number(second?.figures[3] ?? 0) < share / 3) {
    return `${by}, ${moved(first)} ${say(`pesa más que toda ${change}`, `alone exceeds the whole of ${change}`)}.`;
  }
  if (share > 50 && share <= 100) {
    const part = teller.percent(share);
    return `${by}, ${moved(first)} ${say(`explica el ${part} de`, `accounts for ${part} of`)} ${change}.`;
  }
  const names = listed(voice, most.map(moved));
  const weighs = most.length > 1 ? 'pesan' : 'pesa';
  return say(`${by}, en ${change} ${weighs} sobre todo ${names}.`, `${by}, ${names} weighed most in ${change}.`);
}

/** `along` moved the way that the whole did; `against`, the other way. */
export function moversSentence(
  teller: Teller,
  along: Finding<'movers'>,
  against?: Finding<'movers'>,
): string | undefined {
  const moved = ({ label, figures: [, , difference] }: Group) =>
    `${label} (${teller.signed(difference, teller.amount(difference))})`;
  const largest = largestMovers(teller, along, moved);
  const [opposite] = against ? moverGroups(teller, against) : [];
  if (!largest || !opposite) return largest;
  return `${largest} ${teller.say(`En sentido contrario destaca ${moved(opposite)}.`, `${moved(opposite)} moved most the other way.`)}`;
}
