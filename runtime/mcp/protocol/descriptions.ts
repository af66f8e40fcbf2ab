// The catalog in the form that outside clients get: what helps to write a query, and no more.
import { z } from 'zod';
import type { Catalog, Column, Table } from '../../contracts/catalog.ts';
import { tableNamed } from '../../lake/lookup.ts';

const FREQUENT_VALUES = 20;
/** Shared among a wide table's columns. */
const FREQUENT_VALUES_IN_ALL = 400;

const end = z.object({ table: z.string(), columns: z.array(z.string()) });
const words = { synonyms: z.array(z.string()), description: z.string().optional() };
const figure = {
  meaning: z.string().optional(),
  unit: z.string().optional(),
  scale: z.number().optional().describe('What 1 stands for: 1000 when the figures are in thousands.'),
};

export const tableSchema = z.object({
  name: z.string(),
  rows: z.number(),
  sample: z.boolean().describe("True for Ventana's generated sample, which is not the user's data."),
  ...words,
  key: z.array(z.string()),
  label: z.array(z.string()).describe('The columns that name a row.'),
  date: z.string().optional().describe('The column that a period applies to.'),
  columns: z.array(
    z.object({
      name: z.string(),
      type: z.string(),
      role: z.string().describe('key, reference, code, label, category, measure, time, flag or text.'),
      aggregate: z.string().optional().describe('How a measure is usually combined: sum or avg.'),
      closing: z
        .object({ per: z.array(z.string()).optional(), newestFirst: z.boolean().optional() })
        .optional()
        .describe('A balance: never add it over time. Add the rows of the last date, or the last row of each `per`.'),
      weight: z
        .string()
        .optional()
        .describe('A percentage of this figure: total it as sum(it * weight) / sum(weight).'),
      ...figure,
      ...words,
      distinct: z.number().describe('An estimate on large tables.'),
      nulls: z.number(),
      min: z.unknown().optional(),
      max: z.unknown().optional(),
      frequent: z.array(z.object({ value: z.unknown(), count: z.number() })).optional(),
    }),
  ),
  subsets: z
    .array(z.object({ name: z.string(), definition: z.string(), use: z.string(), ...words }))
    .optional()
    .describe(
      "The user's named conditions. Apply those whose use is `only` to every query, and leave out those whose use is `exclude`.",
    ),
  currency: z
    .object({ table: z.string(), column: z.string(), figures: z.array(z.string()) })
    .optional()
    .describe('These figures are in several currencies: group by this column, and never add across it.'),
  relations: z
    .array(z.object({ from: end, to: end, origin: z.string() }))
    .describe('Many rows of `from` join one of `to`.'),
  measures: z
    .array(z.object({ name: z.string(), definition: z.string(), origin: z.string(), ...figure, ...words }))
    .describe('Figures that no column holds. Add a definition over the rows, unless it already aggregates.'),
});

export const savedSchema = z.object({
  id: z.string(),
  question: z.string(),
  sql: z.string(),
  parameters: z.array(z.object({ name: z.string(), type: z.enum(['text', 'number', 'date']), default: z.unknown() })),
});

function describeColumn({ profile, kind, ...column }: Column, mostValues: number) {
  const { distinct, nulls, min, max, frequent } = profile;
  const hasRange = kind !== 'text' && kind !== 'boolean' && min !== null;
  const isNamed = kind === 'text' || column.role === 'category' || column.role === 'flag';
  const values = isNamed && mostValues > 0 ? { frequent: frequent.slice(0, mostValues) } : {};
  return { ...column, distinct, nulls, ...(hasRange ? { min, max } : {}), ...values };
}

function describe(
  catalog: Catalog,
  { subsets, ruleMissing: _, ...table }: Table,
  mostValues: number,
): z.infer<typeof tableSchema> {
  return {
    ...table,
    ...(subsets && { subsets: subsets.map(({ predicate: _, uses: __, ...subset }) => subset) }),
    columns: table.columns.map((column) => describeColumn(column, mostValues)),
    relations: catalog.relations.filter(({ from, to }) => from.table === table.name || to.table === table.name),
    measures: catalog.measures
      .filter((one) => one.table === table.name)
      .map(({ formula: _, table: __, uses: ___, ...measure }) => measure),
  };
}

export function describeTable(catalog: Catalog, name: string) {
  const table = tableNamed(catalog.tables, name);
  return describe(catalog, table, Math.min(FREQUENT_VALUES, Math.floor(FREQUENT_VALUES_IN_ALL / table.columns.length)));
}

export function describeCatalog(catalog: Catalog) {
  return {
    tables: catalog.tables.map((table) => describe(catalog, table, 0)),
    value_synonyms: catalog.valueSynonyms,
    fiscal_year_start: catalog.fiscalYearStart ?? 1,
  };
}

export function describeSaved({ saved }: Catalog): { questions: z.infer<typeof savedSchema>[] } {
  return { questions: saved.map(({ id, question, sql, parameters = [] }) => ({ id, question, sql, parameters })) };
}
