import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.js';

// These files do not end in `.test.ts`, so `npm test` needs no browser.
export default defineConfig({
  resolve: usual.resolve,
  test: {
    include: ['test/browser/*.browser.ts'],
    globalSetup: 'test/browser/serve.ts',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    isolate: false,
    maxWorkers: 1,
  },
});
