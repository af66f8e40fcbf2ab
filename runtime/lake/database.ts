// The one DuckDB instance of a home, and its connections.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import { errorInfo, VentanaError } from '../contracts/errors.ts';
import type { Limits } from './limits.ts';
import { migrate } from './migrations.ts';
import { DATABASE, quoteText, SCHEMA } from './sql.ts';

const IDLE_CONNECTIONS = 4;
const HELD_BY_ANOTHER = /Could not set lock|being used by another process|already open in/i;

export const lakeFile = (home: string) => join(home, `${DATABASE}.duckdb`);

export class Database {
  /** The only folder in which DuckDB may read or write a file. */
  readonly staging: string;
  readonly #instance: DuckDBInstance;
  readonly #idle: DuckDBConnection[] = [];

  constructor(instance: DuckDBInstance, staging: string) {
    this.#instance = instance;
    this.staging = staging;
  }

  async connect(): Promise<DuckDBConnection> {
    const connection = await this.#instance.connect();
    await connection.run(`USE ${DATABASE}.${SCHEMA}`);
    return connection;
  }

  /** Lends a connection inside a read-only transaction. */
  async read<T>(work: (connection: DuckDBConnection) => Promise<T>): Promise<T> {
    const connection = this.#idle.pop() ?? (await this.connect());
    let reusable = false;
    try {
      await connection.run('BEGIN TRANSACTION READ ONLY');
      const result = await work(connection);
      await connection.run('ROLLBACK');
      reusable = this.#idle.length < IDLE_CONNECTIONS;
      return result;
    } finally {
      if (reusable) this.#idle.push(connection);
      else connection.closeSync();
    }
  }

  close(): void {
    for (const connection of this.#idle.splice(0)) connection.closeSync();
    this.#instance.closeSync();
  }
}

/** A process that is ending holds the file for a moment more, so a lock is waited for. */
export async function openFile(home: string, limits: Limits, mode = 'read_write'): Promise<DuckDBInstance> {
  const path = lakeFile(home);
  const settings = {
    access_mode: mode,
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    allow_community_extensions: 'false',
    memory_limit: `${limits.memoryMegabytes}MB`,
    max_temp_directory_size: `${limits.spillMegabytes}MB`,
  };
  const deadline = Date.now() + limits.lockSeconds * 1000;
  for (let pause = 20; ; pause = Math.min(pause * 2, 1000)) {
    try {
      return await DuckDBInstance.create(path, settings);
    } catch (cause) {
      const [reason = ''] = errorInfo(cause).message.split('\n');
      if (!HELD_BY_ANOTHER.test(reason)) {
        const wording = { en: `The lake cannot be opened: ${reason}`, es: `No se puede abrir el lago: ${reason}` };
        throw new VentanaError('lake_unreadable', wording, { cause });
      }
      if (Date.now() >= deadline) {
        const wording = { en: `Another program has ${path} open.`, es: `Otro programa tiene abierto ${path}.` };
        throw new VentanaError('lake_locked', wording, { cause });
      }
      await sleep(pause);
    }
  }
}

export async function openDatabase(home: string, limits: Limits): Promise<Database> {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const instance = await openFile(home, limits);
  const connection = await instance.connect();
  const staging = join(home, 'staging');
  try {
    await migrate(connection, home);
    // Only now that the file is ours can what an interrupted import left be nobody's.
    rmSync(staging, { recursive: true, force: true });
    mkdirSync(staging);
    await connection.run(`
      SET GLOBAL ieee_floating_point_ops = false;
      -- It takes two steps that read different sides of a self join for the same one, and gives wrong figures.
      SET GLOBAL disabled_optimizers = 'common_subplan';
      SET allowed_directories = [${quoteText(staging)}];
      SET enable_external_access = false;
      SET allowed_configs = ['enable_progress_bar', 'enable_progress_bar_print'];
      SET lock_configuration = true`);
  } catch (error) {
    connection.closeSync();
    instance.closeSync();
    throw error;
  }
  connection.closeSync();
  return new Database(instance, staging);
}
