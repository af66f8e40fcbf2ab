// Other people's agents: who they are, and calling them. The A2A SDK is loaded only by a hub that has one to call.
import { isDeepStrictEqual } from 'node:util';
import type { AgentCard, Message, Task } from '../../contracts/a2a.ts';
import { hasCode } from '../../contracts/errors.ts';
import type { OutsideAgent } from '../../store/agents.ts';
import type { Store } from '../../store/index.ts';
import type { ClassicMessage } from '../classic/messages.ts';
import type { Events } from '../events.ts';
import type { Delivery } from '../routes.ts';
import { ClassicCalls } from './classic-calls.ts';
import { withDeadline } from './deadline.ts';
import { Outbound } from './outbound.ts';
import { Roster } from './roster.ts';

const CARD_SECONDS = 10;
const CHECK_SECONDS = 3;

export class OutsideAgents {
  readonly roster: Roster;
  readonly outbound: Outbound;
  readonly classic: ClassicCalls;
  readonly #store: Store;
  #a2a: typeof import('./a2a-call.ts') | undefined;

  constructor(store: Store, events: Events) {
    this.#store = store;
    this.roster = new Roster(store.agents, events);
    this.outbound = new Outbound(store.settings);
    this.classic = new ClassicCalls(this.outbound);
  }

  deliver(agent: OutsideAgent, message: Message, delivery: Delivery): Promise<Task> {
    return this.#call(agent, delivery.signal, async (signal) => {
      if (agent.kind === 'classic') return this.classic.ask(agent, message, { ...delivery, signal });
      this.#a2a ??= await import('./a2a-call.ts');
      return this.#a2a.callA2aAgent(agent, message, { ...delivery, signal }, this.outbound);
    });
  }

  post(agent: OutsideAgent, message: ClassicMessage, signal: AbortSignal): Promise<void> {
    return this.#call(agent, signal, (limited) => this.classic.post(agent, message, limited));
  }

  /** `address` is that of an A2A agent or of its card. */
  async findCard(
    address: string,
    token: string | undefined,
    signal: AbortSignal,
    seconds = CARD_SECONDS,
  ): Promise<{ url: string; card: AgentCard }> {
    const { cardAddress, fetchCard } = await import('./a2a-card.ts');
    const url = cardAddress(this.outbound.allowed(address));
    const fetchInTime = (limited: AbortSignal) => fetchCard(this.outbound, { url, token }, limited);
    return { url, card: await withDeadline(url, seconds, signal, fetchInTime) };
  }

  /** Asks every A2A agent for its card, which tells how it is and what it offers now. */
  async check(signal: AbortSignal): Promise<void> {
    const checkOne = async (agent: OutsideAgent): Promise<void> => {
      const found = await this.findCard(agent.url, agent.token, signal, CHECK_SECONDS).catch(() => undefined);
      if (signal.aborted || this.roster.get(agent.id) !== agent) return;
      if (found && !isDeepStrictEqual(found.card, agent.card)) this.roster.put({ ...agent, card: found.card });
      this.roster.heard(agent.id, found !== undefined);
    };
    await Promise.all(this.roster.all().map((agent) => agent.kind === 'a2a' && checkOne(agent)));
  }

  async #call<Result>(
    { id }: OutsideAgent,
    signal: AbortSignal,
    call: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    try {
      const result = await withDeadline(id, this.#store.settings.get().agent_timeout_seconds, signal, call);
      this.roster.heard(id, true);
      return result;
    } catch (error) {
      if (!signal.aborted) this.roster.heard(id, hasCode(error, 'agent_failed'));
      throw error;
    }
  }
}
