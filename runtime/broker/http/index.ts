// When the HTTP door is open: while the settings say so, or while `serve` asks for it.
import { once } from 'node:events';
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import type { Feature } from '../core.ts';
import type { Door, DoorOptions } from './door.ts';

export const httpFeature: Feature = (core) => {
  /** What `http.open` asked for, which counts before the settings. */
  let asked: DoorOptions | undefined;
  let isHeld = false;
  let isClosing = false;
  let open: { door: Door; options: string } | undefined;
  let failure: VentanaError | undefined;
  let adjusting = Promise.resolve();

  function wanted(): DoorOptions | undefined {
    if (isClosing) return undefined;
    const { http_enabled, http_port } = core.store.settings.get();
    // `serve` is about to ask for a door of its own.
    const followsSettings = http_enabled && core.options.kind !== 'serve';
    return asked ?? (followsSettings ? { port: http_port, auth: true } : undefined);
  }

  async function adjustNow(): Promise<void> {
    const options = wanted();
    failure = undefined;
    if (JSON.stringify(options) === open?.options) return;
    await open?.door.close();
    open = undefined;
    try {
      // Most hubs never open the door, and start sooner without its code.
      const door = options && (await (await import('./door.ts')).openDoor(core, options));
      open = door && { door, options: JSON.stringify(options) };
    } catch (error) {
      failure = VentanaError.from(errorInfo(error));
    }
    core.events.changed('http');
  }

  function adjust(): Promise<void> {
    adjusting = adjusting.then(adjustNow);
    return adjusting;
  }

  const stopListening = core.events.listen((event) => {
    if (event.topic === 'changed' && event.what === 'settings') void adjust();
  });
  void adjust();

  return {
    calls: {
      'http.open': async (options) => {
        if (isHeld) throw new VentanaError('already_serving', `This home is already served at ${open?.door.url}.`);
        asked = options;
        await adjust();
        if (open) return { url: open.door.url };
        const cause = failure;
        asked = undefined;
        await adjust();
        throw cause;
      },
      'http.hold': async (_, { signal }) => {
        if (!asked) return {};
        isHeld = true;
        await once(signal, 'abort');
        isHeld = false;
        asked = undefined;
        await adjust();
        return {};
      },
      'http.status': async () => {
        await adjusting;
        return { url: open?.door.url ?? null, ...(failure && { error: failure.message }) };
      },
    },
    close() {
      isClosing = true;
      stopListening();
      return adjust();
    },
  };
};
