import type { Preferences } from '../../runtime/contracts/window.ts';
import { desktop } from '../hub/client.ts';
import { createStore } from '../store.ts';

const root = document.documentElement;

// The main process writes them into the page, so that its first paint is already right.
export const preferences = createStore({ language: root.dataset.language, theme: root.dataset.theme } as Preferences);

function apply({ language, theme }: Preferences): void {
  root.lang = language;
  root.dataset.theme = theme;
}

apply(preferences.get());

export async function setPreferences(change: Partial<Preferences>): Promise<void> {
  preferences.set({ ...preferences.get(), ...change });
  apply(preferences.get());
  await desktop('preferences.set', change);
}
