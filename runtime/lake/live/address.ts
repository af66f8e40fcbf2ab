// A source's URL: where it is, what to take from it, and how far to trust the connection.
import { readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import type { ConnectionOptions } from 'node:tls';
import { VentanaError } from '../../contracts/errors.ts';
import type { Engine } from '../../contracts/sources.ts';

const ENGINES: Record<string, Engine> = { 'postgresql:': 'postgresql', 'postgres:': 'postgresql', 'trino:': 'trino' };
const SSL_MODES = ['disable', 'require', 'verify-ca', 'verify-full'];
const OPTIONS = ['schema', 'tables', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey'];
const EXAMPLES = 'postgresql://user@host:5432/database, trino://user@host:443/catalog/schema';
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;

export interface Address {
  engine: Engine;
  host: string;
  port: number;
  user: string;
  /** Trino's catalog. */
  database: string;
  schemas: string[];
  /** Empty for all. */
  tables: string[];
  tls: ConnectionOptions | false;
}

function invalid(en: string, es: string): VentanaError {
  return new VentanaError('invalid_url', { en: `The URL is not valid: ${en}.`, es: `La URL no es válida: ${es}.` });
}

function fileOf(options: URLSearchParams, name: string): Buffer | undefined {
  const path = options.get(name);
  try {
    return path ? readFileSync(path) : undefined;
  } catch {
    throw invalid(`the file of its ${name} cannot be read`, `no se puede leer el archivo de su ${name}`);
  }
}

/** Only a connection that never leaves the machine goes unencrypted without being told to. */
function tlsOf(host: string, options: URLSearchParams): Address['tls'] {
  const [ca, cert, key] = ['sslrootcert', 'sslcert', 'sslkey'].map((name) => fileOf(options, name));
  const mode = options.get('sslmode') ?? (LOOPBACK.test(host) && !ca && !cert ? 'disable' : 'verify-full');
  if (!SSL_MODES.includes(mode)) {
    throw invalid(`sslmode is one of ${SSL_MODES.join(', ')}`, `sslmode es uno de ${SSL_MODES.join(', ')}`);
  }
  if (mode === 'disable') return false;
  const anyName = mode === 'verify-full' ? {} : { checkServerIdentity: () => undefined };
  return { ca, cert, key, rejectUnauthorized: mode !== 'require' || ca !== undefined, ...anyName };
}

function partsOf(url: URL): string[] {
  try {
    return [url.username, ...url.pathname.split('/').slice(1)].map(decodeURIComponent);
  } catch {
    throw invalid('write % as %25', 'escribe % como %25');
  }
}

/** No message repeats the URL: one that cannot be read may still hold a password. */
export function readAddress(text: string): Address {
  const url = URL.parse(text);
  const engine = url && ENGINES[url.protocol];
  if (!url?.hostname || !engine) throw invalid(`write it as in ${EXAMPLES}`, `escríbela como en ${EXAMPLES}`);
  const options = url.searchParams;
  if ([...options.keys()].some((name) => !OPTIONS.includes(name))) {
    throw invalid(`its options can only be ${OPTIONS.join(', ')}`, `solo admite las opciones ${OPTIONS.join(', ')}`);
  }

  const listed = (name: string) => options.getAll(name).flatMap((list) => list.split(',').filter(Boolean));
  const [named, database, schema] = partsOf(url);
  const schemas = [...(schema ? [schema] : []), ...listed('schema')];
  if (engine === 'trino' && (!database || schemas.length === 0)) {
    throw invalid('it must end in /catalog/schema', 'debe acabar en /catálogo/esquema');
  }
  const host = url.hostname.replace(/^\[|]$/g, '');
  const user = named || userInfo().username;
  const tls = tlsOf(host, options);
  return {
    engine,
    host,
    port: Number(url.port) || (engine === 'postgresql' ? 5432 : tls ? 443 : 8080),
    user,
    database: database || user,
    schemas: schemas.length > 0 ? schemas : ['public'],
    tables: listed('tables'),
    tls,
  };
}
