// Whatever goes wrong behind the door is told in the error shape of the route's own protocol, and recorded.
import type { ErrorRequestHandler, Request } from 'express';
import { type ErrorInfo, errorInfo, VentanaError } from '../../contracts/errors.ts';
import type { Core } from '../core.ts';
import { ANONYMOUS } from '../names.ts';
import type { Visitor } from './mounts.ts';
import { RateLimit } from './rate-limit.ts';

interface Kind {
  status: number;
  /** As HTTP+JSON names it. */
  name: string;
  /** JSON-RPC's code, where it has one of its own. */
  rpc?: number;
}

const SERVER_ERROR = -32000;
const INVALID: Kind = { status: 400, name: 'INVALID_ARGUMENT', rpc: -32602 };
const FORBIDDEN: Kind = { status: 403, name: 'PERMISSION_DENIED' };
const NOT_FOUND: Kind = { status: 404, name: 'NOT_FOUND' };
const UNREACHABLE: Kind = { status: 502, name: 'UNAVAILABLE' };
const INTERNAL: Kind = { status: 500, name: 'INTERNAL', rpc: -32603 };

const KINDS: Record<string, Kind> = {
  invalid_json: { ...INVALID, rpc: -32700 },
  invalid_request: { ...INVALID, rpc: -32600 },
  too_large: { ...INVALID, status: 413, rpc: -32600 },
  invalid_params: INVALID,
  invalid_url: INVALID,
  invalid_card: INVALID,
  unauthenticated: { status: 401, name: 'UNAUTHENTICATED' },
  forbidden: FORBIDDEN,
  host_not_allowed: FORBIDDEN,
  name_taken: FORBIDDEN,
  unknown_agent: NOT_FOUND,
  unknown_route: NOT_FOUND,
  unknown_method: { ...NOT_FOUND, rpc: -32601 },
  unknown_version: { ...INVALID, rpc: -32009 },
  too_many_requests: { status: 429, name: 'RESOURCE_EXHAUSTED' },
  agent_unreachable: UNREACHABLE,
  agent_timeout: UNREACHABLE,
  service_down: { status: 503, name: 'UNAVAILABLE' },
  loop: { status: 508, name: 'ABORTED' },
};

/** A flood of refused requests must not be a way to fill the disk. */
const MOST_RECORDED_A_MINUTE = 120;
const JSON_RPC_PATH = /^\/(mcp|agents\/[^/]+)\/?$/;

/** A JSON-RPC request that could be read is answered with a 200, as its clients expect, whatever its fault. */
const FAULTS_OF_A_CALL = ['unknown_method', 'unknown_version', 'invalid_params'];

function replyFor({ method, path, body }: Request, { code, message }: ErrorInfo, { status, name, rpc }: Kind) {
  if (method === 'POST' && JSON_RPC_PATH.test(path)) {
    const id = ['string', 'number'].includes(typeof body?.id) ? body.id : null;
    const error = { code: rpc ?? SERVER_ERROR, message };
    return { status: FAULTS_OF_A_CALL.includes(code) ? 200 : status, body: { jsonrpc: '2.0', id, error } };
  }
  const isRest = path.startsWith('/agents/');
  return {
    status,
    body: isRest ? { error: { code: status, status: name, message, details: [] } } : { error: message, code },
  };
}

export function errorReplies({ audit, options }: Core): ErrorRequestHandler {
  const recorded = new RateLimit();

  function describe(error: unknown): ErrorInfo {
    if (error instanceof VentanaError) return errorInfo(error);
    if (error instanceof URIError) return { code: 'invalid_request', message: 'The path is not validly encoded.' };
    options.log.error({ err: error }, 'an HTTP request failed');
    return { code: 'internal', message: "The hub failed on this request. The cause is in the broker's log." };
  }

  return (error, request, response, _next) => {
    if (response.headersSent || response.destroyed) return void response.destroy();
    const failure = describe(error);
    const kind = KINDS[failure.code] ?? INTERNAL;
    const sender = (response.locals.visitor as Visitor | undefined)?.caller.id ?? ANONYMOUS;
    if (recorded.take(sender, MOST_RECORDED_A_MINUTE) === 0) {
      const body = { method: request.method, path: request.path, status: kind.status, error: failure };
      audit.note({ action: 'http.refused', sender, outcome: kind.status < 500 ? 'refused' : 'error', body });
    }
    if (kind.status === 401) response.setHeader('www-authenticate', 'Bearer');
    const { status, body } = replyFor(request, failure, kind);
    response.status(status).json(body);
  };
}
