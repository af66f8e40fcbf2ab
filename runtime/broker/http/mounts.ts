// How a feature serves a route behind the HTTP door's checks, without loading the door.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Caller } from '../../contracts/caller.ts';
import type { Scope } from '../../contracts/calls/http.ts';
import type { Hub } from '../../contracts/hub.ts';

/** An HTTP client that the door has let in. */
export interface Visitor {
  /** Its id is the name of its token. */
  caller: Caller;
  scopes: Scope[];
  /** The hub, with this caller stamped on every request. */
  hub: Hub;
  /** Aborts when the client goes away before it has its whole response. */
  signal: AbortSignal;
}

export interface Mount {
  /** Served for every method. */
  path: string;
  scope: Scope;
  /** `request.body` is the parsed JSON, within the door's limits of size and depth. */
  handle(request: IncomingMessage & { body?: unknown }, response: ServerResponse, visitor: Visitor): unknown;
}
