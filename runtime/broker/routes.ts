// Where a request goes, who may make it, and how it is recorded.
import { type SendMessageParams, sendMessageParams, type Task } from '../contracts/a2a.ts';
import type { AuditType } from '../contracts/audit.ts';
import { type CallName, calls, isCallName } from '../contracts/calls/index.ts';
import type { CallDefinition, Definition } from '../contracts/definition.ts';
import { type ErrorInfo, VentanaError } from '../contracts/errors.ts';
import type { CallHandlers, Incoming } from '../contracts/hub.ts';
import { isToolName, tools } from '../contracts/tools/index.ts';
import { validate } from '../contracts/validate.ts';
import { CALL_TOOL, type CallToolParams, type CallToolResult, SEND_MESSAGE } from '../wire/protocol.ts';
import { handlerFor } from '../wire/serve.ts';
import { failureOf } from '../wire/tasks.ts';
import { MCP_EXCHANGE, mcpRoute } from './mcp/route.ts';
import type { Registry } from './registry.ts';
import type { Services } from './services.ts';

export interface Delivery extends Incoming {
  /** Whether its sender may watch it or cancel it on the way, rather than only wait for its end. */
  followed: boolean;
}

export interface Route extends Pick<Definition, 'access' | 'changes'> {
  recipient: string;
  action: string;
  /** The types of its two audit entries. */
  types: [request: AuditType, result: AuditType];
  /** A quiet request, such as reading the log itself, is recorded only if it is refused. */
  quiet: boolean;
  /** What the request's audit entry holds. */
  body: unknown;
  conversationId?: string;
  run(incoming: Delivery): Promise<unknown>;
  /** What the result's audit entry holds, and the failure that the result tells of, if any. */
  read(result: unknown): { body: unknown; failure?: ErrorInfo };
}

export interface Destinations {
  services: Services;
  registry: Registry;
  handlers: CallHandlers;
}

/** The name under which the lake's service stands in the audit log. */
export const MCP_SERVER_ID = 'mcp';

function messageRoute({ tenant, message }: SendMessageParams, { registry }: Destinations): Route {
  const skill = message.metadata?.skill;
  return {
    access: 'anyone',
    recipient: tenant,
    action: typeof skill === 'string' ? skill : 'message',
    types: ['query', 'response'],
    quiet: false,
    body: message,
    conversationId: message.contextId,
    run: (incoming) => registry.deliver(tenant, { ...message, contextId: incoming.hop.conversationId }, incoming),
    read(result) {
      const { task } = result as { task: Task };
      return { body: task, failure: failureOf(task) };
    },
  };
}

function toolRoute({ name, arguments: args = {} }: CallToolParams, { services }: Destinations): Route {
  const tool: Definition | undefined = isToolName(name) ? tools[name] : undefined;
  return {
    access: tool?.access ?? 'anyone',
    changes: tool?.changes,
    recipient: MCP_SERVER_ID,
    action: String(name),
    types: ['tool_call', 'tool_result'],
    quiet: false,
    body: args,
    async run(incoming) {
      if (!tool) throw new VentanaError('unknown_tool', `There is no tool "${name}".`);
      return services.forward('lake', CALL_TOOL, { name, arguments: validate(tool.params, args) }, incoming);
    },
    read(result) {
      const reply = result as CallToolResult;
      return { body: reply.structuredContent, failure: reply.isError ? reply.structuredContent : undefined };
    },
  };
}

function callRoute(name: CallName, params: unknown, { services, handlers }: Destinations): Route {
  const definition: CallDefinition = calls[name];
  const { service, access, changes, params: schema } = definition;
  const usesModel = name.startsWith('model.');
  return {
    access,
    changes,
    recipient: service === 'lake' ? MCP_SERVER_ID : service,
    action: name,
    types: usesModel ? ['model_call', 'model_result'] : ['call', 'result'],
    quiet: !changes && !usesModel,
    body: params,
    async run(incoming) {
      const valid = validate(schema, params);
      if (service === 'broker') return handlerFor(handlers, name)(valid, incoming);
      return services.forward(service, name, valid, incoming);
    },
    read: (body) => ({ body }),
  };
}

export function routeOf(method: string, params: unknown, destinations: Destinations): Route {
  if (method === SEND_MESSAGE) return messageRoute(validate(sendMessageParams, params), destinations);
  if (method === CALL_TOOL) return toolRoute((params ?? {}) as CallToolParams, destinations);
  if (method === MCP_EXCHANGE) return mcpRoute(params, destinations.services);
  if (isCallName(method)) return callRoute(method, params, destinations);
  throw new VentanaError('unknown_method', `There is no call "${method}".`);
}
