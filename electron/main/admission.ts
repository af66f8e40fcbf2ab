// What the page may ask for. A request is served only if it is named here, fits its schema, and keeps to chosen files.
import { type CallName, calls } from '../../runtime/contracts/calls/index.ts';
import { VentanaError } from '../../runtime/contracts/errors.ts';
import { type ToolName, tools } from '../../runtime/contracts/tools/index.ts';
import { validate } from '../../runtime/contracts/validate.ts';
import { type BridgeRequest, bridgeRequest, desktopCalls } from '../../runtime/contracts/window.ts';
import type { ChosenPaths } from './chosen-paths.ts';

const CALLS = [
  'agents.add',
  'agents.list',
  'agents.remove',
  'assist.complete',
  'assist.period',
  'assist.reword',
  'assist.suggest',
  'audit.export',
  'audit.search',
  'audit.verify',
  'board.compare',
  'board.discard',
  'board.export',
  'board.freeze',
  'board.frozen',
  'board.list',
  'board.order',
  'board.put',
  'board.remove',
  'board.setPeriod',
  'board.settings',
  'board.snapshot',
  'conversations.delete',
  'conversations.list',
  'conversations.rename',
  'conversations.turns',
  'http.status',
  'hub.status',
  'models.fetch',
  'models.list',
  'models.remove',
  'models.use',
  'reports.render',
  'rights.list',
  'rights.set',
  'settings.get',
  'settings.set',
  'teams.list',
  'teams.put',
  'teams.remove',
  'tokens.create',
  'tokens.list',
  'tokens.revoke',
] satisfies CallName[];

const TOOLS = [
  'connect_source',
  'copy_table',
  'delete_question',
  'disconnect_source',
  'drop_table',
  'edit_catalog',
  'export_data',
  'get_catalog',
  'get_distributions',
  'get_import_report',
  'import_data',
  'list_loads',
  'list_sources',
  'list_tables',
  'preview_import',
  'query',
  'refresh_source',
  'refresh_table',
  'save_question',
  'search_values',
  'trace_rows',
  'undo_load',
] satisfies ToolName[];

const SCHEMAS = {
  call: new Map(CALLS.map((name) => [name as string, calls[name].params])),
  tool: new Map(TOOLS.map((name) => [name as string, tools[name].params])),
  desktop: new Map(Object.entries(desktopCalls).map(([name, { params }]) => [name, params])),
};

/** Gives the request with its parameters as their schema reads them, or throws why it is refused. */
export function admit(sent: unknown, chosen: ChosenPaths): BridgeRequest {
  const request = validate(bridgeRequest, sent);
  if (request.kind === 'ask' || request.kind === 'send') return request;

  const schema = SCHEMAS[request.kind].get(request.name);
  if (!schema) throw new VentanaError('refused', `The window may not use "${request.name}".`);
  const params = validate(schema, request.params);

  // In every contract, `paths` are files to read and `path` is a file to write.
  const { path, paths = [] } = params as { path?: string; paths?: string[] };
  chosen.check('read', paths);
  chosen.check('write', path === undefined ? [] : [path]);
  return { ...request, params };
}
