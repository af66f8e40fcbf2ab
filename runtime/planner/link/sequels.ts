// Words that mean something only after an earlier answer: "the runner-up", "the one before", "split that".
import type { Catalog } from '../../contracts/catalog.ts';
import { everyPartOf } from '../inspect.ts';
import { type Signal, spansOf } from '../lexicon/signals.ts';
import type { Grain, Plan } from '../plan.ts';
import { shifted } from '../time/calendar.ts';
import type { Span } from '../tokens.ts';
import type { Found } from './mention.ts';
import type { Sentence } from './sentence.ts';
import { columnTerm } from './terms.ts';

const GRAINS = ['year', 'half', 'quarter', 'month', 'week', 'day'];
const YEARS_LABEL = /^\d{4}\D\d{2}(?:\d{2})?$/;
const STEPS: [Signal, number][] = [
  ['preceding', -1],
  ['following', 1],
];

const passed = (span: Span, signal: Signal): Found => ({
  mention: { kind: 'passed', as: 'filler', ...span },
  source: 'passed phrase',
  strength: 0.9,
  traits: [signal],
});

/** "Add the price" asks to see more, but "add a customer" asks to change the data. */
function recastings({ words, tokens, marks }: Sentence): Found[] {
  const isNew = spansOf(words, 'indefinite').length > 0 || tokens.some(({ kind }) => kind === 'number');
  // In a whole question, "the rest" is the other side of something that the question itself names.
  const isShort = tokens.filter(({ kind }, at) => kind !== 'sign' && !marks[at]).length <= 2;
  const signals: Signal[] = [
    'recasting',
    ...(isNew ? [] : ['appending' as const]),
    ...(isShort ? ['rest' as const] : []),
  ];
  // "Mejor" and "filter" only steer the talk where they open a clause, and lead on to a small word or a pause.
  const steers = ({ start, end }: Span) =>
    (tokens[start - 1]?.kind ?? 'sign') === 'sign' && (marks[end] !== undefined || tokens[end]?.kind === 'sign');
  return [
    ...signals.flatMap((signal) => spansOf(words, signal).map((span) => passed(span, signal))),
    ...spansOf(words, 'restarting')
      .filter(steers)
      .map((span) => passed(span, 'restarting')),
  ];
}

/** In "the next three" the number says how many, and composing moves them down. */
function places({ words }: Sentence, { limit }: Plan, others: Found[]): Found[] {
  if (!limit) return [];
  const place = (span: Span, value: number): Found => ({
    mention: { kind: 'number', ordinal: true, value, ...span },
    source: 'number',
    strength: 0.95,
    traits: ['ordinal'],
  });
  const isCounted = others.some(({ mention, strength }) => mention.kind === 'number' && strength > 0.5);
  return [
    ...spansOf(words, 'runnerUp').map((span) => place(span, 2)),
    ...spansOf(words, 'following').map((span) =>
      isCounted ? passed(span, 'following') : place(span, (limit.skip ?? 0) + limit.count + 1),
    ),
  ];
}

/** "The month after", "la de antes": one step from the earlier period, of its own length unless another is named. */
function periods({ words, phrases }: Sentence, previous: Plan): Found[] {
  const period = everyPartOf(previous).find((part) => part.kind === 'period')?.period;
  if (!period?.from || !period.to) return [];
  return STEPS.flatMap(([signal, step]) =>
    spansOf(words, signal).flatMap((span): Found[] => {
      const named = phrases.find(
        ({ kind, start, end }) => kind === 'grain' && (end === span.start || start === span.end),
      );
      // After a ranking, "the next one" is the next place.
      if (!named && previous.limit && step > 0) return [];
      const unit = named?.kind === 'grain' ? named.unit : period.grain;
      if (!unit || !GRAINS.includes(unit) || (unit !== period.grain && unit !== 'year')) return [];
      const [start, end] = [Math.min(span.start, named?.start ?? span.start), Math.max(span.end, named?.end ?? 0)];
      // "Before 2020" and "after Easter" go on to say when.
      if (words.slice(end, end + 2).some((word) => /\d/.test(word))) return [];
      const mention = {
        kind: 'period',
        start,
        end,
        relative: true,
        period: shifted(period, step, unit as Grain),
      } as const;
      return [{ mention, source: 'period', strength: named ? 1 : 0.85, traits: [`a step, named ${Boolean(named)}`] }];
    }),
  );
}

/** School and financial years are often labels, such as 2023/24, which step like periods. */
function labels({ words }: Sentence, previous: Plan, catalog: Catalog): Found[] {
  return previous.where.flatMap((condition) => {
    if (condition.kind !== 'in' || condition.of.kind !== 'column' || condition.values.length !== 1) return [];
    const { of: field, values } = condition;
    const table = catalog.tables.find(({ name }) => name === field.table);
    const column = table?.columns.find(({ name }) => name === field.column);
    if (!table || !column || !YEARS_LABEL.test(String(values[0]))) return [];
    const term = columnTerm(table, column);
    return STEPS.flatMap(([signal, step]) => {
      const value = String(values[0]).replace(/\d+/g, (year) => String(Number(year) + step).padStart(2, '0'));
      return spansOf(words, signal).flatMap(({ start, end }) => {
        const years = spansOf(words, 'labelledYear').filter((year) => year.end === start || year.start === end);
        return [{ start, end }, ...years].map(
          (span): Found => ({
            mention: {
              kind: 'value',
              start: Math.min(start, span.start),
              end: Math.max(end, span.end),
              term,
              condition: { kind: 'in', of: term.expression, values: [value] },
              whole: true,
            },
            source: 'value',
            strength: 1,
            traits: ['a step'],
          }),
        );
      });
    });
  });
}

/** `others` are the links that the words have anyway. */
export function sequelLinks(
  sentence: Sentence,
  previous: Plan | undefined,
  catalog: Catalog,
  others: Found[],
): Found[] {
  if (!previous) return [];
  return [
    ...recastings(sentence),
    ...places(sentence, previous, others),
    ...periods(sentence, previous),
    ...labels(sentence, previous, catalog),
  ];
}
