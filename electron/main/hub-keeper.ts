import type { HubEvent } from '../../runtime/contracts/events.ts';
import type { HubClient } from '../../runtime/host/index.ts';
import { launchUtilityProcess } from './launch.ts';

/** Opens the home's hub when it is first needed. If that fails, the next request tries again. */
export class HubKeeper {
  readonly #home: string;
  #opening: Promise<HubClient> | undefined;
  onEvent: (event: HubEvent) => void = () => {};

  constructor(home: string) {
    this.#home = home;
  }

  open(): Promise<HubClient> {
    this.#opening ??= this.#connect().catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  async close(): Promise<void> {
    const hub = await this.#opening?.catch(() => undefined);
    await hub?.close();
  }

  async #connect(): Promise<HubClient> {
    const { openWindowHub } = await import('../../runtime/host/index.ts');
    const hub = await openWindowHub({ launch: launchUtilityProcess, home: this.#home });
    for (const topic of ['audit', 'service', 'changed'] as const) hub.subscribe(topic, (event) => this.onEvent(event));
    return hub;
  }
}
