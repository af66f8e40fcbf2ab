import { VentanaError } from '../../runtime/contracts/errors.ts';

export type Use = 'read' | 'write';

/** The files that the user has picked in a dialog, or dropped. The page may name no others. */
export class ChosenPaths {
  readonly #chosen = { read: new Set<string>(), write: new Set<string>() };

  allow(use: Use, paths: string[]): void {
    for (const path of paths) this.#chosen[use].add(path);
  }

  check(use: Use, paths: string[]): void {
    const stranger = paths.find((path) => !this.#chosen[use].has(path));
    if (stranger === undefined) return;
    throw new VentanaError('refused', {
      en: `${stranger} was not chosen in this window.`,
      es: `${stranger} no se ha elegido en esta ventana.`,
    });
  }
}
