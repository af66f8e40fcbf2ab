import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';

/** The two ids that a deployment may replace. */
export interface AgentIds {
  llm: string;
  ventas: string;
}

/** The environment counts before the home's `.env`. */
export function agentIds(home: string): AgentIds {
  const file = join(home, '.env');
  const inFile = existsSync(file) ? parseEnv(readFileSync(file, 'utf8').trimStart()) : {};
  const setting = (name: string): string | undefined => process.env[name]?.trim() || inFile[name]?.trim();
  return { llm: setting('LLM_AGENT_ID') || 'llm', ventas: setting('VENTAS_AGENT_ID') || 'ventas' };
}
