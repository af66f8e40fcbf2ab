import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    env: {
      // No test may leave a password in the key store of whoever runs it.
      VENTANA_KEY_STORE: 'off',
      // Tests start hundreds of processes from the source, which then share its compiled code.
      NODE_COMPILE_CACHE: resolve('.cache/compiled'),
    },
    // These only catch a hang: no test is timed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
