import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/window',
  testMatch: '*.spec.ts',
  // Each window is nine processes, and they share one clipboard.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // These only catch a hang: no test is timed.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
