// Teams, and the reports that they write.
import { z } from 'zod';
import { answer } from '../answer.ts';
import { type CallDefinition, nothing, typed } from '../definition.ts';
import type { ErrorInfo } from '../errors.ts';
import { reportFormat } from '../report.ts';
import type { Team } from '../team.ts';

export interface TeamEntry {
  name: string;
  /** Null for the default team while it is as it came. */
  path: string | null;
  /** With every default filled in. Null if its file cannot be used, and then `error` names the field. */
  team: Team | null;
  error?: ErrorInfo;
}

const named = z.object({ name: z.string() });

export const teamCalls = {
  /** The default team first. */
  'teams.list': { service: 'agents', access: 'owner', params: nothing, result: typed<TeamEntry[]>() },
  /** Makes or replaces a team; fields left out take their defaults. Fails with `invalid_team`, naming the field. */
  'teams.put': {
    service: 'agents',
    access: 'owner',
    changes: true,
    params: named.extend({ team: z.unknown() }),
    result: typed<TeamEntry>(),
  },
  /** What `teams.put` would make of it, without saving anything. */
  'teams.check': {
    service: 'agents',
    access: 'owner',
    params: named.extend({ team: z.unknown() }),
    result: typed<TeamEntry>(),
  },
  /** Removing the default team puts it back as it came. */
  'teams.remove': { service: 'agents', access: 'owner', changes: true, params: named, result: nothing },
  /** A report, or any other answer with rows, as one file that needs nothing else. */
  'reports.render': {
    service: 'agents',
    access: 'anyone',
    params: z.object({ answer, format: reportFormat }),
    result: typed<{ content: string }>(),
  },
} as const satisfies Record<string, CallDefinition>;
