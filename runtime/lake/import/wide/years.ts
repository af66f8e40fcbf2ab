// The year of months whose headers give none: from the flag, a column, the title, the sheet's name or the file's.
import { ROW } from '../../loads/origins.ts';
import { quoteName } from '../../sql.ts';
import { fold, stemOf } from '../names.ts';
import { textOf } from '../source.ts';
import type { Survey } from '../survey.ts';
import type { Member } from '../table.ts';
import { type StatedYear, statedYear } from './months.ts';
import type { MonthColumn, WideShape } from './shape.ts';

const YEAR_COLUMN = /^(?:ano|anio|anyo|year|ejercicio)$/;

function yearAround({ grid, layout }: Member): StatedYear | undefined {
  const titles = layout.titles.map((row) => row.cells.map(textOf).join(' '));
  return [...titles, grid.part ?? '', stemOf(grid.file)].map(statedYear).find(Boolean);
}

/** Gives the SQL for each month column's year, unless some month has none. */
export function yearsOf(
  survey: Survey,
  { months, others }: WideShape,
  asked: number | undefined,
): ((column: MonthColumn) => string) | undefined {
  const mostLaps = Math.max(...months.map(({ laps }) => laps));
  const first = ({ year, isLast }: StatedYear) => (isLast ? year - mostLaps : year);
  const earliest = Math.min(...months.flatMap(({ year }) => (year ? [first(year)] : [])));
  const stated = (year: StatedYear) => first(year) + (asked === undefined ? 0 : asked - earliest);

  const column = others.find(({ name, type }) => type === 'BIGINT' && YEAR_COLUMN.test(fold(name)));
  const byFile = survey.table.members.flatMap((member) => {
    const year = yearAround(member);
    return year ? [`WHEN ${ROW} <= ${survey.bodies.get(member)?.endPosition} THEN ${first(year)}`] : [];
  });
  const everyFileSays = byFile.length === survey.table.members.length;
  const unstated = asked ?? (column ? quoteName(column.name) : everyFileSays && `CASE ${byFile.join(' ')} END`);
  if (!unstated && months.some(({ year }) => !year)) return undefined;
  return ({ year, laps }) => `${year ? stated(year) : unstated} + ${laps}`;
}
