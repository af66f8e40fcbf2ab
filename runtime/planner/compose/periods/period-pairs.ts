// Two periods in a row that are one: said twice, explained, or its two ends said apart.
import { shifted, stretch } from '../../time/calendar.ts';
import { nthIn } from '../../time/mention.ts';
import type { Sketch } from '../sketch.ts';
import { areOpposed, drop, holds, isClosed, isYear, periodsOf, type Said } from './said-periods.ts';

/** The same dates twice are one period, unless they are compared: "this May against last May". */
function readTwins(sketch: Sketch, first: Said, second: Said): void {
  if (!isClosed(first) || first.period.from !== second.period.from || first.period.to !== second.period.to) return;
  const isListed = ['and', 'or'].includes(sketch.sentence.gap(first.end, second.start));
  const isVague = (one: Said) => one.yearless || one.variants?.['a year earlier'];
  const vague = [first, second].find((one) => one.variants?.['a year earlier']) ?? [first, second].find(isVague);
  if (!vague || !(isListed || areOpposed(sketch, first, second))) {
    drop(sketch, second.ends && !first.ends ? first : second);
    return;
  }
  const later = shifted(vague.period, 1, 'year');
  vague.period =
    vague.yearless && (later.from ?? '') <= sketch.linked.today ? later : shifted(vague.period, -1, 'year');
}

/** "This financial year, from 1 July 2024": what follows the pause says what was meant before it. */
function readGloss(sketch: Sketch, first: Said, second: Said): void {
  const gap = sketch.sentence.gap(first.end, second.start);
  const isBeside = second.start - first.end <= 5 && gap.includes(',') && !/\b(?:and|or|than|to)\b/.test(gap);
  const isSpelt =
    second.period.from !== undefined &&
    (!second.period.to || (/\d/.test(sketch.sentence.textOf(second)) && !isYear(second)));
  const overlaps =
    (first.period.from ?? '') <= (second.period.to ?? '9') && (second.period.from ?? '') <= (first.period.to ?? '9');
  if (!isBeside || !isSpelt || !overlaps || !isClosed(first) || areOpposed(sketch, first, second)) return;
  if (sketch.operations.some(({ start, end }) => start >= first.end && end <= second.start)) return;
  const ways = { gloss: 0.5, another: 0 };
  if (
    sketch.chooser.choose('period explained', first.start, ways, [`inside ${holds(first.period, second.period)}`]) ===
    'another'
  )
    return;
  if (!second.period.to) second.period = { ...second.period, to: first.period.to };
  drop(sketch, first);
}

/** "Up to 31 March, counting from 1 January" is one stretch. */
function joinBounds(sketch: Sketch, first: Said, second: Said): void {
  const [from, to] = [first.period.from ?? second.period.from, first.period.to ?? second.period.to];
  const isApart = areOpposed(sketch, first, second) || sketch.sentence.gap(first.end, second.start).includes('or');
  if (isClosed(first) || isClosed(second) || !from || !to || from > to || isApart || sketch.has('not', 'except'))
    return;
  if (sketch.things.filter(({ term }) => term.type === 'date' && term.column).length > 1) return;
  first.period = stretch(from, to);
  drop(sketch, second);
}

/** In "2024 sin el último trimestre" the quarter is the last of that year. */
function readLastOfYear(sketch: Sketch, year: Said, part: Said): void {
  const { from, to } = year.period;
  const { words } = sketch.sentence;
  const isTheLast = part.latest?.count === 1 || (words[part.start - 1] === 'the' && words[part.start] === 'last');
  const unit = part.latest?.unit ?? part.period.grain;
  if (!isYear(year) || !from || !to || !isTheLast || !unit || unit === 'year' || to >= sketch.linked.today) return;
  if (!sketch.has('not', 'except', 'share')) return;
  part.period = nthIn({ from, to }, unit, -1) ?? part.period;
  part.latest = undefined;
}

function neighbours(sketch: Sketch): [Said, Said][] {
  const dated = periodsOf(sketch).filter(({ period }) => period.from ?? period.to);
  return dated.slice(1).map((second, i) => [dated[i] as Said, second]);
}

export function readPairs(sketch: Sketch): void {
  for (const step of [readLastOfYear, readTwins, readGloss, joinBounds])
    for (const pair of neighbours(sketch)) step(sketch, ...pair);
}
