// The relations between tables: the user's, then those that a file declared, then those inferred.
import type { Relation } from '../../contracts/catalog.ts';
import { findNamed } from '../lookup.ts';
import type { Overlap, Records, TableFacts } from '../records.ts';
import { nameKey } from '../sql.ts';
import { fitOfRole } from './people.ts';
import { GROUNDS, groundsFor, type Place, targetsOf } from './references.ts';

type End = Relation['from'];

export function relationKey({ from, to }: Pick<Relation, 'from' | 'to'>): string {
  return JSON.stringify([from.table, from.columns, to.table, to.columns]);
}

/** The end under the names that the lake has now, if it is still there. */
function resolve(records: Records, end: End): { end: End; isUnique: boolean } | undefined {
  const table = records.get('table', nameKey(end.table));
  const columns = end.columns.flatMap((name) => findNamed(table?.columns ?? [], name) ?? []);
  if (!table || columns.length !== end.columns.length) return undefined;
  const isUnique = columns.length > 1 || columns.every((column) => column.unique || column.profile.distinct === 0);
  return { end: { table: table.name, columns: columns.map((column) => column.name) }, isUnique };
}

/** A stated relation holds only while one side is unique: a join along any other would multiply rows. */
function stated(records: Records, relation: Relation): Relation[] {
  const [from, to] = [resolve(records, relation.from), resolve(records, relation.to)];
  if (!from || !to) return [];
  if (to.isUnique) return [{ from: from.end, to: to.end, origin: relation.origin }];
  return from.isUnique && relation.origin === 'declared' ? [{ from: to.end, to: from.end, origin: 'declared' }] : [];
}

/** The one target that a column most surely points to. Between equals, none is chosen. */
function likeliest(records: Records, from: Place, overlaps: Overlap[]): Relation[] {
  const ranked = overlaps
    .flatMap(({ to, share }) => {
      const table = records.get('table', nameKey(to.table));
      const target = table && targetsOf(table).find(({ column }) => column.name === to.column);
      const grounds = target && groundsFor(from, target);
      if (!target || !grounds) return [];
      const fit = grounds === 'role' ? 0.4 * fitOfRole(from, target) : 0;
      return [{ to, score: GROUNDS[grounds].rank + share / 2 + fit + (target.isKey ? 0.01 : 0) }];
    })
    .sort((a, b) => b.score - a.score);
  const [first, second] = ranked;
  if (!first || first.score === second?.score) return [];
  return [
    {
      from: { table: from.table.name, columns: [from.column.name] },
      to: { table: first.to.table, columns: [first.to.column] },
      origin: 'inferred',
    },
  ];
}

function inferred(records: Records, table: TableFacts, known: Relation[], refused: Set<string>): Relation[] {
  const overlaps = records.get('overlaps', table.name) ?? [];
  const isTaken = (column: string) =>
    known.some(({ from }) => from.table === table.name && from.columns.includes(column));
  const reversed = new Set(known.map(({ from, to }) => relationKey({ from: to, to: from })));
  return table.columns
    .filter((column) => !isTaken(column.name))
    .flatMap((column) =>
      likeliest(
        records,
        { table, column },
        overlaps.filter(({ from }) => from.column === column.name),
      ),
    )
    .filter((relation) => !refused.has(relationKey(relation)) && !reversed.has(relationKey(relation)));
}

export function relationsOf(records: Records): Relation[] {
  const edits = records.all('edit').filter((edit) => edit.target === 'relation');
  const refused = new Set(edits.filter((edit) => edit.remove).map(relationKey));
  const tables = records.all('table');

  const users = edits.filter((edit) => !edit.remove).map(({ from, to }): Relation => ({ from, to, origin: 'user' }));
  const declared = tables.flatMap((table) => table.relations ?? []);
  const byKey = new Map<string, Relation>();
  for (const relation of [...declared, ...users].flatMap((one) => stated(records, one))) {
    if (!refused.has(relationKey(relation))) byKey.set(relationKey(relation), relation);
  }
  const known = [...byKey.values()];
  return [...known, ...tables.flatMap((table) => inferred(records, table, known, refused))];
}
