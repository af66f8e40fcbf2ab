// Listing, checking, saving and removing teams.
import type { TeamEntry } from '../../../contracts/calls/teams.ts';
import { errorInfo, VentanaError } from '../../../contracts/errors.ts';
import type { CallHandlers } from '../../../contracts/hub.ts';
import { DEFAULT_TEAM, OUTSIDE_AGENTS, type Team } from '../../../contracts/team.ts';
import type { AgentIds } from '../../kit/ids.ts';
import { agentOfTeam, cycleError, cycleFrom, invalidTeam, readTeam, takenName } from './check.ts';
import type { TeamFiles, Teams } from './files.ts';
import { isOutside, type Roster, unknownTeam, workerIds } from './roster.ts';

interface Keeping {
  files: TeamFiles;
  roster: Roster;
  ids: AgentIds;
  /** The teams as they are now, once the broker has their cards. */
  current(): Promise<Teams>;
}

export function teamCalls({ files, roster, ids, current }: Keeping): CallHandlers {
  async function checked(name: string, content: unknown): Promise<Team> {
    const team = await readTeam(name, content, ids);
    const teams = await current();
    const cycle = cycleFrom(name, (other) => (other === name ? team : teams.get(other)?.team));
    if (cycle) throw cycleError(cycle);

    const agents = await roster.agents();
    if (agents.some((agent) => agent.id === name && isOutside(agent))) throw takenName(name);
    const known = [...agents.map(({ id }) => id), OUTSIDE_AGENTS];
    const stranger = workerIds(team, ids).find((id) => !known.includes(id));
    if (stranger === undefined) return team;
    throw invalidTeam({
      en: `workers: there is no agent or team "${stranger}". There are: ${known.join(', ')}.`,
      es: `workers: no hay ningún agente ni equipo «${stranger}». Hay: ${known.join(', ')}.`,
    });
  }

  function refuseIfNeeded(name: string, teams: Teams): void {
    const employer = [...teams.values()].find(({ team }) => team && workerIds(team, ids).includes(agentOfTeam(name)));
    if (!employer || name === DEFAULT_TEAM) return;
    throw new VentanaError('team_in_use', {
      en: `"${name}" is a worker of the team "${employer.name}". Take it out of there first.`,
      es: `«${name}» trabaja en el equipo «${employer.name}». Quítalo antes de allí.`,
    });
  }

  return {
    'teams.list': async () => [...(await current()).values()],
    'teams.check': ({ name, team }) =>
      checked(name, team).then(
        (valid): TeamEntry => ({ name, path: null, team: valid }),
        (error: unknown): TeamEntry => ({ name, path: null, team: null, error: errorInfo(error) }),
      ),
    async 'teams.put'({ name, team: content }) {
      const team = await checked(name, content);
      files.write(name, team);
      await current();
      return { name, path: files.pathOf(name), team };
    },
    async 'teams.remove'({ name }) {
      const teams = await current();
      if (!teams.has(name)) throw unknownTeam(name, teams);
      refuseIfNeeded(name, teams);
      files.remove(name);
      await current();
      return {};
    },
  };
}
