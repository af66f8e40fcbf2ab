// What is checked and settled in a request before the SDK sees it.
import { isLegacyJsonRpcMethod, isV1JsonRpcMethod } from '@a2a-js/sdk/compat/v0_3';
import type { Request } from 'express';
import { VentanaError } from '../../contracts/errors.ts';
import { VERSIONS } from './cards.ts';

/** A version is its major and minor numbers: 1.0.1 is 1.0. */
export function dropPatchVersion({ headers }: Request): void {
  const version = headers['a2a-version'];
  if (typeof version === 'string') headers['a2a-version'] = version.split('.', 2).join('.');
}

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

function isPart(part: Record<string, unknown> | null): boolean {
  if (!part || !isObject(part)) return false;
  if (part.kind === 'file') return isObject(part.file);
  return [part.text, part.raw, part.url].some((content) => typeof content === 'string') || 'data' in part;
}

/** The SDK passes an empty part on, and fails inside on a malformed one. */
export function checkParts({ body }: Request): void {
  const parts = (body?.params ?? body)?.message?.parts;
  if (!Array.isArray(parts) || parts.every(isPart)) return;
  throw new VentanaError('invalid_params', 'message.parts: Each part must hold text, data or a file.');
}

/** The SDK calls every fault of the envelope "invalid params", where JSON-RPC has a code for each. */
export function settleEnvelope({ body, headers }: Request): void {
  if (body?.jsonrpc !== '2.0' || typeof body.method !== 'string') {
    throw new VentanaError('invalid_request', 'Send one JSON-RPC 2.0 request, with a method.');
  }
  const isCurrent = isV1JsonRpcMethod(body.method);
  if (!isCurrent && !isLegacyJsonRpcMethod(body.method)) {
    throw new VentanaError('unknown_method', `There is no method "${body.method.slice(0, 100)}".`);
  }
  // The two versions share no method's name, so a request that names no version still shows which it is.
  headers['a2a-version'] ||= isCurrent ? '1.0' : '0.3';
  if (!VERSIONS.includes(String(headers['a2a-version']))) {
    throw new VentanaError('unknown_version', `This hub speaks A2A ${VERSIONS.join(' and ')}.`);
  }
  body.params ??= {};
  // Servers of 0.3 waited for the answer unless told not to, and their clients count on it.
  const { configuration } = body.params;
  if (!isCurrent && isObject(configuration)) configuration.blocking ??= true;
}
