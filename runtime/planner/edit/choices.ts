// What each chip can be changed to.
import { coverageOf } from '../explain/coverage.ts';
import { periodName } from '../explain/words/periods.ts';
import { termOf, thingsOf } from '../explain/words/terms.ts';
import type { Voice } from '../explain/words/voice.ts';
import { columnOf, isSame, type Part, tableOf, within } from '../inspect.ts';
import type { Condition, Expression, Field, Grain, Plan } from '../plan.ts';
import { around } from '../time/calendar.ts';
import { precisionOf, timeShape } from '../time/columns.ts';
import { dateFieldOf, figuresOf, groupingsOf } from './offers.ts';
import { type Piece, swapped } from './pieces.ts';

export interface Choice {
  words: string;
  apply(): Plan;
}

interface Alternative {
  words: string;
  part: Part;
}

const MOST_CHOICES = 12;
const GRAINS: Grain[] = ['year', 'quarter', 'month', 'week', 'day'];

/** Those that a column is fine enough to tell apart. */
function grainsOf({ catalog }: Voice, field: Field): Grain[] {
  const shape = timeShape(tableOf(catalog, field.table), columnOf(catalog, field));
  if (!shape || shape.kind === 'clock' || (shape.kind === 'monthOfYear' && !shape.year)) return [];
  return GRAINS.slice(0, GRAINS.indexOf(precisionOf(shape)) + 1);
}

function otherFigures(voice: Voice, plan: Plan, figure: Expression): Alternative[] {
  if (figure.kind !== 'aggregate') return [];
  const { of, where } = figure;
  const isMeasured = of.kind === 'measure' || (of.kind === 'column' && columnOf(voice.catalog, of).role === 'measure');
  const functions = isMeasured ? (['sum', 'avg', 'median', 'min', 'max'] as const) : [];
  return [...figuresOf(voice.catalog, plan.from), ...functions.map((fn) => ({ ...figure, fn, where: [] }))].map(
    (one) => ({
      words: termOf(voice, one).text,
      part: { ...one, where },
    }),
  );
}

function otherGroupings(voice: Voice, plan: Plan, key: Expression): Alternative[] {
  const date = key.kind === 'time' ? key.of : dateFieldOf(voice.catalog, plan.from);
  const times = date ? grainsOf(voice, date).map((unit): Expression => ({ kind: 'time', of: date, unit })) : [];
  const needsTime =
    key.kind === 'time' && within(plan.select).some(({ kind }) => kind === 'growth' || kind === 'running');
  const things = needsTime ? [] : groupingsOf(voice.catalog, plan.from);
  return (key.kind === 'time' ? [...times, ...things] : [...things, ...times])
    .filter((part) => !plan.groupBy.some((one) => isSame(one, part)))
    .map((part) => ({ words: thingsOf(voice, part).one.text, part }));
}

/** The latest years, quarters and months that have data. */
function otherPeriods(voice: Voice, of: Field): Alternative[] {
  const data = coverageOf(voice, of);
  if (!data) return [];
  return grainsOf(voice, of)
    .slice(0, 3)
    .flatMap((grain) => [0, -1, -2].map((offset) => around(grain, data.to, offset)))
    .filter(({ to }) => to >= data.from)
    .map((period) => ({ words: periodName(voice, period), part: { kind: 'period', of, period } }));
}

function otherConditions(voice: Voice, condition: Condition): Alternative[] {
  if (condition.kind === 'not') {
    return otherConditions(voice, condition.of).map(({ words, part }) => ({
      words,
      part: { kind: 'not', of: part as Condition },
    }));
  }
  if ((condition.kind !== 'in' && condition.kind !== 'period') || condition.of.kind !== 'column') return [];
  const { of } = condition;
  if (condition.kind === 'period') return otherPeriods(voice, of);
  const { frequent } = columnOf(voice.catalog, of).profile;
  return frequent.map(({ value }) => ({ words: String(value), part: { kind: 'in', of, values: [value] } }));
}

function otherRankings({ say }: Voice, plan: Plan): Choice[] {
  const { limit, order } = plan;
  const counts = [1, 3, 5, 10, 20].filter((count) => count !== limit?.count || limit.skip);
  const reversed = order.map((one, i) => (i === 0 ? { ...one, descending: !one.descending } : one));
  const direction = reversed[0]?.descending
    ? say('de mayor a menor', 'highest first')
    : say('de menor a mayor', 'lowest first');
  return [
    ...counts.map((count) => ({ words: String(count), apply: () => ({ ...plan, limit: { count, per: limit?.per } }) })),
    ...(order.length > 0 ? [{ words: direction, apply: () => ({ ...plan, order: reversed }) }] : []),
  ];
}

/** Every one of them, each under words of its own. */
export function allChoices(voice: Voice, plan: Plan, piece: Piece): Choice[] {
  if (piece.kind === 'ranking') return otherRankings(voice, plan);
  const alternatives =
    piece.kind === 'filter' || piece.kind === 'period'
      ? otherConditions(voice, piece.part)
      : (piece.kind === 'measure' ? otherFigures : otherGroupings)(voice, plan, piece.part as Expression);
  const others = alternatives.filter(({ part }) => !isSame(part, piece.part));
  return others
    .filter(({ words }, i) => others.findIndex((one) => one.words === words) === i)
    .map(({ words, part }) => ({ words, apply: () => swapped(plan, piece.part, part) }));
}

export function choicesFor(voice: Voice, plan: Plan, piece: Piece): Choice[] {
  return allChoices(voice, plan, piece).slice(0, MOST_CHOICES);
}
