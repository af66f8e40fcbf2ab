import type { Wording } from './language.ts';

/** An error as it crosses a boundary: a stable code, one English line, and its Spanish where there is one. */
export interface ErrorInfo {
  code: string;
  message: string;
  es?: string;
}

/** A failure whose message is fit to show as it is: one line that names the cause. */
export class VentanaError extends Error {
  readonly code: string;
  readonly es: string | undefined;

  constructor(code: string, message: string | Wording, options?: ErrorOptions) {
    super(typeof message === 'string' ? message : message.en, options);
    this.name = 'VentanaError';
    this.code = code;
    this.es = typeof message === 'string' ? undefined : message.es;
  }

  static from({ code, message, es }: ErrorInfo): VentanaError {
    return new VentanaError(code, es === undefined ? message : { en: message, es });
  }
}

export function errorInfo(error: unknown): ErrorInfo {
  if (error instanceof VentanaError) {
    return { code: error.code, message: error.message, ...(error.es === undefined ? {} : { es: error.es }) };
  }
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

export function cancelled(): VentanaError {
  return new VentanaError('cancelled', { en: 'Cancelled.', es: 'Cancelado.' });
}
