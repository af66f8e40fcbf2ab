import { expect, test } from 'vitest';
import {
  restriction,
  UNRESTRICTED,
  visibleColumns,
  withColumns,
  withNewTables,
} from '../../renderer/settings/rights.ts';

const staff = { name: 'staff', columns: [{ name: 'name' }, { name: 'salary' }] };
const sales = { name: 'sales', columns: [{ name: 'amount' }] };

test('closing later imports to a client leaves the tables that are ticked as they are', () => {
  const rights = withNewTables(withColumns(UNRESTRICTED, staff, ['name']), [staff, sales], false);
  expect(rights).toEqual({ others: false, tables: { staff: ['name'], sales: true } });
  expect(visibleColumns(rights, { name: 'constructor', columns: [{ name: 'a' }] })).toEqual([]);
});

test('opening later imports does not open a table that was hidden', () => {
  const rights = withNewTables({ others: false, tables: { sales: true } }, [staff, sales], true);
  expect(visibleColumns(rights, staff)).toEqual([]);
});

test('a client with every box ticked is not restricted', () => {
  expect(restriction(withColumns(UNRESTRICTED, staff, ['salary', 'name']))).toBeNull();
  expect(restriction(withColumns(UNRESTRICTED, staff, []))).toEqual({ others: true, tables: { staff: false } });
});
