// The hub as its clients and services see it.
import type { Message, Task } from './a2a.ts';
import type { Answer, AskRequest } from './answer.ts';
import type { Hop } from './caller.ts';
import type { CallName, CallParams, CallResult, ValidCallParams } from './calls/index.ts';
import type { Changeable, HubEvent, Progress, Topic } from './events.ts';
import type { ToolArguments, ToolName, ToolResult, ValidToolArguments } from './tools/index.ts';

export interface RequestOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Every request goes to the broker. Each rejects with a `VentanaError`. */
export interface Hub {
  call<Name extends CallName>(
    name: Name,
    params: CallParams<Name>,
    options?: RequestOptions,
  ): Promise<CallResult<Name>>;
  /** An MCP tool call; gives its structured content. */
  tool<Name extends ToolName>(
    name: Name,
    args: ToolArguments<Name>,
    options?: RequestOptions,
  ): Promise<ToolResult<Name>>;
  /** An A2A message; gives the task once it has ended or needs input. */
  send(agentId: string, message: Message, options?: RequestOptions): Promise<Task>;
  /** A question, sent to the supervisor as an A2A message. */
  ask(request: AskRequest, options?: RequestOptions): Promise<Answer>;
}

/** A connection to the hub, which comes back by itself when lost. */
export interface HubConnection extends Hub {
  /** Gives the function that ends the subscription. */
  subscribe<T extends Topic>(topic: T, listener: (event: Extract<HubEvent, { topic: T }>) => void): () => void;
}

/** A request as its handler gets it. */
export interface Incoming {
  hop: Hop;
  signal: AbortSignal;
  progress(progress: Progress): void;
  /** For requests made on this one's behalf: they carry its caller and ids, and are cancelled with it. */
  hub: Hub;
}

export type CallHandlers = {
  [Name in CallName]?: (
    params: ValidCallParams<Name>,
    incoming: Incoming,
  ) => CallResult<Name> | Promise<CallResult<Name>>;
};

export type ToolHandlers = {
  [Name in ToolName]: (
    args: ValidToolArguments<Name>,
    incoming: Incoming,
  ) => ToolResult<Name> | Promise<ToolResult<Name>>;
};

export interface Logger {
  debug(fields: object, message: string): void;
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export interface ServiceContext {
  /** The folder with this user's lake, audit log and settings. */
  home: string;
  /** The folder where Ventana is installed, which holds `resources/`. */
  root: string;
  log: Logger;
  /** For requests that the service makes on its own account. */
  hub: HubConnection;
  /** Tells subscribers that something has changed. */
  announce(what: Changeable): void;
}

export interface RunningService {
  calls?: CallHandlers;
  tools?: ToolHandlers;
  /** Takes an A2A message for one of the service's agents. */
  receive?(agentId: string, message: Message, incoming: Incoming): Promise<Task>;
  /** Runs after each connection to the broker, the first and those after a restart. */
  connected?(): Promise<void>;
  close(): Promise<void>;
}

/** The same function runs in a utility process, under plain Node and in a test. */
export type Service = (context: ServiceContext) => Promise<RunningService>;
