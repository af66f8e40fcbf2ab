// A controller's month, through the built command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ventana } from '../support/command.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

const month = (name, ...rows) => scratchFile(name, `fecha;producto;importe\n${rows.join('\n')}\n`);

test('import, append, correct, trace, export, undo and drop', async () => {
  const home = scratchFolder();
  const run = (...args) => ventana(home, args);

  const first = await run(
    'import',
    month('enero.csv', '15/01/2024;Té;1.200,50', '20/01/2024;Café;10', 'Total;;1.210,50'),
    '--as',
    'ventas',
  );
  expect(first.stdout).toContain('ventas: 2 rows from enero.csv (3 read)');
  expect(first.stdout).toContain('line 4: A total, which agrees with its rows.');
  expect((await run('import', month('febrero.csv', '14/02/2024;Té;5'), '--append')).stdout).toContain(
    'the table now has 3',
  );

  const corrected = month('corregido.csv', '14/02/2024;Té;7');
  const refused = await run('import', corrected, '--append', '--json');
  expect([refused.code, refused.json().error.code]).toEqual([1, 'import_overlap']);
  const replaced = await run('import', corrected, '--period', '2024-02', '--json');
  expect(replaced.json().tables[0].replaced).toMatchObject({
    rows: 1,
    periods: [{ from: '2024-02-01', to: '2024-02-29' }],
  });
  expect((await run('trace', 'ventas', 'importe = 7')).stdout).toMatch(/corregido.csv +2 +2024-02-14/);

  const out = join(scratchFolder(), 'out.csv');
  await run('export', 'SELECT sum(importe) AS suma FROM ventas', out);
  expect(readFileSync(out, 'utf8')).toBe('\ufeffsuma\n1217.50\n');

  expect((await run('undo')).stdout).toBe('Undid the load of corregido.csv: ventas has 3 rows again.\n');
  expect((await run('loads', '--json')).json().map(({ mode }) => mode)).toEqual(['create', 'append']);
  await run('drop', 'ventas');
  expect((await run('tables', '--json')).json()).toEqual([]);
});

test.each([
  ['--replace', '--append'],
  ['--period', '2024-13'],
  ['--type', 'a=colour'],
])('%s %s is wrong usage', async (...flags) => {
  expect((await ventana(scratchFolder(), ['import', 'a.csv', ...flags])).code).toBe(2);
});
