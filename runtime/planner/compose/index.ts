// Compose: from one cover of a question to one plan. Every step may choose, and the search tries the other choices.

import { bucket } from '../judge/evidence.ts';
import type { Cue } from '../lexicon/phrases.ts';
import { hasSignal } from '../lexicon/signals.ts';
import type { Linked } from '../link/index.ts';
import type { Link } from '../link/mention.ts';
import type { Plan } from '../plan.ts';
import type { Span } from '../tokens.ts';
import { convertUnits, readArithmetic } from './arithmetic.ts';
import { assemble } from './assemble.ts';
import { readChanges, readSeries } from './changes.ts';
import type { Chooser } from './chooser.ts';
import { readComparisons } from './comparisons.ts';
import { readEmpties, readFamilies, readFlags, readPatterns, readPresences } from './conditions.ts';
import { readDegrees } from './degrees.ts';
import { readDenials } from './denials.ts';
import { readAggregates } from './figures.ts';
import { readFirsts } from './firsts.ts';
import { contrastWithPrevious, edited } from './follow-up.ts';
import { routed, unrouted } from './joins.ts';
import { leavingOut, unmetExclusions } from './leaving-out.ts';
import { joinConditions } from './logic.ts';
import { readOrder } from './order.ts';
import { readGrains, readPeriods } from './periods.ts';
import { pinEnds, pinRoutes } from './pins.ts';
import { readRankings, readTopAsPart } from './rankings.ts';
import { readRoles } from './roles.ts';
import { noteShape } from './shape.ts';
import { readShares } from './shares.ts';
import { Sketch } from './sketch.ts';
import { readNumbers } from './thresholds.ts';
import { supplyOutputs } from './unsaid.ts';

/** A request that no query can meet: for a cause, a forecast or a change to the data. */
export type Refusal = Extract<Cue, 'why' | 'forecast' | 'change'>;

export type Composed =
  | { kind: 'refusal'; refusal: Refusal; at: Span }
  | {
      kind: 'plan';
      plan: Plan;
      /** It is the previous plan, changed. */
      isEdit: boolean;
      /** How many of its columns were asked for; the others only help to read those. */
      width: number;
      /** Operations that the question names and the plan does not use. */
      idle: (Span & { cue: Cue })[];
    };

function followsUp(sketch: Sketch, previous: Plan): boolean {
  const { sentence, things, filters, operations } = sketch;
  const first = sentence.words.findIndex((word) => /\w/.test(word));
  const kinds = new Set(
    things.map(({ term }) => (term.type === 'number' || term.type === 'figure' ? 'quantity' : 'thing')),
  );
  const asks =
    operations.some(({ cue }) => cue === 'count' || cue === 'amount') || sentence.has('which') || sentence.has('list');
  const continues =
    sentence.marks[first] === 'and' ||
    sentence.has('again') ||
    hasSignal(sentence.words, 'pointing') ||
    sentence.has('only');
  const isWhole = asks
    ? things.length + filters.length > 0
    : kinds.size > 1 || (kinds.has('quantity') && filters.length + sketch.periods.length > 0);
  const traits = [
    `opens ${sentence.words[first]}`,
    `continues ${continues} whole ${isWhole}`,
    `length ${bucket(sentence.words.length, [3, 5, 8, 12])}`,
    `asks ${asks} ${[...kinds].sort()}`,
  ];
  // "By category" alone cannot be a new question.
  const isFragment = !isWhole && (sentence.marks[first] === 'by' || sentence.marks[first] === 'only');
  const edit = continues ? 2.5 : isWhole ? -1.5 : 1.5;
  return (
    previous.select.length > 0 && sketch.chooser.choose('turn', 0, { edit, fresh: !isFragment && 0 }, traits) === 'edit'
  );
}

function runDeferred({ deferred }: Sketch): void {
  for (const step of deferred) step();
}

export function compose(linked: Linked, cover: Link[], chooser: Chooser, previous?: Plan): Composed {
  const sketch = new Sketch(linked, chooser, cover);
  const [refused] = sketch.open('why', 'forecast', 'change');
  if (refused) {
    const opens = refused.cue === 'why' && sketch.sentence.lead(refused.start) === 'start';
    chooser.note('refusal', opens ? 6 : 1, [refused.cue, ...refused.context]);
    return { kind: 'refusal', refusal: refused.cue as Refusal, at: refused };
  }
  if (previous && followsUp(sketch, previous))
    sketch.previous = linked.remembered('previous', () => unrouted(sketch, previous));

  // In "the same for 2025" nothing is compared.
  if (sketch.previous && sketch.sentence.has('again'))
    for (const operation of sketch.open('equal')) operation.used = true;
  for (const step of [pinRoutes, pinEnds, convertUnits, readArithmetic, readAggregates, readFirsts, readDegrees])
    step(sketch);
  for (const step of [
    readPeriods,
    readGrains,
    readFamilies,
    readFlags,
    readPatterns,
    readEmpties,
    readNumbers,
    joinConditions,
  ])
    step(sketch);
  if (sketch.previous) contrastWithPrevious(sketch, sketch.previous);
  for (const step of [
    readComparisons,
    readDenials,
    readPresences,
    readChanges,
    readTopAsPart,
    readShares,
    readSeries,
    runDeferred,
    readRankings,
    readRoles,
  ])
    step(sketch);
  if (!sketch.previous) supplyOutputs(sketch);
  readOrder(sketch);

  const joined = new Set<string>();
  const whole = sketch.previous ? edited(sketch, sketch.previous) : assemble(sketch);
  const plan = routed(sketch, leavingOut(sketch, whole), '', joined);
  const idle = sketch.operations.filter(({ used }) => !used);
  noteShape(sketch, plan, joined);
  return {
    kind: 'plan',
    plan,
    isEdit: sketch.previous !== undefined,
    width: sketch.outputs.length,
    idle: [...idle, ...unmetExclusions(sketch, plan)].map(({ start, end, cue }) => ({ start, end, cue })),
  };
}
