export interface Backoff {
  firstMs: number;
  mostMs: number;
}

/** The wait before try number `failures + 1`: doubling up to a ceiling, with jitter so that peers fall out of step. */
export function backoffMs({ firstMs, mostMs }: Backoff, failures: number): number {
  const ceiling = Math.min(mostMs, firstMs * 2 ** Math.max(0, failures - 1));
  return ceiling * (0.75 + Math.random() / 4);
}
