import type { Command } from 'commander';

type Loader = () => Promise<{ register(program: Command): void }>;

/** In the order in which help lists them. */
export const COMMANDS = new Map<string, Loader>([
  ['ask', () => import('./ask.ts')],
  ['import', () => import('./import.ts')],
  ['connect', () => import('./connect.ts')],
  ['tables', () => import('./tables.ts')],
  ['sql', () => import('./sql.ts')],
  ['catalog', () => import('./catalog.ts')],
  ['saved', () => import('./saved.ts')],
  ['board', () => import('./board.ts')],
  ['mcp', () => import('./mcp.ts')],
  ['rights', () => import('./rights.ts')],
  ['export', () => import('./export.ts')],
  ['refresh', () => import('./refresh.ts')],
  ['loads', () => import('./loads.ts')],
  ['trace', () => import('./trace.ts')],
  ['undo', () => import('./undo.ts')],
  ['drop', () => import('./drop.ts')],
  ['sources', () => import('./sources.ts')],
  ['disconnect', () => import('./disconnect.ts')],
  ['serve', () => import('./serve.ts')],
  ['agents', () => import('./agents.ts')],
  ['tokens', () => import('./tokens.ts')],
  ['teams', () => import('./teams.ts')],
  ['audit', () => import('./audit.ts')],
  ['settings', () => import('./settings.ts')],
  ['models', () => import('./models.ts')],
  ['eval', () => import('./eval.ts')],
  ['doctor', () => import('./doctor.ts')],
  ['backup', () => import('./backup.ts')],
  ['restore', () => import('./restore.ts')],
]);
