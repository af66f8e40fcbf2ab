/** `fetch` says only "fetch failed" or "terminated", and keeps the reason in its cause. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return causeOf(error.cause);
  return error.message || ('code' in error ? String(error.code) : error.name);
}
