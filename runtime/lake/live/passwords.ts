// Sources' passwords: in the system's key store, or else in a file of the home that only its user can read.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const SERVICE = 'Ventana';
const KEY_STORE_PATIENCE_MS = 60_000;

/** Where a password is. The id is new for each, so that no other home or address is ever given it. */
export interface KeptPassword {
  id: string;
  in: 'key_store' | 'file';
}

/** On Linux the other choice is the kernel's key ring, which forgets everything at a restart. */
async function keyStoreEntry(id: string) {
  const { AsyncEntry } = await import('@napi-rs/keyring');
  return new AsyncEntry(SERVICE, id, { linux: { store: 'secret-service' } });
}

export class Passwords {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, 'passwords');
  }

  async keep(password: string): Promise<KeptPassword> {
    const id = crypto.randomUUID();
    const mayUseKeyStore = process.env.VENTANA_KEY_STORE !== 'off';
    if (mayUseKeyStore && (await this.#tryKeyStore(id, password))) return { id, in: 'key_store' };
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await writeFile(join(this.#folder, id), password, { mode: 0o600, flush: true });
    return { id, in: 'file' };
  }

  /** Nothing if it is gone, as it is from a backup that was restored on another machine. */
  async read(kept: KeptPassword): Promise<string | undefined> {
    try {
      if (kept.in === 'file') return await readFile(join(this.#folder, kept.id), 'utf8');
      const entry = await keyStoreEntry(kept.id);
      return (await entry.getPassword(AbortSignal.timeout(KEY_STORE_PATIENCE_MS))) ?? undefined;
    } catch {
      return undefined;
    }
  }

  async forget(kept: KeptPassword | undefined): Promise<void> {
    if (kept?.in === 'file') await rm(join(this.#folder, kept.id), { force: true });
    // A key store that is locked must not keep a source from being disconnected.
    else if (kept)
      await keyStoreEntry(kept.id)
        .then((entry) => entry.deletePassword())
        .catch(() => {});
  }

  async #tryKeyStore(id: string, password: string): Promise<boolean> {
    try {
      await (await keyStoreEntry(id)).setPassword(password, AbortSignal.timeout(KEY_STORE_PATIENCE_MS));
      return true;
    } catch {
      return false;
    }
  }
}
