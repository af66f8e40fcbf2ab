// The tools that read the lake.
import { z } from 'zod';
import type { Catalog, Measure, Relation, Table, ValueMatch, ValueSynonym } from '../catalog.ts';
import { type Definition, nothing, typed } from '../definition.ts';
import { maxRows, queryResult, resultColumn } from '../rows.ts';
import { versions } from '../versions.ts';

export const tableSummary = z.object({
  name: z.string(),
  rows: z.number(),
  columns: z.array(resultColumn),
  sample: z.boolean(),
});
export type TableSummary = z.infer<typeof tableSummary>;

export type TableDescription = Table & { relations: Relation[]; measures: Measure[]; valueSynonyms?: ValueSynonym[] };

/** Equal-width bins for numbers and dates; the most frequent values for the rest. */
export interface Distribution {
  column: string;
  bins: { label: string; count: number }[];
}

const page = { max_rows: maxRows.optional(), offset: z.int().min(0).optional() };

export const readingTools = {
  query: {
    access: 'anyone',
    params: z.object({ sql: z.string(), ...page, with_versions: z.boolean().optional() }),
    result: queryResult.extend({ versions: versions.optional() }),
  },
  list_tables: { access: 'anyone', params: nothing, result: z.object({ tables: z.array(tableSummary) }) },
  describe_table: { access: 'anyone', params: z.object({ table: z.string() }), result: typed<TableDescription>() },
  search_values: {
    access: 'anyone',
    params: z.object({ text: z.string() }),
    result: typed<{ matches: ValueMatch[] }>(),
  },
  run_saved_question: {
    access: 'anyone',
    params: z.object({ id: z.string(), parameters: z.record(z.string(), z.unknown()).default({}), ...page }),
    result: queryResult.extend({ sql: z.string() }),
  },
  /** Gives no catalog when `known_version` is still the current one. */
  get_catalog: {
    access: 'inside',
    params: z.object({ known_version: z.string().optional() }),
    result: typed<{ version: string; catalog?: Catalog }>(),
  },
  /** Looks up every phrase of a question in one call. */
  match_values: {
    access: 'inside',
    params: z.object({ phrases: z.array(z.string()) }),
    result: typed<{ matches: ValueMatch[] }>(),
  },
  get_distributions: {
    access: 'owner',
    params: z.object({ table: z.string() }),
    result: typed<{ distributions: Distribution[] }>(),
  },
} as const satisfies Record<string, Definition>;
