// What makes a team usable, beyond the shape of its file. Every refusal names its field.
import { z } from 'zod';
import { errorInfo, VentanaError } from '../../../contracts/errors.ts';
import type { Wording } from '../../../contracts/language.ts';
import { BUILT_IN_WORKERS, DEFAULT_TEAM, type Team, teamName, team as teamSchema } from '../../../contracts/team.ts';
import { validate } from '../../../contracts/validate.ts';
import { SUPERVISOR_ID } from '../../../wire/protocol.ts';
import type { AgentIds } from '../../kit/ids.ts';
import { checkOf } from '../schema.ts';

/** Names that already mean someone in the audit log. */
const TAKEN = [SUPERVISOR_ID, ...BUILT_IN_WORKERS, 'user', 'broker', 'agents', 'mcp', 'model'];

export function invalidTeam(message: string | Wording): VentanaError {
  return new VentanaError('invalid_team', message);
}

export function takenName(name: string): VentanaError {
  return invalidTeam({ en: `name: "${name}" is an agent's id.`, es: `name: «${name}» es el id de un agente.` });
}

/** The default team is the supervisor; any other is the agent of its own name. */
export const agentOfTeam = (name: string): string => (name === DEFAULT_TEAM ? SUPERVISOR_ID : name);
export const teamOfAgent = (id: string): string => (id === SUPERVISOR_ID ? DEFAULT_TEAM : id);

export async function readTeam(name: string, content: unknown, ids: AgentIds): Promise<Team> {
  try {
    validate(z.object({ name: teamName }), { name });
    if ([...TAKEN, ids.llm, ids.ventas].includes(name)) throw takenName(name);
    const team = validate(teamSchema, content);
    if (team.workers.length + team.tools.length === 0) {
      throw invalidTeam({
        en: 'workers: a team needs a worker or a tool.',
        es: 'workers: un equipo necesita un agente o una herramienta.',
      });
    }
    if (team.state_schema && (team.state_schema.type ?? 'object') !== 'object') {
      throw invalidTeam({
        en: 'state_schema: its type must be "object".',
        es: 'state_schema: su tipo debe ser "object".',
      });
    }
    for (const field of ['state_schema', 'output_schema'] as const) {
      if (team[field]) await checkOf(team[field], field);
    }
    return team;
  } catch (error) {
    throw VentanaError.from({ ...errorInfo(error), code: 'invalid_team' });
  }
}

export function cycleError(names: string[]): VentanaError {
  const cycle = names.join(' → ');
  return invalidTeam({
    en: `workers: a team cannot work for itself (cycle: ${cycle}).`,
    es: `workers: un equipo no puede trabajar para sí mismo (ciclo: ${cycle}).`,
  });
}

/** The way by which a team comes to be its own worker, if there is one. */
export function cycleFrom(name: string, teamNamed: (name: string) => Team | null | undefined): string[] | undefined {
  const seen = new Set<string>();
  function search(way: string[], from: string): string[] | undefined {
    for (const worker of teamNamed(from)?.workers.map(teamOfAgent) ?? []) {
      if (worker === name) return [...way, worker];
      if (seen.has(worker)) continue;
      seen.add(worker);
      const cycle = search([...way, worker], worker);
      if (cycle) return cycle;
    }
    return undefined;
  }
  return search([name], name);
}
