import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { defineConfig } from 'tsup';

// For a git URL, npm runs `prepare` twice: as it installs in its clone, and as it packs that. Only the second counts.
if (process.env._PACOTE_NO_PREPARE_ && process.env.INIT_CWD === process.cwd()) process.exit(0);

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

const games = Object.entries(library).flatMap(([name, source]) => (source.startsWith('src/games/') ? [name] : []));

/** Not public. They put each bot in a chunk of its own, so that a bundler can drop it, and its game with it. */
const bots = Object.fromEntries(games.map((game) => [`bot-${game}`, `src/tools/bots/${game}/index.ts`]));

/** The command that was just built prints the schemas, so the files cannot differ from it. */
function writeSchemas(): Promise<void> {
  mkdirSync('dist/schemas', { recursive: true });
  for (const game of games) {
    const schema = execFileSync(process.execPath, ['dist/cli.js', 'schema', game], { maxBuffer: Infinity });
    writeFileSync(`dist/schemas/${game}.json`, schema);
  }
  return Promise.resolve();
}

/** The bundler of types forgets `export type` for a name that is also a value, and so promises what is not there. */
function markTypeExports(): void {
  for (const entry of Object.keys(library)) {
    const values = createRequire(resolve('package.json'))(`./dist/${entry}.cjs`);
    const mark = (item: string): string =>
      item.startsWith('type ') || item.replace(/.* /, '') in values ? item : `type ${item}`;
    for (const file of [`dist/${entry}.d.ts`, `dist/${entry}.d.cts`]) {
      const types = readFileSync(file, 'utf8');
      writeFileSync(
        file,
        types.replace(/(?<=^export \{ ).*(?= \})/gm, (list) => list.split(', ').map(mark).join(', ')),
      );
    }
  }
}

/** The entries, other than the root, that export types which an entry's own are made of. */
const LENDERS: Readonly<Record<string, readonly string[]>> = {
  index: ['systems'],
  bots: ['tools', ...games],
  import: games,
};

/**
 * Shared types lie in chunks that a user cannot import. To write one in the user's declarations, the compiler looks for
 * an entry that exports it, but only among those that it has loaded.
 */
function loadLenders(): void {
  for (const entry of Object.keys(library)) {
    const lenders = ['index', ...(LENDERS[entry] ?? [])].filter((lender) => lender !== entry);
    appendFileSync(`dist/${entry}.d.ts`, lenders.map((lender) => `import './${lender}.js';\n`).join(''));
    appendFileSync(`dist/${entry}.d.cts`, lenders.map((lender) => `import './${lender}.cjs';\n`).join(''));
  }
}

// tsup has no hook for when the types have been written.
process.once('beforeExit', (code) => {
  if (code !== 0) return;
  markTypeExports();
  loadLenders();
});

export default defineConfig([
  {
    entry: { ...library, ...bots, cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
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
