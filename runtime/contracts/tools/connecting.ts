// The tools for live sources.
import { z } from 'zod';
import { type Definition, nothing, typed } from '../definition.ts';
import type { SourceSummary } from '../sources.ts';

const oneSource = z.object({ name: z.string() });

/** Some words of a question, and the column that is thought to hold them, if one is. */
const sought = z.object({ phrase: z.string(), table: z.string().optional(), column: z.string().optional() });
export type Sought = z.infer<typeof sought>;

export const connectingTools = {
  /** A name that is in use is connected anew, and keeps the user's edits. */
  connect_source: {
    access: 'owner',
    changes: true,
    params: oneSource.extend({ url: z.string(), password: z.string().optional() }),
    result: typed<SourceSummary>(),
  },
  refresh_source: { access: 'owner', changes: true, params: oneSource, result: typed<SourceSummary>() },
  disconnect_source: { access: 'owner', changes: true, params: oneSource, result: nothing },
  list_sources: { access: 'owner', params: nothing, result: typed<{ sources: SourceSummary[] }>() },
  /** Copies a live table into the lake. */
  copy_table: {
    access: 'owner',
    changes: true,
    params: z.object({ table: z.string(), as: z.string().optional(), replace: z.boolean().optional() }),
    result: z.object({ table: z.string(), rows: z.number() }),
  },
  /**
   * Searches the sources for values that their samples lack, which `match_values` then knows. `unsearched` names the
   * tables that could not be searched.
   */
  look_up_values: {
    access: 'inside',
    params: z.object({ sought: z.array(sought) }),
    result: z.object({ learned: z.boolean(), unsearched: z.array(z.string()) }),
  },
} as const satisfies Record<string, Definition>;
