// Each team as an A2A agent. Its card offers its workers' skills, so that another team knows what to send it.
import type { AgentSkill } from '../../../contracts/a2a.ts';
import { DEFAULT_TEAM } from '../../../contracts/team.ts';
import type { Agent, Skill } from '../../kit/agent.ts';
import { DESCRIBE_ROWS } from '../../kit/exchanges.ts';
import type { AgentIds } from '../../kit/ids.ts';
import { agentOfTeam, teamOfAgent } from './check.ts';
import type { Teams } from './files.ts';
import { type Worker, workerIds, workersOf } from './roster.ts';

export const ASK = 'ask';

const DESCRIPTION = "Answers questions about the user's data, in Spanish or English, with the SQL and the rows.";

/** `agents` are those that are not teams. A team in a cycle is not usable, so this ends. */
function skillsOf(name: string, teams: Teams, agents: Worker[], ids: AgentIds): AgentSkill[] {
  const team = teams.get(name)?.team;
  if (!team) return [];
  const skills = [
    ...workersOf(team, agents, ids).flatMap(({ card }) => card.skills),
    ...workerIds(team, ids).flatMap((id) => skillsOf(teamOfAgent(id), teams, agents, ids)),
  ];
  const offered = skills.filter(({ id }) => id !== DESCRIBE_ROWS && id !== ASK);
  return [...new Map(offered.map((skill) => [skill.id, skill])).values()];
}

export function teamAgents(
  teams: Teams,
  agents: Worker[],
  ids: AgentIds,
  run: (team: string) => Skill['run'],
): Agent[] {
  // The supervisor stays whatever its file says, so that whoever asks is told what is wrong with it.
  const usable = [...teams.values()].filter(({ name, team }) => team || name === DEFAULT_TEAM);
  return usable.map(({ name, team }) => {
    const isDefault = name === DEFAULT_TEAM;
    const ask: Skill = {
      id: ASK,
      name: 'Answer a request',
      description: 'Takes a request as text and gives an answer, asks back, or declines. A context is a conversation.',
      tags: isDefault ? ['data', 'question', 'analytics'] : ['team'],
      examples: isDefault ? ['¿Cuánto vendimos en marzo?', 'Top 5 products by revenue last year'] : [],
      run: run(name),
    };
    // The supervisor's card needs no token, so it tells nothing of the user's other agents.
    const shown = isDefault ? agents.filter(({ kind }) => kind === 'built-in') : agents;
    return {
      id: agentOfTeam(name),
      name: isDefault ? 'Ventana' : name,
      description: team?.description || (isDefault ? DESCRIPTION : `The team ${name}.`),
      skills: [ask, ...skillsOf(name, teams, shown, ids).map((skill) => ({ ...skill, run: ask.run }))],
    };
  });
}
