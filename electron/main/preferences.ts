// The window's own preferences, in the home's window.json. The hub keeps every other setting.
import { app, nativeTheme, type Rectangle } from 'electron';
import Store from 'electron-store';
import type { Preferences } from '../../runtime/contracts/window.ts';

export interface Placement {
  bounds: Rectangle;
  maximized: boolean;
}

/** The file can be edited by hand, so nothing read from it is trusted to have its type. */
interface Stored extends Partial<Preferences> {
  format: 1;
  placement?: Partial<Placement>;
}

export class PreferenceStore {
  readonly #store: Store<Stored>;
  readonly #listeners: (() => void)[] = [];

  constructor(home: string) {
    this.#store = new Store<Stored>({ cwd: home, name: 'window', defaults: { format: 1 }, clearInvalidConfig: true });
    nativeTheme.themeSource = this.get().theme;
  }

  get(): Preferences {
    const { language, theme } = this.#store.store;
    const systemLanguage = app.getPreferredSystemLanguages()[0]?.startsWith('es') ? 'es' : 'en';
    return {
      language: language === 'es' || language === 'en' ? language : systemLanguage,
      theme: theme === 'light' || theme === 'dark' ? theme : 'system',
    };
  }

  set(change: Partial<Preferences>): Preferences {
    this.#store.set(change);
    nativeTheme.themeSource = this.get().theme;
    for (const listener of this.#listeners) listener();
    return this.get();
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  get placement(): Placement | undefined {
    const { bounds, maximized } = this.#store.get('placement') ?? {};
    const isWhole = bounds && [bounds.x, bounds.y, bounds.width, bounds.height].every(Number.isInteger);
    return isWhole ? { bounds, maximized: maximized === true } : undefined;
  }

  set placement(placement: Placement) {
    this.#store.set('placement', placement);
  }
}
