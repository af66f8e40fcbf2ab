// The hub's settings. The window's own preferences are not among them.
import { z } from 'zod';
import { type CallDefinition, nothing, typed } from '../definition.ts';

const settings = z.object({
  /** A catalogue id, a GGUF's path, or `URL#model` for an OpenAI-compatible server. Null: the best one installed. */
  model: z.string().nullable(),
  fallback_model: z.string().nullable(),
  /** Have the model word each answer more freely, after its exact sentence. */
  free_wording: z.boolean(),
  http_enabled: z.boolean(),
  http_port: z.int().min(0).max(65_535),
  /** For each HTTP client. */
  http_requests_per_minute: z.int().min(1),
  /** Hosts other than loopback that the broker may call. */
  allowed_hosts: z.array(z.string()),
  /** How long an outside agent may take over one message. */
  agent_timeout_seconds: z.number().positive().max(86_400),
  /** Null keeps the audit log for ever. */
  audit_keep_days: z.int().min(1).max(100_000).nullable(),
});
export type Settings = z.infer<typeof settings>;

export const settingsChange = settings.partial().strict();

export const DEFAULT_SETTINGS: Settings = {
  model: null,
  fallback_model: null,
  free_wording: false,
  http_enabled: false,
  http_port: 8000,
  http_requests_per_minute: 60_000,
  allowed_hosts: [],
  agent_timeout_seconds: 60,
  audit_keep_days: null,
};

export const settingsCalls = {
  'settings.get': { service: 'broker', access: 'inside', params: nothing, result: typed<Settings>() },
  'settings.set': {
    service: 'broker',
    access: 'owner',
    changes: true,
    params: settingsChange,
    result: typed<Settings>(),
  },
} as const satisfies Record<string, CallDefinition>;
