// A frozen board against the present: the figures that moved, and the loads and definitions that may have moved them.
import type { BoardComparison, FrozenBoard, PinComparison, Snapshot } from '../../contracts/calls/board.ts';
import { summaryOf } from '../../store/board.ts';
import { compareFigures } from './figures.ts';
import { faultOf } from './snapshot.ts';

/** Each thing that either list has, with what it was and what it is. */
function sideBySide<Thing>(frozen: Thing[], now: Thing[], identify: (thing: Thing) => unknown) {
  const idOf = (thing: Thing) => JSON.stringify(identify(thing));
  const [before, after] = [frozen, now].map((things) => new Map(things.map((thing) => [idOf(thing), thing])));
  const all = new Map([...frozen, ...now].map((thing) => [idOf(thing), thing]));
  return [...all].map(([id, thing]) => ({ thing, before: before?.get(id), after: after?.get(id) }));
}

function comparePins(frozen: Snapshot, now: Snapshot): PinComparison[] {
  return sideBySide(frozen.pins, now.pins, ({ id }) => id).map(({ thing, before = thing, after = thing }) => {
    const { id, title } = thing;
    const error = faultOf(after.answer);
    if (error !== undefined) return { id, title, figures: 0, changes: [], error };
    return { id, title, ...compareFigures(before.answer, after.answer) };
  });
}

const differs = ({ frozen, now }: { frozen: unknown; now: unknown }) => frozen !== now;

export function compareBoards(frozen: FrozenBoard, now: Snapshot): BoardComparison {
  const pins = comparePins(frozen, now);
  const loads = sideBySide(frozen.loads, now.loads, ({ table, at, inputs }) => [table, at, inputs]).map(
    ({ thing: { table, at, inputs }, before, after }) => ({
      table,
      at,
      inputs,
      frozen: before?.rows ?? 0,
      now: after?.rows ?? 0,
    }),
  );
  const definitions = sideBySide(frozen.definitions, now.definitions, ({ table, name }) => [table, name]).map(
    ({ thing: { table, name }, before, after }) => ({
      table,
      name,
      frozen: before?.definition ?? null,
      now: after?.definition ?? null,
    }),
  );
  return {
    frozen: summaryOf(frozen),
    same: pins.every(({ changes, error }) => changes.length === 0 && error === undefined),
    pins,
    loads: loads.filter(differs),
    definitions: definitions.filter(differs),
  };
}
