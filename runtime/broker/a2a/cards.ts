// Each agent's card as the door shows it: at the broker's address, and signed with this home's key.
import { createPublicKey } from 'node:crypto';
import { generateAgentCardSignature, AgentCard as SdkCard } from '@a2a-js/sdk';
import type { Request, RequestHandler } from 'express';
import { calculateJwkThumbprint, type JWK } from 'jose';
import type { AgentCard } from '../../contracts/a2a.ts';
import { SUPERVISOR_ID } from '../../wire/protocol.ts';
import type { Core } from '../core.ts';

export const KEYS_PATH = '/.well-known/jwks.json';
export const VERSIONS = ['1.0', '0.3'];
const BINDINGS = ['JSONRPC', 'HTTP+JSON'];
const BEARER = { httpAuthSecurityScheme: { scheme: 'Bearer' } };
const WAIT_FOR_AGENTS_MS = 60_000;

/** What the broker offers for every agent, whatever that agent can do by itself. */
export function offerAt(url: string): Pick<AgentCard, 'supportedInterfaces' | 'capabilities'> {
  return {
    supportedInterfaces: VERSIONS.flatMap((protocolVersion) =>
      BINDINGS.map((protocolBinding) => ({ url, protocolBinding, protocolVersion })),
    ),
    capabilities: { streaming: true, pushNotifications: true },
  };
}

/** The door has checked that it is loopback. Its port may be a tunnel's. */
const originOf = (request: Request) => new URL(`http://${request.headers.host}`).origin;

export function agentAddress(request: Request, id: string): string {
  return `${originOf(request)}/agents/${encodeURIComponent(id)}`;
}

/** A client that names no version may be of either, so it gets one card that both can read. */
function withLegacyFields(card: AgentCard, url: string): object {
  const security = card.securitySchemes && {
    securitySchemes: { bearer: { ...BEARER, type: 'http', scheme: 'bearer' } },
    security: [{ bearer: [] }],
  };
  const additionalInterfaces = BINDINGS.map((transport) => ({ url, transport }));
  return {
    ...card,
    url,
    protocolVersion: '0.3.0',
    preferredTransport: 'JSONRPC',
    additionalInterfaces,
    ...(security as object),
  };
}

export class Cards {
  readonly #core: Core;
  readonly #needsToken: boolean;

  constructor(core: Core, needsToken: boolean) {
    this.#core = core;
    this.#needsToken = needsToken;
  }

  readonly serveCard: RequestHandler<{ id?: string }> = async (request, response) => {
    const { id = SUPERVISOR_ID } = request.params;
    const { card } = await this.#core.registry.find(id, AbortSignal.timeout(WAIT_FOR_AGENTS_MS));
    const url = agentAddress(request, id);
    const signed = await this.#sign(this.#behindBroker(card, url), originOf(request) + KEYS_PATH);
    response.vary('A2A-Version').setHeader('cache-control', 'no-cache');
    response.json(request.header('a2a-version')?.startsWith('1') ? signed : withLegacyFields(signed, url));
  };

  readonly serveKeys: RequestHandler = async (_, response) => {
    response.json({ keys: [await this.#publicKey()] });
  };

  #behindBroker({ name, description, version, defaultInputModes, defaultOutputModes, skills }: AgentCard, url: string) {
    const security = this.#needsToken && {
      securitySchemes: { bearer: BEARER },
      securityRequirements: [{ schemes: { bearer: {} } }],
    };
    return { name, description, version, ...offerAt(url), ...security, defaultInputModes, defaultOutputModes, skills };
  }

  async #publicKey(): Promise<JWK> {
    const key = createPublicKey(this.#core.store.keys.cardKey()).export({ format: 'jwk' }) as JWK;
    return { ...key, kid: await calculateJwkThumbprint(key), alg: 'ES256', use: 'sig' };
  }

  async #sign(card: AgentCard, jku: string): Promise<AgentCard> {
    const { alg, kid } = await this.#publicKey();
    const sign = generateAgentCardSignature(this.#core.store.keys.cardKey(), { alg, kid, jku, typ: 'JOSE' });
    // The JavaScript SDK leaves the security schemes out when it checks a card that it has parsed, and every other
    // verifier keeps them. A card may have several signatures, so it gets one over each form.
    const forms = [card as unknown as SdkCard, SdkCard.fromJSON(card)];
    const signed = await Promise.all(forms.slice(0, card.securitySchemes ? 2 : 1).map(sign));
    return { ...card, signatures: signed.flatMap(({ signatures }) => signatures) };
  }
}
