// Lists and calls the tools that a client is offered.
import { type CallToolResult, ProtocolError, ProtocolErrorCode, type Server } from '@modelcontextprotocol/server';
import { type ErrorInfo, errorInfo } from '../../contracts/errors.ts';
import { LAKE_OFFERS } from './lake-offers.ts';
import type { Offer } from './offer.ts';
import { ASK, TEAM_PREFIX, teamOffer } from './question-offers.ts';
import type { Visit } from './visit.ts';

/** Clients give up on a request that is silent for long. */
const HEARTBEAT_MS = 2000;

const ADVICE: Record<string, string> = {
  sql_error: 'describe_table gives the exact names and types.',
  timeout: 'Filter or aggregate earlier, and check that every join has a condition.',
  out_of_memory: 'Select fewer columns, or aggregate before joining.',
};

async function offersTo({ mayAsk, incoming }: Visit, withTeams: boolean): Promise<Offer[]> {
  if (!mayAsk) return LAKE_OFFERS;
  const agents = withTeams ? await incoming.hub.call('agents.list', {}) : [];
  return [ASK, ...LAKE_OFFERS, ...agents.filter((agent) => agent.kind === 'team').map(teamOffer)];
}

/** A tool's error, unlike the protocol's, is shown to the client's model, which can then mend its call. */
function failure({ code, message }: ErrorInfo): CallToolResult {
  const text = [message, ADVICE[code]].filter(Boolean).join('\n');
  return { isError: true, content: [{ type: 'text', text }], _meta: { 'ventana/error': code } };
}

function success(result: object): CallToolResult {
  const failed = 'status' in result && result.status === 'failed';
  return {
    content: [{ type: 'text', text: JSON.stringify(result) }],
    structuredContent: { ...result },
    ...(failed ? { isError: true } : {}),
  };
}

export function serveTools(server: Server, visit: Visit): void {
  server.setRequestHandler('tools/list', async () => ({
    tools: (await offersTo(visit, true)).map((offer) => offer.describe()),
  }));

  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    const offers = await offersTo(visit, params.name.startsWith(TEAM_PREFIX));
    const offer = offers.find(({ name }) => name === params.name);
    if (!offer) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${params.name}".`);

    const progressToken = mcpReq._meta?.progressToken;
    let steps = 0;
    function report(message: string): void {
      if (progressToken === undefined) return;
      const notice = { method: 'notifications/progress', params: { progressToken, progress: ++steps, message } };
      // It fails only when the client has gone, which also cancels the work.
      mcpReq.notify(notice).catch(() => {});
    }
    const heartbeat = setInterval(() => report('Still working'), HEARTBEAT_MS);
    try {
      return success(await offer.run(params.arguments ?? {}, visit, report));
    } catch (error) {
      return failure(errorInfo(error));
    } finally {
      clearInterval(heartbeat);
    }
  });
}
