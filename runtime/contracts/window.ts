// The bridge between the sandboxed page and Electron's main process.
import { z } from 'zod';
import { message } from './a2a.ts';
import { askRequest } from './answer.ts';
import { nothing, typed } from './definition.ts';
import type { ErrorInfo } from './errors.ts';
import type { HubEvent, Progress } from './events.ts';
import { language, type Wording } from './language.ts';

export const preferences = z.object({ language, theme: z.enum(['system', 'light', 'dark']) });
export type Preferences = z.infer<typeof preferences>;

export const fileFormat = z.enum(['csv', 'xlsx', 'parquet', 'jsonl', 'png', 'md', 'html', 'pdf']);
export type FileFormat = z.infer<typeof fileFormat>;

const path = z.string().min(1);

/** What only the main process can do. A `path` must be one that the user chose in a dialog, or dropped. */
export const desktopCalls = {
  'app.info': { params: nothing, result: typed<{ version: string; home: string }>() },
  'preferences.set': { params: preferences.partial().strict(), result: typed<Preferences>() },
  /** Empty if the user cancels. */
  'files.choose': { params: z.object({ kind: z.enum(['data', 'folder', 'model']) }), result: typed<string[]>() },
  /** Null if the user cancels. */
  'files.chooseTarget': { params: z.object({ name: z.string(), format: fileFormat }), result: typed<string | null>() },
  'files.write': {
    params: z.object({ path, content: z.string(), encoding: z.enum(['utf8', 'base64']) }),
    result: nothing,
  },
  'files.writePdf': { params: z.object({ path, html: z.string() }), result: nothing },
  'clipboard.write': { params: z.object({ text: z.string() }), result: nothing },
  /** What to paste into each MCP client's settings, and the warning that goes with it. */
  'mcp.snippets': {
    params: nothing,
    result: typed<{ snippets: { client: string; file: string; snippet: object }[]; warning: Wording }>(),
  },
  'logs.open': { params: nothing, result: nothing },
} as const;

export type DesktopCallName = keyof typeof desktopCalls;
export type DesktopParams<Name extends DesktopCallName> = z.output<(typeof desktopCalls)[Name]['params']>;
export type DesktopResult<Name extends DesktopCallName> = z.output<(typeof desktopCalls)[Name]['result']>;

/** A named request's `params` are checked against that name's own schema. */
export const bridgeRequest = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['call', 'tool', 'desktop']), name: z.string(), params: z.unknown() }),
  z.object({ kind: z.literal('send'), agent: z.string().min(1), message }),
  z.object({ kind: z.literal('ask'), request: askRequest }),
]);
export type BridgeRequest = z.infer<typeof bridgeRequest>;

export type BridgeReply = { result: unknown } | { error: ErrorInfo };

export type View = 'ask' | 'board' | 'data' | 'agents' | 'audit' | 'settings';

/** What a native menu asks of the page. */
export type MenuCommand = `go:${View}` | 'new-question' | 'import-files' | 'import-folder' | 'palette' | 'shortcuts';

export type BridgeNotice =
  | { kind: 'events'; events: HubEvent[] }
  | { kind: 'progress'; id: string; progress: Progress }
  | { kind: 'command'; command: MenuCommand };

export type BridgeChannel = 'ventana:request' | 'ventana:cancel' | 'ventana:dropped' | 'ventana:notice';

/** All that the page can reach, as `window.ventana`. */
export interface Bridge<DroppedFile> {
  /** Gives a `BridgeReply` as JSON: the context bridge copies a string at once, but a result cell by cell. */
  request(id: string, request: BridgeRequest): Promise<string>;
  cancel(id: string): void;
  listen(listener: (notice: BridgeNotice) => void): void;
  /** The paths of files that the user dropped, which may then be imported. */
  acceptDrop(files: DroppedFile[]): Promise<string[]>;
}
