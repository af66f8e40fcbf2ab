// A column that points to another row is shown as that row: the manager's name, not the manager's number.
import { isSame } from '../../inspect.ts';
import { hasSignal } from '../../lexicon/signals.ts';
import type { Term } from '../../link/mention.ts';
import { entityTerm } from '../../link/terms.ts';
import type { Expression, Hop } from '../../plan.ts';
import { hopsFrom } from '../../routes.ts';
import type { Span } from '../../tokens.ts';
import type { Output, Sketch } from '../sketch.ts';

function hopOf({ linked }: Sketch, { column, table }: Term): Hop | undefined {
  if (column?.role !== 'reference') return undefined;
  return hopsFrom(linked.catalog, table).find(
    ({ many, from }) => !many && from.columns.length === 1 && from.columns[0] === column.name,
  );
}

/** The thing that a reference points to, by that very route, if it has a name. */
export function referent(sketch: Sketch, term: Term): Term | undefined {
  const hop = hopOf(sketch, term);
  const table = hop && sketch.linked.vocabulary.table(hop.to.table);
  const isRouted = term.expression.kind === 'column' && term.expression.path !== undefined;
  return table?.label.length && !isRouted ? { ...entityTerm(table, hop), role: 'pointed' } : undefined;
}

export function asksForCode({ sentence }: Sketch, { start, end }: Span): boolean {
  return hasSignal(sentence.words.slice(Math.max(0, start - 3), end + 1), 'code');
}

/** "How many reports has each manager" names one reference twice: it groups, and the rows that hold it are counted. */
export function countedAtSource(figure: Expression, keys: Output[]): Expression {
  if (figure.kind !== 'aggregate' || !figure.fn.startsWith('count')) return figure;
  const { of } = figure;
  const isIt = ({ from }: Hop, key: Expression) =>
    of.kind === 'column' ? !of.path && of.table === from.table && of.column === from.columns[0] : isSame(of, key);
  const hop = keys.find(({ term, expression }) => term.through && isIt(term.through, expression))?.term.through;
  return hop ? { ...figure, fn: 'count', of: { kind: 'entity', table: hop.from.table } } : figure;
}
