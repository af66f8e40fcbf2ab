// What a list needs besides the columns that are named: the names of its rows, and whether equal rows repeat.
import { bucket } from '../../judge/evidence.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import { entityTerm } from '../../link/terms.ts';
import type { Condition, Plan } from '../../plan.ts';
import { tablesNamed } from '../figures/implied.ts';
import type { Output, Sketch } from '../sketch.ts';

export function isDistinct(sketch: Sketch, keys: Output[]): boolean {
  const cues = sketch.open('distinct');
  for (const cue of cues) cue.used = true;
  const rowsOf = ({ term }: Output) => sketch.linked.vocabulary.table(term.table)?.rows ?? 0;
  const repeats = keys.every(
    (key) => key.term.type === 'time' || (key.term.column && key.term.column.profile.distinct < 0.7 * rowsOf(key)),
  );
  const size = bucket(Math.max(...keys.map(rowsOf)), [50, 300]);
  const isJoined = tablesNamed(sketch).some((table) => keys.every(({ term }) => term.table !== table));
  const traits = [
    `said ${cues.length > 0}`,
    `repeats ${repeats} size ${size} of ${Math.min(3, keys.length)}`,
    `joined ${isJoined} size ${size}`,
    `${keys[0]?.term.role} size ${size}`,
    `opening ${sketch.sentence.opening}`,
  ];
  const owner = sketch.subjects.find(({ term }) => term.type === 'entity' && term.table === keys[0]?.term.table);
  traits.push(
    `of each ${owner && sketch.sentence.lead(owner.start)} repeats ${repeats}`,
    `sets ${sketch.filters.some(({ kind }) => kind === 'set')}`,
    `either ${sketch.sentence.has('or')}`,
    `sorted ${sketch.order.length > 0}`,
  );
  return (
    sketch.chooser.choose(
      'equal rows',
      0,
      { once: cues.length > 0 ? 4 : repeats && keys.length === 1 ? 0.3 : -1, each: 0 },
      traits,
    ) === 'once'
  );
}

/** "No agent" is not one of the agents. */
export function withoutGaps({ chooser }: Sketch, [key, ...others]: Output[]): Condition[] {
  if (!key?.term.column?.profile.nulls || others.length > 0) return [];
  const way = chooser.choose('gaps in a list', 0, { dropped: 1, kept: 0 }, []);
  return way === 'kept' ? [] : [{ kind: 'not', of: { kind: 'empty', of: key.expression } }];
}

/** Where most rows have no reason, having none is not the first of "the reasons, ranked". */
export function withoutMostGaps({ linked }: Sketch, [key, ...others]: Output[], plan: Plan): Condition[] {
  const rows = linked.vocabulary.table(key?.term.table ?? '')?.rows ?? 0;
  if (!key || others.length > 0 || (key.term.column?.profile.nulls ?? 0) <= rows / 2) return [];
  const isRanked = plan.order[0]?.by.kind === 'aggregate' && !plan.limit;
  const isPlain = plan.select.every(({ kind }) => kind === 'aggregate' || kind === 'column');
  return isRanked && isPlain ? [{ kind: 'not', of: { kind: 'empty', of: key.expression } }] : [];
}

/** Why a list of columns may also be meant to say whose they are. */
function reasonToName(sketch: Sketch, key: Output): string | undefined {
  const { filters, sentence, things, outputs, order, rankings } = sketch;
  if (things.some(({ start }) => start < key.start && !rankings[0])) return undefined;
  const [filter] = filters;
  if (filter?.kind === 'value' && sentence.gap(filter.end, key.start).endsWith('with')) return 'value with';
  if (key.start > 1 && sentence.lead(key.start) === 'with') {
    return hasSignal(sentence.words.slice(key.start - 1, key.start), 'owning') ? 'with their' : 'with';
  }
  const isSortKey = outputs.length === 1 && order[0]?.by === key.expression;
  return isSortKey && sketch.open('distinct').length === 0 && key.start > 2 && key.term.type !== 'text'
    ? 'sort key'
    : undefined;
}

const NAMING: Record<string, number> = { 'value with': 3, 'with their': 2, with: 0.3, 'sort key': -0.3 };

/** "Catamarans with their owner" lists the boats too, although no word names their table. */
export function nameTheListed(sketch: Sketch): void {
  const { outputs, filters, linked, chooser } = sketch;
  const [key] = outputs;
  const reason = key && !sketch.previous ? reasonToName(sketch, key) : undefined;
  if (!key || !reason) return;
  const holder = key.term.through?.from.table ?? (key.term.column && key.term.table);
  const table = linked.vocabulary.table((reason === 'value with' ? filters[0]?.term.table : holder) ?? '');
  const isName = ({ term }: Output) =>
    term.table === table?.name && !term.through && (!term.column || table.label.includes(term.column.name));
  if (!holder || !table?.label.length || outputs.some(isName)) return;
  const traits = [reason, `${reason} after ${sketch.sentence.lead(key.start)}`];
  if (chooser.choose('whose columns', 0, { named: NAMING[reason], unnamed: 0 }, traits) === 'unnamed') return;
  const term = entityTerm(table);
  outputs.unshift({ start: 0, end: 0, term, expression: term.expression, isFigure: false });
}
