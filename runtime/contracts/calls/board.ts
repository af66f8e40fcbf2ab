// The board: pinned answers under one period, which can be frozen, compared with the present and exported.
import { z } from 'zod';
import { askRequest, type SingleAnswer } from '../answer.ts';
import { type CallDefinition, nothing, typed } from '../definition.ts';
import { type Load, period } from '../import.ts';
import { type Language, language } from '../language.ts';
import { chart } from '../presentation.ts';
import type { Cell } from '../rows.ts';

/** A pinned answer is kept as the request that computes it again. */
export const pin = z.object({
  id: z.string().min(1),
  title: z.string(),
  request: askRequest,
  chart: chart.optional(),
  /** It stays as it was asked, whatever the board's period. */
  own_period: z.boolean().optional(),
});
export type Pin = z.infer<typeof pin>;

export const namedPeriod = period.extend({ name: z.object({ en: z.string(), es: z.string() }) });
export type NamedPeriod = z.infer<typeof namedPeriod>;

export interface BoardSettings {
  period: NamedPeriod | null;
  /** Where the board is exported. Its language is the first export's, so that no name in it changes. */
  workbook: { path: string; lang: Language } | null;
}

/** Something that the user has defined, as they wrote it. */
export interface StatedDefinition {
  /** Null for what holds in every table. */
  table: string | null;
  name: string;
  definition: string;
}

/** Every answer of the board at one moment, with all that lay behind them. */
export interface Snapshot {
  taken_at: string;
  period: NamedPeriod | null;
  pins: (Pin & { answer: SingleAnswer })[];
  loads: Load[];
  definitions: StatedDefinition[];
}

export type FrozenBoard = Snapshot & { name: string };
export type FrozenSummary = Pick<FrozenBoard, 'name' | 'taken_at' | 'period'> & { answers: number };

/** `frozen` is null for a row that is new, and `now` for one that has gone. */
export interface FigureChange {
  /** The cells that name its row. */
  row: Cell[];
  column: string;
  change: 'changed' | 'added' | 'removed';
  frozen: Cell;
  now: Cell;
  /** Now less frozen, where both are numbers or one is missing. */
  difference: number | null;
}

export interface PinComparison {
  id: string;
  title: string;
  /** How many figures were compared. */
  figures: number;
  changes: FigureChange[];
  /** Why it has no answer now, if it has none. */
  error?: string;
}

export interface BoardComparison {
  frozen: FrozenSummary;
  /** Whether every figure is as it was frozen. */
  same: boolean;
  pins: PinComparison[];
  /** Loads that have come since, or that have fewer rows in their table than they had. */
  loads: (Pick<Load, 'table' | 'at' | 'inputs'> & { frozen: number; now: number })[];
  definitions: (Omit<StatedDefinition, 'definition'> & { frozen: string | null; now: string | null })[];
}

export interface BoardExport {
  path: string;
  sheets: { name: string; table: string; rows: number }[];
}

const reading = { service: 'broker', access: 'owner' } as const;
const changing = { ...reading, changes: true } as const;
const named = z.object({ name: z.string().trim().min(1).max(100) });

export const boardCalls = {
  'board.list': { ...reading, params: nothing, result: typed<Pin[]>() },
  /** Adds a pin at the end, or replaces the one with its id. */
  'board.put': { ...changing, params: pin, result: nothing },
  'board.remove': { ...changing, params: z.object({ id: z.string() }), result: nothing },
  'board.order': { ...changing, params: z.object({ ids: z.array(z.string()) }), result: nothing },
  'board.settings': { ...reading, params: nothing, result: typed<BoardSettings>() },
  /** From `assist.period`; null leaves each answer with its own. */
  'board.setPeriod': { ...changing, params: z.object({ period: namedPeriod.nullable() }), result: nothing },
  /** The board as it is now, or as it was frozen. */
  'board.snapshot': { ...reading, params: z.object({ frozen: z.string().optional() }), result: typed<Snapshot>() },
  /** Fails, keeping nothing, if the name is taken or any pin has no whole answer. */
  'board.freeze': { ...changing, params: named, result: typed<FrozenSummary>() },
  /** Latest first. */
  'board.frozen': { ...reading, params: nothing, result: typed<FrozenSummary[]>() },
  'board.discard': { ...changing, params: named, result: nothing },
  /** Asks a frozen board's questions again, for its own period. */
  'board.compare': { ...reading, params: named, result: typed<BoardComparison>() },
  /** The board's own `path` is remembered and is the default. A frozen board's is not, and must be given. */
  'board.export': {
    ...changing,
    params: z.object({
      path: z.string().optional(),
      frozen: z.string().optional(),
      /** For this export only. */
      period: namedPeriod.optional(),
      overwrite: z.boolean().optional(),
      lang: language.optional(),
    }),
    result: typed<BoardExport>(),
  },
} as const satisfies Record<string, CallDefinition>;
