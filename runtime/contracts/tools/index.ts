// Every MCP tool over the lake. Outside clients are offered only those whose access is `anyone`.
import type { z } from 'zod';
import { connectingTools } from './connecting.ts';
import { editingTools } from './editing.ts';
import { exportingTools } from './exporting.ts';
import { importingTools } from './importing.ts';
import { readingTools } from './reading.ts';

export const tools = { ...readingTools, ...editingTools, ...importingTools, ...exportingTools, ...connectingTools };

export type ToolName = keyof typeof tools;
export type ToolArguments<Name extends ToolName> = z.input<(typeof tools)[Name]['params']>;
export type ValidToolArguments<Name extends ToolName> = z.output<(typeof tools)[Name]['params']>;
export type ToolResult<Name extends ToolName> = z.output<(typeof tools)[Name]['result']>;

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(tools, name);
}
