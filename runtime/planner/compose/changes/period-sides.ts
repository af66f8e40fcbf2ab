// The two sides of a comparison in time, when the question gives only part of one of them.
import type { Period } from '../../plan.ts';
import { add, around, shifted, yearOf } from '../../time/calendar.ts';
import { wholeYear } from '../../time/mention.ts';
import { WORDS } from '../../time/words.ts';
import { justAfter, justBefore } from '../attach.ts';
import { comparators } from '../numbers/bounds.ts';
import { areOpposed, drop, holds, isClosed, isPart, isYear, periodsOf, type Said } from '../periods/said-periods.ts';
import { inOrder, type Sketch } from '../sketch.ts';

const inYearOf = ({ period, feast }: Pick<Said, 'period' | 'feast'>, { from = '' }: Period) =>
  feast?.(yearOf(from)) ?? shifted(period, yearOf(from) - yearOf(period.from ?? ''), 'year');

/** "This month last year". */
function moveIntoYear(sketch: Sketch, part: Said, year: Said): boolean {
  const isBeside =
    part.start < year.start &&
    year.start - part.end <= 2 &&
    ['', 'of'].includes(sketch.sentence.gap(part.end, year.start));
  const isCompared = sketch.has('versus', 'growth', 'decline', 'difference');
  if (!isBeside || isCompared || (year.period.to ?? '') >= (part.period.from ?? '')) return false;
  part.period = inYearOf(part, year.period);
  drop(sketch, year);
  return true;
}

/** "2024 minus 2023" asks for a difference, or in brackets says again the one that was asked for. */
export function readSubtraction(sketch: Sketch): void {
  const operation = sketch
    .open('less', 'minus', 'except')
    .find(({ start }) => WORDS.minus.at(sketch.sentence.tokens, start));
  if (!operation) return;
  const isAsked = sketch.has('difference');
  const ordinals = [justBefore(sketch.numbers, operation, 0), justAfter(sketch.numbers, operation, 1)];
  if (isAsked && sketch.periods.length === 2 && ordinals.every((number) => number?.ordinal)) {
    sketch.numbers = sketch.numbers.filter((number) => !ordinals.includes(number));
    operation.cue = 'difference';
    return;
  }
  const [first, second] = [justBefore(periodsOf(sketch), operation, 2), justAfter(periodsOf(sketch), operation, 3)];
  if (!first || !second || !isClosed(first) || !isClosed(second)) return;
  if (
    holds(first.period, second.period) ||
    sketch.sentence.marks.slice(operation.end, second.start).some((mark) => mark === 'than' || mark === 'that')
  )
    return;
  operation.cue = 'difference';
  operation.part = undefined;
  for (const other of sketch.open('difference')) other.used = other !== operation;
  if (isAsked) for (const other of periodsOf(sketch)) if (other.end <= first.start) drop(sketch, other);
}

/** "By what percent did it move from 2023 to 2024" and "by how many euros" ask for a change, whatever the verb. */
export function readChangeBetween(sketch: Sketch): void {
  const [item, other] = periodsOf(sketch);
  if (!item?.ends || other || sketch.has('growth', 'decline', 'difference', 'versus', 'ratio')) return;
  const { tokens } = sketch.sentence;
  const [percent] = sketch.open('share');
  const isAsked = percent
    ? WORDS.byWhat.at(tokens, percent.start - 2) !== undefined
    : WORDS.byHowMuch.at(tokens, 0) !== undefined;
  const hasOwnVerb = sketch.sentence.phrases.some(
    (one) => one.kind === 'cue' && ['growth', 'decline'].includes(one.cue),
  );
  if (!isAsked || hasOwnVerb) return;
  const traits = [`percent ${percent !== undefined}`, sketch.sentence.lang];
  if (sketch.chooser.choose('change between ends', item.start, { change: 2, whole: 0 }, traits) === 'whole') return;
  const { start, end, context } = percent ?? item;
  const cue = percent ? 'growth' : 'difference';
  sketch.operations = inOrder([...sketch.operations, { start, end, context, cue, used: false }]);
}

/** "Since 2023", of a change, sets that year against the present one or the last that is over. */
export function readChangeSince(sketch: Sketch): void {
  const [item, other] = periodsOf(sketch);
  const { from, to } = item?.period ?? {};
  const isSeries = sketch.things.some(({ term }) => term.type === 'time');
  if (!item || other || to || !from?.endsWith('-01') || isSeries || sketch.open('growth', 'decline').length === 0)
    return;
  const { today } = sketch.linked;
  const isOfYear = from.endsWith('-01-01') && !item.yearless && from < around('year', today).from;
  const grain = isOfYear ? 'year' : 'month';
  const isLevel = sketch.things.some(({ term }) => term.aggregate === 'avg' || term.role === 'avg');
  const base = around(grain, from);
  const ways = {
    present: isLevel ? 1 : -1,
    'last whole': base.from < around(grain, today, -1).from && (isLevel ? 0 : 0.5),
    series: sketch.has('amount', 'share') ? -1 : 0.5,
  };
  const way = sketch.chooser.choose('change since', item.start, ways, [grain, `level ${isLevel}`]);
  if (way === 'series') return;
  const later = around(grain, today, way === 'present' ? 0 : -1);
  sketch.periods = [
    { ...item, end: item.start + 1, period: base },
    { ...item, start: item.end - 1, period: later },
  ];
}

/** "Mayo, 2024 contra 2025" is of two Mays, and so is "mayo contra el año pasado". */
export function alignYears(sketch: Sketch): void {
  const dated = periodsOf(sketch).filter(isClosed);
  const [part, ...otherParts] = dated.filter(isPart);
  const years = dated.filter(isYear);
  const [year] = years;
  if (!part || !year || otherParts.length > 0) return;
  const gap = sketch.sentence.gap(part.end, year.start);
  if (years.length === 1 && moveIntoYear(sketch, part, year)) return;
  const isOpposed = part.start < year.start && areOpposed(sketch, part, year);
  const isListed =
    part.start < year.start &&
    ['and', 'or', 'to', ',', 'and of', 'or of'].includes(gap) &&
    (gap !== ',' || years.length > 1);
  const isSpread = years.length > 1 && part.yearless;
  if (!isSpread && !isOpposed && !(isListed && !part.yearless && !holds(year.period, part.period))) return;
  const own =
    part.yearless && !isSpread && holds(year.period, part.period) ? shifted(part.period, 1, 'year') : part.period;
  if (!isSpread && (holds(year.period, own) || (own.from ?? '') > sketch.linked.today)) return;
  const traits = [`spread ${isSpread}`, `opposed ${isOpposed}`, `yearless ${part.yearless}`];
  if (sketch.chooser.choose('part and year', part.start, { aligned: 1.5, whole: 0 }, traits) === 'whole') return;
  for (const one of years) one.period = inYearOf({ period: own, feast: part.feast }, one.period);
  part.period = own;
  if (isSpread) drop(sketch, part);
}

/** "Del 1 al 15 de junio de los dos últimos años" is of those days in each of them. */
export function spreadOverYears(sketch: Sketch): void {
  const [part, years, other] = periodsOf(sketch);
  const { unit, count = 0 } = years?.latest ?? {};
  if (!part?.yearless || !years || other || !isPart(part) || unit !== 'year' || count < 2 || count > 5) return;
  if (!['of', 'in'].includes(sketch.sentence.gap(part.end, years.start))) return;
  const { today } = sketch.linked;
  const isToCome = (inYearOf(part, around('year', today)).from ?? '') > today;
  const lastYear = yearOf(today) - (isToCome ? 1 : 0);
  sketch.periods = Array.from({ length: count }, (_, back) => ({
    ...(back === 0 ? part : years),
    ends: undefined,
    latest: undefined,
    variants: undefined,
    yearless: false,
    period: inYearOf(part, wholeYear(lastYear - back)),
  }));
}

/** "Against last month" does not say what is set against it: this month, or the one after. */
export function supplyPresent(sketch: Sketch): void {
  const [item, other] = periodsOf(sketch).filter(({ period }) => period.from ?? period.to);
  const { today } = sketch.linked;
  // "This time last year" is set against as much of this one.
  const cutShort = (['year', 'quarter', 'month'] as const).find(
    (unit) =>
      !item?.period.grain &&
      item?.period.from === around(unit, today, -1).from &&
      item.period.to === add(today, -1, unit),
  );
  const grain = item?.period.grain ?? cutShort;
  if (!item || !grain || other || sketch.previous) return;
  const versus = justBefore(sketch.open('versus'), item, 2);
  const lead = versus && !/\bw\b/.test(sketch.sentence.gap(versus.end, item.start)) ? versus : undefined;
  const marks = sketch.sentence.marks.slice(Math.max(0, item.start - 3), item.start);
  const isThan =
    (cutShort || marks.includes('than') || marks.includes('that')) &&
    justBefore(comparators(sketch), item, 6) !== undefined;
  const opensQuestion = lead !== undefined && sketch.things.every(({ start }) => start > lead.start);
  if ((!lead && !isThan) || opensQuestion || (item.period.to ?? '') >= today) return;
  const next = shifted(item.period, 1, grain);
  const present = cutShort ? next : around(grain, today);
  const ways = { present: 1, next: next.from !== present.from && 0.3, none: sketch.filters.length > 1 ? 1.5 : 0 };
  const way = sketch.chooser.choose('unsaid side', item.start, ways, [
    grain,
    `values ${Math.min(2, sketch.filters.length)}`,
  ]);
  if (way === 'none') return;
  const at = Math.max(
    0,
    (lead?.start ?? item.start - marks.length + marks.findLastIndex((mark) => mark === 'than' || mark === 'that')) - 1,
  );
  sketch.periods = [
    {
      ...item,
      variants: undefined,
      latest: undefined,
      start: at,
      end: at + 1,
      period: way === 'present' ? present : next,
    },
    ...sketch.periods,
  ];
}
