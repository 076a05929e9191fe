import { defineConfig } from 'tsup';

const library = {
  index: 'src/index.ts',
  asl: 'src/games/asl/index.ts',
  assault: 'src/games/assault/index.ts',
  barbarossa: 'src/games/barbarossa/index.ts',
  doomsday: 'src/games/doomsday/index.ts',
  systems: 'src/systems/index.ts',
  testing: 'src/testing/index.ts',
  tools: 'src/tools/index.ts',
  bots: 'src/tools/bots/index.ts',
  import: 'src/import/index.ts',
};

export default defineConfig([
  {
    entry: { ...library, cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
    format: 'esm',
    target: 'es2022',
    clean: ['!*.cjs', '!*.d.*'],
  },
  // Without splitting, each CommonJS entry would carry its own copy of the core and of the games that it uses.
  // With `treeshake`, Rollup makes the chunks CommonJS. Sucrase would otherwise, and turn each `?.` and `??` into calls.
  { entry: library, format: 'cjs', target: 'es2022', splitting: true, treeshake: true, clean: ['!*.js', '!*.d.*'] },
  { entry: library, format: ['esm', 'cjs'], dts: { only: true } },
]);
