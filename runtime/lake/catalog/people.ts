// Columns that name someone by their role, such as `owner_id` or `approved_by`, and the tables where they may be.
import type { TableFacts } from '../records.ts';
import { keyOf, labelOf } from './identity.ts';
import { isIdName, type Name, readName, readTableName, type Word } from './names.ts';
import type { Place, Target } from './references.ts';

/** How the words for those who do something end: "rescuer", "astronomer", "traductor", "dentista". */
const OF_A_DOER = /(?:er|or|ist|ian|ant|ee|ista|ero|ante|ente|ario|logo)$/;
const FULL_NAME = /^\p{Lu}\D* \p{Lu}\D*$/u;

function isSomeone({ hints, things }: Word): boolean {
  return hints.includes('person') || hints.includes('role') || things.includes('staff') || things.includes('user');
}

function isDoer({ forms, hints }: Word): boolean {
  return hints.includes('crew') || (!hints.includes('noDoer') && forms.some((form) => OF_A_DOER.test(form)));
}

/** Its name is no word that we know for people, but it sounds like one, and each row has a first and a last name. */
export function seemsOfPeople(table: TableFacts): boolean {
  const { stem, has } = readTableName(table);
  const [label] = labelOf(table, keyOf(table));
  const names = table.columns.find(({ name }) => name === label)?.profile.frequent ?? [];
  const areFullNames = names.length > 0 && names.every(({ value }) => FULL_NAME.test(String(value)));
  // Customers and suppliers are as often companies, and teams as often those of a league.
  const isOfGroups = has('served') || stem.some(({ plural, hints }) => plural && hints.includes('party'));
  return areFullNames && !isOfGroups && stem.length === 1 && stem.every(isDoer);
}

export function listsPeople(table: TableFacts): boolean {
  const { stem, has } = readTableName(table);
  const isNamedSo = stem.some((word) => isSomeone(word) || word.things.includes('customer')) && !has('kind');
  return isNamedSo || labelOf(table, keyOf(table)).length > 1 || seemsOfPeople(table);
}

/** "Checked by", `found_by_id`, "Revisado por". */
export function isDoneBy({ words }: Name): boolean {
  const last = words.findLast(({ hints }) => !hints.includes('id') && !hints.includes('number'));
  return words.length > 1 && ['by', 'por'].includes(last?.text ?? '');
}

/** Small numbers are found in every table, so the names must say that one column is of a role and the other of people. */
export function playsRole(from: Place, to: Target): boolean {
  const name = readName(from.column.name);
  const isRole = isDoneBy(name) || (isIdName(name) && name.has('role', 'senior', 'boss'));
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
