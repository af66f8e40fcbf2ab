// Public files as they were published. They are not part of the project, so these tests skip without them.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../runtime/host/installation.ts';
import { exportData } from '../../runtime/lake/transfers.ts';
import { scratchFolder } from '../support/scratch.ts';
import { emptyLake, importPaths, lake, readPath, rowsOf, tableNames } from './kit.ts';

const DATA = join(ROOT, '..', 'shared', 'data');
if (!existsSync(DATA)) console.warn(`Skipping the tests on real files: there is no ${DATA}.`);

describe.skipIf(!existsSync(DATA))('real files', () => {
  test.each([
    ['ventas', 6473],
    ['online-retail', 105_335],
    ['iceberg/java/bunnies', 15],
    ['iceberg/spark/bunnies', 20],
    ['iceberg/spark/rename_column', 4],
    ['iceberg/athena/example', 2],
  ])('%s has %i rows', async (path, rows) => {
    expect(await importPaths(join(DATA, path))).toMatchObject([{ rows, set_aside_count: 0 }]);
  });

  test("Spanish public bodies' files keep their totals out of their sums", async () => {
    const folder = join(DATA, 'spanish-files');
    const reports = await importPaths(readdirSync(folder).map((name) => join(folder, name)));
    expect(reports.flatMap(({ totals }) => totals?.differing ?? [])).toEqual([0, 0]);
    expect(await rowsOf('SELECT sum("Gasto Total Prestación") FROM Gastos_Prestaciones_2019_csv')).toEqual([
      [19_022_965.65],
    ]);
    expect(await rowsOf('SELECT sum(Total) FROM InformePredefinido_Parque20211')).toEqual([[35_396_781]]);
  });

  test('a database exported to CSV files gets its relations back', async () => {
    const relations = () =>
      lake
        .catalog()
        .relations.filter(({ from, to }) => from.table !== to.table)
        .map(({ from, to }) => `${from.table}.${from.columns} > ${to.table}.${to.columns}`)
        .sort();
    await importPaths(join(DATA, 'chinook', 'chinook.sqlite'));
    const [declared, folder] = [relations(), scratchFolder()];
    for (const table of tableNames()) await exportData(lake, { table, path: join(folder, `${table}.csv`) });
    await emptyLake();
    expect(await importPaths(folder)).toHaveLength(11);
    expect([declared.length, relations()]).toEqual([10, declared]);
  });

  test('an unknown snapshot is refused with those that there are, and an earlier one can be read', async () => {
    const path = join(DATA, 'iceberg/java/bunnies');
    const { message } = await readPath(path, { snapshot: '1' }).catch((error) => error);
    const [oldest] = message.match(/\d{15,}/g);
    expect((await readPath(path, { snapshot: oldest })).rows).toHaveLength(21);
  });
});
