// Which of the possible totals are totals. "Total Recall" and the oil company TOTAL are data.
import type { ImportNote } from '../../../contracts/import.ts';
import { note, type Remarks } from '../remarks.ts';
import type { Examined } from './examine.ts';

const AGREES = note('total', 'A total, which agrees with its rows.', 'Un total, que cuadra con sus filas.');
const DIFFERS = note(
  'total_differs',
  'A total, which is not the sum of the rows that were read.',
  'Un total, que no es la suma de las filas leídas.',
);
const MEAN = note('mean', 'An average of the other rows.', 'Una media de las demás filas.');
export const TOTAL = note('total', 'A total.', 'Un total.');

export function judgeTotals(examined: Examined[]): { totals: Examined[]; data: Examined[] } {
  const isTotal = new Set<Examined>();
  for (const level of Map.groupBy(examined, (row) => row.shape).values()) {
    const addUp = level.filter((row) => row.sumOf > 0 || row.isNear).length;
    const levelAddsUp = addUp * 2 >= level.length && level.some((row) => row.sumOf > 1 || row.isNear);
    for (const row of level) if (looksLikeTotal(row, levelAddsUp, level.length)) isTotal.add(row);
  }
  return { totals: [...isTotal], data: examined.filter((row) => !isTotal.has(row)) };
}

function looksLikeTotal(row: Examined, levelAddsUp: boolean, namesakes: number): boolean {
  if (row.isProven || row.misplaced) return true;
  if (row.label === 'mean') return row.isMean && row.isAtEdge && row.descriptions === 0;
  if (row.label === 'all') return row.sumOf > 1 && levelAddsUp;
  if (row.label === 'none') return row.sumOf > 1 && row.descriptions === 0 && (levelAddsUp || row.isAtEdge);
  const isHollow = row.gaps > 0 && row.descriptions === 0;
  if (row.label === 'qualified') return isHollow || (row.sumOf > 0 && levelAddsUp) || (row.sumOf > 1 && row.isAtEdge);
  return (
    levelAddsUp ||
    isHollow ||
    row.gaps > 1 ||
    (row.isAtEdge && (row.gaps > 0 || (row.descriptions === 0 && namesakes === 1)))
  );
}

export function reportTotals(summaries: Examined[], remarks: Remarks): void {
  const totals = summaries.filter(({ label }) => label !== 'mean');
  for (const { member, row, label } of summaries)
    if (label === 'mean') remarks.setRowAside(member.grid.file, row, MEAN);
  if (totals.length === 0) return;
  for (const { member, row, hasFigures, differences } of totals) {
    remarks.setRowAside(member.grid.file, row, hasFigures ? (differences.length > 0 ? DIFFERS : AGREES) : TOTAL);
  }
  const differing = totals.filter(({ differences }) => differences.length > 0);
  remarks.countTotals(
    totals.filter((row) => row.hasFigures).length,
    differing.map(({ member, row, differences }) =>
      differences.map((difference) => ({ file: member.grid.file, line: row.line, ...difference })),
    ),
  );
  remarks.add(
    note(
      'totals_left_out',
      `Total and subtotal rows left out, so that nothing is added twice: ${totals.length}. --keep-totals keeps them.`,
      `Filas de totales y subtotales que se dejan fuera, para no sumar nada dos veces: ${totals.length}. --keep-totals las conserva.`,
    ),
  );
}

const AGREEMENT = note(
  'totals_agree',
  "The file's totals agree with its rows.",
  'Los totales del archivo cuadran con sus filas.',
);

export function verdictOnTotals({ totals }: Remarks): ImportNote[] {
  if (!totals) return [];
  if (!totals.differences[0]) return [AGREEMENT];
  const { checked, differing } = totals;
  const { line, column, stated, sum } = totals.differences[0];
  const shown = (figure: number, locale: string) => figure.toLocaleString(locale, { maximumFractionDigits: 4 });
  return [
    note(
      'totals_differ',
      `The file's totals do not agree with its rows (${differing} of ${checked}). On line ${line}, "${column}" says ${shown(stated, 'en')}, and what it sums comes to ${shown(sum, 'en')}.`,
      `Los totales del archivo no cuadran con sus filas (${differing} de ${checked}). En la línea ${line}, «${column}» dice ${shown(stated, 'es')}, y lo que suma da ${shown(sum, 'es')}.`,
    ),
  ];
}

/** A row that says it is a total and stays in the table must not do so in silence. */
export function reportNamesakes(data: Examined[], remarks: Remarks): void {
  const doubtful = data.filter((row) => row.label === 'bare' || (row.label === 'qualified' && row.isAtEdge));
  if (!doubtful[0]) return;
  const [count, line] = [doubtful.length, doubtful[0].row.line];
  remarks.add(
    note(
      'totals_kept',
      `Rows that say "total" but are not the sum of other rows were kept as data: ${count}, the first on line ${line}.`,
      `Filas que dicen «total» pero no son la suma de otras y se conservan como datos: ${count}, la primera en la línea ${line}.`,
    ),
  );
}
