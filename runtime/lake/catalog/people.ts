// Columns that name someone by their role, such as `owner_id` or `approved_by`, and the tables where they may be.
import type { TableFacts } from '../records.ts';
import { keyOf, labelOf } from './identity.ts';
import { isIdName, readName, readTableName, type Word } from './names.ts';
import type { Place, Target } from './references.ts';

/** How the words for those who do something end: "rescuer", "astronomer", "traductor", "dentista". */
const OF_A_DOER = /(?:er|or|ist|ian|ant|ee|ista|ero|ante|ente|ario|logo)$/;
const FULL_NAME = /^\p{Lu}\D* \p{Lu}\D*$/u;

function isSomeone({ hints, things }: Word): boolean {
  return hints.includes('person') || hints.includes('role') || things.includes('staff') || things.includes('user');
}

export function listsPeople(table: TableFacts): boolean {
  const { stem } = readTableName(table);
  if (stem.some(isSomeone) && (stem.length === 1 || stem.every(({ hints }) => !hints.includes('kind')))) return true;
  const label = labelOf(table, keyOf(table));
  if (label.length > 1) return true;
  const names = table.columns.find(({ name }) => name === label[0])?.profile.frequent ?? [];
  const areFullNames = names.length > 0 && names.every(({ value }) => FULL_NAME.test(String(value)));
  const isOfDoers = stem.some(
    ({ forms, hints }) => hints.includes('party') || forms.some((form) => OF_A_DOER.test(form)),
  );
  return areFullNames && isOfDoers;
}

/** Small numbers are found in every table, so the names must say that one column is of a role and the other of people. */
export function playsRole(from: Place, to: Target): boolean {
  const name = readName(from.column.name);
  const isDoneBy = name.words.length > 1 && name.words.some(({ text }) => text === 'by' || text === 'por');
  const isRole = isDoneBy || (isIdName(name) && name.has('role', 'senior', 'boss'));
  if (!isRole || !to.isKey || from.table === to.table) return false;
  // A tutor who has no table is not one of the students.
  const table = readTableName(to.table);
  if (table.has('served') && !table.has('crew') && !name.has('outsider')) return false;
  return listsPeople(to.table) || table.has('party');
}

/** From 0 to 1: an owner is likelier a customer and a supervisor one of the staff, and then of the table that it uses more. */
export function fitOfRole(from: Place, to: Target): number {
  const table = readTableName(to.table);
  const isOutside = table.has('served', 'party') && !table.has('crew');
  const isAlike = isOutside === readName(from.column.name).has('outsider');
  return ((isAlike ? 1 : 0) + from.column.profile.distinct / to.column.profile.distinct) / 2;
}
