import type { z } from 'zod';
import { VentanaError } from './errors.ts';

/** Parses what crossed a boundary, or fails with one line that names the field. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const lines = parsed.error.issues.map(({ path, message }) =>
    path.length ? `${path.join('.')}: ${message}` : message,
  );
  throw new VentanaError('invalid_params', lines.join('; '));
}
