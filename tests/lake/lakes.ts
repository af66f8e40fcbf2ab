import { afterEach } from 'vitest';
import { type Lake, openLake } from '../../runtime/lake/lake.ts';
import { importData } from '../../runtime/lake/transfers.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

const open: Lake[] = [];
afterEach(async () => {
  for (const lake of open.splice(0)) await lake.close();
});

/** A lake that is closed when the test ends. */
export async function lakeAt(home = scratchFolder(), limits = {}) {
  const lake = await openLake(home, limits);
  open.push(lake);
  return lake;
}

/** A CSV file of `rows` rows, whose columns are given as functions of the row's number, from 0. */
export function csv(rows: number, columns: Record<string, (row: number) => unknown>) {
  const lines = Array.from({ length: rows }, (_, row) => Object.values(columns).map((cell) => cell(row)));
  return [Object.keys(columns), ...lines].map((cells) => `${cells.join(',')}\n`).join('');
}

export const oneOf =
  (...values: unknown[]) =>
  (row: number) =>
    values[row % values.length];
export const day = (row: number) => new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10);
export const serial = (row: number) => row + 1;

export function csvFiles(tables: Record<string, string>) {
  return Object.entries(tables).map(([name, text]) => scratchFile(`${name}.csv`, text));
}

export async function add(lake: Lake, tables: Record<string, string>, mode = 'create') {
  await importData(lake, { paths: csvFiles(tables), mode, options: {} });
  return lake;
}

export async function lakeWith(tables: Record<string, string>, limits = {}) {
  return add(await lakeAt(scratchFolder(), limits), tables);
}

export const SHOP = {
  customers: csv(6, {
    customer_id: serial,
    name: oneOf('Ana Núñez', 'Bo Lind', 'Cai Wen', 'Dara Okoye', 'Eli Marsh', 'Fay Roux'),
    city: oneOf('Málaga', 'Lund', 'San Sebastián'),
  }),
  orders: csv(40, {
    order_id: serial,
    order_date: day,
    customer_id: oneOf(1, 2, 3, 4, 5),
    product: oneOf('Red mug', 'Blue mug', 'Teapot', 'Tea towel'),
    quantity: oneOf(1, 2, 3, 4),
    price: oneOf(4.5, 4.5, 20.25, 6),
  }),
};

export function relationsIn(lake: Lake) {
  const end = ({ table, columns }) => `${table}.${columns}`;
  return lake
    .catalog()
    .relations.map(({ from, to }) => `${end(from)} -> ${end(to)}`)
    .sort();
}
