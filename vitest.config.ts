import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // No test may leave a password in the key store of whoever runs it.
    env: { VENTANA_KEY_STORE: 'off' },
    // These only catch a hang: no test is timed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
