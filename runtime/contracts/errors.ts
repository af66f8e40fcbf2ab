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
  if (isDiskFull(error)) return DISK_FULL;
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}

const DISK_FULL: ErrorInfo = {
  code: 'disk_full',
  message: 'The disk is full. Free some space and try again.',
  es: 'El disco está lleno. Libera espacio e inténtalo de nuevo.',
};

/** Any write can meet a full disk. Node and SQLite tell it by a code, and DuckDB only in words. */
export function isDiskFull(error: unknown): boolean {
  if (hasCode(error, 'ENOSPC', 'EDQUOT', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE')) return true;
  return error instanceof Error && error.message.includes('No space left on device');
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

export function cancelled(): VentanaError {
  return new VentanaError('cancelled', { en: 'Cancelled.', es: 'Cancelado.' });
}
