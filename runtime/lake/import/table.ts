// The grids that make one table, and how their columns line up.
import type { ReadOptions } from '../../contracts/import.ts';
import { findLayout, type Layout } from './layout/header.ts';
import { matchColumns } from './names.ts';
import type { Cell, Dialect, Grid, Row } from './source.ts';

export interface Member {
  grid: Grid;
  layout: Layout;
  /** For each of the table's columns, its place in this grid or -1. Absent when they are the same. */
  places?: number[];
}

export interface GridTable {
  members: Member[];
  columns: string[];
  /** That of the staged file, and so of the lines that can be copied into it. */
  dialect: Dialect;
}

export function lineUp(grids: Grid[], options: ReadOptions): GridTable {
  const members: Member[] = grids.map((grid) => ({ grid, layout: findLayout(grid, options.header) }));
  const columns: string[] = [];
  for (const { layout } of members) {
    const known = matchColumns(layout.names, columns);
    columns.push(...layout.names.filter((_, index) => known[index] === -1));
  }
  for (const member of members) {
    const places = matchColumns(columns, member.layout.names);
    if (places.some((place, index) => place !== index)) member.places = places;
  }
  const own = grids[0]?.dialect;
  return {
    members,
    columns,
    dialect: own && /^[\t,;|]$/.test(own.separator) ? own : { separator: ',', lineEnd: '\n' },
  };
}

export function cellsOf({ places }: Member, row: Row): (Cell | undefined)[] {
  return places ? places.map((place) => row.cells[place]) : row.cells;
}

export function takesShortcut({ grid, places }: Member, { dialect }: GridTable): boolean {
  return !places && grid.dialect?.separator === dialect.separator && grid.dialect.lineEnd === dialect.lineEnd;
}
