// Fetching an outside A2A agent's card, of either version.
import { AgentCard as SdkCard } from '@a2a-js/sdk';
import { isLegacyAgentCard, parseLegacyAgentCard } from '@a2a-js/sdk/compat/v0_3/client';
import { type AgentCard, agentCard } from '../../contracts/a2a.ts';
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import { validate } from '../../contracts/validate.ts';
import { isSuccess } from './exchange.ts';
import type { Outbound } from './outbound.ts';

const BINDINGS = ['JSONRPC', 'HTTP+JSON'];
const LONGEST_CARD = 256 * 1024;

export function bearer(token: string | undefined): Record<string, string> {
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** Takes the address of a card, or that of its agent with or without a last slash. */
export function cardAddress(url: URL): string {
  if (!url.pathname.endsWith('.json')) url.pathname = `${url.pathname.replace(/\/$/, '')}/.well-known/agent-card.json`;
  return url.href;
}

function parseCard(text: string): AgentCard {
  if (text.length > LONGEST_CARD) throw new Error('it is too long');
  const given = JSON.parse(text);
  const card = isLegacyAgentCard(given) ? parseLegacyAgentCard(given) : SdkCard.fromJSON(given);
  // Protocol Buffers' JSON leaves out whatever is empty.
  const empty = { description: '', version: '', capabilities: {}, defaultInputModes: [], defaultOutputModes: [] };
  return validate(agentCard, {
    ...empty,
    ...(SdkCard.toJSON(card) as object),
    skills: card.skills.map(({ id, name, description, tags, examples }) => ({ id, name, description, tags, examples })),
    supportedInterfaces: card.supportedInterfaces.filter((one) => BINDINGS.includes(one.protocolBinding.toUpperCase())),
  });
}

export async function fetchCard(
  outbound: Outbound,
  { url, token }: { url: string; token?: string },
  signal: AbortSignal,
): Promise<AgentCard> {
  const headers = { 'a2a-version': '1.0', accept: 'application/json', ...bearer(token) };
  const reply = await outbound.send(url, { method: 'GET', headers, signal });
  const text = await reply.text();
  if (!isSuccess(reply)) throw new Error(`HTTP ${reply.status}`);
  let card: AgentCard;
  try {
    card = parseCard(text);
    if (card.supportedInterfaces.length === 0) throw new Error('it offers neither JSON-RPC nor HTTP+JSON');
  } catch (error) {
    // The parser's own message would quote whatever that address serves.
    const cause = error instanceof SyntaxError ? 'it is not JSON' : errorInfo(error).message;
    throw new VentanaError('invalid_card', {
      en: `${url} is not an A2A agent card: ${cause}.`,
      es: `${url} no es la tarjeta de un agente A2A: ${cause}.`,
    });
  }
  for (const offered of card.supportedInterfaces) outbound.allowed(offered.url);
  return card;
}
