// A comparison with a period that the data covers only in part, cut to the same days on both sides.
import { rewritten } from '../edit/pieces.ts';
import { distinctParts, within } from '../inspect.ts';
import type { Plan } from '../plan.ts';
import { addDays, daysBetween, earlier, later, type Stretch, shifted, stretch, yearOf } from '../time/calendar.ts';
import { type Coverage, coverageOf, isOutside, shortfall } from './coverage.ts';
import { fromTo } from './words/periods.ts';
import { briefTerm, keyNames } from './words/terms.ts';
import { capitalised, phrase, type Voice } from './words/voice.ts';

export interface LikeForLike {
  /** Why it is offered. */
  message: string;
  /** Asked next, it is answered with `plan`. */
  question: string;
  plan: Plan;
}

/** As much of the other period as there is of the one that is cut short. */
function sameStretch(cut: Stretch, other: Stretch, data: Coverage): [Stretch, Stretch] {
  const seen = stretch(later(cut.from, data.from), earlier(cut.to, data.to));
  if (cut.from.slice(4) === other.from.slice(4)) {
    return [seen, shifted(seen, yearOf(other.from) - yearOf(cut.from), 'year')];
  }
  const inOther = (date: string) => earlier(addDays(other.from, daysBetween(cut.from, date)), other.to);
  return [seen, stretch(inOther(seen.from), inOther(seen.to))];
}

function questionFor(voice: Voice, plan: Plan, ours: string, theirs: string): string {
  const figure = within(plan.select).find((part) => part.kind === 'aggregate');
  const keys = plan.groupBy.filter(({ kind }) => kind !== 'sides');
  const by = keys.length > 0 && `${voice.say('por', 'by')} ${keyNames(voice, keys)}`;
  const what = figure && briefTerm(voice, { ...figure, where: [] }).text;
  return capitalised(phrase(what, voice.qualify(plan.where), by, ours, 'vs', theirs));
}

export function likeForLike(voice: Voice, plan: Plan): LikeForLike | undefined {
  const compared = distinctParts(within([...plan.select, ...plan.groupBy]).filter((part) => part.kind === 'period'));
  const data = compared[0] && coverageOf(voice, compared[0].of);
  const periods = compared.flatMap(({ period: { from, to } }) => (from && to ? stretch(from, to) : []));
  if (!data || periods.length !== 2 || periods.some((period) => isOutside(period, data))) return undefined;
  const isCut = (period: Stretch) => {
    const { start, end } = shortfall(period, data);
    // "So far" stops where the data does, and is no whole year or month.
    return start || end || (period.to >= data.to && !period.grain);
  };
  const cut = periods.find(isCut);
  const other = periods.find((period) => period !== cut);
  if (!cut || !other) return undefined;
  const [seen, matching] = sameStretch(cut, other, data);
  if (matching.from === other.from && matching.to === other.to) return undefined;

  const [ours, theirs] = [fromTo(voice, seen.from, seen.to), fromTo(voice, matching.from, matching.to)];
  return {
    message: voice.say(
      `Los dos periodos no cubren los mismos días. Para igualarlos, compara los datos ${ours} con los ${theirs}.`,
      `The two periods do not cover the same days. For like for like, compare the data ${ours} with that ${theirs}.`,
    ),
    question: questionFor(voice, plan, ours, theirs),
    plan: rewritten(plan, (part) => {
      if (part.kind !== 'period') return undefined;
      const is = ({ from, to }: Stretch) => part.period.from === from && part.period.to === to;
      const dates = is(cut) ? seen : is(other) ? matching : undefined;
      return dates && { ...part, period: { ...part.period, grain: undefined, ...dates } };
    }),
  };
}
