// What the front doors use. A command that only attaches imports ./client.ts, which loads far less.
export { attachToHub, connectToHub, type HubClient } from './client.ts';
export { homeFolder } from './home.ts';
export { type HostingClient, openServeHub, openWindowHub } from './hosting-client.ts';
export { ROOT } from './installation.ts';
export type { LaunchedProcess, Launcher, LaunchRequest } from './launcher.ts';
export { MCP_CLIENTS, MCP_WARNING, type McpClient, mcpSnippet } from './mcp-snippet.ts';
