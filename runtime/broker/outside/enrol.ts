// Who may take which id, and who may speak for it.
import type { Caller } from '../../contracts/caller.ts';
import type { RegisteredAgent } from '../../contracts/calls/agents.ts';
import type { ValidCallParams } from '../../contracts/calls/index.ts';
import { VentanaError } from '../../contracts/errors.ts';
import type { OutsideAgent } from '../../store/agents.ts';
import { withoutCaseOrAccents } from '../../store/text.ts';
import type { Core } from '../core.ts';
import { checkName, isNameTaken } from '../names.ts';

const MOST_AGENTS_A_CALLER = 500;

type Newcomer = Omit<OutsideAgent, 'registered_by' | 'last_seen'>;

export function speaksFor(caller: Caller, agent: OutsideAgent | undefined): agent is OutsideAgent {
  return agent?.registered_by === caller.id;
}

export function notYours(id: string): VentanaError {
  return new VentanaError('forbidden', `This token did not register "${id}", so it cannot speak for it.`);
}

/** The names of all other agents and clients. A client may name an agent after itself. */
async function othersNames({ registry, store }: Core, caller: Caller, signal: AbortSignal): Promise<() => string[]> {
  const own = (await registry.own(signal)).map(({ id }) => id);
  // Read at the moment of use, as two may be registering at once.
  return () => {
    const clients = store.tokens.list().flatMap(({ name }) => (name === caller.id ? [] : name));
    return [...own, ...clients, ...registry.outside.roster.all().map(({ id }) => id)];
  };
}

/** Adds an agent, or replaces one that the same caller registered. */
export async function enrol(
  core: Core,
  caller: Caller,
  agent: Newcomer,
  signal: AbortSignal,
): Promise<RegisteredAgent> {
  const { roster } = core.registry.outside;
  const taken = await othersNames(core, caller, signal);
  if (!speaksFor(caller, roster.get(agent.id))) {
    checkName(agent.id, taken());
    if (roster.all().filter((other) => speaksFor(caller, other)).length >= MOST_AGENTS_A_CALLER) {
      const limit = `A client may register at most ${MOST_AGENTS_A_CALLER} agents.`;
      throw new VentanaError('forbidden', `${limit} Remove some: ventana agents remove ID`);
    }
  }
  return roster.put({ ...agent, registered_by: caller.id, last_seen: new Date().toISOString() });
}

function idFromName(name: string, taken: string[]): string {
  const stem =
    withoutCaseOrAccents(name)
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'agent';
  let id = stem;
  for (let copy = 2; isNameTaken(id, taken); copy++) id = `${stem}-${copy}`;
  return id;
}

/** Without an id, an agent keeps the one that it has, or gets one from its card's name. */
export async function enrolByCard(
  core: Core,
  caller: Caller,
  { url: address, id, token }: ValidCallParams<'agents.add'>,
  signal: AbortSignal,
): Promise<RegisteredAgent> {
  const { outside } = core.registry;
  const { url, card } = await outside.findCard(address, token, signal);
  const taken = await othersNames(core, caller, signal);
  const known = outside.roster.all().find((agent) => agent.url === url && speaksFor(caller, agent));
  const chosen = id ?? known?.id ?? idFromName(card.name, taken());
  return enrol(core, caller, { id: chosen, kind: 'a2a', url, card, token }, signal);
}
