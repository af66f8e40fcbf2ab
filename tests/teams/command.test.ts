import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ventana } from '../support/command.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';
import { amountOf, csvOf, SALES } from './support.ts';

const home = scratchFolder();
beforeAll(() => ventana(home, ['import', scratchFile('ventas.csv', csvOf(SALES))]));

test('a team is checked, saved, shown, asked and removed', async () => {
  const refused = await ventana(home, ['teams', 'check', 'finance', '-'], { input: '{"max_iterations": "ten"}' });
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining('max_iterations')]);

  await ventana(home, [
    'teams',
    'save',
    'finance',
    scratchFile('team.json', '{"user_prompt": "{input} en 2024", "verbose": true}'),
  ]);
  expect((await ventana(home, ['teams', 'show', 'finance'])).json()).toMatchObject({
    verbose: true,
    max_iterations: 10,
  });

  const schema = scratchFile('schema.json', '{"type": "object", "properties": {"total": {"type": "number"}}}');
  const asked = await ventana(home, ['ask', 'Importe total', '--team', 'finance', '--schema', schema, '--json']);
  expect(asked.json().output.total).toBeCloseTo(amountOf(({ fecha }) => fecha.startsWith('2024')));
  expect(asked.stderr).toContain('finance → llm: es una pregunta sobre los datos');

  await ventana(home, ['teams', 'remove', 'finance']);
  expect((await ventana(home, ['teams', '--json'])).json().map(({ name }) => name)).toEqual(['default']);
});

test('a report is printed as Markdown, and saved as the file says', async () => {
  const path = join(scratchFolder(), 'sales.html');
  const { stdout, stderr } = await ventana(home, [
    'ask',
    'Informe de ventas de 2024 y tradúcelo al inglés',
    '--out',
    path,
    '--stream',
  ]);
  expect(stdout).toMatch(/^# Sales report: 2024\n/);
  expect(stderr).toContain('# Informe de ventas: 2024');
  expect(readFileSync(path, 'utf8')).toContain('<h1>Sales report: 2024</h1>');
  expect((await ventana(home, ['ask', 'Informe', '--out', 'sales.pdf'])).code).toBe(2);
});
