// Compose: from one cover of a question to one plan. Every step may choose, and the search tries the other choices.

import type { Cue } from '../lexicon/phrases.ts';
import type { Linked } from '../link/index.ts';
import type { Link } from '../link/mention.ts';
import type { Plan } from '../plan.ts';
import type { Span } from '../tokens.ts';
import { assemble } from './assemble.ts';
import { readChanges, readSeries } from './changes/changes.ts';
import { readComparisons } from './changes/comparisons.ts';
import { type Chooser, deadEnd } from './chooser.ts';
import { readEmpties, readFamilies, readFlags, readPatterns, readPresences } from './conditions/conditions.ts';
import { readDenials } from './conditions/denials.ts';
import { leavingOut, unmetExclusions } from './conditions/leaving-out.ts';
import { joinConditions } from './conditions/logic.ts';
import { readOwnConditions } from './conditions/own-conditions.ts';
import { readBareNumber } from './edits/ellipses.ts';
import { contrastWithPrevious, edited, readAsEdit } from './edits/follow-up.ts';
import { isStray } from './edits/leaning.ts';
import { followsUp } from './edits/turn.ts';
import { readArithmetic } from './figures/arithmetic.ts';
import { convertUnits } from './figures/conversions.ts';
import { inOneWay } from './figures/equivalents.ts';
import { readAggregates } from './figures/figures.ts';
import { readShares } from './figures/shares.ts';
import { supplyOutputs } from './figures/unsaid.ts';
import { routed, unrouted } from './joins.ts';
import { readNumbers } from './numbers/thresholds.ts';
import { readFirsts } from './periods/firsts.ts';
import { readGrains, readPeriods } from './periods/periods.ts';
import { pinEnds, pinRoutes } from './pins.ts';
import { readDegrees } from './rankings/degrees.ts';
import { readOrder } from './rankings/order.ts';
import { readRankings, readTopAsPart } from './rankings/rankings.ts';
import { withRepeats } from './repeats.ts';
import { readRoles } from './roles/roles.ts';
import { noteShape } from './shape.ts';
import { Sketch } from './sketch.ts';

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
  const earlier =
    previous && followsUp(sketch, previous) && linked.remembered('previous', () => unrouted(sketch, previous));
  if (earlier) readAsEdit(sketch, earlier);
  else if (!previous && isStray(sketch)) deadEnd();

  for (const step of [pinRoutes, pinEnds, convertUnits, readArithmetic, readAggregates, readFirsts, readDegrees])
    step(sketch);
  if (sketch.previous) sketch.previous = readBareNumber(sketch, sketch.previous);
  for (const step of [
    readPeriods,
    readGrains,
    readFamilies,
    readFlags,
    readPatterns,
    readEmpties,
    readNumbers,
    readOwnConditions,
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
  const whole = earlier && sketch.previous ? edited(sketch, sketch.previous, earlier) : assemble(sketch);
  const joinedUp = routed(sketch, leavingOut(sketch, inOneWay(sketch, whole)), '', joined);
  const plan = sketch.previous ? joinedUp : withRepeats(sketch, joinedUp);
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
