// The catalog, from what was measured at import and what the user has corrected. No query is run.
import type { Catalog, Column, Measure, Relation, Subset, Table } from '../../contracts/catalog.ts';
import type { ColumnRef, Formula, Predicate } from '../../contracts/expression.ts';
import { ownName } from '../../contracts/sources.ts';
import type { ColumnFacts, Edit, EditOf, Records, TableFacts } from '../records.ts';
import { demoteSideAmounts, preferChosenAmounts } from './amounts.ts';
import { markBalances } from './balances.ts';
import { markCurrencies } from './currencies.ts';
import { dateOf, dropSideDates } from './dates.ts';
import { columnsOf } from './formula.ts';
import { markHeadcounts } from './headcounts.ts';
import { isFigureName, keyOf, labelOf } from './identity.ts';
import { derivedMeasures } from './measures.ts';
import { isIdName, readName, readTableName } from './names.ts';
import { seemsOfPeople } from './people.ts';
import { isWithin } from './profile.ts';
import { markWeights } from './ratios.ts';
import { relationsOf } from './relations.ts';
import { holdsPeople, type Purpose, purposeOf } from './roles.ts';
import { unitOf } from './units.ts';
import { isWithinReach, withSubsets } from './view.ts';

/** Leaves out the fields that say nothing. */
function stating<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== ''),
  ) as Fields;
}

function synonymsOf(name: string): string[] {
  const { spelledOut } = readName(name);
  return spelledOut ? [spelledOut] : [];
}

interface Setting {
  facts: TableFacts;
  key: string[];
  label: string[];
  references: string[];
}

function purposeIn({ facts, key, label, references }: Setting, column: ColumnFacts, unit?: string): Purpose {
  const own = purposeOf(facts, column, unit);
  const isCountry = own.meaning === 'country' ? { meaning: own.meaning } : {};
  // A `period_id` of 5 is a row of the periods, and not May.
  const isTime = own.role === 'time' && !(isIdName(readName(column.name)) && isWithin(column, 0, 999));
  if (references.includes(column.name) && !isTime) return { role: 'reference', ...isCountry };
  if (label.includes(column.name)) {
    const table = readTableName(facts);
    if (table.has('country') && table.stem.length === 1) return { role: 'label', meaning: 'country' };
    const isPerson = label.length > 1 || own.meaning === 'person' || holdsPeople(table) || seemsOfPeople(facts);
    return { role: 'label', ...(isPerson ? { meaning: 'person' } : isCountry) };
  }
  if (!key.includes(column.name) || isTime) return own;
  if (key.length === 1) return { role: 'key', ...isCountry };
  return own.role === 'measure' && !isFigureName(column.name) ? { role: 'code' } : own;
}

function describeColumn(setting: Setting, facts: ColumnFacts, edit?: EditOf<'column'>): Column {
  const { name, type, kind, profile } = facts;
  const isNumber = kind === 'integer' || kind === 'decimal';
  const found = isNumber ? unitOf(name, setting.facts.units?.[name]) : {};
  const units = stating({ unit: edit?.unit ?? found.unit, scale: edit?.scale ?? found.scale });
  const guessed = purposeIn(setting, facts, units.unit);
  const role = edit?.role ?? guessed.role;
  const purpose = role === guessed.role ? guessed : { role };
  const said = edit?.aggregate === 'closing' ? 'sum' : edit?.aggregate;
  const aggregate = role === 'measure' ? (said ?? guessed.aggregate ?? 'sum') : undefined;
  return {
    name,
    type,
    kind,
    ...purpose,
    ...units,
    ...stating({ aggregate, description: edit?.description, meaning: edit?.meaning }),
    synonyms: edit?.synonyms ?? synonymsOf(name),
    profile,
  };
}

function describeTable(facts: TableFacts, relations: Relation[], edits: Edit[]): Table {
  const own = edits.filter((edit) => 'table' in edit && edit.table === facts.name);
  const edit = own.find((one) => one.target === 'table');
  const columnEdits = new Map(own.filter((one) => one.target === 'column').map((one) => [one.column, one]));
  const has = (name: string) => facts.columns.some((column) => column.name === name);
  /** What the user marked with this role, else the guess less what they marked otherwise. */
  const withRole = (role: 'key' | 'label', guess: string[]) => {
    const marked = [...columnEdits.values()].filter((one) => one.role === role && has(one.column));
    if (marked.length > 0) return marked.map((one) => one.column);
    return guess.filter((name) => (columnEdits.get(name)?.role ?? role) === role);
  };

  const { live } = facts;
  const guessedKey = keyOf(facts);
  const label = edit?.label?.filter(has) ?? withRole('label', labelOf(facts, guessedKey));
  const references = relations.flatMap(({ from }) => (from.table === facts.name ? from.columns : []));
  const pointedAt = relations.find(({ to }) => to.table === facts.name)?.to.columns ?? [];
  const key = withRole('key', guessedKey.length > 0 ? guessedKey : pointedAt);
  const setting = { facts, key, label, references };
  const columns = facts.columns.map((column) => describeColumn(setting, column, columnEdits.get(column.name)));
  const date = edit?.date !== undefined && (edit.date === '' || has(edit.date)) ? edit.date : dateOf(facts, columns);
  const table: Table = {
    name: facts.name,
    rows: facts.rows,
    columns,
    key,
    label,
    ...stating({ date, description: edit?.description ?? facts.title }),
    synonyms: edit?.synonyms ?? synonymsOf(ownName(facts.name)),
    sample: facts.sample,
    ...(live && { live: { engine: live.engine, surveyed_at: live.surveyed_at, estimated: live.estimated } }),
  };
  markBalances(table, facts, columnEdits);
  markHeadcounts(table, columnEdits, edit?.date !== undefined);
  return table;
}

function subsetsOf(table: Table, edits: Edit[]): Subset[] {
  return edits.flatMap((edit) => {
    if (edit.target !== 'subset' || edit.table !== table.name || !edit.predicate) return [];
    const { name, predicate, definition = '', use = 'named', synonyms = [], description, uses } = edit;
    return { name, predicate, definition, use, synonyms, ...stating({ description, uses }) };
  });
}

function editMeasure(derived: Measure | undefined, edit: EditOf<'measure'>): Measure | undefined {
  const { name, table, formula, definition, synonyms, description, unit, scale, meaning, uses } = edit;
  const defined = formula && definition ? { name, table, formula, definition, origin: 'user' as const } : undefined;
  const measure = defined ? { synonyms: [], ...derived, ...defined } : derived;
  if (!measure || edit.remove) return undefined;
  return { ...measure, ...stating({ synonyms, description, unit, scale, meaning, uses }) };
}

function withEdits(derived: Measure[], edits: EditOf<'measure'>[]): Measure[] {
  const isSame = (a: Measure, b: EditOf<'measure'>) => a.table === b.table && a.name === b.name;
  const untouched = derived.filter((measure) => !edits.some((edit) => isSame(measure, edit)));
  const edited = edits.flatMap(
    (edit) =>
      editMeasure(
        derived.find((measure) => isSame(measure, edit)),
        edit,
      ) ?? [],
  );
  return [...edited, ...untouched];
}

export function assembleCatalog(records: Records): Catalog {
  const edits = records.all('edit');
  const relations = relationsOf(records);
  const tables = records
    .all('table')
    .map((facts) => describeTable(facts, relations, edits))
    .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  dropSideDates(tables, relations, edits);
  const derived = derivedMeasures(tables, relations);
  demoteSideAmounts(tables, relations, derived, edits);

  // An edit whose column a refresh took away waits for it to come back.
  const exists = ({ table, column }: ColumnRef) =>
    tables.some(({ name, columns }) => name === table && columns.some((one) => one.name === column));
  const canRead = (table: string, defined: Formula | Predicate) => {
    const columns = columnsOf(defined);
    return columns.every(exists) && isWithinReach(table, columns, relations);
  };
  const measures = withEdits(
    derived,
    edits.filter((edit) => edit.target === 'measure'),
  ).filter(({ table, formula }) => canRead(table, formula));
  markCurrencies(tables, relations, measures, edits);
  preferChosenAmounts(tables, measures, edits);
  for (const table of tables) markWeights(table, measures, edits);
  const valueSynonyms = edits
    .filter((edit) => edit.target === 'value')
    .filter(exists)
    .map(({ table, column, value, word }) => ({ table, column, value, word }));
  const start = edits.find((edit) => edit.target === 'calendar')?.fiscal_year_start ?? 1;
  return {
    version: records.get('version', 'catalog') ?? '',
    tables: tables.map((table) => withSubsets(table, subsetsOf(table, edits), canRead)),
    relations,
    measures,
    valueSynonyms,
    saved: [],
    ...(start > 1 && { fiscalYearStart: start }),
  };
}
