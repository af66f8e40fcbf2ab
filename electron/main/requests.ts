import type { CallName } from '../../runtime/contracts/calls/index.ts';
import type { RequestOptions } from '../../runtime/contracts/hub.ts';
import type { ToolName } from '../../runtime/contracts/tools/index.ts';
import type { DesktopCallName } from '../../runtime/contracts/window.ts';
import { admit } from './admission.ts';
import type { Shell } from './bridge.ts';
import type { ChosenPaths } from './chosen-paths.ts';
import { desktopHandlers } from './desktop.ts';

/** Hands a request from the page to whoever serves it. */
export async function serveRequest(
  sent: unknown,
  shell: Shell,
  paths: ChosenPaths,
  options: RequestOptions,
): Promise<unknown> {
  // `admit` has matched each name with its parameters, which the types below cannot know.
  const request = admit(sent, paths);
  if (request.kind === 'desktop') {
    return desktopHandlers(shell, paths)[request.name as DesktopCallName](request.params as never);
  }
  const hub = await shell.hub.open();
  switch (request.kind) {
    case 'ask':
      return hub.ask(request.request, options);
    case 'send':
      return hub.send(request.agent, request.message, options);
    case 'call':
      return hub.call(request.name as CallName, request.params as never, options);
    case 'tool':
      return hub.tool(request.name as ToolName, request.params as never, options);
  }
}
