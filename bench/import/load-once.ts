// Loads one file into a new database, in a process of its own so that the peak of memory is that load's alone.
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { openLake } from '../../runtime/lake/lake.ts';
import { quoteText } from '../../runtime/lake/sql.ts';
import { importData } from '../../runtime/lake/transfers.ts';
import { peakMemoryMb, scratchFolder } from '../kit.ts';

export interface Load {
  rows: number;
  ms: number;
  cpuMs: number;
  peakMb: number;
}

type Loader = (path: string) => Promise<number>;

async function withVentana(): Promise<Loader> {
  const lake = await openLake(scratchFolder());
  return async (path) => {
    await importData(lake, { paths: [path], mode: 'create', options: {} });
    return lake.catalog().tables[0]?.rows ?? 0;
  };
}

async function withDuckDb(): Promise<Loader> {
  const connection = await (await DuckDBInstance.create(join(scratchFolder(), 'peer.duckdb'))).connect();
  return async (path) => {
    const created = await connection.runAndReadAll(`CREATE TABLE ventas AS FROM read_csv(${quoteText(path)})`);
    return Number(created.value(0, 0));
  };
}

const [loader, path = ''] = process.argv.slice(2);
const load = await (loader === 'duckdb' ? withDuckDb() : withVentana());
const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
const rows = await load(path);
const { user, system } = process.cpuUsage(cpuBefore);
const result: Load = { rows, ms: performance.now() - started, cpuMs: (user + system) / 1000, peakMb: peakMemoryMb() };
console.log(JSON.stringify(result));
