import { expect, expectAccessible, test } from './support/test.ts';

test('a new home opens on the question box, and every view is accessible', async ({ open }) => {
  const ventana = await open();
  const { page, question, menu } = ventana;
  await expect(question).toBeFocused();
  await expect(page.getByText('You are looking at sample data.')).toBeVisible();
  await expectAccessible(ventana);

  for (const [view, sign] of [
    ['board', 'Nothing is pinned yet'],
    ['data', 'Generated sample data.'],
    ['agents', 'Runs read-only SQL'],
    ['audit', 'list_tables'],
    ['settings', 'Appearance'],
  ] as const) {
    await menu(`go:${view}`);
    await expect(page.getByText(sign).first()).toBeVisible();
    await expectAccessible(ventana);
  }
});
