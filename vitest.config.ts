import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { pageExamples } from './test/support/examples.js';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

// Tests import the package by its public names, as its users do.
export default defineConfig({
  plugins: [pageExamples],
  resolve: {
    alias: {
      'hexcounter/asl': source('games/asl/index.ts'),
      'hexcounter/assault': source('games/assault/index.ts'),
      'hexcounter/barbarossa': source('games/barbarossa/index.ts'),
      'hexcounter/doomsday': source('games/doomsday/index.ts'),
      'hexcounter/systems': source('systems/index.ts'),
      'hexcounter/testing': source('testing/index.ts'),
      'hexcounter/tools': source('tools/index.ts'),
      'hexcounter/bots': source('tools/bots/index.ts'),
      'hexcounter/svg': source('tools/svg/index.ts'),
      'hexcounter/boardgame-io': source('adapters/boardgame-io/index.ts'),
      'hexcounter/import': source('import/index.ts'),
      hexcounter: source('index.ts'),
      // The examples are written for Node's own runner.
      'node:test': 'vitest',
    },
  },
  test: {
    include: ['test/**/*.test.ts', 'examples/**/*.test.js'],
    testTimeout: 300_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
