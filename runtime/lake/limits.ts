export interface Limits {
  /** How long one query may run. */
  querySeconds: number;
  /** DuckDB's memory, shared by all that runs. Work that needs more goes to disk where it can. */
  memoryMegabytes: number;
  spillMegabytes: number;
  /** A result is cut here, whatever its number of rows. */
  resultMegabytes: number;
  /** How long to wait for another process to let go of the lake. */
  lockSeconds: number;
}

function positive(text: string | undefined): number | undefined {
  const number = Number(text);
  return number > 0 && Number.isFinite(number) ? number : undefined;
}

export function defaultLimits(env = process.env): Limits {
  return {
    querySeconds: positive(env.VENTANA_QUERY_SECONDS) ?? 30,
    memoryMegabytes: positive(env.VENTANA_MEMORY_MB) ?? 1000,
    spillMegabytes: 20_000,
    resultMegabytes: 128,
    lockSeconds: 15,
  };
}
