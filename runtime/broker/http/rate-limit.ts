const MINUTE_MS = 60_000;

/** A token bucket for each client, which holds a minute's allowance. */
export class RateLimit {
  readonly #buckets = new Map<string, { left: number; at: number }>();

  /** Gives 0 if the client may go on, or else the seconds until it may. */
  take(client: string, perMinute: number): number {
    const now = performance.now();
    const before = this.#buckets.get(client) ?? { left: perMinute, at: now };
    const left = Math.min(perMinute, before.left + ((now - before.at) * perMinute) / MINUTE_MS);
    this.#buckets.set(client, { left: left >= 1 ? left - 1 : left, at: now });
    return left >= 1 ? 0 : Math.ceil(((1 - left) * 60) / perMinute);
  }
}
