// Which agents there are, and the way to each.
import type { Message, Task } from '../contracts/a2a.ts';
import type { RegisteredAgent } from '../contracts/calls/agents.ts';
import type { ValidCallParams } from '../contracts/calls/index.ts';
import { VentanaError } from '../contracts/errors.ts';
import type { Incoming } from '../contracts/hub.ts';
import { SEND_MESSAGE } from '../wire/protocol.ts';
import type { Events } from './events.ts';
import type { Services } from './services.ts';

type OwnAgent = ValidCallParams<'agents.register'>['agents'][number];

export class Registry {
  readonly #services: Services;
  readonly #events: Events;
  #own: OwnAgent[] = [];
  #registeredAt: string | null = null;

  constructor(services: Services, events: Events) {
    this.#services = services;
    this.#events = events;
  }

  register(agents: OwnAgent[]): void {
    this.#own = agents;
    this.#registeredAt = new Date().toISOString();
    this.#events.changed('agents');
  }

  async list(signal: AbortSignal): Promise<RegisteredAgent[]> {
    if (this.#own.length === 0) await this.#services.whenUp('agents', signal);
    const health = this.#services.isUp('agents') ? 'up' : 'down';
    return this.#own.map((agent) => ({ ...agent, health, last_seen: this.#registeredAt }));
  }

  async deliver(agentId: string, message: Message, incoming: Incoming): Promise<{ task: Task }> {
    if (!(await this.list(incoming.signal)).some(({ id }) => id === agentId)) {
      throw new VentanaError('unknown_agent', {
        en: `There is no agent "${agentId}".`,
        es: `No hay ningún agente «${agentId}».`,
      });
    }
    const reply = await this.#services.forward('agents', SEND_MESSAGE, { tenant: agentId, message }, incoming);
    return reply as { task: Task };
  }
}
