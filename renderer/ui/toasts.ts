import { preferences } from '../app/preferences.ts';
import { errorText } from '../i18n/language.ts';
import { createStore } from '../store.ts';

export interface Toast {
  id: string;
  message: string;
  failed: boolean;
}

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

export const toasts = createStore<Toast[]>([]);

export function dismiss(id: string): void {
  toasts.set(toasts.get().filter((one) => one.id !== id));
}

/** Good news goes by itself; a failure stays until it has been read. */
export function toast(message: string, failed = false): void {
  const id = crypto.randomUUID();
  const others = toasts.get().filter((one) => one.message !== message);
  toasts.set([...others, { id, message, failed }].slice(-MOST_SHOWN));
  if (!failed) setTimeout(() => dismiss(id), SHOWN_MS);
}

/** Runs an action that has no place of its own in which to show its failure. */
export function attempt(action: () => Promise<unknown>, success?: string): void {
  action().then(
    () => success && toast(success),
    (error) => toast(errorText(error, preferences.get().language), true),
  );
}
