import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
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
  svg: 'src/tools/svg/index.ts',
  import: 'src/import/index.ts',
  'boardgame-io': 'src/adapters/boardgame-io/index.ts',
};

/** The command that was just built prints the schemas, so the files cannot differ from it. */
function writeSchemas(): Promise<void> {
  mkdirSync('dist/schemas', { recursive: true });
  for (const [game] of Object.entries(library).filter(([, source]) => source.startsWith('src/games/'))) {
    const schema = execFileSync(process.execPath, ['dist/cli.js', 'schema', game], { maxBuffer: Infinity });
    writeFileSync(`dist/schemas/${game}.json`, schema);
  }
  return Promise.resolve();
}

export default defineConfig([
  {
    entry: { ...library, cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
    format: 'esm',
    target: 'es2022',
    clean: ['!*.cjs', '!*.d.*'],
    onSuccess: writeSchemas,
  },
  // Without splitting, each CommonJS entry would carry its own copy of the core and of the games that it uses.
  // With `treeshake`, Rollup makes the chunks CommonJS. Sucrase would otherwise, and turn each `?.` and `??` into calls.
  {
    entry: library,
    format: 'cjs',
    target: 'es2022',
    splitting: true,
    treeshake: true,
    clean: ['!*.js', '!*.d.*', '!schemas/*'],
  },
  { entry: library, format: ['esm', 'cjs'], dts: { only: true } },
]);
