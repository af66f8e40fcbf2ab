// The hub and the desktop, as the page sees them through the bridge.
import { VentanaError } from '../../runtime/contracts/errors.ts';
import type { HubEvent, Progress } from '../../runtime/contracts/events.ts';
import type { HubConnection, RequestOptions } from '../../runtime/contracts/hub.ts';
import type {
  Bridge,
  BridgeReply,
  BridgeRequest,
  DesktopCallName,
  DesktopParams,
  DesktopResult,
  MenuCommand,
} from '../../runtime/contracts/window.ts';

declare global {
  interface Window {
    ventana: Bridge<File>;
  }
}

const progressListeners = new Map<string, (progress: Progress) => void>();
const eventListeners = new Set<(event: HubEvent) => void>();
const commandListeners = new Set<(command: MenuCommand) => void>();

window.ventana.listen((notice) => {
  if (notice.kind === 'progress') progressListeners.get(notice.id)?.(notice.progress);
  else if (notice.kind === 'command') for (const listener of commandListeners) listener(notice.command);
  else for (const event of notice.events) for (const listener of eventListeners) listener(event);
});

async function request<Result>(sent: BridgeRequest, { signal, onProgress }: RequestOptions = {}): Promise<Result> {
  const id = crypto.randomUUID();
  const cancel = () => window.ventana.cancel(id);
  if (onProgress) progressListeners.set(id, onProgress);
  signal?.addEventListener('abort', cancel);
  try {
    const reply: BridgeReply = JSON.parse(await window.ventana.request(id, sent));
    if ('error' in reply) throw VentanaError.from(reply.error);
    return reply.result as Result;
  } finally {
    progressListeners.delete(id);
    signal?.removeEventListener('abort', cancel);
  }
}

export const hub: HubConnection = {
  call: (name, params, options) => request({ kind: 'call', name, params }, options),
  tool: (name, params, options) => request({ kind: 'tool', name, params }, options),
  send: (agent, message, options) => request({ kind: 'send', agent, message }, options),
  ask: (asked, options) => request({ kind: 'ask', request: asked }, options),
  subscribe(topic, listener) {
    const ofTopic = (event: HubEvent) => {
      if (event.topic === topic) listener(event as Parameters<typeof listener>[0]);
    };
    eventListeners.add(ofTopic);
    return () => eventListeners.delete(ofTopic);
  },
};

export function desktop<Name extends DesktopCallName>(
  name: Name,
  params: DesktopParams<Name>,
): Promise<DesktopResult<Name>> {
  return request({ kind: 'desktop', name, params });
}

export function onMenuCommand(listener: (command: MenuCommand) => void): () => void {
  commandListeners.add(listener);
  return () => commandListeners.delete(listener);
}
