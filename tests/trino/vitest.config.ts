import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({
  test: {
    ...usual.test,
    include: ['tests/trino/*.check.ts'],
    testTimeout: 600_000,
    // A Java server that has just started is slow.
    env: { ...usual.test?.env, VENTANA_QUERY_SECONDS: '180' },
  },
});
