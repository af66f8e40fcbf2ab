// The tools over the lake that outside clients are offered.
import { z } from 'zod';
import { tableSummary } from '../../contracts/tools/reading.ts';
import { describeSaved, describeTable, savedSchema, tableSchema } from './descriptions.ts';
import { offer } from './offer.ts';
import { pageArguments, pageOf, pageSchema } from './pages.ts';

const MOST_MATCHES = 50;

export const LAKE_OFFERS = [
  offer({
    name: 'query',
    title: 'Run SQL',
    description:
      "Runs one read-only SELECT, in DuckDB's dialect, over the user's tables. A table named SOURCE.table is in PostgreSQL or Trino, as describe_table says: write that dialect, and join it only with others of its source. Call describe_table first, and put names that have spaces or accents in double quotes. Long results come in pages, so let the SQL do the adding. Dates are ISO text; a number too long to be exact in JSON is a string.",
    input: z.strictObject({ sql: z.string().describe('One SELECT statement.'), ...pageArguments }),
    output: pageSchema,
    run: async (args, { tools, incoming }) => pageOf(await tools.query(args, incoming), args.offset),
  }),
  offer({
    name: 'list_tables',
    title: 'List the tables',
    description: 'Lists the tables that you may read, with their row counts and the names and types of their columns.',
    input: z.strictObject({}),
    output: z.object({ tables: z.array(tableSummary) }),
    run: (args, { tools, incoming }) => tools.list_tables(args, incoming),
  }),
  offer({
    name: 'describe_table',
    title: 'Describe a table',
    description:
      "Tells what a table means: each column's role, unit, range and frequent values, how the table joins the others, and its measures, such as revenue, as the user defines them. Use those definitions in your SQL.",
    input: z.strictObject({ table: z.string().describe('A name from list_tables.') }),
    output: tableSchema,
    run: ({ table }, { catalog }) => describeTable(catalog(), table),
  }),
  offer({
    name: 'search_values',
    title: 'Find a value',
    description:
      'Finds how a name is spelled in the data, and in which table and column, before you filter by it. Ignores case, accents and plurals, and forgives a typo. It matches whole words of text values, best first.',
    input: z.strictObject({ text: z.string().min(1).describe('A name, or some words of it: "malaga", "red mug".') }),
    output: z.object({
      matches: z.array(
        z.object({
          table: z.string(),
          column: z.string(),
          value: z.string(),
          how: z.enum(['exact', 'words', 'fuzzy']),
          score: z.number(),
          matches: z.number().describe("How many of the column's values match in this way."),
        }),
      ),
      truncated: z.boolean().describe('True when more values match: add a word, or use ILIKE in a query.'),
    }),
    async run(args, { tools, incoming }) {
      const { matches } = await tools.search_values(args, incoming);
      const best = matches.toSorted((a, b) => b.score - a.score).slice(0, MOST_MATCHES);
      const shownOf = ({ table, column }: (typeof best)[number]) =>
        best.filter((one) => one.table === table && one.column === column);
      return { matches: best, truncated: matches.some((match) => match.matches > shownOf(match).length) };
    },
  }),
  offer({
    name: 'list_saved_questions',
    title: 'List the saved questions',
    description: 'Lists the questions whose SQL the user has checked, with their parameters. Prefer one to new SQL.',
    input: z.strictObject({}),
    output: z.object({ questions: z.array(savedSchema) }),
    run: (_, { catalog }) => describeSaved(catalog()),
  }),
  offer({
    name: 'run_saved_question',
    title: 'Run a saved question',
    description: 'Runs a question from list_saved_questions. A parameter that you leave out keeps its saved value.',
    input: z.strictObject({
      id: z.string(),
      parameters: z
        .record(z.string(), z.unknown())
        .default({})
        .describe("By name, each of its parameter's type; dates as YYYY-MM-DD."),
      ...pageArguments,
    }),
    output: pageSchema.extend({ sql: z.string() }),
    async run(args, { tools, incoming }) {
      const result = await tools.run_saved_question(args, incoming);
      return { sql: result.sql, ...pageOf(result, args.offset) };
    },
  }),
];
