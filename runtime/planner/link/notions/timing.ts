// What a table's dates can tell without a column for it: how long, how late, how old, and what is still going on.
import type { Column, Table } from '../../../contracts/catalog.ts';
import type { Condition, Cycle, Elapsed, Grain } from '../../plan.ts';
import { hopsFrom } from '../../routes.ts';
import { yearOf } from '../../time/calendar.ts';
import { shapeAsTime } from '../../time/columns.ts';
import type { Term } from '../mention.ts';
import { vocabularyOf } from '../names/vocabulary.ts';
import { fieldOf, isDate } from '../terms.ts';
import { columnsOf, type Fit, type Scope } from './scope.ts';

/** Pairs of one table's dates, the one that tends to come first first. */
function datePairs({ tables }: Scope): [Table, Column, Column][] {
  return tables.flatMap((table) => {
    const dates = table.columns.filter(isDate).slice(0, 4);
    return dates.flatMap((first, i) =>
      dates.slice(i + 1).map((second): [Table, Column, Column] => [table, first, second]),
    );
  });
}

function elapsedTerm(table: Table, expression: Elapsed, role: string): Term {
  return { expression, type: 'number', role, table: table.name, aggregate: 'avg' };
}

/** From the date of what a row belongs to until its own: from the order to the shipment, from the policy to the claim. */
function sinceParent({ catalog, tables, unit }: Scope): Term[] {
  const dateOf = (table?: Table) => table?.columns.find((column) => column.name === table.date && isDate(column));
  return tables.slice(0, 3).flatMap((table) =>
    hopsFrom(catalog, table.name).flatMap(({ many, to }) => {
      const parent = tables.slice(0, 3).find(({ name }) => name === to.table && name !== table.name);
      const [start, end] = [dateOf(parent), dateOf(table)];
      if (many || !parent || !start || !end || vocabularyOf(catalog).isAbout(start, 'birth')) return [];
      return [
        elapsedTerm(
          table,
          { kind: 'elapsed', unit, from: fieldOf(parent, start), to: fieldOf(table, end) },
          'duration',
        ),
      ];
    }),
  );
}

export function durations(scope: Scope, strength: number): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const own = datePairs(scope).flatMap(([table, first, second]): Fit[] => {
    if (vocabulary.isAbout(first, 'birth')) return [];
    const elapsed: Elapsed = {
      kind: 'elapsed',
      unit: scope.unit,
      from: fieldOf(table, first),
      to: fieldOf(table, second),
    };
    const isPlanned = [first, second].some((column) => vocabulary.isAbout(column, 'due'));
    return [[elapsedTerm(table, elapsed, 'duration'), strength - (isPlanned ? 0.15 : 0)]];
  });
  return [...own, ...sinceParent(scope).map((term): Fit => [term, strength - 0.1])];
}

/** Of the dates of a job's receipt and of its completion, it is not the first that can be late. */
function isFirstOfSeveral(column: Column, dates: Column[]): boolean {
  const others = dates.filter((other) => other !== column);
  const comesBefore = ({ profile }: Column) =>
    String(column.profile.min) <= String(profile.min) && column.profile.nulls < profile.nulls;
  return others.length > 0 && others.every(comesBefore);
}

/** A date against the one that it was due by. */
export function punctuality(scope: Scope, op: '>' | '<='): Fit[] {
  const isDue = (column: Column) => vocabularyOf(scope.catalog).isAbout(column, 'due');
  return datePairs(scope).flatMap(([table, first, second]): Fit[] => {
    const [due, actual] = isDue(first) ? [first, second] : [second, first];
    // A table's own date is when its rows arose, unless they are payments or deliveries themselves.
    const isStart = actual.name === table.date && !vocabularyOf(scope.catalog).isAbout(actual, ...ENDINGS);
    if (!isDue(due) || isDue(actual) || isStart) return [];
    if (
      isFirstOfSeveral(
        actual,
        table.columns.filter((column) => isDate(column) && !isDue(column)),
      )
    )
      return [];
    const holds: Condition = { kind: 'compare', op, left: fieldOf(table, actual), right: fieldOf(table, due) };
    const delay = elapsedTerm(table, { kind: 'elapsed', unit: scope.unit, from: holds.right, to: holds.left }, 'delay');
    const flag: Fit = [{ expression: holds.left, type: 'flag', role: 'punctuality', table: table.name, holds }, 0.85];
    return op === '>' ? [flag, [delay, 0.7]] : [flag];
  });
}

export function ages(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const stated = columnsOf(scope, (column) => vocabulary.isAbout(column, 'age')).map((term): Fit => [term, 0.8]);
  const fromBirth = scope.tables.flatMap((table) =>
    table.columns
      .filter((column) => isDate(column) && vocabulary.isAbout(column, 'birth'))
      .map((column): Fit => {
        const to = { kind: 'literal', value: scope.today } as const;
        return [elapsedTerm(table, { kind: 'elapsed', unit: 'year', from: fieldOf(table, column), to }, 'age'), 0.7];
      }),
  );
  const isYearOfBirth = (column: Column) =>
    column.meaning === 'year' && column.kind !== 'text' && !isDate(column) && vocabulary.isAbout(column, 'birth');
  const fromYear = columnsOf(scope, isYearOfBirth).map(({ expression: right, table }): Fit => {
    const left = { kind: 'literal', value: yearOf(scope.today) } as const;
    return [
      {
        expression: { kind: 'arithmetic', op: '-', left, right },
        type: 'number',
        role: 'age',
        table,
        aggregate: 'avg',
      },
      0.7,
    ];
  });
  return [...stated, ...fromBirth, ...(stated.length + fromBirth.length === 0 ? fromYear : [])];
}

/** How long each person or thing has been there, in whole years, where no column says so. */
export function tenures(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  if (columnsOf(scope, (column) => vocabulary.isAbout(column, 'seniority')).length > 0) return [];
  return scope.tables.flatMap((table): Fit[] => {
    const joined = table.columns.find((column) => column.name === table.date && isDate(column));
    if (!joined || table.label.length === 0 || vocabulary.isAbout(joined, 'birth')) return [];
    const to = { kind: 'literal', value: scope.today } as const;
    return [[elapsedTerm(table, { kind: 'elapsed', unit: 'year', from: fieldOf(table, joined), to }, 'age'), 0.8]];
  });
}

/** What is still going on has no date of ending yet. */
export function unended(scope: Scope): Fit[] {
  const vocabulary = vocabularyOf(scope.catalog);
  const isEnd = (column: Column) =>
    isDate(column) && column.profile.nulls > 0 && vocabulary.isAbout(column, ...ENDINGS);
  return columnsOf(scope, isEnd).map(({ expression, table }) => [
    { expression, type: 'flag', role: 'unended', table, holds: { kind: 'empty', of: expression } },
    0.76,
  ]);
}

const ENDINGS = [
  'end',
  'close',
  'churn',
  'resolve',
  'delivery',
  'discharge',
  'cancel',
  'payment',
  'return',
  'complete',
  'receive',
];
/** A year holds no months, and a date no hours. */
export function isRecorded(unit: Grain | Cycle, scope: Scope): boolean {
  const isTime = (column: Column, table: Table) => column.role === 'time' || shapeAsTime(table, column) !== undefined;
  const times = columnsOf(scope, isTime).map(({ column }) => column);
  if (unit === 'hour') return times.some((column) => column?.kind !== 'date' && column?.meaning !== 'year');
  return unit === 'year' || times.some((column) => column?.meaning !== 'year');
}
