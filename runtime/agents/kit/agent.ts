// What every built-in agent is: a card, and a function for each skill on it.
import { randomUUID } from 'node:crypto';
import type { AgentCard, AgentSkill, Message, Task, TaskState } from '../../contracts/a2a.ts';
import { dataOf, textOf } from '../../contracts/a2a-parts.ts';
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import type { Hub, Incoming, Logger, RequestOptions } from '../../contracts/hub.ts';
import { VERSION } from '../../wire/protocol.ts';
import { type Content, endedTask, resultOf, userMessage } from '../../wire/tasks.ts';

export interface SkillRequest {
  /** The message's text parts; empty if it has none. */
  text: string;
  /** Its data part, not yet validated; empty if it has none. */
  data: object;
}

export interface Reply extends Content {
  /** Completed, unless it says otherwise. */
  state?: TaskState;
}

export interface Skill extends Pick<AgentSkill, 'id' | 'name' | 'description' | 'tags' | 'examples'> {
  run(request: SkillRequest, incoming: Incoming): Promise<Reply>;
}

export interface Agent {
  id: string;
  name: string;
  description: string;
  /** A message that names no skill goes to the first. */
  skills: [Skill, ...Skill[]];
}

const MODES = ['text/plain', 'application/json'];

/** The broker adds the addresses at which it is reached. */
export function cardOf({ name, description, skills }: Agent): AgentCard {
  return {
    name,
    description,
    version: VERSION,
    supportedInterfaces: [],
    capabilities: { streaming: true, pushNotifications: true },
    defaultInputModes: MODES,
    defaultOutputModes: MODES,
    skills: skills.map(({ run: _run, ...described }) => described),
  };
}

function skillFor({ id, skills }: Agent, message: Message): Skill {
  const wanted = message.metadata?.skill;
  const skill = wanted === undefined ? skills[0] : skills.find((one) => one.id === wanted);
  if (!skill) throw new VentanaError('unknown_skill', `The ${id} agent has no skill "${wanted}".`);
  return skill;
}

/** Runs the skill that a message asks for. Whatever goes wrong, the sender gets a task that says so. */
export async function receive(agent: Agent, message: Message, incoming: Incoming, log: Logger): Promise<Task> {
  const ended = (state: TaskState, content: Content): Task =>
    endedTask(message.taskId ?? randomUUID(), incoming.hop.conversationId, state, content);
  try {
    const data = dataOf(message.parts);
    const request = { text: textOf(message.parts), data: typeof data === 'object' && data !== null ? data : {} };
    const { state = 'TASK_STATE_COMPLETED', ...content } = await skillFor(agent, message).run(request, incoming);
    return ended(state, content);
  } catch (thrown) {
    if (!(thrown instanceof VentanaError)) log.error({ err: thrown, agent: agent.id }, 'a skill failed');
    const error = errorInfo(thrown);
    const state = error.code === 'cancelled' ? 'TASK_STATE_CANCELED' : 'TASK_STATE_FAILED';
    return ended(state, { text: error.message, data: { error } });
  }
}

/** Sends data to another agent's skill, through the broker, and gives the data that comes back. */
export async function delegate<Result>(
  hub: Hub,
  to: { agent: string; skill: string },
  data: unknown,
  options?: RequestOptions,
): Promise<Result> {
  return resultOf(await hub.send(to.agent, userMessage({ data }, { skill: to.skill }), options)) as Result;
}
