import { endOf } from '../link/weigh.ts';
import type { Hop } from '../plan.ts';
import { isAmbiguous, upwards } from '../routes.ts';
import { attach } from './attach.ts';
import { rewritten } from './parts.ts';
import type { Sketch, Thing } from './sketch.ts';

function pinned<Some>(value: Some, hop: Hop): Some {
  return rewritten(value, (node) =>
    node.kind === 'column' || node.kind === 'entity' ? { ...node, path: [hop] } : undefined,
  );
}

/** "The city of origin", "who reports to Nancy": a reference says by which route another table is meant. */
export function pinRoutes(sketch: Sketch): void {
  const pointers = sketch.things.filter(({ term }) => term.through);
  if (pointers.length === 0) return;
  for (const item of [...sketch.things, ...sketch.filters]) {
    const own = pointers.filter(({ term }) => term.table === item.term.table);
    if (item.term.through || own.length === 0) continue;
    const kind = 'condition' in item ? 'a value' : item.term.type;
    // "Who reports to Ana" makes Ana the boss; "the boss of Ana" and "Ana's boss" do not.
    const isPossessed = ({ term, start }: Thing) =>
      kind === 'a value' &&
      term.through?.from.table === term.table &&
      ['article', 'owner'].includes(sketch.sentence.marks[start - 1] ?? '') &&
      !sketch.sentence.gap(start, item.start).includes('be');
    const traits = (thing: Thing) => [`for ${kind} possessed ${isPossessed(thing)}`];
    const pointer = attach(sketch, 'route word', item, own, {
      none: -1,
      fit: (thing) => (kind === 'entity' || isPossessed(thing) ? -2 : 0.5),
      traits,
    });
    const hop = pointer?.term.through;
    if (!pointer || !hop) continue;
    pointer.used = true;
    item.term = { ...item.term, expression: pinned(item.term.expression, hop) };
    if ('condition' in item) item.condition = pinned(item.condition, hop);
  }
}

/** "From Lisbon", "to Lisbon": with no word for the route, the preposition tells. */
export function pinEnds(sketch: Sketch): void {
  const { catalog, vocabulary } = sketch.linked;
  for (const filter of sketch.filters) {
    const { expression, table } = filter.term;
    if (expression.kind !== 'column' || expression.path) continue;
    const rivals = catalog.relations
      .filter(({ from, to }) => to.table === table && from.table !== table)
      .map(upwards)
      .filter((hop) => isAmbiguous(catalog, hop));
    const lead = sketch.sentence.lead(filter.start);
    const options = rivals.flatMap((hop) => {
      const column = vocabulary.table(hop.from.table)?.columns.find(({ name }) => name === hop.from.columns[0]);
      const end = column && endOf(column, vocabulary);
      return end
        ? [
            {
              label: end,
              value: hop as Hop | undefined,
              prior: end === lead ? 1 : end === 'from' && lead === 'of' ? 0.3 : -1,
              traits: [`${end} after ${lead}`, `${end} ${filter.context[3]}`],
            },
          ]
        : [];
    });
    const hop =
      options.length > 0 &&
      sketch.chooser.pick('end of a journey', filter.start, [
        ...options,
        { label: 'none', value: undefined, prior: 0, traits: ['none'] },
      ]);
    if (hop)
      Object.assign(filter, {
        condition: pinned(filter.condition, hop),
        term: { ...filter.term, expression: pinned(expression, hop) },
      });
  }
}
