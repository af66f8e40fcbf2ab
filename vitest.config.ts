import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These only catch a hang: no test is timed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
