// The tools with which the user corrects the catalog. Edits survive a refresh.
import { z } from 'zod';
import type { SavedQuestion } from '../catalog.ts';
import { type Definition, nothing, typed } from '../definition.ts';

export const ROLES = ['key', 'reference', 'code', 'label', 'category', 'measure', 'time', 'flag', 'text'] as const;
export const MEANINGS = [
  'quantity',
  'price',
  'amount',
  'cost',
  'discount',
  'profit',
  'percent',
  'year',
  'month',
  'country',
  'person',
] as const;
export const AGGREGATES = ['sum', 'avg', 'closing'] as const;
export const SUBSET_USES = ['named', 'only', 'exclude'] as const;

const words = { synonyms: z.array(z.string()).optional(), description: z.string().optional() };
const units = { unit: z.string().optional(), scale: z.number().positive().optional() };
/** `amount` makes it the figure that "sales" or "revenue" means. */
const meaning = z.enum(MEANINGS).optional();
const relationEnd = z.object({ table: z.string(), columns: z.array(z.string()).min(1) });
const remove = z.boolean().optional();

/** A field that is left out stays as it is; an empty text clears it. */
export const catalogEdit = z.discriminatedUnion('target', [
  z.object({
    target: z.literal('table'),
    table: z.string(),
    ...words,
    label: z.array(z.string()).optional(),
    date: z.string().optional(),
    /** The column that says each row's currency. */
    currency: z.string().optional(),
  }),
  z.object({
    target: z.literal('column'),
    table: z.string(),
    column: z.string(),
    ...words,
    ...units,
    role: z.enum(ROLES).optional(),
    meaning,
    aggregate: z.enum(AGGREGATES).optional(),
    /** For a running balance, the columns that say whose it is. */
    per: z.array(z.string()).optional(),
    /** For a percentage, the column or measure that it is a percentage of. */
    weight: z.string().optional(),
  }),
  z.object({
    target: z.literal('measure'),
    table: z.string(),
    name: z.string().min(1),
    /** A SQL expression: `price * (1 - discount)`, `sum(profit) / sum(amount)`. */
    definition: z.string().optional(),
    ...words,
    ...units,
    meaning,
    remove,
  }),
  z.object({
    target: z.literal('subset'),
    table: z.string(),
    name: z.string().min(1),
    /** A SQL condition: `invoice LIKE 'C%'`. */
    definition: z.string().optional(),
    use: z.enum(SUBSET_USES).optional(),
    ...words,
    remove,
  }),
  z.object({ target: z.literal('calendar'), fiscal_year_start: z.int().min(1).max(12) }),
  z.object({ target: z.literal('relation'), from: relationEnd, to: relationEnd, remove }),
  z.object({
    target: z.literal('value'),
    table: z.string(),
    column: z.string(),
    value: z.string(),
    word: z.string().min(1),
    remove,
  }),
]);
export type CatalogEdit = z.infer<typeof catalogEdit>;

export const editingTools = {
  edit_catalog: { access: 'owner', changes: true, params: z.object({ edit: catalogEdit }), result: nothing },
  /** With an `id`, replaces that saved question. */
  save_question: {
    access: 'owner',
    changes: true,
    params: z.object({
      id: z.string().optional(),
      question: z.string().min(1),
      sql: z.string().min(1),
      plan: z.unknown().optional(),
    }),
    result: typed<SavedQuestion>(),
  },
  /** A consistent copy of the whole lake, at a path inside the home. */
  copy_lake: { access: 'owner', changes: true, params: z.object({ path: z.string() }), result: nothing },
  delete_question: { access: 'owner', changes: true, params: z.object({ id: z.string() }), result: nothing },
} as const satisfies Record<string, Definition>;
