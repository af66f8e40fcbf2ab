import { DEFAULT_SETTINGS, type Settings, settingsChange } from '../contracts/calls/settings.ts';
import type { Database } from './database.ts';

/** A stored value that is damaged, or no longer valid, gives way to its default. */
function readSetting(name: string, json: string): Partial<Settings> {
  try {
    return settingsChange.parse({ [name]: JSON.parse(json) });
  } catch {
    return {};
  }
}

export class SettingsStore {
  readonly #database: Database;
  #settings: Settings;

  constructor(database: Database) {
    this.#database = database;
    const stored = database.prepare<[], { name: string; value: string }>('SELECT name, value FROM settings').all();
    this.#settings = Object.assign(
      { ...DEFAULT_SETTINGS },
      ...stored.map(({ name, value }) => readSetting(name, value)),
    );
  }

  get(): Settings {
    return this.#settings;
  }

  set(change: Partial<Settings>): Settings {
    const put = this.#database.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)');
    const given = Object.entries(change).filter(([, value]) => value !== undefined);
    this.#database.transaction(() => {
      for (const [name, value] of given) put.run(name, JSON.stringify(value));
    })();
    this.#settings = { ...this.#settings, ...Object.fromEntries(given) };
    return this.#settings;
  }
}
