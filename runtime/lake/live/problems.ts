// What goes wrong with a source, in words. Outside clients read them too, so they name no host and no user.
import { errorInfo, VentanaError } from '../../contracts/errors.ts';
import type { Wording } from '../../contracts/language.ts';

const NO_SUCH_HOST = { en: 'its host name is not known', es: 'no se conoce el nombre de su servidor' };
const NO_ROUTE = { en: 'there is no route to its host', es: 'no hay ruta hasta su servidor' };
export const NO_ANSWER = { en: 'its server does not answer', es: 'su servidor no responde' };

const UNREACHABLE: Record<string, Wording> = {
  ECONNREFUSED: { en: 'nothing is listening at its host and port', es: 'nada escucha en su servidor y puerto' },
  ENOTFOUND: NO_SUCH_HOST,
  EAI_AGAIN: NO_SUCH_HOST,
  EHOSTUNREACH: NO_ROUTE,
  ENETUNREACH: NO_ROUTE,
  ETIMEDOUT: NO_ANSWER,
  ECONNABORTED: NO_ANSWER,
};

const UNKNOWN_AUTHORITY = {
  en: "no known authority signed it. Give the authority's certificate with ?sslrootcert=FILE",
  es: 'no lo firma ninguna autoridad conocida. Indica el certificado de la autoridad con ?sslrootcert=ARCHIVO',
};

const DISTRUSTED: Record<string, Wording> = {
  ERR_TLS_CERT_ALTNAME_INVALID: { en: 'it is for another host name', es: 'es de otro nombre de servidor' },
  CERT_HAS_EXPIRED: { en: 'it has expired', es: 'ha caducado' },
  CERT_NOT_YET_VALID: { en: 'it is not valid yet', es: 'aún no es válido' },
};

export function unreachable(source: string, { en, es }: Wording): VentanaError {
  return new VentanaError('source_unreachable', {
    en: `${source} cannot be reached: ${en}.`,
    es: `No se puede llegar a ${source}: ${es}.`,
  });
}

export function withoutTls(source: string): VentanaError {
  return new VentanaError('source_tls', {
    en: `${source} does not offer TLS. To send everything unencrypted, add ?sslmode=disable to its URL.`,
    es: `${source} no ofrece TLS. Para enviarlo todo sin cifrar, añade ?sslmode=disable a su URL.`,
  });
}

export function needsTls(source: string): VentanaError {
  return new VentanaError('source_tls', {
    en: `${source} takes a password only over TLS. Add ?sslmode=verify-full to its URL.`,
    es: `${source} solo admite contraseña con TLS. Añade ?sslmode=verify-full a su URL.`,
  });
}

export function passwordNeeded(source: string): VentanaError {
  return new VentanaError('password_needed', {
    en: `${source} asks for a password, and none is kept for it. Connect it with one.`,
    es: `${source} pide una contraseña, y no hay ninguna guardada. Conéctala con una.`,
  });
}

export function passwordGone(source: string): VentanaError {
  return new VentanaError('password_needed', {
    en: `The password of ${source} cannot be read. Unlock the key store, or connect it again.`,
    es: `No se puede leer la contraseña de ${source}. Desbloquea el almacén de claves, o conéctala de nuevo.`,
  });
}

export function wrongPassword(source: string): VentanaError {
  return new VentanaError('source_password', {
    en: `${source} does not accept that user and password. Connect it again with the right ones.`,
    es: `${source} no acepta ese usuario y contraseña. Conéctala de nuevo con los correctos.`,
  });
}

/** The server's own reason. */
export function refused(source: string, reason: string): VentanaError {
  const line = reason.replaceAll(/\s+/g, ' ').slice(0, 400);
  return new VentanaError('source_refused', { en: `${source} says: ${line}`, es: `${source} responde: ${line}` });
}

export function connectionLost(source: string): VentanaError {
  return new VentanaError('source_lost', {
    en: `The connection to ${source} was lost. Try again.`,
    es: `Se perdió la conexión con ${source}. Inténtalo de nuevo.`,
  });
}

export function tableChanged(source: string, table: string): VentanaError {
  return new VentanaError('source_changed', {
    en: `${table} has changed on its server, or is gone. Refresh ${source} (ventana sources refresh ${source}) and ask again.`,
    es: `${table} ha cambiado en su servidor, o ya no está. Actualiza ${source} (ventana sources refresh ${source}) y repite la pregunta.`,
  });
}

/** For an error of the network or of TLS. Any other is taken for a connection that broke. */
export function networkProblem(source: string, error: unknown): VentanaError {
  if (error instanceof VentanaError) return error;
  const code = String((error as { code?: unknown }).code);
  const why = UNREACHABLE[code];
  if (why) return unreachable(source, why);
  if (/wrong version number|packet length too long|does not support SSL/.test(errorInfo(error).message)) {
    return withoutTls(source);
  }
  const distrust = DISTRUSTED[code] ?? (/CERT|SIGNATURE/.test(code) ? UNKNOWN_AUTHORITY : undefined);
  if (!distrust) return connectionLost(source);
  return new VentanaError('source_certificate', {
    en: `The certificate of ${source} is not trusted: ${distrust.en}.`,
    es: `El certificado de ${source} no es de confianza: ${distrust.es}.`,
  });
}
