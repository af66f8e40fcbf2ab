// One connection to PostgreSQL, and what its failures mean.
import pg from 'pg';
import { errorInfo, type VentanaError } from '../../../contracts/errors.ts';
import { invalidSql } from '../../query/syntax.ts';
import { type Access, CONNECT_SECONDS } from '../driver.ts';
import * as problems from '../problems.ts';

const KEEP_ALIVE_MS = 10_000;

export function clientFor({ name, address, password }: Access): new () => pg.Client {
  const { host, port, user, database, tls } = address;
  return class extends pg.Client {
    constructor() {
      super({
        host,
        port,
        user,
        database,
        ssl: tls && { ...tls },
        // As a function, so that `pg` never looks for another in the environment.
        password: async () => password ?? this.#giveUp(),
        application_name: 'ventana',
        connectionTimeoutMillis: CONNECT_SECONDS * 1000,
        keepAlive: true,
        keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
      });
      // Its query hears of a failure too. Unheard here, it would end the process.
      this.on('error', () => {});
    }

    /** `pg` would leave the server waiting for the password. */
    #giveUp(): never {
      setImmediate(() => this.connection.stream.destroy());
      throw problems.passwordNeeded(name);
    }
  };
}

/** The first two characters of PostgreSQL's code for an error give its class. */
export function problemOf(source: string, error: unknown): VentanaError {
  if (errorInfo(error).message === 'timeout expired') return problems.unreachable(source, problems.NO_ANSWER);
  if (!(error instanceof pg.DatabaseError)) return problems.networkProblem(source, error);
  const { code = '', message, hint } = error;
  if (code === '28P01') return problems.wrongPassword(source);
  if (/^(08|57P0[12])/.test(code)) return problems.connectionLost(source);
  const isInSql = /^(42(?!501)|2[12]|0A)/.test(code);
  return isInSql
    ? invalidSql([message, hint].filter(Boolean).join('. ').slice(0, 600))
    : problems.refused(source, message);
}
