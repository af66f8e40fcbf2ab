// Which agents there are, and the way to each.
import type { Message, Task } from '../contracts/a2a.ts';
import type { RegisteredAgent } from '../contracts/calls/agents.ts';
import type { ValidCallParams } from '../contracts/calls/index.ts';
import { SEND_MESSAGE } from '../wire/protocol.ts';
import type { Events } from './events.ts';
import { unknownAgent } from './names.ts';
import type { OutsideAgents } from './outside/index.ts';
import type { Delivery } from './routes.ts';
import type { Services } from './services.ts';

type OwnAgent = ValidCallParams<'agents.register'>['agents'][number];

export class Registry {
  readonly outside: OutsideAgents;
  readonly #services: Services;
  readonly #events: Events;
  #own: OwnAgent[] = [];
  #registeredAt: string | null = null;

  constructor(services: Services, outside: OutsideAgents, events: Events) {
    this.outside = outside;
    this.#services = services;
    this.#events = events;
  }

  register(agents: OwnAgent[]): void {
    this.#own = agents;
    this.#registeredAt = new Date().toISOString();
    this.#events.changed('agents');
  }

  /** The built-in agents and the teams, once their service has started. */
  async own(signal: AbortSignal): Promise<OwnAgent[]> {
    if (this.#own.length === 0) await this.#services.whenUp('agents', signal);
    return this.#own;
  }

  /** A team that is given an outside agent's id stands in its place. */
  async list(signal: AbortSignal): Promise<RegisteredAgent[]> {
    const own = await this.own(signal);
    const health = this.#services.isUp('agents') ? 'up' : 'down';
    return [
      ...own.map((agent) => ({ ...agent, health, last_seen: this.#registeredAt }) as const),
      ...this.outside.roster.described().filter(({ id }) => !this.isOwn(id)),
    ];
  }

  isOwn(agentId: string): boolean {
    return this.#own.some(({ id }) => id === agentId);
  }

  async find(agentId: string, signal: AbortSignal): Promise<Pick<RegisteredAgent, 'id' | 'kind' | 'card'>> {
    const agent = (await this.own(signal)).find(({ id }) => id === agentId) ?? this.outside.roster.get(agentId);
    if (!agent) throw unknownAgent(agentId);
    return agent;
  }

  async deliver(agentId: string, message: Message, delivery: Delivery): Promise<{ task: Task }> {
    await this.find(agentId, delivery.signal);
    const outsider = this.isOwn(agentId) ? undefined : this.outside.roster.get(agentId);
    if (outsider) return { task: await this.outside.deliver(outsider, message, delivery) };
    const reply = await this.#services.forward('agents', SEND_MESSAGE, { tenant: agentId, message }, delivery);
    return reply as { task: Task };
  }
}
