import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  // These only catch a hang: no test is timed.
  timeout: 20 * 60_000,
  expect: { timeout: 120_000 },
  reporter: 'list',
});
