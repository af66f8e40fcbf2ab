// Two results of one question, figure by figure. Rows are matched by what names them, and not by their place.
import type { SingleAnswer } from '../../contracts/answer.ts';
import type { FigureChange, PinComparison } from '../../contracts/calls/board.ts';
import type { Cell } from '../../contracts/rows.ts';

export type Result = Pick<SingleAnswer, 'columns' | 'rows' | 'formats'>;

interface Row {
  names: Cell[];
  figures: Map<string, Cell>;
}

const FIGURE_STYLES = new Set(['money', 'number', 'percent']);

/** Adding the same binary fractions in another order moves the last digits of their sum, and no more. */
function isEqual(frozen: Cell, now: Cell): boolean {
  if (typeof frozen !== 'number' || typeof now !== 'number') return JSON.stringify(frozen) === JSON.stringify(now);
  return Math.abs(now - frozen) <= Math.max(1e-6, 1e-13 * Math.abs(frozen));
}

/** With no column of figures, as in a list of names, the last one stands for its row. */
function figureColumns({ columns, formats }: Result): string[] {
  const figures = columns.filter((_, at) => FIGURE_STYLES.has(formats?.[at]?.style ?? 'text'));
  return (figures.length > 0 ? figures : columns.slice(-1)).map(({ name }) => name);
}

function rowsByName(result: Result, figures: Set<string>): Map<string, Row[]> {
  const rows = result.rows.map((cells): Row => {
    const named = result.columns.map(({ name }, at) => [name, cells[at] ?? null] as const);
    return {
      names: named.filter(([name]) => !figures.has(name)).map(([, cell]) => cell),
      figures: new Map(named.filter(([name]) => figures.has(name))),
    };
  });
  return Map.groupBy(rows, ({ names }) => JSON.stringify(names));
}

/** Of rows with the same name, those that are alike pair off first, and the rest in their order. */
function paired(frozen: Row[], now: Row[]): [Row | undefined, Row | undefined][] {
  const contentOf = ({ figures }: Row) => JSON.stringify([...figures]);
  const waiting = Map.groupBy(now, contentOf);
  const twins = frozen.map((row) => waiting.get(contentOf(row))?.pop());
  const others = [...waiting.values()].flat().values();
  const pairs = frozen.map((row, at): [Row, Row | undefined] => [row, twins[at] ?? others.next().value]);
  return [...pairs, ...[...others].map((row): [undefined, Row] => [undefined, row])];
}

function differenceOf(frozen: Cell, now: Cell): number | null {
  const [before, after] = [frozen ?? 0, now ?? 0];
  if (typeof before !== 'number' || typeof after !== 'number') return null;
  return Number((after - before).toFixed(6));
}

function changeIn(column: string, before: Row | undefined, after: Row | undefined): FigureChange[] {
  const [frozen = null, now = null] = [before?.figures.get(column), after?.figures.get(column)];
  if (before && after && isEqual(frozen, now)) return [];
  const change = !before ? 'added' : !after ? 'removed' : 'changed';
  return [{ row: (before ?? after)?.names ?? [], column, change, frozen, now, difference: differenceOf(frozen, now) }];
}

export function compareFigures(frozen: Result, now: Result): Pick<PinComparison, 'figures' | 'changes'> {
  const columns = new Set([...figureColumns(frozen), ...figureColumns(now)]);
  const [before, after] = [rowsByName(frozen, columns), rowsByName(now, columns)];
  const names = new Set([...before.keys(), ...after.keys()]);
  const pairs = [...names].flatMap((name) => paired(before.get(name) ?? [], after.get(name) ?? []));
  return {
    figures: pairs.length * columns.size,
    changes: pairs.flatMap((pair) => [...columns].flatMap((column) => changeIn(column, ...pair))),
  };
}
