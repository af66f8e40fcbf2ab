// The thing that a condition on other rows is about.
import type { Term } from '../../link/mention.ts';
import { columnTerm, entityTerm } from '../../link/terms.ts';
import type { Condition } from '../../plan.ts';
import { placing } from '../attach.ts';
import type { Option } from '../chooser.ts';
import { deadEnd } from '../chooser.ts';
import { planOf } from '../parts.ts';
import type { Item, Sketch, Thing } from '../sketch.ts';

function isPossessed(sketch: Sketch, { start, end }: Thing): boolean {
  const { sentence, operations } = sketch;
  const lead = operations.find(({ cue, end }) => cue === 'both' && end === start)?.start ?? start;
  return sentence.lead(lead) === 'with' && sentence.marks[end] !== 'that';
}

/** The thing that a condition on its related rows is about: the customers, of "customers who bought both". */
export function headOf(sketch: Sketch, name: string, anchor: Item, witness?: string, favoured?: Thing): Term {
  const options: Option<Term>[] = [];
  const things = sketch.things.filter(
    ({ term }) => term.type !== 'figure' && term.type !== 'number' && term.role !== 'trade',
  );
  for (const [i, thing] of things.entries()) {
    const { term } = thing;
    const table = sketch.linked.vocabulary.table(term.table);
    const { prior, traits } = placing(sketch, anchor, thing, -2.5);
    const isWitness = term.table === witness;
    // The "bought" of "customers who bought" may stand for invoices, but the question is not about those.
    const isAlluded = i > 0 && thing.isLoose === true;
    // "Teams that have players from both" is about the teams, unless it goes on "players who".
    const isHad = i > 0 && isPossessed(sketch, thing);
    const add = (as: string, value: Term, fit: number) =>
      options.push({
        label: `${thing.start} ${as}`,
        value,
        prior:
          0.4 * prior +
          fit +
          (i === 0 ? 0.7 : 0) -
          (isAlluded ? 1 : 0) -
          (isHad ? 1.5 : 0) +
          (!favoured || (thing === favoured && as === 'itself') ? 0 : thing === favoured ? -1 : -2),
        traits: [
          ...traits,
          `${as} ${term.type} ${term.role}`,
          `${as} in the witness's table ${isWitness}`,
          `first ${i === 0}`,
          `alluded to ${isAlluded}`,
          `possessed ${isHad}`,
          `${as} counted ${sketch.things.some((one) => one.term.type === 'figure' && one.term.inner === term)}`,
          `${as} used ${thing.used}`,
          ...(favoured ? [`${as} next to the word ${thing === favoured}`] : []),
        ],
      });
    add('itself', term, term.type === 'entity' ? (isWitness ? -1.5 : 1) : isWitness ? 0.3 : -0.5);
    if (table && term.type !== 'entity' && sketch.linked.catalog.relations.length > 0)
      add('owner', entityTerm(table), isWitness ? -2 : 0);
  }
  const [shown] = sketch.previous?.select ?? [];
  if (shown?.kind === 'column' || shown?.kind === 'entity') {
    options.push({
      label: 'previous',
      value: { expression: shown, type: 'text', role: 'previous', table: shown.table },
      prior: 0,
      traits: ['previous'],
    });
  }
  return sketch.chooser.pick(name, anchor.start, options) ?? deadEnd();
}

/** "What did not sell last week?" is about the goods, although it does not name them. */
export function supplyHead(sketch: Sketch, { start }: Item): void {
  const { tables, vocabulary } = sketch.linked;
  const asksWhich = sketch.sentence.marks.slice(0, start).some((mark) => mark === 'which' || mark === 'any');
  if (
    !asksWhich ||
    sketch.previous ||
    sketch.things.some((thing) => thing.start < start && thing.term.role !== 'trade')
  )
    return;
  const [goods] = tables.flatMap((table) =>
    table.label.length > 0 && vocabulary.isAbout(table, 'product')
      ? [entityTerm(table)]
      : table.columns
          .filter((column) => column.role === 'category' && vocabulary.isAbout(column, 'product'))
          .map((column) => columnTerm(table, column)),
  );
  if (goods) sketch.addThing(goods, [], { start: 0, end: 0 }).isWanted = true;
}

export function among(head: Term, where: Condition[], from = ''): Condition {
  return { kind: 'among', of: head.expression, plan: planOf({ from, select: [head.expression], where }) };
}
