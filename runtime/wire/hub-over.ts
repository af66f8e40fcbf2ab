// The hub's typed verbs, over any way of sending a request to the broker.
import type { Task } from '../contracts/a2a.ts';
import type { CallResult } from '../contracts/calls/index.ts';
import { VentanaError } from '../contracts/errors.ts';
import type { Hub, RequestOptions } from '../contracts/hub.ts';
import type { ToolResult } from '../contracts/tools/index.ts';
import { CALL_TOOL, type CallToolResult, SEND_MESSAGE, SUPERVISOR_ID } from './protocol.ts';
import { answerIn, userMessage } from './tasks.ts';

export type Requester = (method: string, params: unknown, options?: RequestOptions) => Promise<unknown>;

export function hubOver(request: Requester): Hub {
  const send: Hub['send'] = async (agentId, message, options) => {
    const { task } = (await request(SEND_MESSAGE, { tenant: agentId, message }, options)) as { task: Task };
    return task;
  };
  return {
    send,
    call: (name, params, options) => request(name, params, options) as Promise<CallResult<typeof name>>,
    async tool(name, args, options) {
      const result = (await request(CALL_TOOL, { name, arguments: args }, options)) as CallToolResult;
      if (result.isError) throw VentanaError.from(result.structuredContent);
      return result.structuredContent as ToolResult<typeof name>;
    },
    async ask({ question, conversation_id: contextId, ...data }, options) {
      return answerIn(await send(SUPERVISOR_ID, userMessage({ text: question, data }, { contextId }), options));
    },
  };
}
