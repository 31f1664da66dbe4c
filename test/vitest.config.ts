import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // Only a hang should reach this: no test judges speed.
    testTimeout: process.env.LONG_RUN ? 0 : 120_000,
  },
});
