// What to paste into an MCP client's settings so that it starts this very installation, on this home.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Wording } from '../contracts/language.ts';
import { ROOT } from './installation.ts';

export const MCP_CLIENTS = {
  'claude-desktop': { section: 'mcpServers', file: 'claude_desktop_config.json (Settings > Developer > Edit Config)' },
  vscode: { section: 'servers', file: '.vscode/mcp.json, or the file that "MCP: Open User Configuration" opens' },
  cursor: { section: 'mcpServers', file: '~/.cursor/mcp.json' },
};
export type McpClient = keyof typeof MCP_CLIENTS;

export const MCP_WARNING: Wording = {
  en: 'Ventana sends nothing off this machine, but this client may: whatever it reads can go to its model provider.',
  es: 'Ventana no envía nada fuera de este equipo, pero este cliente sí puede: lo que lea puede llegar a su proveedor de modelos.',
};

export interface Installation {
  root: string;
  /** Node, or the app's own executable, which can act as Node. */
  program: string;
  isElectron: boolean;
}

const THIS_ONE: Installation = { root: ROOT, program: process.execPath, isElectron: 'electron' in process.versions };

/** Every path is absolute, and the home is named: clients start servers from any folder, with little environment. */
export function mcpSnippet(client: McpClient, home: string, { root, program, isElectron } = THIS_ONE): object {
  const launcher = join(root, 'bin', 'ventana.mjs');
  const server = {
    ...(client === 'vscode' ? { type: 'stdio' } : {}),
    command: program,
    args: [existsSync(launcher) ? launcher : join(root, 'out', 'cli.js'), 'mcp', '--client', client],
    env: { VENTANA_HOME: home, ...(isElectron ? { ELECTRON_RUN_AS_NODE: '1' } : {}) },
  };
  return { [MCP_CLIENTS[client].section]: { ventana: server } };
}
