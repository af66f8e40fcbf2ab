// The names under which tokens and outside agents stand in the audit log. None may pass for someone else's.
import { OWNER } from '../contracts/caller.ts';
import { VentanaError } from '../contracts/errors.ts';
import { BUILT_IN_WORKERS } from '../contracts/team.ts';
import { SUPERVISOR_ID } from '../wire/protocol.ts';

/** Whoever sends no token to `serve --no-auth`. */
export const ANONYMOUS = 'anonymous';
/** Whoever sends the token that `serve` was started with. */
export const SERVE_CLIENT = 'serve';

const SERVICES = ['broker', 'mcp', 'lake', 'agents', 'model'];
const RESERVED = [OWNER.id, ANONYMOUS, SERVE_CLIENT, SUPERVISOR_ID, ...BUILT_IN_WORKERS, ...SERVICES];
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.@-]{0,99}$/u;

export function isNameTaken(name: string, taken: string[]): boolean {
  return [...RESERVED, ...taken].some((other) => other.toLowerCase() === name.toLowerCase());
}

export function checkName(name: string, taken: string[]): void {
  if (!NAME.test(name)) {
    throw new VentanaError('invalid_params', {
      en: `"${name.slice(0, 100)}" cannot be a name. Use up to 100 letters, digits and _ . @ -, beginning with a letter or digit.`,
      es: `«${name.slice(0, 100)}» no sirve de nombre. Usa hasta 100 letras, cifras y _ . @ -, empezando por letra o cifra.`,
    });
  }
  if (isNameTaken(name, taken)) {
    throw new VentanaError('name_taken', {
      en: `The name "${name}" is taken.`,
      es: `El nombre «${name}» ya está en uso.`,
    });
  }
}

export function unknownAgent(id: string): VentanaError {
  return new VentanaError('unknown_agent', { en: `There is no agent "${id}".`, es: `No hay ningún agente «${id}».` });
}
