import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../runtime/host/installation.ts';
import { dropTable, exportData, importData } from '../../runtime/lake/transfers.ts';
import { scratchFolder } from '../support/scratch.ts';
import { add, csv, lakeAt, lakeWith, oneOf, relationsIn, SHOP, serial } from './lakes.ts';

const named = (id, rows = 5) => csv(rows, { [id]: serial, name: (row) => `Name ${row}` });
const pointing = (...names) => csv(30, Object.fromEntries(names.map((name) => [name, oneOf(1, 2, 3, 4)])));

test.each([
  ['the name of the table', { shops: named('id'), sales: pointing('shop_id') }, ['sales.shop_id -> shops.id']],
  [
    'an abbreviation',
    { clientes: named('codigo'), ventas: pointing('COD_CLI') },
    ['ventas.COD_CLI -> clientes.codigo'],
  ],
  ['another word', { employees: named('id'), sales: pointing('sales_rep_id') }, ['sales.sales_rep_id -> employees.id']],
  ['an initial', { departments: named('DNO'), courses: pointing('DNO') }, ['courses.DNO -> departments.DNO']],
  [
    'two roles of one table',
    { ports: named('port_id'), trips: pointing('origin_port_id', 'destination_port_id') },
    ['trips.destination_port_id -> ports.port_id', 'trips.origin_port_id -> ports.port_id'],
  ],
  [
    'a hierarchy',
    { staff: csv(9, { id: serial, name: (row) => `Name ${row}`, reports_to: oneOf(1, 2) }) },
    ['staff.reports_to -> staff.id'],
  ],
  ['a role', { members: named('id'), boats: pointing('owner_id') }, ['boats.owner_id -> members.id']],
  [
    'a role that only staff can have',
    { patients: named('id'), staff: named('id', 9), visits: pointing('approved_by') },
    ['visits.approved_by -> staff.id'],
  ],
  [
    'codes that could not agree by chance',
    {
      parts: csv(8, { code: (row) => `AB-${row}7`, weight: oneOf(1.5, 2) }),
      faults: csv(30, { culprit: (row) => `AB-${row % 6}7`, hours: oneOf(1, 3) }),
    },
    ['faults.culprit -> parts.code'],
  ],
])('a relation is inferred from %s', async (_, tables, relations) => {
  expect(relationsIn(await lakeWith(tables))).toEqual(relations);
});

test.each([
  ['small numbers that merely fit', { shops: named('id'), sales: pointing('quantity', 'till_id', 'shops') }],
  ['a name whose values are not there', { shops: named('id'), sales: csv(30, { shop_id: oneOf(71, 72), n: serial }) }],
  ['a target that repeats', { shops: pointing('shop_id', 'floor'), sales: pointing('shop_id', 'quantity') }],
  ['a role with no table of its people', { students: named('id'), shops: named('id'), exams: pointing('assessor_id') }],
  ['two tables that each count from 1', { shops: named('id'), brands: named('id') }],
  [
    'a shared postcode',
    {
      shops: csv(5, { id: serial, postal_code: (row) => `N${row} 1AA` }),
      sales: csv(30, { postal_code: oneOf('N1 1AA', 'N2 1AA', 'N3 1AA'), quantity: oneOf(1, 2) }),
    },
  ],
])('none is inferred from %s', async (_, tables) => {
  expect(relationsIn(await lakeWith(tables))).toEqual([]);
});

test('relations follow the tables as they come, change and go, in any order', async () => {
  const lake = await lakeWith({ orders: SHOP.orders });
  const relation = ['orders.customer_id -> customers.customer_id'];
  expect(relationsIn(await add(lake, { customers: SHOP.customers }))).toEqual(relation);
  // Each customer is now there twice, and a join would double every sum.
  const moved = SHOP.customers.replaceAll('Lund', 'Oslo');
  expect(relationsIn(await add(lake, { customers: moved }, 'append'))).toEqual([]);
  expect(relationsIn(await add(lake, { customers: SHOP.customers }, 'replace'))).toEqual(relation);
  await dropTable(lake, 'customers');
  expect(relationsIn(lake)).toEqual([]);
});

const chinook = join(process.env.VENTANA_SHARED ?? join(ROOT, '..', 'shared'), 'data', 'chinook', 'chinook.sqlite');

test('Chinook exported to eleven CSV files gets back its declared relations', async ({ skip }) => {
  if (!existsSync(chinook)) skip(`${chinook} is missing`);
  const [declared, inferred, folder] = [await lakeAt(), await lakeAt(), scratchFolder()];
  await importData(declared, { paths: [chinook], mode: 'create', options: {} });
  const paths = [];
  for (const { name } of declared.catalog().tables) {
    paths.push((await exportData(declared, { table: name, path: join(folder, `${name}.csv`) })).path);
  }
  await importData(inferred, { paths, mode: 'create', options: {} });

  expect(declared.catalog().relations.map(({ origin }) => origin)).toEqual(Array(11).fill('declared'));
  expect(relationsIn(inferred)).toEqual(relationsIn(declared));
});
