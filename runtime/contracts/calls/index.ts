// Every call that the hub serves, other than A2A messages and MCP tools. A new call is one entry in one of these maps.
import type { z } from 'zod';
import { agentCalls } from './agents.ts';
import { assistCalls } from './assist.ts';
import { auditCalls } from './audit.ts';
import { boardCalls } from './board.ts';
import { conversationCalls } from './conversations.ts';
import { httpCalls } from './http.ts';
import { hubCalls } from './hub.ts';
import { modelCalls } from './model.ts';
import { rightsCalls } from './rights.ts';
import { settingsCalls } from './settings.ts';
import { teamCalls } from './teams.ts';

export const calls = {
  ...agentCalls,
  ...assistCalls,
  ...auditCalls,
  ...boardCalls,
  ...conversationCalls,
  ...httpCalls,
  ...hubCalls,
  ...modelCalls,
  ...rightsCalls,
  ...settingsCalls,
  ...teamCalls,
};

export type CallName = keyof typeof calls;
export type CallParams<Name extends CallName> = z.input<(typeof calls)[Name]['params']>;
export type ValidCallParams<Name extends CallName> = z.output<(typeof calls)[Name]['params']>;
export type CallResult<Name extends CallName> = z.output<(typeof calls)[Name]['result']>;

export function isCallName(name: string): name is CallName {
  return Object.hasOwn(calls, name);
}
