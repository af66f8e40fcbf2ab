// Whether a result answers a question: it has the reference's rows, with its columns in any order and perhaps others.
import { MONTH_NAMES, WEEKDAY_NAMES } from '../../runtime/planner/time/calendar.ts';

type Rows = unknown[][];

const IN_ENGLISH = new Map(
  [MONTH_NAMES, WEEKDAY_NAMES].flatMap(({ es, en }) => es.map((name, i) => [name.toLowerCase(), en[i]?.toLowerCase()])),
);

/** Equal for cells that a reader would take as the same. */
function spelling(cell: unknown): string {
  if (cell === null || cell === undefined) return '';
  const text = String(typeof cell === 'boolean' ? Number(cell) : cell)
    .trim()
    .toLowerCase();
  if (text !== '' && !Number.isNaN(Number(text))) return Number(Number(text).toFixed(4)).toPrecision(6);
  return IN_ENGLISH.get(text) ?? text.replace(/[t ]00:00:00$/, '');
}

export function holdsRows(result: Rows, reference: Rows, ordered = false): boolean {
  if (result.length !== reference.length) return false;
  const columnsOf = (rows: Rows) => (rows[0] ?? []).map((_, at) => rows.map((row) => spelling(row[at])));
  const [given, wanted] = [columnsOf(result), columnsOf(reference)];
  const written = (columns: string[][]) => {
    const lines = reference.map((_, row) => columns.map((column) => column[row]).join('\t'));
    return (ordered ? lines : lines.sort()).join('\n');
  };
  const matches = (taken: string[][]): boolean => {
    if (taken.length === wanted.length) return true;
    const goal = written(wanted.slice(0, taken.length + 1));
    return given.some(
      (column) => !taken.includes(column) && written([...taken, column]) === goal && matches([...taken, column]),
    );
  };
  return matches([]);
}
